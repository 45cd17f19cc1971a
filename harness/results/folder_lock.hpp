#pragma once

#include <cstdint>
#include <filesystem>

#include "harness/system/files.hpp"

namespace waymark {

/// Keeps runs that would do the same work out of one folder. It ends with its process, and is not
/// passed on to workers. While one is made, and until `keep_only`, all others wait.
class FolderLock {
 public:
  static constexpr const char* file_name = ".lock";

  /// The bytes of the file that a run locks. By default, all but the first.
  struct Role {
    std::int64_t first = 1;
    std::int64_t count = 0;

    static Role submitter() { return {.first = 1, .count = 1}; }
    static Role shard(std::int64_t number) { return {.first = 1 + number, .count = 1}; }
  };

  explicit FolderLock(const std::filesystem::path& folder);

  /// Throws an `InputError` if another run has any of that role.
  void take(Role role) const;
  void keep_only(Role role) const;

  /// Makes all others wait again, until `keep_only`.
  void make_others_wait() const;

 private:
  [[nodiscard]] bool set(int command, short type, Role bytes) const;

  std::filesystem::path folder_;
  OpenFile file_;
};

}  // namespace waymark
