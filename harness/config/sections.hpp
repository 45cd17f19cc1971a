#pragma once

// The readers of the sections of an experiment file, which `read_experiment` calls in turn.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/model/problem_kind.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/yaml/input_files.hpp"

namespace waymark {

/// What the readers of one setting's maps and queries share.
struct SettingContext {
  const ProblemKind* kind;
  std::string scenario;
  std::uint64_t seed;
  InputFiles* files;
  /// Each reader appends the parameters that it reads.
  Parameters parameters;
  /// The scenario's `pairs`, if it has them. A generator may be asked to make them solvable.
  std::optional<Field> pairs{};
};

/// One of a scenario's maps, which has not been loaded yet.
struct MapSource {
  /// The map's name in the results. For a file this is its whole path, which is shortened later.
  std::string name;
  std::uint64_t instance = 0;
  std::function<AnyMap()> load;
  std::string_view credit{};

  static MapSource of(const MapFormat& format, const MapFile& file) {
    return {.name = file.path,
            .load = [&format, file] { return format.read(file); },
            .credit = format.credit};
  }

  /// Returns this map with a node at each end of the pairs, if there are any.
  [[nodiscard]] MapSource with_ends_of(const NamedPairs& pairs) const {
    MapSource source = *this;
    if (pairs) source.load = [own = load, pairs] { return with_ends(own(), pairs); };
    return source;
  }
};

Limits read_limits(const Field& limits);

/// `baseline` is the experiment's own key of that name, and may be null.
std::vector<AlgorithmConfig> read_algorithms(const ProblemKind& kind, const Field& algorithms,
                                             const Field* baseline, InputFiles& files);

/// Whether a `map` section says where its maps come from, and not only how to read them.
bool names_maps(const Section& map);

std::vector<MapSource> read_maps(const Section& map, SettingContext& context);

/// Reads all that a `map` section says about files of that format, except for their paths.
MapFile read_map_file(const MapFormat& format, const Section& map, SettingContext& context);

/// Joins a setting's maps to its queries. `map` may be null.
std::vector<Workload> read_workloads(const Section* map, const Section& queries,
                                     SettingContext& context);

/// The experiment must already have its settings and its algorithms.
std::vector<PictureRequest> read_pictures(const Field& pictures, const Experiment& experiment);

}  // namespace waymark
