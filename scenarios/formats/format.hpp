#pragma once

#include <fmt/ranges.h>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/core/registry.hpp"
#include "algorithms/maps/map.hpp"
#include "scenarios/networks/named_pairs.hpp"
#include "scenarios/queries/task.hpp"

namespace waymark {

/// One of the files that `waymark generate` writes for a map and its queries.
struct OutputFile {
  /// What is appended to the stem of the name, such as ".map.scen".
  std::string ending;
  /// `stem` is the name without its folder and ending, for a file that has to name another.
  std::function<void(std::ostream&, const AnyMap&, std::span<const Task>, const std::string& stem)>
      write;
};

/// A further file that belongs to a map, such as the coordinates of a graph.
struct CompanionFile {
  /// The key that names it in a scenario's `map`, and the flag that does in `waymark solve`.
  std::string name;
  std::string help;
  /// Unless it is named, `waymark solve` looks for it beside the map, under this ending.
  std::string ending{};
};

/// All that an experiment says about one map file.
struct MapFile {
  std::filesystem::path path;
  /// The values of the format's options.
  Options options{};
  /// The rules for a format that `holds_grids`.
  GridRules rules{};
  /// The companion files that the experiment names, by their keys.
  std::map<std::string, std::filesystem::path> companions{};

  /// The path of a companion file, which is empty if the experiment names none.
  [[nodiscard]] std::filesystem::path companion(const std::string& name) const {
    const auto given = companions.find(name);
    return given == companions.end() ? "" : given->second;
  }
};

/// A way to read a map from a file. Experiments, `waymark solve` and `waymark list` all find it in
/// the registry, by the ending of the file's name.
struct MapFormat {
  static constexpr std::string_view kind = "map format";

  std::string name;
  std::string summary;
  /// The endings of its files' names, in lower case and without ".gz".
  std::vector<std::string> endings;
  std::vector<Option> options{};
  std::vector<CompanionFile> companions{};
  /// Whether its maps are grids. If they are, the options of `grid_rule_options` apply as well.
  bool holds_grids = false;
  /// Throws an `InputError` if the file is not sound.
  std::function<AnyMap(const MapFile&)> read;
  /// The files in which `waymark generate` saves a map of its type, the map's own file first.
  std::vector<OutputFile> outputs{};
  /// A line that the data's licence asks for under a picture of such a map.
  std::string credit{};
};

/// The queries of a file that lie on one map.
struct QueryFilePart {
  /// The map as the file names it, or empty if the format names none.
  std::filesystem::path map_name{};
  /// Finds that map's file, for an experiment that gives no map of its own.
  std::function<std::filesystem::path()> locate_map{};
  /// Throws an `InputError` if a query does not fit the map.
  std::function<void(const AnyMap&, const OnTask&)> for_each_task;
  /// If the queries are `of_pairs`, this lets the map gain the nodes that they name.
  NamedPairs pairs{};

  /// Makes the part for queries on a graph. This is the way for a new format to give those, because
  /// it knows about text ids, places on the Earth and the copies of junctions.
  static QueryFilePart of_pairs(const NamedPairs& pairs) {
    const auto for_each_task = [pairs](const AnyMap& map, const OnTask& on_task) {
      pass_on_pairs(std::get<Graph>(map), pairs, on_task);
    };
    return {.for_each_task = for_each_task, .pairs = pairs};
  }
};

/// A way to read queries from a file.
struct QueryFormat {
  static constexpr std::string_view kind = "query format";

  std::string name;
  std::string summary;
  std::vector<std::string> endings;
  std::vector<Option> options{};
  /// The type of map that its queries are for, as in `MapTraits::name`, or empty for any.
  std::string_view map_type{};
  /// The name of the format of the maps that its files name, if they name any.
  std::string map_format{};
  /// Returns a part for each map that the file names, or else a single part.
  std::function<std::vector<QueryFilePart>(const std::filesystem::path&, const Options&)> read;
};

using MapFormats = Registry<MapFormat>;
using QueryFormats = Registry<QueryFormat>;

/// The registered format with the longest ending that the file's name has, in any letter case and
/// before any ".gz". It is null if there is none.
template <class Format>
const Format* format_of(const std::filesystem::path& file) {
  std::string name = folded(file.filename().string());
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  const Format* found = nullptr;
  std::size_t longest = 0;
  for (const Format& format : Registry<Format>::all()) {
    for (const std::string& ending : format.endings) {
      if (ending.size() <= longest || !name.ends_with(folded(ending))) continue;
      found = &format;
      longest = ending.size();
    }
  }
  return found;
}

/// The endings of all registered formats for a message, as in ".gr (dimacs) or .map (movingai)".
template <class Format>
std::string known_endings() {
  std::vector<std::string> each;
  for (const Format& format : Registry<Format>::all())
    each.push_back(fmt::format("{} ({})", fmt::join(format.endings, ", "), format.name));
  return fmt::format("{}", fmt::join(each, " or "));
}

}  // namespace waymark
