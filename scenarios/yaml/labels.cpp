#include "scenarios/yaml/labels.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <set>
#include <sstream>
#include <utility>

#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

// The labels that have the same options beyond those of a name, and the values of those options.
struct LabelGroup {
  std::vector<std::size_t> members;
  std::map<std::string, std::set<std::string>> values;

  [[nodiscard]] std::pair<std::ptrdiff_t, std::size_t> left_out() const {
    return {std::ranges::count_if(values, [](const auto& each) { return each.second.size() == 1; }),
            values.size()};
  }
};

std::map<std::string, LabelGroup> groups_that_extend(const Label& name,
                                                     const std::vector<std::string>& labels) {
  std::map<std::string, LabelGroup> groups;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    Label label = Label::of(labels[index]);
    if (label.stem != name.stem || !std::ranges::includes(label.options, name.options)) continue;
    for (const auto& [key, value] : name.options) label.options.erase(key);
    std::string keys;
    for (const auto& [key, value] : label.options) keys += key + " ";
    LabelGroup& group = groups[keys];
    group.members.push_back(index);
    for (const auto& [key, value] : label.options) group.values[key].insert(value);
  }
  return groups;
}

}  // namespace

Label Label::of(const std::string& text) {
  const std::size_t open = text.rfind('(');
  if (open == std::string::npos || !text.ends_with(')')) return {.stem = text};
  Label label{.stem = text.substr(0, open)};
  std::istringstream list(text.substr(open + 1, text.size() - open - 2));
  for (std::string option; std::getline(list, option, ',');) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos) return {.stem = text};
    label.options[folded(boost::trim_copy(option.substr(0, equals)))] =
        boost::trim_copy(option.substr(equals + 1));
  }
  return label.options.empty() ? Label{.stem = text} : label;
}

std::vector<std::size_t> labels_called(const std::string& name,
                                       const std::vector<std::string>& labels) {
  if (const auto exact = std::ranges::find(labels, name); exact != labels.end())
    return {static_cast<std::size_t>(exact - labels.begin())};
  std::map<std::pair<std::ptrdiff_t, std::size_t>, std::set<std::size_t>> by_left_out;
  for (const auto& [keys, group] : groups_that_extend(Label::of(name), labels))
    by_left_out[group.left_out()].insert(group.members.begin(), group.members.end());
  if (by_left_out.empty()) return {};
  const std::set<std::size_t>& closest = by_left_out.begin()->second;
  return {closest.begin(), closest.end()};
}

std::string label_as_mapping(std::string label) {
  if (label.starts_with('{') || label.find('(') == std::string::npos || !label.ends_with(')'))
    return label;
  label.back() = '}';
  boost::replace_first(label, "(", ", ");
  boost::replace_all(label, "=", ": ");
  return "{name: " + label;
}

}  // namespace waymark
