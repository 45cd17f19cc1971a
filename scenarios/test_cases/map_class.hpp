#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/test_cases/test_case.hpp"

namespace waymark {

/// The maps that an algorithm is meant for. By default these are all maps.
struct MapClass {
  bool has_grids = true;
  bool has_graphs = true;
  /// These hold for its graphs.
  bool is_undirected = false;
  bool has_coordinates = false;
  Cost least_weight = 0;
  Cost greatest_weight = infinite_cost;
  /// These hold for its grids. A rule that is not given may have any value.
  bool has_water = true;
  Given rules{};

  /// The words that `narrow_to` takes.
  static std::vector<std::string> words();

  /// Narrows the class to the maps that a word describes, such as "grids" or "undirected". Throws
  /// `std::invalid_argument` if the word is unknown.
  void narrow_to(std::string_view word);

  /// Changes a test case's map into one of this class. Returns false if that cannot be done.
  [[nodiscard]] bool conform(TestCase& test_case) const;
};

}  // namespace waymark
