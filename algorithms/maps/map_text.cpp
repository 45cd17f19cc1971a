#include "algorithms/maps/map_text.hpp"

#include <fmt/format.h>

namespace waymark {

std::string name_of(const AnyMap& map, Node node) {
  if (index_of(node) >= node_count(map)) return "?";
  return std::visit([&](const auto& typed) { return typed.name_of(node); }, map);
}

std::string id_text(const AnyMap& map, Node node) {
  const auto* graph = map_as<Graph>(map);
  return graph != nullptr ? graph->name_of(node) : std::to_string(id_of(map, node));
}

std::string describe_node(const AnyMap& map, Node node) {
  return std::visit([&](const auto& typed) { return typed.describe(node); }, map);
}

std::string cost_text(const AnyMap& map, Cost cost) {
  if (unit_of(map) == 1) return std::to_string(cost);
  const double value = static_cast<double>(cost) / static_cast<double>(unit_of(map));
  if (value > 0 && value < 0.01) return fmt::format("{:.6g}", value);
  std::string text = fmt::format("{:.6f}", value);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string_view unit_name_of(const AnyMap& map) {
  return std::visit([](const auto& typed) { return typed.unit_name(); }, map);
}

std::string cost_with_unit(const AnyMap& map, Cost cost) {
  const std::string_view unit = unit_name_of(map);
  return fmt::format("{}{}{}", cost_text(map, cost), unit.empty() ? "" : " ", unit);
}

}  // namespace waymark
