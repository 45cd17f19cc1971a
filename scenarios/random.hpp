#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "algorithms/core/options.hpp"

namespace waymark {

inline Option seed_option() {
  return {.name = "seed",
          .domain = IntegerRange{0, std::numeric_limits<std::int64_t>::max()},
          .default_value = "1",
          .help = "the seed of all that is generated"};
}

/// A stream of random numbers that is the same on every machine and compiler.
class Random {
 public:
  /// Streams that differ in any argument are independent.
  explicit Random(std::uint64_t seed, std::string_view scenario = "", std::uint64_t instance = 0,
                  std::string_view purpose = "") {
    std::vector<std::uint64_t> words{seed, seed >> 32, instance, scenario.size()};
    for (const std::string_view text : {scenario, purpose}) {
      for (const char letter : text) words.push_back(static_cast<unsigned char>(letter));
    }
    // The C++ standard fixes the output of `std::seed_seq`, though not that of its distributions.
    std::seed_seq sequence(words.begin(), words.end());
    engine_.seed(sequence);
  }

  static Random for_map(std::uint64_t seed, std::string_view scenario, std::uint64_t instance) {
    return Random(seed, scenario, instance, "map");
  }

  static Random for_queries(std::uint64_t seed, std::string_view scenario, std::uint64_t instance) {
    return Random(seed, scenario, instance, "queries");
  }

  /// Returns a uniformly random integer from 0 to `count` - 1.
  std::size_t below(std::size_t count) {
    return boost::random::uniform_int_distribution<std::uint64_t>(0, count - 1)(engine_);
  }

  double between(double least, double greatest) {
    return least + ((greatest - least) * (static_cast<double>(engine_() >> 11) * 0x1p-53));
  }

  bool chance(double probability) { return between(0, 1) < probability; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t count = items.size(); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

 private:
  boost::random::mt19937_64 engine_;
};

}  // namespace waymark
