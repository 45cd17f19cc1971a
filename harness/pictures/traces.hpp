#pragma once

#include <cstddef>
#include <ostream>

#include "algorithms/maps/map_text.hpp"
#include "harness/pictures/picture.hpp"

namespace waymark {

/// The longest search that `write_lists` is for. A longer one would fill hundreds of megabytes.
inline constexpr std::size_t most_listed_expansions = 2000;

/// Lists OPEN, in the order of its queue, and CLOSED after each expansion of the first search.
void write_lists(std::ostream& out, const Picture& picture, const Recording& recording);

/// Writes the first search in the trace format 1.4.0 of the Posthoc viewer.
void write_posthoc(std::ostream& out, const Picture& picture, const Recording& recording);

/// Replays the steps of a search in order. `after_successors` is called once at the start and then
/// after each expansion's successors, with the number of expansions so far.
void replay(const RecordedSearch& search, auto on_generation, auto on_expansion,
            auto after_successors) {
  auto next = search.generations.begin();
  for (std::size_t time = 0; time <= search.expansions.size(); ++time) {
    if (time > 0) on_expansion(search.expansions[time - 1]);
    for (; next != search.generations.end() && next->time == time; ++next) on_generation(*next);
    after_successors(time);
  }
}

}  // namespace waymark
