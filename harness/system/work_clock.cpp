#include "harness/system/work_clock.hpp"

#include <sys/resource.h>

#include <ctime>

namespace waymark {
namespace {

struct CpuUsage {
  std::chrono::nanoseconds time{};
  /// How often the process has given up its core to wait, and how often the core was taken away.
  long waits = 0;
  long preemptions = 0;

  static CpuUsage so_far() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    timespec time{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return {.time = std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec),
            .waits = usage.ru_nvcsw,
            .preemptions = usage.ru_nivcsw};
  }
};

// Some sandboxes count CPU time in ticks of milliseconds, between which a running process would
// seem to have been pre-empted.
bool is_cpu_time_exact() {
  static const bool is_exact = [] {
    const auto first = CpuUsage::so_far().time;
    const auto step = CpuUsage::so_far().time - first;
    return step.count() > 0 && step.count() % 1'000'000 != 0;
  }();
  return is_exact;
}

CpuUsage last_cpu_usage;
Preemption total_preemption;

}  // namespace

// Time that is neither CPU time nor a wait went to another process, or to another virtual machine.
std::chrono::nanoseconds WorkClock::read_cpu_time(Clock::time_point real) {
  const CpuUsage usage = CpuUsage::so_far();
  const auto off_core = (real - last_reading) - (usage.time - last_cpu_usage.time);
  const bool was_off_core = off_core > resolution && is_cpu_time_exact();
  if (was_off_core && usage.waits == last_cpu_usage.waits) {
    left_out += off_core;
    total_preemption.corrected += off_core;
  } else if (was_off_core && usage.preemptions != last_cpu_usage.preemptions) {
    total_preemption.uncorrected += off_core;
  }
  const std::chrono::nanoseconds reading = real.time_since_epoch() - left_out;
  last_cpu_usage = usage;
  // The system calls above are no part of what is timed, whether this reading starts or ends it.
  last_reading = Clock::now();
  left_out += last_reading - real;
  if (last_reading - real > resolution) total_preemption.corrected += last_reading - real;
  return reading;
}

Preemption WorkClock::preemption() { return total_preemption; }

void WorkClock::restart() {
  last_cpu_usage = CpuUsage::so_far();
  last_reading = Clock::now();
}

}  // namespace waymark
