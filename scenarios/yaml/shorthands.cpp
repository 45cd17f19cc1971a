#include "scenarios/yaml/shorthands.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "algorithms/support/words.hpp"
#include "scenarios/input_error.hpp"

namespace waymark {
namespace {

// Assigning to a `YAML::Node` changes the document, so these lists only ever grow at their ends.
using YamlNodes = std::vector<YAML::Node>;

// This bounds the search for a bracket that is never closed.
constexpr std::size_t most_pieces = 64;
// yaml-cpp keeps a mapping as a list, so editing one takes quadratic time.
constexpr std::size_t most_keys = 10'000;

bool is_unquoted(const YAML::Node& node) { return node.IsScalar() && node.Tag() == "?"; }

std::ptrdiff_t open_brackets(const std::string& text) {
  return std::ranges::count(text, '(') - std::ranges::count(text, ')');
}

// A list's items, or a mapping's keys and values in turn.
YamlNodes children_of(const YAML::Node& node) {
  YamlNodes children;
  for (const auto& child : node) {
    if (node.IsMap()) {
      children.push_back(child.first);
      children.push_back(child.second);
    } else {
      children.push_back(child);
    }
  }
  return children;
}

// The node itself stays, because it holds its line.
void replace_children(YAML::Node node, const YamlNodes& children) {
  if (node.IsMap()) {
    const YamlNodes old = children_of(node);
    for (std::size_t key = 0; key < old.size(); key += 2) node.remove(old[key]);
    for (std::size_t key = 0; key < children.size(); key += 2)
      node.force_insert(children[key], children[key + 1]);
    return;
  }
  for (std::size_t count = node.size(); count > 0; --count) node.remove(count - 1);
  for (const YAML::Node& child : children) node.push_back(child);
}

// Joins the child at `first` to the pieces that close its brackets, and returns the index of the
// last of them. In a mapping, YAML has read each further piece as a key without a value.
std::size_t join_pieces(YamlNodes& children, std::size_t first, bool is_mapping) {
  if (!is_unquoted(children[first]) || open_brackets(children[first].Scalar()) <= 0) return first;
  const bool is_value = is_mapping && first % 2 == 1;
  std::string text = children[first].Scalar();
  const std::size_t end = std::min(children.size(), first + most_pieces);
  for (std::size_t next = first + 1; next < end; ++next) {
    if (is_mapping && next % 2 == 1 && children[next].IsNull()) continue;
    if (!is_unquoted(children[next]) || (is_mapping && next % 2 == 1)) break;
    text += ", " + children[next].Scalar();
    if (open_brackets(text) > 0) continue;
    if (is_value && !children[next + 1].IsNull()) break;
    children[first] = text;
    return is_value ? next + 1 : next;
  }
  return first;
}

void join_brackets(const YAML::Node& node) {
  YamlNodes children = children_of(node);
  YamlNodes joined;
  for (std::size_t index = 0; index < children.size(); ++index) {
    joined.push_back(children[index]);
    index = join_pieces(children, index, node.IsMap());
  }
  if (joined.size() < children.size()) replace_children(node, joined);
}

bool is_merge_key(const YAML::Node& key) { return is_unquoted(key) && key.Scalar() == "<<"; }

// As YAML defines it, a mapping's own keys win, and then those of the earlier merged mappings.
void expand_merge_keys(const YAML::Node& node, const std::filesystem::path& file) {
  std::set<std::string> taken;
  for (const auto& pair : node) taken.insert(folded(pair.first.Scalar()));
  if (!taken.contains("<<")) return;
  YamlNodes children;
  const auto add = [&](const auto& pair) {
    children.push_back(pair.first);
    children.push_back(pair.second);
  };
  for (const auto& pair : node) {
    if (!is_merge_key(pair.first)) {
      add(pair);
      continue;
    }
    for (const YAML::Node& merged :
         pair.second.IsSequence() ? children_of(pair.second) : YamlNodes(1, pair.second)) {
      if (!merged.IsMap()) {
        Location{file, pair.first.Mark().line + 1}.fail(
            "the merge key '<<' takes a mapping or a list of mappings, as in '<<: *common'");
      }
      for (const auto& inherited : merged) {
        if (taken.insert(folded(inherited.first.Scalar())).second) add(inherited);
      }
    }
  }
  replace_children(node, children);
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): a document nests only so deep.
void spell_out_shorthands(const YAML::Node& node, const std::filesystem::path& file) {
  if (!node.IsMap() && !node.IsSequence()) return;
  if (node.IsMap() && node.size() > most_keys)
    Location{file, node.Mark().line + 1}.fail("a mapping may have at most {} keys", most_keys);
  if (node.Style() == YAML::EmitterStyle::Flow) join_brackets(node);
  for (const YAML::Node& child : children_of(node)) spell_out_shorthands(child, file);
  if (node.IsMap()) expand_merge_keys(node, file);
}

}  // namespace waymark
