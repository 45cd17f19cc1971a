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
  /// Lines of text for under the panels.
  std::string note{};
};

/// A query that has been measured.
struct PicturedQuery {
  AnyMap map;
  /// Its task has that place among these, which may be run first to bring out a fault.
  std::vector<Task> tasks;
  std::size_t place;
  /// For each contender, unless it gave no answer: a query that timed out or crashed would do so
  /// again.
  std::vector<std::optional<Status>> statuses;

  static PicturedQuery of(const Measurement& measurement, std::size_t place);
};

/// Runs the algorithms that gave an answer again, each in a worker of its own, and checks it again.
Picture record_picture(const Experiment& experiment, const PlannedMap& planned,
                       const PicturedQuery& query, const PictureRequest& request,
                       const std::filesystem::path& table_folder);

/// A still picture needs only the nodes that are open in the end, unless it has numbers in cells.
enum class Motion : bool { still, animated };

/// Writes what the package `waymark_pictures` draws: `stem`.yaml, and its arrays in `stem`.bin.
void write_picture(const Picture& picture, Motion motion, const std::filesystem::path& stem);

}  // namespace waymark
