#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/model/problem_kind.hpp"
#include "harness/run/measure.hpp"

namespace waymark {

/// One query, as several algorithms answer it.
struct Picture {
  const ProblemKind* kind;
  std::string setting;
  std::string title;
  AnyMap map;
  Query query;
  std::vector<Recording> panels;
  /// Lines of text to print under the panels.
  std::string note{};
};

/// A query that has been measured.
struct PicturedQuery {
  AnyMap map;
  /// The query is `tasks[place]`. The other tasks may be run before it, to reproduce a fault.
  std::vector<Task> tasks;
  std::size_t place;
  /// Each algorithm's status on the query. An algorithm that gave no answer has none and is not run
  /// again, because it would only time out or crash again.
  std::vector<std::optional<Status>> statuses;

  static PicturedQuery of(const Measurement& measurement, std::size_t place);
};

/// Runs the query again with each algorithm that answered it, each in a worker of its own, and
/// records and validates the searches.
Picture record_picture(const Experiment& experiment, const PlannedMap& planned,
                       const PicturedQuery& query, const PictureRequest& request,
                       const std::filesystem::path& table_folder);

/// An animation needs every generated node. A still picture needs only those that are open at the
/// end, unless the search is small enough to be labelled with numbers.
enum class Motion : bool { still, animated };

/// Writes what the package `waymark_pictures` draws: `stem`.yaml, and its arrays in `stem`.bin.
void write_picture(const Picture& picture, Motion motion, const std::filesystem::path& stem);

}  // namespace waymark
