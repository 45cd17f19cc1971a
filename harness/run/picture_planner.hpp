#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/run/plan.hpp"

namespace waymark {

/// Says which pictures fall on each workload, when it is asked about them in order. By default,
/// each of the first few scenarios gets one, on the first map from the middle of its sweep on that
/// can be drawn.
class PicturePlanner {
 public:
  explicit PicturePlanner(const Experiment& experiment);

  /// Throws an `InputError` if the experiment asks for one that cannot be drawn.
  std::vector<PictureRequest> requests_for(const PlannedMap& planned, const AnyMap& map);

 private:
  const Experiment* experiment_;
  /// The middle point of each scenario.
  std::map<std::string, const Setting*> middles_;
  std::set<std::string> pictured_scenarios_;
};

}  // namespace waymark
