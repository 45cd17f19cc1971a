#include "harness/schedule/pieces.hpp"

#include <algorithm>
#include <cmath>

namespace waymark {
namespace {

constexpr std::size_t pieces_per_consumer = 4;

}  // namespace

double effort_of(const Plan& plan, std::span<const QueryRange> work) {
  double effort = 0;
  for (const QueryRange& range : work) {
    effort += static_cast<double>(plan.expected_queries(range)) *
              static_cast<double>(plan.maps[range.map_index].nodes);
  }
  return effort;
}

// A map is split only if it is larger than a piece, because each piece must load it and prepare for
// it.
std::vector<Work> divided(const Plan& plan, const Work& work, std::size_t consumers) {
  if (consumers == 1) return {work};
  std::vector<Work> pieces(consumers * pieces_per_consumer);
  const double size = effort_of(plan, work) / static_cast<double>(pieces.size());
  const auto piece_at = [&](double effort) -> Work& {
    return pieces[std::min(static_cast<std::size_t>(effort / size), pieces.size() - 1)];
  };
  for (double done = 0; const QueryRange& whole : work) {
    const std::int64_t queries = plan.expected_queries(whole);
    const double effort = effort_of(plan, std::span(&whole, 1));
    const std::int64_t parts =
        std::min(static_cast<std::int64_t>(std::ceil(effort / size)), queries);
    for (std::int64_t part = 0; part < parts; ++part) {
      QueryRange range = whole;
      range.first += queries * part / parts;
      if (part + 1 < parts) range.end = whole.first + (queries * (part + 1) / parts);
      piece_at(done + (effort * (static_cast<double>(part) + 0.5) / static_cast<double>(parts)))
          .push_back(range);
    }
    done += effort;
  }
  return pieces;
}

std::vector<Work> in_shards(const Plan& plan, const Work& work, std::int64_t count) {
  Work everything;
  for (std::size_t map_index = 0; map_index < plan.maps.size(); ++map_index)
    everything.push_back({.map_index = map_index});
  std::vector<Work> shards(static_cast<std::size_t>(count));
  for (std::size_t number = 0; const Work& piece : divided(plan, everything, shards.size())) {
    // Pieces are dealt to the shards forwards and then backwards, because a map's later queries are
    // often its longer ones.
    const std::size_t place = number++ % (2 * shards.size());
    Work& own = shards[std::min(place, (2 * shards.size()) - 1 - place)];
    for (const QueryRange& bounds : piece) {
      for (QueryRange range :
           std::ranges::equal_range(work, bounds.map_index, {}, &QueryRange::map_index)) {
        range.first = std::max(range.first, bounds.first);
        range.end = std::min(range.end, bounds.end);
        if (range.first < range.end) own.push_back(range);
      }
    }
  }
  return shards;
}

std::vector<std::size_t> shards_with_any_of(const Plan& plan, const Work& work,
                                            std::int64_t count) {
  std::vector<std::size_t> numbers;
  for (std::size_t number = 1; const Work& share : in_shards(plan, work, count)) {
    if (!share.empty()) numbers.push_back(number);
    ++number;
  }
  return numbers;
}

}  // namespace waymark
