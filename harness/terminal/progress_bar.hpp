#pragma once

#include <chrono>
#include <string>

namespace waymark {

/// A line on standard error with the share done and the time left. It shows only on a terminal.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// This is cheap enough to call often, because it redraws only a few times a second.
  void show(double share_done, const std::string& activity);

  /// Clears the line, so that something else can be printed.
  void hide();

  /// The text that another process must print to clear the bar's line.
  static const char* line_clearer();

 private:
  using Clock = std::chrono::steady_clock;

  bool is_terminal_;
  bool is_shown_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_drawing_ = start_;
};

}  // namespace waymark
