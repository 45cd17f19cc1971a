#pragma once

#include <boost/pending/disjoint_sets.hpp>
#include <cstddef>

namespace waymark {

/// A union-find structure over the numbers from 0 to `count` - 1.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : sets_(count) {}

  std::size_t leader(std::size_t member) { return sets_.find_set(member); }

  /// Merges the sets of two numbers, and returns whether they were different sets.
  bool merge(std::size_t first, std::size_t second) {
    const bool were_apart = leader(first) != leader(second);
    if (were_apart) sets_.union_set(first, second);
    return were_apart;
  }

 private:
  boost::disjoint_sets_with_storage<> sets_;
};

}  // namespace waymark
