#pragma once

#include <chrono>
#include <filesystem>

#include "algorithms/core/tables.hpp"

namespace waymark {

/// Passes prepared tables from one worker to later ones, through files in a folder.
class TableFiles final : public TableStore {
 public:
  explicit TableFiles(const std::filesystem::path& folder)
      : folder_(std::filesystem::absolute(folder)) {}

  Tables get(const AnyMap& map, std::string_view name,
             const std::function<Tables()>& build) override;

  [[nodiscard]] std::filesystem::path folder_beside(const AnyMap& map,
                                                    std::string_view name) const override;

  /// Makes `get` build tables without saving them. A map that changes would otherwise fill the
  /// folder.
  void close() { folder_.clear(); }

  [[nodiscard]] bool was_reused() const { return was_reused_; }

  /// What to add to the time that a preparation took, to get what it would take without sharing.
  [[nodiscard]] std::chrono::nanoseconds time_saved() const { return time_saved_; }

  /// The part of a preparation's time that the next worker will not spend again.
  [[nodiscard]] std::chrono::nanoseconds time_spent_once() const { return time_spent_once_; }

 private:
  std::filesystem::path folder_;
  bool was_reused_ = false;
  std::chrono::nanoseconds time_saved_{};
  std::chrono::nanoseconds time_spent_once_{};
};

}  // namespace waymark
