#include "scenarios/yaml/yaml_document.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/utf.hpp>
#include <map>
#include <sstream>

#include "scenarios/formats/line_reader.hpp"
#include "scenarios/yaml/shorthands.hpp"

namespace waymark {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_bytes = 16 << 20;
constexpr std::size_t max_depth = 32;
constexpr std::size_t max_values_by_alias = 1'000'000;

// Finds the lines on which a text's second document and its last value start, or 0 where there is
// none. It throws if the text nests too deeply, or if its aliases expand to too many values.
class Outline : private YAML::EventHandler {
 public:
  // Parsing stops at the second document, because yaml-cpp finds endless ones after a stray comma.
  Outline(const std::string& text, fs::path file) : file_(std::move(file)) {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    if (parser.HandleNextDocument(*this) && parser.HandleNextDocument(*this)) {
      second_document = document_;
    }
  }

  int second_document = 0;
  int last_value = 0;

 private:
  struct Collection {
    YAML::anchor_t anchor;
    std::size_t values_before;
  };

  void OnDocumentStart(const YAML::Mark& mark) override { document_ = mark.line + 1; }
  void OnDocumentEnd() override {}

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    last_value = mark.line + 1;
    // A long text weighs as much as many values.
    values_ += sizes_[anchor] = 1 + (value.size() / 16);
  }
  void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override {
    values_ += sizes_[anchor] = 1;
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const Location place{file_, mark.line + 1};
    if (!sizes_.contains(anchor)) place.fail("this alias stands inside the value that it names");
    values_ += sizes_[anchor];
    values_by_alias_ += sizes_[anchor];
    if (values_by_alias_ > max_values_by_alias)
      place.fail("aliases may stand for at most {} values in all", max_values_by_alias);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({.anchor = anchor, .values_before = values_++});
    if (open_.size() > max_depth)
      Location{file_, mark.line + 1}.fail("lists and mappings may nest at most {} deep", max_depth);
  }
  void OnSequenceEnd() override {
    sizes_[open_.back().anchor] = values_ - open_.back().values_before;
    open_.pop_back();
  }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    OnSequenceStart(mark, tag, anchor, style);
  }
  void OnMapEnd() override { OnSequenceEnd(); }

  fs::path file_;
  int document_ = 0;
  std::vector<Collection> open_;
  /// How many values each finished anchor stands for.
  std::map<YAML::anchor_t, std::size_t> sizes_;
  std::size_t values_ = 0;
  std::size_t values_by_alias_ = 0;
};

std::string read_text(const fs::path& file) {
  if (std::error_code error; fs::file_size(file, error) > max_bytes && !error) {
    Location{file}.fail("an experiment may have at most {} MiB; put large maps in files",
                        max_bytes >> 20);
  }
  std::string text = read_whole(file);
  boost::replace_all(text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  for (auto next = text.cbegin(); next != text.cend();) {
    const auto start = next;
    const auto letter = boost::locale::utf::utf_traits<char>::decode(next, text.cend());
    if (letter == 0 || !boost::locale::utf::is_valid_codepoint(letter)) {
      Location{file, std::count(text.cbegin(), start, '\n') + 1}.fail(
          "this is not UTF-8 text; save the file as UTF-8");
    }
  }
  return text;
}

std::string_view hint_for(const YAML::Exception& error, const std::string& text) {
  if (text.find("```") != std::string::npos) return "; take out the lines of ```";
  if (error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR) ||
      error.msg == YAML::ErrorMsg::UNKNOWN_TOKEN) {
    return "; put quotes round a value that starts with * or @";
  }
  if (text.find("\u00A0") != std::string::npos)
    return "; the file has a no-break space, which YAML takes for a letter";
  std::istringstream lines(text);
  std::string line;
  for (int number = 0; number <= error.mark.line; ++number) std::getline(lines, line);
  if (line.find("=[") != std::string::npos)
    return "; within [...], write a sweep as {name: astar, weight: [1, 2]}";
  return line.find('\t') < line.find_first_not_of(" \t") ? "; indent with spaces, not tabs" : "";
}

// yaml-cpp lets a quote run to the end of the file, but not over the mark that ends a document.
bool has_open_quote(const std::string& text) {
  try {
    YAML::Load(text + "\n...\n");
    return false;
  } catch (const YAML::Exception&) {
    return true;
  }
}

}  // namespace

YAML::Node read_yaml_document(const fs::path& file) {
  const std::string text = read_text(file);
  try {
    const Outline outline(text, file);
    if (outline.second_document > 0) {
      Location{file, outline.second_document}.fail(
          "there is more here than one YAML document: a stray comma, or a second '---'");
    }
    if (outline.last_value == 0) Location{file, 1}.fail("the file is empty");
    if (has_open_quote(text)) Location{file, outline.last_value}.fail("this quote is never closed");
    const YAML::Node document = YAML::Load(text);
    spell_out_shorthands(document, file);
    return document;
  } catch (const YAML::Exception& error) {
    Location{file, error.mark.line + 1}.fail("this is not valid YAML: {}{}", error.msg,
                                             hint_for(error, text));
  }
}

}  // namespace waymark
