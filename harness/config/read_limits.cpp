#include <fmt/ranges.h>

#include <array>
#include <span>

#include "harness/config/read_experiment.hpp"
#include "harness/config/sections.hpp"

namespace waymark {
namespace {

struct AmountUnit {
  std::string_view name;
  double size;
};

constexpr std::array<AmountUnit, 7> time_units{
    {{"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}, {"m", 60e9}, {"min", 60e9}, {"h", 3600e9}}};
constexpr std::array<AmountUnit, 8> memory_units{{{"KiB", 0x1p10},
                                                  {"MiB", 0x1p20},
                                                  {"GiB", 0x1p30},
                                                  {"TiB", 0x1p40},
                                                  {"kB", 1e3},
                                                  {"MB", 1e6},
                                                  {"GB", 1e9},
                                                  {"TB", 1e12}}};

std::optional<std::int64_t> to_amount(std::string_view given, std::span<const AmountUnit> units) {
  std::string text = folded(given);
  std::erase(text, ' ');
  for (const AmountUnit& unit : units) {
    if (!text.ends_with(folded(unit.name))) continue;
    const double amount =
        to_real(text.substr(0, text.size() - unit.name.size())).value_or(0) * unit.size;
    if (amount >= 1 && amount <= 1e18) return static_cast<std::int64_t>(amount);
  }
  return std::nullopt;
}

std::int64_t amount_in(const Field& field, std::span<const AmountUnit> units,
                       std::string_view example) {
  if (const auto amount = to_amount(field.text(), units)) return *amount;
  field.location().fail("{} must be a positive amount with a unit, such as {}, not {} (units: {})",
                        field.key(), example, quote(field.text()),
                        fmt::join(names_of(units), ", "));
}

}  // namespace

std::optional<std::int64_t> to_nanoseconds(std::string_view text) {
  return to_amount(text, time_units);
}
std::optional<std::int64_t> to_bytes(std::string_view text) {
  return to_amount(text, memory_units);
}

Limits read_limits(const Field& limits) {
  const Section section(limits);
  section.allow_only({"time", "memory", "preparation"});
  Limits result;
  if (const Field* time = section.find("time")) {
    result.time = std::chrono::nanoseconds(amount_in(*time, time_units, "60s"));
  }
  if (const Field* time = section.find("preparation")) {
    result.preparation = std::chrono::nanoseconds(amount_in(*time, time_units, "1h"));
  }
  if (const Field* memory = section.find("memory")) {
    result.memory_bytes = amount_in(*memory, memory_units, "8GiB");
  }
  return result;
}

}  // namespace waymark
