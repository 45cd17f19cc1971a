#pragma once

#include <initializer_list>
#include <iterator>

#include "scenarios/random.hpp"
#include "scenarios/test_cases/test_case.hpp"

namespace waymark {

inline std::int64_t whole_between(Random& random, std::int64_t least, std::int64_t greatest) {
  return least +
         static_cast<std::int64_t>(random.below(static_cast<std::size_t>(greatest - least) + 1));
}

template <class Items>
auto one_of(Random& random, const Items& items) {
  return *std::next(items.begin(), whole_between(random, 0, std::ssize(items) - 1));
}

template <class T>
T one_of(Random& random, std::initializer_list<T> items) {
  return one_of<std::initializer_list<T>>(random, items);
}

/// These give a test case a random map with the features on which searches go wrong: ties,
/// zero-weight arcs, huge weights, one-way arcs, dead ends, diagonal gaps between walls, and
/// unreachable parts.
void random_graph(TestCase& test_case, std::int64_t most_nodes, Random& random);
void random_grid(TestCase& test_case, std::int64_t longest_side, Random& random);

}  // namespace waymark
