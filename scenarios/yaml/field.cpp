#include "scenarios/yaml/field.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <set>

#include "algorithms/support/words.hpp"
#include "scenarios/yaml/yaml_document.hpp"

namespace waymark {
namespace {

std::int64_t line_of(const YAML::Node& node, std::int64_t otherwise) {
  return node.IsNull() || otherwise == 0 ? otherwise : node.Mark().line + 1;
}

}  // namespace

Field::Field(const YAML::Node& node, std::string key,
             std::shared_ptr<const std::filesystem::path> file, std::int64_t line)
    : node_(std::make_shared<const YAML::Node>(node)),
      key_(std::move(key)),
      file_(std::move(file)),
      line_(line) {}

Field Field::load(const std::filesystem::path& file) {
  const YAML::Node document = read_yaml_document(file);
  return {document, "the file", std::make_shared<const std::filesystem::path>(file),
          line_of(document, 1)};
}

Field Field::of_arguments(const YAML::Node& document) {
  return {document, "the command",
          std::make_shared<const std::filesystem::path>("the command line"), 0};
}

YAML::Node Field::node() const { return *node_; }
bool Field::is_list() const { return node_->IsSequence(); }
bool Field::is_mapping() const { return node_->IsMap(); }
bool Field::is_list_of_tuples() const {
  if (!is_list() || node_->size() == 0) return false;
  const YAML::Node first = (*node_)[0];
  return first.IsSequence() || (first.Scalar().starts_with('(') && first.Scalar().ends_with(')'));
}

std::string Field::text() const {
  if (is_list() || is_mapping()) {
    location().fail("{} must be a single value, not a {}", key_, is_list() ? "list" : "mapping");
  }
  if (node_->Scalar().empty()) location().fail("{} has no value", key_);
  return node_->Scalar();
}

std::vector<Field> Field::items() const {
  if (!is_list()) location().fail("{} must be a list", key_);
  if (node_->size() == 0) location().fail("{} is an empty list", key_);
  std::vector<Field> fields;
  for (const YAML::Node& item : *node_) fields.push_back({item, key_, file_, line_of(item, line_)});
  return fields;
}

std::vector<std::pair<Field, Field>> Field::pairs() const {
  if (!is_mapping()) {
    location().fail("{} must be a mapping of keys to values, as in 'key: value'", key_);
  }
  std::vector<std::pair<Field, Field>> pairs;
  for (const auto& member : *node_) {
    const Field key(member.first, "a key", file_, line_of(member.first, line_));
    pairs.emplace_back(key, Field(member.second, key.text(), file_, key.line_));
  }
  return pairs;
}

std::vector<Field> Field::members() const {
  std::vector<Field> fields;
  for (std::set<std::string> seen; const auto& [key, value] : pairs()) {
    if (!seen.insert(folded(key.text())).second) {
      key.location().fail("the key {} is given twice", quote(key.text()));
    }
    fields.push_back(value);
  }
  return fields;
}

std::vector<Field> Field::tuple(std::string_view form) const {
  std::vector<Field> fields = is_list() && node_->size() > 0 ? items() : std::vector<Field>();
  if (node_->IsScalar()) {
    std::vector<std::string> pieces;
    boost::split(pieces, boost::trim_copy_if(node_->Scalar(), boost::is_any_of("()")),
                 boost::is_any_of(","));
    for (const std::string& piece : pieces)
      fields.push_back({YAML::Node(boost::trim_copy(piece)), key_, file_, line_});
  }
  if (std::ssize(fields) != std::ranges::count(form, ',') + 1)
    location().fail("{}: expected {}", key_, form);
  return fields;
}

void Field::rewrite(const std::string& yaml) const {
  // The blank lines give the new values this one's line.
  const std::string blank_lines(static_cast<std::size_t>(std::max<std::int64_t>(line_ - 1, 0)),
                                '\n');
  try {
    node() = YAML::Load(blank_lines + yaml);
  } catch (const YAML::Exception& error) {
    location().fail("{} cannot be read as {}: {}", quote(text()), yaml, error.msg);
  }
}

std::vector<Field> Field::one_or_more() const { return is_list() ? items() : std::vector{*this}; }

OptionValue Field::parse(const Option& option) const {
  return location().blame([&] { return option.parse(text()); });
}

std::int64_t Field::integer(const std::string& what, IntegerRange range) const {
  return std::get<std::int64_t>(
      parse({.name = what, .domain = range, .default_value = "", .help = ""}));
}

}  // namespace waymark
