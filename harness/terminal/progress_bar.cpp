#include "harness/terminal/progress_bar.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

namespace waymark {
namespace {

constexpr std::chrono::milliseconds between_drawings{100};
constexpr std::size_t bar_width = 24;
constexpr const char* clear_line = "\r\x1b[K";

std::string time_left(double seconds_so_far, double share_done) {
  if (share_done < 0.001) return "?";
  const auto seconds = static_cast<long>(std::ceil(seconds_so_far * (1 - share_done) / share_done));
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

int terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

ProgressBar::ProgressBar() : is_terminal_(isatty(STDERR_FILENO) == 1) {}

ProgressBar::~ProgressBar() { hide(); }

void ProgressBar::show(double share_done, const std::string& activity) {
  if (!is_terminal_ || Clock::now() < next_drawing_) return;
  next_drawing_ = Clock::now() + between_drawings;
  is_shown_ = true;
  share_done = std::clamp(share_done, 0.0, 1.0);
  const std::string filled(static_cast<std::size_t>(share_done * bar_width), '#');
  const std::string line = fmt::format(
      "[{:.<{}}] {:3.0f}%  {} left  {}", filled, bar_width, 100 * share_done,
      time_left(std::chrono::duration<double>(Clock::now() - start_).count(), share_done),
      activity);
  fmt::print(stderr, "{}{:.{}}", clear_line, line, terminal_width() - 1);
}

void ProgressBar::hide() {
  if (std::exchange(is_shown_, false)) static_cast<void>(std::fputs(clear_line, stderr));
}

const char* ProgressBar::line_clearer() { return isatty(STDERR_FILENO) == 1 ? clear_line : ""; }

}  // namespace waymark
