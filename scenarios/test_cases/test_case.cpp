#include "scenarios/test_cases/test_case.hpp"

#include <fmt/ranges.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace waymark {

bool TestCase::uses_table() const {
  return std::ranges::any_of(algorithm,
                             [](const auto& option) { return option.second == table_file; });
}

std::set<TestCase::Place> TestCase::places() const {
  std::set<Place> all;
  for (std::int64_t y = 0; const std::string& row : rows) {
    for (std::int64_t x = 0; x < std::ssize(row); ++x) all.insert({x, y});
    ++y;
  }
  for (const auto* links : {&arcs, &queries}) {
    for (const Link& link : *links) all.insert({link.from, link.to});
  }
  for (const Change& change : script) all.insert({change.site.from, change.site.to});
  return all;
}

void TestCase::move_places(const std::function<std::optional<Place>(Place)>& new_place) {
  const auto move = [&](Link& link) {
    const auto from = new_place(link.from);
    const auto to = new_place(link.to);
    if (from && to) link = {.from = *from, .to = *to, .weight = link.weight};
    return from && to;
  };
  for (Link arc : std::exchange(arcs, {})) {
    if (move(arc) && arc.from != arc.to) arcs.push_back(arc);
  }
  for (Link query : std::exchange(queries, {})) {
    if (move(query)) queries.push_back(query);
  }
  for (Change change : std::exchange(script, {})) {
    if (move(change.site)) script.push_back(change);
  }
  // If two values end up at one place, the one that was already there is kept.
  const auto move_keys = [&](auto& values) {
    for (const auto& [place, value] : std::exchange(values, {})) {
      const auto moved = new_place(place);
      if (moved && (*moved == place || !values.contains(*moved))) values[*moved] = value;
    }
  };
  move_keys(coordinates);
  move_keys(table);
}

std::string TestCase::text_of(const Change& change) const {
  const Link& site = change.site;
  return fmt::format("{{step: {}, {}: [{}, {}{}]}}", change.step, change.kind, site.from.x,
                     is_grid() ? site.from.y : site.to.x,
                     change.kind == "set" ? fmt::format(", {}", site.weight) : "");
}

std::string TestCase::text_of(Place place) const {
  return is_grid() ? fmt::format("[{}, {}]", place.x, place.y) : std::to_string(place.x);
}

std::string TestCase::table_text() const {
  std::string text;
  for (const Place place : places()) {
    const Cost value = table.contains(place) ? table.at(place) : 0;
    text += is_grid() ? fmt::format("{} {} {}\n", place.x, place.y, value)
                      : fmt::format("{} {}\n", place.x, value);
  }
  return text;
}

}  // namespace waymark
