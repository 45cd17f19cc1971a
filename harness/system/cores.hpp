#pragma once

#include <cstddef>
#include <vector>

namespace waymark {

/// Reserves cores for a run. It prefers those whose whole physical core is free, then those that no
/// other run has reserved, and then any.
class Cores {
 public:
  /// Throws an `InputError` if this process may use fewer than `count` cores.
  explicit Cores(std::size_t count);
  Cores(const Cores&) = delete;
  Cores& operator=(const Cores&) = delete;
  ~Cores();

  [[nodiscard]] std::size_t size() const { return cores_.size(); }

  /// Pins this process, and those that it forks, to the reserved core with this index.
  void pin_to(std::size_t index) const;

 private:
  bool reserve(const char* kind, int number);

  std::vector<int> cores_;
  std::vector<int> reservations_;
};

}  // namespace waymark
