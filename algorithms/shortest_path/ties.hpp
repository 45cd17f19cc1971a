#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/support/mixed.hpp"

namespace waymark {

/// The tie-breaking rule, which computes the `Priority::tie` that orders nodes of equal key.
class Ties {
 public:
  /// The number of bits that is enough for the tie of any rule.
  static constexpr int least_bits = 43;
  static constexpr Cost least_limit = (Cost{1} << least_bits) - 1;

  /// Returns the option `ties` for a search that can break ties only by g.
  static Option by_g_option() {
    return {.name = "ties",
            .domain = Choices{"high-g", "low-g"},
            .default_value = "high-g",
            .help = "which of two nodes with equal keys goes first; then the lower node id does"};
  }

  static Option option() {
    Option all = by_g_option();
    all.domain = Choices{"high-g", "low-g", "fifo", "lifo", "random"};
    all.companions = [] {
      return std::vector<Option>{{.name = "tie_seed",
                                  .domain = IntegerRange{0, 1'000'000'000},
                                  .default_value = "0",
                                  .help = "with the experiment's seed, decides random ties"}};
    };
    return all;
  }

  explicit Ties(const Setup& setup) {
    const std::string& rule = setup.options.choice("ties");
    if (rule == "low-g" || rule == "lifo") reversal_ = -1;
    if (rule == "fifo" || rule == "lifo") basis_ = Basis::age;
    if (rule == "random") {
      basis_ = Basis::chance;
      seed_ =
          mixed(mixed(setup.seed) + static_cast<std::uint64_t>(setup.options.integer("tie_seed")));
    }
  }

  [[nodiscard]] bool goes_by_g() const { return basis_ == Basis::g; }
  [[nodiscard]] bool prefers_high_g() const { return goes_by_g() && reversal_ == 0; }

  /// Returns the tie under a rule that `goes_by_g`. Among nodes of equal key, `h` must fall as g
  /// rises.
  [[nodiscard]] Cost by_h(Cost h) const { return h ^ (infinite_cost & reversal_); }

  /// Returns the tie of a node that `tree` is opening. `limit` must be at least `h`, and one less
  /// than a power of two.
  Cost operator()(const auto& tree, Node node, Cost h, Cost limit = infinite_cost) const {
    Cost rank = h;
    if (!goes_by_g()) [[unlikely]]
      rank = basis_ == Basis::age ? tree.generated_count() : drawn(node, h);
    return rank ^ (limit & reversal_);
  }

 private:
  enum class Basis : std::uint8_t { g, age, chance };

  // A random tie is a hash and not the next number of a random stream, so that a query's answer
  // does not depend on the queries before it.
  [[nodiscard]] Cost drawn(Node node, Cost h) const {
    return static_cast<Cost>(mixed(mixed(seed_ + index_of(node)) + static_cast<std::uint64_t>(h))) &
           least_limit;
  }

  Basis basis_ = Basis::g;
  /// A mask that inverts the rank: all ones if the greater rank goes first, and otherwise 0.
  Cost reversal_ = 0;
  std::uint64_t seed_ = 0;
};

}  // namespace waymark
