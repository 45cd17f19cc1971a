#pragma once

#include <cstddef>
#include <vector>

namespace waymark {

/// Cores for a run to itself. Those that no other run has come first, and then those that share no
/// physical core with one that is taken.
class Cores {
 public:
  /// Throws an `InputError` if this process may not use so many.
  explicit Cores(std::size_t count);
  Cores(const Cores&) = delete;
  Cores& operator=(const Cores&) = delete;
  ~Cores();

  [[nodiscard]] std::size_t size() const { return cores_.size(); }

  /// Keeps this process, and those that it forks, on one of them.
  void pin_to(std::size_t index) const;

 private:
  bool claim(const char* kind, int number);

  std::vector<int> cores_;
  std::vector<int> claims_;
};

}  // namespace waymark
