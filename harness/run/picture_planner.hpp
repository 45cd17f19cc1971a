#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/run/plan.hpp"

namespace waymark {

/// Assigns pictures to workloads, which it must be given in order. By default, each of the first
/// few scenarios gets one, on the first drawable map at or after the middle setting of its sweep.
class PicturePlanner {
 public:
  explicit PicturePlanner(const Experiment& experiment);

  /// Returns the pictures on this map. Throws an `InputError` if a requested one cannot be drawn.
  std::vector<PictureRequest> requests_for(const PlannedMap& planned, const AnyMap& map);

 private:
  const Experiment* experiment_;
  /// The middle setting of each scenario.
  std::map<std::string, const Setting*> middles_;
  std::set<std::string> pictured_scenarios_;
};

}  // namespace waymark
