#pragma once

#include <cstdint>
#include <filesystem>

#include "harness/system/files.hpp"

namespace waymark {

/// Keeps two runs from doing the same work in one folder. The lock ends with its process, and
/// workers do not inherit it. From its construction until `keep_only`, other runs wait to construct
/// theirs.
class FolderLock {
 public:
  static constexpr const char* file_name = ".lock";

  /// The range of bytes of the lock file that a run holds. A count of 0 reaches to the end, so the
  /// default conflicts with every other role. Byte 0 is the one that makes others wait.
  struct Role {
    std::int64_t first = 1;
    std::int64_t count = 0;

    static Role submitter() { return {.first = 1, .count = 1}; }
    static Role shard(std::int64_t number) { return {.first = 1 + number, .count = 1}; }
  };

  explicit FolderLock(const std::filesystem::path& folder);

  /// Locks the bytes of `role`. Throws an `InputError` if another run holds any of them.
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
