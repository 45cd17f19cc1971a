#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/pictures/recording.hpp"
#include "harness/run/measure.hpp"

namespace waymark {

/// One query, as several algorithms answer it.
struct Picture {
  std::string problem;
  std::string setting;
  std::string title;
  AnyMap map;
  Query query;
  std::vector<Recording> panels;
};

/// Runs the algorithms again, each in a worker of its own, and checks their answers again. It
/// leaves out those that the measurement has no answer of.
Picture record_picture(const Experiment& experiment, const Step& step,
                       const Measurement& measurement, const PictureRequest& request,
                       const std::filesystem::path& table_folder);

/// A still picture needs only the nodes that are open in the end, unless it has numbers in cells.
enum class Motion : bool { still, animated };

/// Writes what the package `waymark_pictures` draws: `stem`.yaml, and its arrays in `stem`.bin.
void write_picture(const Picture& picture, Motion motion, const std::filesystem::path& stem);

}  // namespace waymark
