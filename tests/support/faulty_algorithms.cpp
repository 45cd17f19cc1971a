// Algorithms that are each broken in one way. `faulty` misbehaves only from the node with id 1.

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <thread>
#include <vector>

#include <unistd.h>

#include "algorithms/core/algorithm.hpp"

namespace waymark {
namespace {

void end_abruptly(const std::string& fault) {
  if (fault == "crash") static_cast<void>(std::raise(SIGABRT));
  if (fault == "throw") throw std::runtime_error("a planted fault");
  if (fault == "exit") std::_Exit(0);
  if (fault == "hang") pause();
  if (fault == "dawdles") std::this_thread::sleep_for(std::chrono::milliseconds(300));
  if (fault == "is-killed") static_cast<void>(std::raise(SIGKILL));
  // The C library keeps its list of free blocks in them, and finds this out only when it counts.
  if (fault == "spoils-the-heap") {
    std::array<void*, 20> blocks{};
    for (void*& block : blocks) block = std::malloc(24);
    auto* volatile last = static_cast<volatile std::uintptr_t*>(blocks.back());
    for (void* block : blocks) std::free(block);
    *last = 1;  // NOLINT(clang-analyzer-unix.Malloc)
  }
  if (fault == "greed") {
    static std::vector<char> hoard;
    hoard.resize(std::size_t{1} << 30);
  }
}

void spoil(const std::string& fault, Answer& answer) {
  static std::int64_t calls = 0;
  if (fault == "wrong-cost") ++answer.cost;
  if (fault == "skips-a-node") answer.path.erase(answer.path.begin() + 1);
  if (fault == "stops-short") answer.path.pop_back();
  if (fault == "wild-node") answer.path[1] = Node{4'000'000'000};
  if (fault == "gives-up") answer = {};
  if (fault == "unsteady") answer.counters.expansions += ++calls;
}

std::unique_ptr<Solver> prepare_faulty(const Setup& setup) {
  const std::string fault = setup.options.choice("fault");
  if (setup.options.choice("when") == "preparing") end_abruptly(fault);
  const auto search = [fault, map = setup.map](auto& solver, Query query, Answer& answer) {
    solver->solve(query, answer);
    if (id_of(map, query.source) != 1) return;
    end_abruptly(fault);
    spoil(fault, answer);
  };
  return solver_of(search, solver_for("dijkstra", setup.map));
}

const Algorithms::Entry faulty({
    .name = "faulty",
    .summary = "Dijkstra with a planted fault",
    .citation = "",
    .promise = "optimal, or may fail",
    .options = {{.name = "fault",
                 .domain = Choices{"crash", "throw", "exit", "hang", "dawdles", "is-killed",
                                   "spoils-the-heap", "greed", "wrong-cost", "skips-a-node",
                                   "stops-short", "wild-node", "gives-up", "unsteady"},
                 .default_value = "crash",
                 .help = ""},
                {.name = "when",
                 .domain = Choices{"searching", "preparing", "assessing"},
                 .default_value = "searching",
                 .help = ""},
                {.name = "admits",
                 .domain = Choices{"nothing", "failure"},
                 .default_value = "nothing",
                 .help = ""}},
    .assess =
        [](const Setup& setup) {
          if (setup.options.choice("when") == "assessing")
            end_abruptly(setup.options.choice("fault"));
          return Applicability{.guarantee = setup.options.choice("admits") == "failure"
                                                ? Guarantee::may_fail()
                                                : Guarantee::optimal()};
        },
    .prepare = prepare_faulty,
});

std::unique_ptr<Solver> prepare_slowly(const Setup& setup) {
  const std::string size = to_text(setup.options.integer("table_size"));
  const Tables tables = setup.shared(setup.map, size, [&] {
    static_cast<void>(std::fputs(("building " + size + "\n").c_str(), stderr));
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    Tables built;
    built.add(HugeVector<char>(size.begin(), size.end()));
    built.add(HugeVector<Cost>());
    return built;
  });
  if (!std::ranges::equal(tables.at<char>(0), size) || !tables.at<Cost>(1).empty())
    end_abruptly("throw");
  const auto search = [setup](auto& solver, Query query, Answer& answer) {
    if (setup.options.integer("variant") == 0 && id_of(setup.map, query.source) == 1)
      end_abruptly("crash");
    solver->solve(query, answer);
  };
  return solver_of(search, solver_for("dijkstra", setup.map));
}

const Algorithms::Entry preparing({
    .name = "preparing",
    .summary = "Dijkstra that builds tables aloud; variant 0 crashes",
    .citation = "",
    .promise = "optimal",
    .options =
        {{.name = "table_size",
          .domain = IntegerRange{0, 10'000},
          .default_value = "1",
          .help = ""},
         {.name = "variant", .domain = IntegerRange{0, 2}, .default_value = "1", .help = ""}},
    .assess = always_optimal,
    .prepare = prepare_slowly,
});

const Algorithms::Entry boastful({
    .name = "boastful",
    .summary = "Greedy search that promises a bound",
    .citation = "",
    .promise = "within a factor",
    .options = {{.name = "factor", .domain = RealRange{1, 100}, .default_value = "1", .help = ""}},
    .assess =
        [](const Setup& setup) {
          return Applicability{.guarantee = Guarantee::within(setup.options.real("factor"))};
        },
    .prepare = [](const Setup& setup) { return solver_for("best-first", setup.map); },
});

}  // namespace
}  // namespace waymark
