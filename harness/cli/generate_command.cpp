#include <fmt/ranges.h>

#include <algorithm>
#include <list>
#include <ranges>

#include "algorithms/support/words.hpp"
#include "harness/cli/command_line.hpp"
#include "harness/system/files.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/generators/map_generator.hpp"
#include "scenarios/input_error.hpp"
#include "scenarios/queries/query_generator.hpp"

namespace waymark {
namespace {

namespace fs = std::filesystem;

std::vector<Option> stream_options() {
  return {seed_option(),
          {.name = "instance",
           .domain = IntegerRange{0, 1'000'000},
           .default_value = "0",
           .help = "which of a scenario's maps to make"}};
}

// The options of all generators, so that the parser accepts any of them. The chosen generators
// check the values later.
std::vector<Option> generator_options() {
  std::vector<Option> options;
  const auto add = [&](const auto& generator) {
    for (Option option : generator.options) {
      const auto known = std::ranges::find(options, option.name, &Option::name);
      if (known != options.end()) {
        known->help += ", " + generator.name;
        continue;
      }
      option.help = fmt::format("see 'waymark list' for the {} {}", generator.kind, generator.name);
      options.push_back(option);
    }
  };
  std::ranges::for_each(MapGenerators::all(), add);
  std::ranges::for_each(QueryGenerators::all(), add);
  return options;
}

std::vector<Flag> known_flags() {
  std::vector<Flag> flags{
      {"out", "STEM", "the files' path without its extension; by default the generator's name"},
      {"queries", "NAME", "the query generator; by default random"},
      {"scenario", "NAME",
       "make the map of an experiment's scenario of this name; by default the generator's name"},
      {"overwrite", "", "replace files that exist"}};
  for (const auto& options : {stream_options(), generator_options()}) {
    for (const Option& option : options) flags.push_back({option.name, "VALUE", option.help});
  }
  return flags;
}

// Grids are written in MovingAI's formats, and graphs in those of DIMACS.
std::vector<std::pair<fs::path, OutputFile>> files_for(const MapGenerator& generator,
                                                       const fs::path& stem) {
  std::vector<std::pair<fs::path, OutputFile>> files;
  for (const OutputFile& output :
       MapFormats::find(generator.makes_grid ? "movingai" : "dimacs").outputs)
    files.emplace_back(fs::path(stem) += output.ending, output);
  return files;
}

}  // namespace

ExitStatus generate_command(const Arguments& arguments) {
  const std::string usage = "waymark generate GENERATOR [--OPTION VALUE]... [--out STEM]";
  auto line = CommandLine::parse(
      arguments, usage,
      "Writes a grid as STEM.map and STEM.map.scen, or a graph as STEM.gr, STEM.co and STEM.p2p.\n"
      "For example: waymark generate road --nodes 4000 --count 200 --out maps/town",
      known_flags());
  if (!line) return ExitStatus::done;
  if (line->operands.size() != 1) {
    throw InputError(fmt::format("generate takes one of {}\nusage: {}",
                                 fmt::join(names_of(MapGenerators::all()), ", "), usage));
  }
  const MapGenerator& maps = MapGenerators::find(line->operands[0]);
  const QueryGenerator& queries = QueryGenerators::find(line->value_or("queries", "random"));
  const Options stream = line->take(stream_options());
  const Options map_values = line->take(maps.options);
  const Options query_values = line->take(queries.options);
  for (const Option& option : generator_options()) {
    if (line->has(option.name)) {
      throw InputError(fmt::format("--{} is no option of '{}' maps or of '{}' queries",
                                   folded(option.name), maps.name, queries.name));
    }
  }
  fs::path stem = line->value_or("out", maps.name);
  if (!stem.has_filename()) stem /= maps.name;
  const auto files = files_for(maps, stem);
  for (const auto& [file, output] : files) {
    if (fs::exists(file) && !line->has("overwrite")) {
      Location{file}.fail("this file exists; --overwrite replaces it");
    }
  }

  const auto seed = static_cast<std::uint64_t>(stream.integer("seed"));
  const auto instance = static_cast<std::uint64_t>(stream.integer("instance"));
  const std::string scenario = line->value_or("scenario", maps.name);
  Random map_random = Random::for_map(seed, scenario, instance);
  Random query_random = Random::for_queries(seed, scenario, instance);
  const AnyMap map = maps.generate(map_values, GridRules{}, map_random);
  const std::vector<Task> tasks = queries.generate(map, query_values, query_random);

  fs::create_directories(fs::absolute(files[0].first).parent_path());
  std::list<FileDraft> drafts;
  for (const auto& [file, output] : files) {
    output.write(drafts.emplace_back(file).stream(), map, tasks, stem.filename());
    drafts.back().close();
  }
  // The old companion files go before the map is replaced, so that an interruption never leaves one
  // of them beside the new map.
  for (const FileDraft& draft : drafts | std::views::drop(1)) draft.remove_old_file();
  for (FileDraft& draft : drafts) draft.publish();
  for (const auto& [file, output] : files) fmt::print("Wrote {}\n", file.string());
  if (!maps.makes_grid) fmt::print("In an experiment, give this map 'coordinates_are: plane'.\n");
  return ExitStatus::done;
}

}  // namespace waymark
