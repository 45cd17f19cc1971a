#pragma once

#include <chrono>

namespace waymark {

/// Real time, which deadlines and waits use.
using Clock = std::chrono::steady_clock;

/// The real time for which a process has been kept off its core.
struct Preemption {
  /// The part that `WorkClock` has subtracted from its readings.
  std::chrono::nanoseconds corrected{};
  /// The part that is still in the readings, because it cannot be told apart from time that the
  /// process chose to wait, as for a file.
  std::chrono::nanoseconds uncorrected{};

  void operator+=(const Preemption& other) {
    corrected += other.corrected;
    uncorrected += other.uncorrected;
  }
  Preemption operator-(const Preemption& earlier) const {
    return {corrected - earlier.corrected, uncorrected - earlier.uncorrected};
  }
};

/// The clock that times algorithms. It is real time, but stands still while the system runs
/// something else in this process's place.
///
/// The process's CPU time shows when that has happened. Reading it takes a system call, which is
/// too slow for every query, so it is read only when `resolution` has passed since the last
/// reading.
class WorkClock {
 public:
  /// An interruption shorter than this goes unnoticed.
  static constexpr std::chrono::microseconds resolution{50};

  /// The time since an arbitrary moment.
  static std::chrono::nanoseconds now() {
    const Clock::time_point real = Clock::now();
    if (real - last_reading > resolution) return read_cpu_time(real);
    return real.time_since_epoch() - left_out;
  }

  /// About the real time of the last call of `now`, which returned `reading`.
  static Clock::time_point real_time_of(std::chrono::nanoseconds reading) {
    return Clock::time_point(reading + left_out);
  }

  /// The total preemption of this process so far.
  static Preemption preemption();

  /// A process that has just been forked must call this, because its CPU time starts from zero.
  static void restart();

 private:
  static std::chrono::nanoseconds read_cpu_time(Clock::time_point real);

  static inline Clock::time_point last_reading = Clock::now();
  static inline std::chrono::nanoseconds left_out{};
};

}  // namespace waymark
