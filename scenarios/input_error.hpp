#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <utility>

namespace waymark {

/// Something wrong with what the user gave. The message names the place and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Rejects a value whose place is not known here. The caller's `Location::blame` adds that.
template <class... Args>
[[noreturn]] void reject(fmt::format_string<Args...> cause, Args&&... args) {
  throw std::invalid_argument(fmt::format(cause, std::forward<Args>(args)...));
}

/// A place in the user's input. Line 0 stands for the whole file.
struct Location {
  std::filesystem::path file;
  std::int64_t line = 0;

  template <class... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) const {
    throw InputError(fmt::format("{}{}: {}", file.string(),
                                 line > 0 ? fmt::format(":{}", line) : "",
                                 fmt::format(cause, std::forward<Args>(args)...)));
  }

  /// Returns `action()`. If that throws `std::invalid_argument`, its message is thrown again as an
  /// `InputError` at this location.
  template <class Action>
  decltype(auto) blame(Action action) const {
    try {
      return action();
    } catch (const std::invalid_argument& error) {
      fail("{}", error.what());
    }
  }
};

}  // namespace waymark
