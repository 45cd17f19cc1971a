#include <algorithm>

#include "harness/config/sections.hpp"
#include "scenarios/generators/map_generator.hpp"
#include "scenarios/grid_rules.hpp"
#include "scenarios/reference/reference_solver.hpp"
#include "scenarios/yaml/inline_data.hpp"

namespace waymark {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view map_prefix = "map.";
constexpr int most_map_tries = 1000;

std::vector<std::string> source_keys() { return {"generator", "file", "rows", "arcs"}; }

// Generates maps until one has a path for each pair.
template <class MakeMap>
AnyMap first_solvable(const Field& pairs, MakeMap make_map) {
  for (int tries = 0; tries < most_map_tries; ++tries) {
    AnyMap map = make_map();
    ReferenceSolver reference(map);
    const auto has_path = [&](const Task& task) {
      return is_passable(map, task.query.source) && reference.distance(task.query) != infinite_cost;
    };
    if (std::ranges::all_of(inline_pairs(pairs, map, BlockedEnds::allow), has_path)) return map;
  }
  pairs.location().fail("none of {} generated maps has a path for each of these pairs",
                        most_map_tries);
}

std::vector<MapSource> generated_maps(const Section& map, SettingContext& context) {
  const Field& name = map.require("generator");
  const MapGenerator* generator =
      name.location().blame([&] { return &MapGenerators::find(name.text()); });
  context.parameters.push_back(map.parameter(map_prefix, "generator", generator->name));

  std::vector<Option> options = generator->options;
  options.push_back({.name = "instances",
                     .domain = IntegerRange{1, max_sweep},
                     .default_value = "1",
                     .help = ""});
  options.push_back(
      {.name = "solvable", .domain = Choices{"no", "yes"}, .default_value = "no", .help = ""});
  if (generator->makes_grid) std::ranges::copy(grid_rule_options(), std::back_inserter(options));
  map.allow_only({"generator"}, options);
  const Options values = map.read(options, map_prefix, context.parameters);
  const GridRules rules = generator->makes_grid ? grid_rules_from(values) : GridRules{};

  const bool is_solvable = values.choice("solvable") == "yes";
  if (is_solvable && !context.pairs) {
    map.require("solvable").location().fail("solvable needs the queries to be given as 'pairs'");
  }
  const std::optional<Field> pairs = is_solvable ? context.pairs : std::nullopt;

  const std::string stem =
      labelled(generator->name, at_least(Parameter::Origin::swept, context.parameters));
  // All instances share one closure, because there may be thousands of them.
  const auto generate = std::make_shared<const std::function<AnyMap(std::uint64_t)>>(
      [=, seed = context.seed, scenario = context.scenario](std::uint64_t instance) {
        Random random = Random::for_map(seed, scenario, instance);
        const auto make_map = [&] { return generator->generate(values, rules, random); };
        return pairs ? first_solvable(*pairs, make_map) : make_map();
      });
  std::vector<MapSource> sources;
  for (std::uint64_t instance = 0; std::cmp_less(instance, values.integer("instances"));
       ++instance) {
    sources.push_back({.name = fmt::format("{}#{}", stem, instance),
                       .instance = instance,
                       .load = [=] { return (*generate)(instance); }});
  }
  return sources;
}

std::vector<MapSource> file_maps(const Section& map, SettingContext& context) {
  const std::vector<fs::path> paths =
      context.files->find(map, map_prefix, "file", context.parameters);
  const auto* format = format_of<MapFormat>(paths[0]);
  for (const fs::path& path : paths) {
    if (format == nullptr || format_of<MapFormat>(path) != format) {
      map.require("file").location().fail(
          "cannot read {} as a map: the files must all be of one format, and end in {}, before any "
          ".gz",
          path.string(), known_endings<MapFormat>());
    }
  }
  MapFile file = read_map_file(*format, map, context);
  std::vector<MapSource> sources;
  for (const fs::path& path : paths) {
    file.path = path;
    sources.push_back(MapSource::of(*format, file));
  }
  return sources;
}

AnyMap inline_map(const Section& map, SettingContext& context) {
  if (const Field* rows = map.find("rows")) {
    map.allow_only({"rows"}, grid_rule_options());
    return inline_grid(
        *rows, grid_rules_from(map.read(grid_rule_options(), map_prefix, context.parameters)));
  }
  const std::vector<Option> options{coordinate_system_option("plane")};
  map.allow_only({"arcs", "coordinates"}, options);
  return inline_graph(map.require("arcs"), map.find("coordinates"),
                      coordinate_system_in(map.read(options, map_prefix, context.parameters),
                                           CoordinateSystem::degrees_or_plane));
}

}  // namespace

bool names_maps(const Section& map) {
  return std::ranges::any_of(source_keys(),
                             [&](const std::string& key) { return map.find(key) != nullptr; });
}

std::vector<MapSource> read_maps(const Section& map, SettingContext& context) {
  const std::string source = map.one_of(source_keys(), "{generator: road, nodes: 4000}");
  if (source == "generator") return generated_maps(map, context);
  if (source == "file") return file_maps(map, context);
  return {
      {.name = "inline", .load = [written = inline_map(map, context)] { return AnyMap(written); }}};
}

MapFile read_map_file(const MapFormat& format, const Section& map, SettingContext& context) {
  std::vector<Option> options = format.options;
  if (format.holds_grids) std::ranges::copy(grid_rule_options(), std::back_inserter(options));
  std::vector<std::string> keys =
      map.find("file") == nullptr ? source_keys() : std::vector<std::string>{"file"};
  std::ranges::copy(names_of(format.companions), std::back_inserter(keys));
  map.allow_only(keys, options);

  MapFile file{.path = {}, .options = map.read(options, map_prefix, context.parameters)};
  if (format.holds_grids) file.rules = grid_rules_from(file.options);
  for (const std::string& key : names_of(format.companions)) {
    if (map.find(key) != nullptr)
      file.companions[key] = context.files->find_one(map, map_prefix, key, context.parameters);
  }
  return file;
}

}  // namespace waymark
