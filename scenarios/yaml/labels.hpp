#pragma once

// Reading labels such as "astar(weight=2, ties=fifo)", which `labelled` writes. Reports read them
// by the same rules, in reports/waymark_reports/labels.py.

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace waymark {

/// A label taken apart. The options are keyed by their folded names.
struct Label {
  std::string stem;
  std::map<std::string, std::string> options{};

  /// A text that does not end in a list of options in brackets is all stem.
  static Label of(const std::string& text);
};

/// Returns the indices of the labels that `name` stands for, which may be none.
///
/// A name stands for the label that equals it. Otherwise it is the name of a series: a label with
/// some options left out, as "astar" is for "astar(weight=1)" and "astar(weight=2)". If several
/// series fit, the name stands for the one that it leaves the fewest fixed options out of, and then
/// the fewest swept ones.
std::vector<std::size_t> labels_called(const std::string& name,
                                       const std::vector<std::string>& labels);

/// Turns a label into YAML: "{name: astar, weight: 2, ties: fifo}". Any other text is returned as
/// it is.
std::string label_as_mapping(std::string label);

}  // namespace waymark
