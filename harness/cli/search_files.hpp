#pragma once

#include <string>
#include <vector>

#include "harness/cli/command_line.hpp"
#include "harness/pictures/picture.hpp"

namespace waymark {

/// The files that `solve` and `repeat` write of one query: a picture, a trace and the routes.
class SearchFiles {
 public:
  static std::vector<Flag> flags();

  /// Checks the files' names, and makes the one picture that is asked for the experiment's own, so
  /// that planning checks that it can be drawn.
  SearchFiles(const CommandLine& line, Experiment& experiment);

  [[nodiscard]] bool are_wanted() const;
  [[nodiscard]] const PictureRequest& request() const { return request_; }
  void require_suitable(const AnyMap& map) const;

  /// If a file cannot be written, this prints why, and returns `ExitStatus::bad_input`.
  [[nodiscard]] ExitStatus write(const Picture& picture) const;

 private:
  const CommandLine* line_;
  PictureRequest request_;
  std::string picture_destination_;
};

}  // namespace waymark
