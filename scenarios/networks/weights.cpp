#include "scenarios/networks/weights.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "algorithms/support/words.hpp"
#include "scenarios/input_error.hpp"

namespace waymark {
namespace {

// No weight is rounded by more than this share of itself, and so neither is the cost of any path.
constexpr double greatest_error = 1e-6;
// A unit this fine keeps even the sixth decimal of a long path's cost right.
constexpr Cost preferred_unit = 1'000'000'000;
// A unit that is finer than it must be still leaves room to multiply all weights, as congestion and
// the D* family do.
constexpr double preferred_total = 1e15;
constexpr auto greatest_weight = static_cast<double>(max_path_cost);

// How far a weight moves when it is rounded to a unit.
double error_in(double weight, Cost unit) {
  const double exact = weight * static_cast<double>(unit);
  return std::abs(exact - std::round(exact)) / static_cast<double>(unit);
}

// Returns the least power of ten, from `unit` up to `most`, at which `suffices(weight, unit)`
// holds for all weights.
template <class Suffices>
Cost least_unit(const std::vector<DecimalWeight>& decimals, Cost unit, Cost most,
                Suffices suffices) {
  for (const DecimalWeight& each : decimals) {
    while (unit < most && !suffices(each.weight, unit)) unit *= 10;
  }
  return unit;
}

// A weight below this, such as 5.5e-17, is what floating point has left of a zero.
double noise_among(const GraphParts& parts, const std::vector<DecimalWeight>& decimals) {
  std::vector<double> positive;
  for (const Arc& arc : parts.arcs) {
    if (arc.weight > 0) positive.push_back(static_cast<double>(arc.weight));
  }
  for (const DecimalWeight& each : decimals) positive.push_back(each.weight);
  const auto middle = positive.begin() + (std::ssize(positive) / 2);
  std::ranges::nth_element(positive, middle);
  return std::min(1e-12 * *middle, 1e-9);
}

Cost unit_for(const GraphParts& parts, const std::vector<DecimalWeight>& decimals) {
  const double noise = noise_among(parts, decimals);
  const auto is_close = [&](double weight, Cost unit) {
    return error_in(weight, unit) <= std::max(greatest_error * weight, noise);
  };
  const Cost needed = least_unit(decimals, 1, max_path_cost, is_close);
  double total = 0;
  for (const DecimalWeight& each : decimals) {
    if (!is_close(each.weight, needed))
      reject("the weight {} is too small; multiply all weights by a power of ten", each.weight);
    total += each.weight;
  }
  for (const Arc& arc : parts.arcs) total += static_cast<double>(arc.weight);
  const auto zeros = std::ranges::count(parts.arcs, 0, &Arc::weight) - std::ssize(decimals);
  total *= static_cast<double>(zeros + 1);

  Cost unit = least_unit(decimals, needed, preferred_unit, [](double weight, Cost tried) {
    return error_in(weight, tried) <= 0x1p-50 * weight;
  });
  while (unit > needed && total * static_cast<double>(unit) > preferred_total) unit /= 10;
  return unit;
}

}  // namespace

std::optional<Weight> to_weight(std::string_view text, std::string_view from, std::string_view to) {
  const std::optional<double> real = to_real(text);
  if (real && *real >= 0 && *real != std::floor(*real)) return *real;
  const std::optional<Cost> whole =
      real && std::abs(*real) < 0x1p53 ? static_cast<Cost>(*real) : to_integer(text);
  if (real && *real < 0) reject("the arc {} -> {} has the negative weight {}", from, to, text);
  if (whole && *whole <= max_path_cost) return *whole;
  if (const std::string word = folded(text); word == "inf" || word == ".inf" || word == "infinity")
    return std::nullopt;
  reject("the weight of the arc {} -> {} must be a number from 0 to 10^18, not {}", from, to,
         quote(text));
}

Cost in_unit(Weight weight, Cost unit) {
  if (const Cost* whole = std::get_if<Cost>(&weight))
    return std::min(*whole, max_path_cost / unit) * unit;
  const double real = std::get<double>(weight);
  if (error_in(real, unit) > greatest_error * real) {
    reject("the weight {} has more decimals than the map's weights, which are multiples of {}",
           real, 1 / static_cast<double>(unit));
  }
  return std::llround(std::min(real * static_cast<double>(unit), greatest_weight));
}

void convert_to_fixed_point(GraphParts& parts, const std::vector<DecimalWeight>& decimals) {
  if (decimals.empty()) return;
  parts.unit = unit_for(parts, decimals);
  const auto unit = static_cast<double>(parts.unit);
  const auto require_room = [&](double weight) {
    if (weight * unit <= greatest_weight) return;
    reject(
        "the weight {} is too large beside others that need steps of {}; write 'inf' for a closed "
        "arc",
        weight, 1 / unit);
  };
  for (Arc& arc : parts.arcs) {
    require_room(static_cast<double>(arc.weight));
    arc.weight *= parts.unit;
  }
  for (const DecimalWeight& each : decimals) {
    require_room(each.weight);
    parts.arcs[each.arc].weight = std::llround(each.weight * unit);
  }
}

}  // namespace waymark
