// An algorithm that shows how the harness runs it. It prints a line for each preparation and query.

#include <fmt/ranges.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <ctime>
#include <thread>

#include "algorithms/core/algorithm.hpp"
#include "harness/system/machine.hpp"

namespace waymark {
namespace {

void use_cpu_for(std::int64_t milliseconds) {
  const std::clock_t end = std::clock() + (milliseconds * CLOCKS_PER_SEC / 1000);
  while (std::clock() < end) {
  }
}

std::unique_ptr<Solver> prepare_probe(const Setup& setup) {
  const Options& options = setup.options;
  fmt::print(stderr, "prepared {}\n", options.integer("tag"));
  std::this_thread::sleep_for(std::chrono::milliseconds(options.integer("preparation_ms")));
  if (options.choice("quirk") == "prepares-for-ever") pause();
  if (options.choice("quirk") == "keeps-a-thread") std::thread(pause).detach();
  if (options.choice("quirk") == "warns") setup.warn("<a> planted warning");
  const auto search = [options, map = setup.map](auto& solver, Query query, Answer& answer) {
    const NodeId source = id_of(map, query.source);
    // A write to a pipe may have to wait, which would spoil a test of pure CPU time.
    if (options.integer("cpu_ms") == 0) {
      fmt::print(stderr, "query {} {} {} {}\n", options.integer("tag"), getpid(), source,
                 id_of(map, query.target));
    }
    const std::string& quirk = options.choice("quirk");
    if (quirk == "crashes-unless-from-1" && source != 1) static_cast<void>(std::raise(SIGABRT));
    if (quirk == "hangs-unless-from-1" && source != 1) pause();
    if (quirk == "names-its-cores")
      fmt::print(stderr, "cores {}\n", fmt::join(usable_cores(), " "));
    if (const std::int64_t nap = options.integer("nap_ms"); nap > 0)
      std::this_thread::sleep_for(std::chrono::milliseconds(nap));
    use_cpu_for(options.integer("cpu_ms"));
    solver->solve(query, answer);
  };
  return solver_of(search, solver_for("dijkstra", setup.map));
}

const Algorithms::Entry probe({
    .name = "probe",
    .summary = "Dijkstra that says what it is asked, and in which process",
    .promise = "optimal",
    .options = {{"tag", IntegerRange{0, 9}, "0", ""},
                {"preparation_ms", IntegerRange{0, 1000}, "0", ""},
                {"cpu_ms", IntegerRange{0, 1000}, "0", ""},
                {"nap_ms", IntegerRange{0, 1000}, "0", ""},
                {"quirk",
                 Choices{"none", "keeps-a-thread", "warns", "names-its-cores", "prepares-for-ever",
                         "crashes-unless-from-1", "hangs-unless-from-1"},
                 "none", ""}},
    .assess = always_optimal,
    .prepare = prepare_probe,
});

}  // namespace
}  // namespace waymark
