#include <algorithm>
#include <utility>

#include "harness/config/sections.hpp"
#include "harness/config/selection.hpp"
#include "scenarios/queries/query_generator.hpp"
#include "scenarios/yaml/inline_data.hpp"

namespace waymark {
namespace {

namespace fs = std::filesystem;

// A sample that is expected to have more queries than this cannot turn out empty.
constexpr std::int64_t least_safe_sample = 10;

// The query generator and its options, which all maps of a setting share.
struct GeneratedQueries {
  Location place;
  const QueryGenerator* generator;
  Selection selection;
  Options values;
  std::uint64_t seed;
  std::string scenario;

  [[nodiscard]] Selection::ForEachTask set_on(const AnyMap& map, std::uint64_t instance,
                                              const OnProgress& on_progress) const {
    auto generate = [=, this](const OnTask& on_task) {
      Random random = Random::for_queries(seed, scenario, instance);
      generator->for_each(map, values, random, on_task, on_progress);
    };
    if (!generator->draw) return generate;
    // Sampling reads the set twice, and generating these tasks takes searches, so they are stored.
    std::vector<Task> tasks;
    generate([&](const Task& task) {
      tasks.push_back(task);
      return true;
    });
    return [tasks = std::move(tasks)](const OnTask& on_task) { pass_on(tasks, on_task); };
  }

  [[nodiscard]] std::int64_t check(const AnyMap& map, std::uint64_t instance) const {
    place.blame([&] { generator->require_suitable(map); });
    if (!generator->draw || !selection.skips_some()) {
      // The estimate will do unless the sample may be empty, which only generating it can show.
      const std::int64_t expected = selection.count_of(generator->expected_count(map, values));
      if (!selection.samples() || expected > least_safe_sample) return expected;
    }
    // Only the exact count shows whether `first` and `sample` leave any query.
    return selection.count_in(set_on(map, instance, ignore_progress), instance, "");
  }
};

std::vector<Workload> generated_workloads(const std::vector<MapSource>& maps,
                                          const Section& queries, SettingContext& context) {
  const Field& name = queries.require("generator");
  const QueryGenerator* generator =
      name.location().blame([&] { return &QueryGenerators::find(name.text()); });
  context.parameters.push_back(queries.parameter(queries_prefix, "generator", generator->name));
  const auto generated = std::make_shared<const GeneratedQueries>(GeneratedQueries{
      .place = name.location(),
      .generator = generator,
      .selection = {queries, {"generator"}, generator->options, context},
      .values = queries.read(generator->options, queries_prefix, context.parameters),
      .seed = context.seed,
      .scenario = context.scenario});

  std::vector<Workload> workloads;
  workloads.reserve(maps.size());
  for (const MapSource& source : maps) {
    const std::uint64_t instance = source.instance;
    workloads.push_back(
        {.map_name = source.name,
         .instance = instance,
         .load_map = source.load,
         .for_each_task =
             [=](const AnyMap& map, const OnTask& on_task, const OnProgress& on_progress) {
               generated->selection.choose(generated->set_on(map, instance, on_progress), instance,
                                           "", on_task);
             },
         .check_tasks = [=](const AnyMap& map) { return generated->check(map, instance); },
         .searches_for_tasks = generator->draw != nullptr,
         .credit = source.credit});
  }
  return workloads;
}

const MapSource& map_named(const std::vector<MapSource>& maps, const fs::path& file,
                           const QueryFilePart& part, const Location& place) {
  const std::string name = part.map_name.filename();
  const auto has_the_name = [&](const MapSource& source) {
    const std::string own = fs::path(source.name).filename();
    return own == name || own == name + ".gz";
  };
  if (const auto count = std::ranges::count_if(maps, has_the_name); count != 1) {
    place.fail(
        "{} names the map {}, but {} of this scenario's maps have that name; give the maps as one "
        "glob, or leave them out",
        file.string(), quote(name), count);
  }
  return *std::ranges::find_if(maps, has_the_name);
}

// Shortens the maps' names to the ends of their paths. If a map occurs with several query files,
// every name also gets that of its query file.
void give_distinct_names(std::vector<Workload>& workloads, std::vector<std::string> query_files) {
  std::vector<std::string*> maps(workloads.size());
  std::vector<std::string*> files(query_files.size());
  std::ranges::transform(workloads, maps.begin(), [](Workload& each) { return &each.map_name; });
  std::ranges::transform(query_files, files.begin(), [](std::string& each) { return &each; });
  shorten_paths(maps);
  shorten_paths(files);
  std::set<std::string> distinct;
  for (const std::string* name : maps) distinct.insert(*name);
  if (distinct.size() == maps.size()) return;
  for (std::size_t index = 0; index < maps.size(); ++index) *maps[index] += ":" + *files[index];
}

// Returns a function that reads the queries of `part`, after checking that the map is of the type
// that the format is for.
auto loader_of(const QueryFormat& format, const fs::path& file, const QueryFilePart& part,
               const Location& place) {
  return [=, type = format.map_type](const AnyMap& map, const OnTask& on_task) {
    if (!type.empty() && traits_of(map).name != type)
      place.fail("the queries in {} are for a {}, but the map is not one", file.string(), type);
    part.for_each_task(map, on_task);
  };
}

const QueryFormat& query_format_of(const fs::path& file, bool has_maps, const Location& place) {
  const auto* format = format_of<QueryFormat>(file);
  if (format == nullptr) {
    place.fail("cannot read {} as queries: it must end in {}, before any .gz", file.string(),
               known_endings<QueryFormat>());
  }
  if (!has_maps && format->map_format.empty()) {
    place.fail("a {} file names no {}, so the scenario needs 'map: {{file: ...}}'",
               format->endings[0], format->map_type.empty() ? "map" : format->map_type);
  }
  return *format;
}

std::vector<Workload> file_workloads(const Section* map, const Section& queries,
                                     SettingContext& context) {
  const bool has_maps = map != nullptr && names_maps(*map);
  const std::vector<MapSource> maps =
      has_maps ? read_maps(*map, context) : std::vector<MapSource>{};
  const Location place = queries.require("file").location();
  Parameters file_parameter;
  const std::vector<fs::path> files =
      context.files->find(queries, queries_prefix, "file", file_parameter);
  // The first file decides which keys the two sections may have.
  const QueryFormat& first = query_format_of(files[0], has_maps, place);
  MapFile named_map;
  if (!has_maps) {
    named_map = read_map_file(MapFormats::find(first.map_format), map == nullptr ? Section() : *map,
                              context);
  }
  const Selection selection(queries, {"file"}, first.options, context);
  context.parameters.push_back(file_parameter[0]);
  const Options options = queries.read(first.options, queries_prefix, context.parameters);
  // One map and one set of queries are meant for each other, whatever their names.
  const bool is_lone_pair =
      maps.size() == 1 && files.size() == 1 && file_parameter[0].origin != Parameter::Origin::swept;

  std::vector<Workload> workloads;
  std::vector<std::string> query_files;
  for (const fs::path& file : files) {
    const QueryFormat& format = query_format_of(file, has_maps, place);
    const std::vector<QueryFilePart> parts =
        format.read(file, &format == &first ? options : Options(format.options));
    for (const QueryFilePart& part : parts) {
      const auto add = [&](const MapSource& source) {
        const std::string name =
            file.filename().string() +
            (part.map_name.empty() ? "" : " " + part.map_name.filename().string());
        workloads.push_back(selection.workload(source.with_ends_of(part.pairs), name,
                                               loader_of(format, file, part, place)));
      };
      if (!has_maps) {
        named_map.path = context.files->add(part.locate_map());
        add(MapSource::of(MapFormats::find(first.map_format), named_map));
      } else if (part.map_name.empty() || (is_lone_pair && parts.size() == 1)) {
        std::ranges::for_each(maps, add);
      } else {
        add(map_named(maps, file, part, place));
      }
    }
    query_files.resize(workloads.size(), file);
  }
  give_distinct_names(workloads, query_files);
  return workloads;
}

std::vector<Workload> listed_workloads(const std::vector<MapSource>& maps, const Section& queries,
                                       SettingContext& context) {
  const Selection selection(queries, {"pairs"}, {}, context);
  const auto load = [pairs = queries.require("pairs")](const AnyMap& map, const OnTask& on_task) {
    pass_on(inline_pairs(pairs, map), on_task);
  };
  std::vector<Workload> workloads;
  workloads.reserve(maps.size());
  for (const MapSource& source : maps) {
    workloads.push_back(
        selection.workload(source.with_ends_of(named_pairs(queries.require("pairs"))), "", load));
  }
  return workloads;
}

// Makes workloads whose queries are not pairs of nodes. Each task holds only a position, by which
// the kind of problem looks up the query.
std::vector<Workload> own_workloads(const OwnQueries& own, const std::vector<MapSource>& maps,
                                    const Section& queries, SettingContext& context) {
  std::vector<std::string> keys = own.data_keys;
  std::ranges::copy(own.file_keys, std::back_inserter(keys));
  const Selection selection(queries, keys, own.options, context);
  const auto input = std::make_shared<OwnQueries::Input>(OwnQueries::Input{
      queries, queries.read(own.options, queries_prefix, context.parameters), {}});
  for (const std::string& key : own.file_keys) {
    if (queries.find(key) != nullptr)
      input->files[key] = context.files->find_one(queries, queries_prefix, key, context.parameters);
  }
  std::vector<Workload> workloads;
  for (const MapSource& source : maps) {
    const auto make = [&own, input, seed = context.seed, scenario = context.scenario,
                       instance = source.instance](const AnyMap& map) {
      Random random = Random::for_queries(seed, scenario, instance);
      return input->section.location().blame([&] { return own.make(*input, map, random); });
    };
    workloads.push_back(
        selection.workload(source, "", [make](const AnyMap& map, const OnTask& on_task) {
          const std::int64_t count = std::ssize(make(map));
          for (Task task{.query = {no_node, no_node}}; task.position < count && on_task(task);)
            ++task.position;
        }));
    workloads.back().own_queries = make;
  }
  return workloads;
}

}  // namespace

std::vector<Workload> read_workloads(const Section* map, const Section& queries,
                                     SettingContext& context) {
  const std::optional<OwnQueries>& own = context.kind->own_queries;
  const std::string source =
      own ? "" : queries.one_of({"generator", "file", "pairs"}, "{generator: random, count: 100}");
  if (source == "file") return file_workloads(map, queries, context);
  if (source == "pairs") context.pairs = queries.require("pairs");
  if (map == nullptr)
    queries.location().fail("these queries need a map: the scenario has no key 'map'");
  const std::vector<MapSource> maps = read_maps(*map, context);
  const auto read_pairs = source == "pairs" ? listed_workloads : generated_workloads;
  std::vector<Workload> workloads =
      own ? own_workloads(*own, maps, queries, context) : read_pairs(maps, queries, context);
  give_distinct_names(workloads, {});
  return workloads;
}

}  // namespace waymark
