// libFuzzer's way into the readers. An input's first letter says what the rest is. Anything but an
// `InputError` is a fault.

#include <algorithm>
#include <cstdint>
#include <map>

#include "algorithms/heuristics/heuristic.hpp"
#include "harness/config/read_experiment.hpp"
#include "harness/model/problem.hpp"
#include "harness/system/files.hpp"
#include "scenarios/formats/dimacs.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/formats/movingai_map.hpp"
#include "scenarios/formats/movingai_scenario.hpp"
#include "scenarios/formats/node_table_file.hpp"

namespace waymark {
namespace {

using File = const std::filesystem::path&;

const ScratchFolder scratch;

std::filesystem::path small_graph() {
  write_text(scratch.path() / "small.gr", "p sp 3 2\na 1 2 1\na 2 3 1\n");
  return scratch.path() / "small.gr";
}

std::filesystem::path small_edge_list() {
  write_text(scratch.path() / "edges.csv", "from,to,cost\n1,2,1\n2,3,1\n");
  return scratch.path() / "edges.csv";
}

std::filesystem::path small_node_table() {
  write_text(scratch.path() / "nodes.csv", "id,lon,lat\n1,11,48\n2,11.01,48\n3,11.02,48\n");
  return scratch.path() / "nodes.csv";
}

// The default heuristic is made too, because it works on whatever points the file has.
AnyMap read_as(std::string_view format_name, File file,
               const std::map<std::string, std::string>& options = {}, File coordinates = {}) {
  const MapFormat& format = MapFormats::find(format_name);
  MapFile whole{file, Options(format.options, options)};
  if (!coordinates.empty()) whole.companions["coordinates"] = coordinates;
  AnyMap map = format.read(whole);
  chosen_heuristic({.map = map, .options = Options(with_companions({heuristic_option()}))});
  return map;
}

void read_queries_on_roads(std::string_view format_name, File file) {
  const QueryFormat& format = QueryFormats::find(format_name);
  format.read(file, Options(format.options))[0].for_each_task(
      read_as("edge-list", small_edge_list(), {}, small_node_table()),
      [](const Task&) { return true; });
}

void read_queries(File file) {
  const Grid grid(2, 2,
                  std::vector{Terrain::land, Terrain::land, Terrain::blocked, Terrain::water});
  for (const ScenarioPart& part : read_scenario(file)) {
    for (const Task& task : part.tasks_on(grid)) agrees_with_published(task, 1, 1);
  }
}

// Maps that the file holds itself are checked too. Generated ones may rightly take minutes.
void read_and_check(File file) {
  const Experiment experiment = read_experiment(file);
  for (const Setting& setting : experiment.settings) {
    if (setting.workloads[0].map_name != "inline") continue;
    const AnyMap map = setting.workloads[0].load_map();
    const Assessor assessor = setting.problem->assessor(map, experiment.algorithms);
    for (const AlgorithmConfig& config : experiment.algorithms) assessor(config);
    if (!setting.workloads[0].searches_for_tasks) setting.workloads[0].check_tasks(map);
  }
}

const std::map<char, void (*)(File)> readers{
    {'g', [](File file) { read_graph(file, {}, CoordinateSystem::plane); }},
    {'c', [](File file) { read_graph(small_graph(), file, CoordinateSystem::lonlat); }},
    {'p', [](File file) { read_queries_on_roads("p2p", file); }},
    {'m', [](File file) { read_map(file); }},
    {'s', read_queries},
    {'t', [](File file) { read_node_table(file); }},
    {'o', [](File file) { read_as("osm", file, {{"metric", "time"}}); }},
    {'b', [](File file) { read_as("osm", file); }},
    {'O', [](File file) { read_as("osm", file, {{"keep", "all"}}); }},
    {'l', [](File file) { read_as("edge-list", file, {}, small_node_table()); }},
    {'L', [](File file) { read_as("edge-list", file); }},
    {'n', [](File file) { read_as("edge-list", small_edge_list(), {}, file); }},
    {'T', [](File file) { read_as("tntp", file); }},
    {'x', [](File file) { read_as("graphml", file); }},
    {'q', [](File file) { read_queries_on_roads("query-table", file); }},
    {'e', read_and_check}};

}  // namespace
}  // namespace waymark

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  using namespace waymark;
  const std::string_view input(bytes, size);
  // Without a slash, an experiment can name no file outside the scratch folder.
  if (input.empty() || !readers.contains(input[0]) ||
      (input[0] == 'e' && input.find('/') != std::string_view::npos))
    return -1;
  const std::filesystem::path file = scratch.path() / (input[0] == 'b' ? "input.pbf" : "input.osm");
  write_text(file, input.substr(1));
  try {
    readers.at(input[0])(file);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
  }
  return 0;
}
