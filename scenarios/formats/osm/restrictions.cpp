#include "scenarios/formats/osm/restrictions.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "scenarios/input_error.hpp"

namespace waymark {
namespace {

using Way = OsmExtract::Way;

// Restrictions can share long ways, so a small file could stand for a huge number of steps. Beyond
// the steps that the ways themselves have, this many are allowed.
constexpr std::size_t most_further_steps = 1'000'000;

class ManoeuvreFinder {
 public:
  explicit ManoeuvreFinder(const OsmExtract& extract)
      : extract_(&extract), steps_left_(extract.way_nodes.size() + most_further_steps) {}

  void add(const OsmExtract::Restriction& restriction) {
    std::map<std::string_view, std::vector<const Way*>> ways;
    std::vector<std::optional<std::uint32_t>> via_nodes;
    for (const OsmObject::Member& member : restriction.members) {
      if (member.type == OsmObject::Type::way)
        ways[member.role].push_back(extract_->way_with_id(member.id));
      if (member.type == OsmObject::Type::node && member.role == "via")
        via_nodes.push_back(extract_->node_with_id(member.id));
    }
    const std::vector<const Way*>& via = ways["via"];
    if (std::ranges::count(via, nullptr) > 0 || via_nodes.size() != (via.empty() ? 1 : 0)) return;
    if (restriction.kind == RestrictionKind::only && ways["to"].size() != 1) return;
    if (via.empty() && !via_nodes[0]) return;

    // Only no_entry has several `from` ways, and only no_exit several `to` ways.
    for (const Way* from : ways["from"]) {
      for (const Way* to : ways["to"]) {
        spend(1);
        if (from == nullptr || to == nullptr) continue;
        add_if_unique(
            *from,
            via.empty() ? std::vector{via_nodes[0].value_or(0)} : possible_starts(*from, *via[0]),
            via, *to, restriction.kind);
      }
    }
  }

  std::vector<Manoeuvre> take() { return std::move(manoeuvres_); }

 private:
  [[nodiscard]] std::uint32_t node_at_position(std::uint32_t position) const {
    return extract_->way_nodes[position];
  }

  [[nodiscard]] std::vector<std::uint32_t> ends_of(const Way& way) const {
    if (way.end - way.first < 2) return {};
    return {node_at_position(way.first), node_at_position(way.end - 1)};
  }

  [[nodiscard]] std::vector<std::uint32_t> possible_starts(const Way& from,
                                                           const Way& first_via) const {
    std::set<std::uint32_t> starts;
    for (const Way* way : {&from, &first_via})
      std::ranges::copy(ends_of(*way), std::inserter(starts, starts.end()));
    return {starts.begin(), starts.end()};
  }

  void spend(std::size_t steps) {
    if (steps > steps_left_) {
      reject("its turn restrictions pass over {} nodes more than its roads have",
             most_further_steps);
    }
    steps_left_ -= steps;
  }

  [[nodiscard]] bool can_drive(const Way& way, WayStep step) const {
    return way.road.is_open.at(step.is_backward ? 1 : 0) &&
           extract_->places[node_at_position(step.position)] &&
           extract_->places[node_at_position(step.position + 1)];
  }

  // The one step by which a car can leave a node along a way, or with `is_arriving`, reach it. The
  // way should end there, but need not if it is one-way.
  std::optional<WayStep> step_at(const Way& way, std::uint32_t node, bool is_arriving) {
    std::vector<WayStep> steps;
    const auto try_step = [&](std::uint32_t position) {
      for (const bool is_backward : {false, true}) {
        const WayStep step{position, is_backward};
        if (node_at_position(position + (is_backward == is_arriving ? 0 : 1)) == node &&
            can_drive(way, step))
          steps.push_back(step);
      }
    };
    const std::vector<std::uint32_t> ends = ends_of(way);
    if (std::ranges::count(ends, node) > 0) {
      try_step(way.first);
      if (way.end - 2 > way.first) try_step(way.end - 2);
    } else if (!ends.empty()) {
      spend(way.end - way.first);
      for (std::uint32_t position = way.first; position + 1 < way.end; ++position)
        try_step(position);
    }
    return steps.size() == 1 ? std::optional(steps[0]) : std::nullopt;
  }

  // Appends the steps of a whole way from `node`, and returns the node at its other end.
  std::optional<std::uint32_t> follow(const Way& way, std::uint32_t node,
                                      std::vector<WayStep>& steps) {
    const std::vector<std::uint32_t> ends = ends_of(way);
    if (std::ranges::count(ends, node) != 1) return std::nullopt;
    const bool is_backward = ends[1] == node;
    spend(way.end - way.first);
    for (std::uint32_t done = 0; done + 1 < way.end - way.first; ++done) {
      steps.push_back({is_backward ? way.end - 2 - done : way.first + done, is_backward});
      if (!can_drive(way, steps.back())) return std::nullopt;
    }
    return ends[is_backward ? 0 : 1];
  }

  // Returns no steps if the ways do not lead on from one to the next.
  std::vector<WayStep> steps_through(const Way& from, std::uint32_t start,
                                     const std::vector<const Way*>& via, const Way& to) {
    const std::optional<WayStep> first = step_at(from, start, /*is_arriving=*/true);
    if (!first) return {};
    std::vector<WayStep> steps{*first};
    // The ways should be listed in order, but editors do not always keep them so.
    for (std::vector<const Way*> left = via; !left.empty();) {
      spend(left.size());
      const auto next = std::ranges::find_if(
          left, [&](const Way* way) { return std::ranges::count(ends_of(*way), start) > 0; });
      if (next == left.end()) return {};
      const std::optional<std::uint32_t> end = follow(**next, start, steps);
      left.erase(next);
      if (!end) return {};
      start = *end;
    }
    std::optional<WayStep> last = step_at(to, start, /*is_arriving=*/false);
    if (!last) {
      // If the only turn allowed is onto a one-way road against its direction, no turn is.
      Way two_way = to;
      two_way.road.is_open = {true, true};
      last = step_at(two_way, start, /*is_arriving=*/false);
    }
    if (!last) return {};
    steps.push_back(*last);
    return steps;
  }

  void add_if_unique(const Way& from, const std::vector<std::uint32_t>& starts,
                     const std::vector<const Way*>& via, const Way& to, RestrictionKind kind) {
    std::vector<Manoeuvre> found;
    for (const std::uint32_t start : starts) {
      if (auto steps = steps_through(from, start, via, to); !steps.empty())
        found.push_back({std::move(steps), kind});
    }
    if (found.size() == 1) manoeuvres_.push_back(std::move(found[0]));
  }

  const OsmExtract* extract_;
  std::size_t steps_left_;
  std::vector<Manoeuvre> manoeuvres_;
};

}  // namespace

std::vector<Manoeuvre> manoeuvres_of(const OsmExtract& extract) {
  ManoeuvreFinder finder(extract);
  for (const OsmExtract::Restriction& restriction : extract.restrictions) finder.add(restriction);
  return finder.take();
}

}  // namespace waymark
