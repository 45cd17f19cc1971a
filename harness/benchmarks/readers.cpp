// Times the readers on generated files: a road network the size of DIMACS's New York, and a large
// MovingAI map.

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filtering_stream.hpp>
#include <filesystem>
#include <fstream>

#include "scenarios/formats/dimacs.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/formats/movingai_map.hpp"
#include "scenarios/formats/movingai_scenario.hpp"
#include "scenarios/random.hpp"
#include "scenarios/test_cases/generate.hpp"

namespace waymark {
namespace {

namespace fs = std::filesystem;

// A temporary file, gzipped if its name says so.
class ScratchFile {
 public:
  template <class Write>
  ScratchFile(const std::string& name, Write write)
      : path_(fs::temp_directory_path() / fmt::format("waymark-{}{}", getpid(), name)) {
    std::ofstream file(path_, std::ios::binary);
    boost::iostreams::filtering_ostream out;
    if (name.ends_with(".gz")) out.push(boost::iostreams::gzip_compressor());
    out.push(file);
    write(out);
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

void dimacs_graph(benchmark::State& state, const std::string& suffix) {
  static const auto graph = std::get<Graph>(generated_map("road", {{"nodes", "264346"}}));
  const ScratchFile arcs(fmt::format(".gr{}", suffix),
                         [&](std::ostream& out) { write_graph(out, graph); });
  const ScratchFile points(fmt::format(".co{}", suffix),
                           [&](std::ostream& out) { write_coordinates(out, graph); });
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(read_graph(arcs.path(), points.path(), CoordinateSystem::plane));
  }
}

// The arcs are in random order and the ids sparse, so that no lookup is helped by the cache.
void edge_list(benchmark::State& state, const std::string& id_prefix) {
  constexpr std::size_t arcs = 5'000'000;
  const ScratchFile file(".csv", [&](std::ostream& out) {
    Random random(1);
    const auto id = [&] { return 1'000'000'000 + (7919 * random.below(arcs / 4)); };
    out << "from,to,length\n";
    for (std::size_t arc = 0; arc < arcs; ++arc)
      out << fmt::format("{0}{1},{0}{2},{3}\n", id_prefix, id(), id(), random.between(10, 500));
  });
  const MapFormat& format = MapFormats::find("edge-list");
  while (state.KeepRunning())
    benchmark::DoNotOptimize(format.read({file.path(), Options(format.options)}));
}

void movingai_map(benchmark::State& state, const std::string& suffix) {
  const auto grid = std::get<Grid>(generated_map("random", {{"width", "1024"}}));
  const ScratchFile file(fmt::format(".map{}", suffix),
                         [&](std::ostream& out) { write_map(out, grid); });
  while (state.KeepRunning()) benchmark::DoNotOptimize(read_map(file.path()));
}

void movingai_scenario(benchmark::State& state) {
  const auto grid = std::get<Grid>(generated_map("empty", {{"width", "16"}}));
  const std::vector<Task> tasks = generated_tasks(grid, "random", {{"count", "10000"}});
  const ScratchFile file(".scen",
                         [&](std::ostream& out) { write_scenario(out, "a.map", grid, tasks); });
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(read_scenario(file.path())[0].tasks_on(grid));
  }
}

BENCHMARK_CAPTURE(dimacs_graph, plain, "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dimacs_graph, gzipped, ".gz")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(edge_list, numbers, "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(edge_list, names, "node_")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(movingai_map, plain, "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(movingai_map, gzipped, ".gz")->Unit(benchmark::kMillisecond);
BENCHMARK(movingai_scenario)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace waymark
