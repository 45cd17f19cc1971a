#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace waymark {

/// A counter is a plain count, or a `Cost`, which results show in the map's unit. A cost that is
/// `infinite_cost` has no value there.
enum class CounterUnit : std::uint8_t { count, cost };

/// A count that an algorithm keeps besides the usual ones. It becomes a column of that name.
struct CounterColumn {
  std::string name;
  std::string help;
  CounterUnit unit = CounterUnit::count;
};

/// The values of an algorithm's own counters, in the order of its descriptor.
using OwnCounts = std::array<std::int64_t, 8>;

/// The columns and values of an algorithm's own counters. The caller of the solver clears the
/// values before each query.
struct OwnCounters {
  std::vector<CounterColumn> columns;
  OwnCounts values{};
};

/// An algorithm's handle on one of its own counters. All copies of a handle change the same value.
class Counter {
 public:
  explicit Counter(std::shared_ptr<std::int64_t> value) : value_(std::move(value)) {}

  void operator++() const { ++*value_; }
  void operator++(int) const { ++*this; }
  void operator+=(std::int64_t amount) const { *value_ += amount; }
  void set(std::int64_t value) const { *value_ = value; }
  void raise_to(std::int64_t peak) const { *value_ = std::max(*value_, peak); }

 private:
  std::shared_ptr<std::int64_t> value_;
};

}  // namespace waymark
