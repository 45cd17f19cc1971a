// libFuzzer's way into the readers. An input's first letter says what the rest is. Anything but an
// `InputError` is a fault.

#include <algorithm>
#include <cstdint>
#include <map>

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
    {'p',
     [](File file) {
       read_pairs(file, read_graph(small_graph(), {}, CoordinateSystem::plane),
                  [](const Task&) { return true; });
     }},
    {'m', [](File file) { read_map(file); }},
    {'s', read_queries},
    {'t', [](File file) { read_node_table(file); }},
    {'o',
     [](File file) {
       const MapFormat& osm = MapFormats::find("osm");
       osm.read({file, Options(osm.options, {{"metric", "time"}})});
     }},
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
  const std::filesystem::path file = scratch.path() / "input.osm";
  write_text(file, input.substr(1));
  try {
    readers.at(input[0])(file);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
  }
  return 0;
}
