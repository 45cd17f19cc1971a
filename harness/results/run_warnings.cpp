#include "harness/results/run_warnings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waymark {
namespace {

using namespace std::chrono_literals;

// Even an idle machine interrupts a process now and then, so a few milliseconds show nothing.
bool has_much_corrected(const Contention& contention) {
  return contention.preemption.corrected > std::max<Clock::duration>(contention.time / 4, 20ms);
}

bool has_much_uncorrected(const Contention& contention) {
  return contention.preemption.uncorrected > std::max<Clock::duration>(contention.time / 20, 20ms);
}

std::string busy_machine_warning(const std::vector<SettingSummary>& summaries) {
  std::vector<std::string> settings;
  bool is_corrected = true;
  for (const SettingSummary& summary : summaries) {
    if (was_busy(summary)) settings.push_back(summary.setting->title);
    is_corrected = is_corrected && !has_much_uncorrected(summary.contention);
  }
  if (settings.empty()) return "";
  return fmt::format(
      "The machine was busy during {}{}. {} Take a paper's times on an idle machine.", settings[0],
      settings.size() > 1 ? fmt::format(" and {} more of the settings", settings.size() - 1) : "",
      is_corrected ? "The time that went to other processes has been taken off, but they may also "
                     "have slowed the searches through the caches."
                   : "The time that went to other processes could not be taken off, because an "
                     "algorithm also waits of its own accord.");
}

}  // namespace

bool was_busy(const SettingSummary& summary) {
  return has_much_corrected(summary.contention) || has_much_uncorrected(summary.contention);
}

std::vector<std::string> warnings_about(const std::vector<SettingSummary>& summaries) {
  std::vector<std::string> warnings;
  for (const SettingSummary& summary : summaries) {
    const std::int64_t data_faults =
        std::ranges::max_element(summary.tallies, {}, &Tally::data_faults)->data_faults;
    if (data_faults == 0) continue;
    warnings.push_back(fmt::format(
        "Data fault in {}: {} published queries do not fit their map; see the column 'note'.",
        summary.setting->title, data_faults));
  }
  if (std::string busy = busy_machine_warning(summaries); !busy.empty())
    warnings.push_back(std::move(busy));
  return warnings;
}

}  // namespace waymark
