#include "scenarios/yaml/input_files.hpp"

#include <glob.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <numeric>
#include <span>

namespace waymark {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view wildcards = "*?[";

std::string escaped_for_glob(const std::string& literal) {
  std::string pattern;
  for (const char letter : literal) {
    if (letter == '\\' || wildcards.find(letter) != std::string_view::npos) pattern += '\\';
    pattern += letter;
  }
  return pattern;
}

bool is_glob(const std::string& path) { return path.find_first_of(wildcards) != std::string::npos; }

std::vector<fs::path> globbed(const std::string& pattern, int flags = 0) {
  glob_t found{};
  glob(pattern.c_str(), GLOB_NOSORT | flags, nullptr, &found);
  const std::span names(found.gl_pathv, found.gl_pathc);
  std::vector<fs::path> files(names.begin(), names.end());
  globfree(&found);
  std::ranges::sort(files);
  return files;
}

// A glob must not take the name of the home folder for a pattern.
std::string at_home(const std::string& path) {
  const std::size_t end = std::min(path.find('/'), path.size());
  if (!path.starts_with('~') || !is_glob(path)) return with_home_folder(path);
  return escaped_for_glob(with_home_folder(path.substr(0, end))) + path.substr(end);
}

std::string last_components(const std::string& path, std::size_t count) {
  std::size_t start = path.size();
  for (; count > 0; --count) {
    start = start == 0 ? std::string::npos : path.rfind('/', start - 1);
    if (start == std::string::npos) return path;
  }
  return path.substr(start + 1);
}

}  // namespace

std::string with_home_folder(const std::string& path) {
  if (!path.starts_with('~')) return path;
  const std::size_t end = std::min(path.find('/'), path.size());
  const std::vector<fs::path> homes = globbed(path.substr(0, end), GLOB_TILDE_CHECK);
  return homes.size() == 1 ? homes[0].string() + path.substr(end) : path;
}

InputFiles::InputFiles(const fs::path& base, std::optional<fs::path> former_base)
    : base_(fs::weakly_canonical(fs::absolute(base))), former_base_(std::move(former_base)) {}

std::vector<fs::path> InputFiles::matches_of(const fs::path& given) const {
  if (std::error_code ignored; fs::exists(base_ / given, ignored)) return {base_ / given};
  return is_glob(given) ? globbed(fs::path(escaped_for_glob(base_)) / given)
                        : std::vector<fs::path>();
}

// A path that finds nothing may be of a file that has stayed behind. If it leads out of the base,
// its longest tail that finds something in the base comes first. The tail of any other path could
// be a namesake from another set of maps.
fs::path InputFiles::present_place_of(const fs::path& given) const {
  if (!former_base_ || !matches_of(given).empty()) return given;
  std::vector<fs::path> places;
  if (given.is_absolute() || given.string().starts_with("../")) {
    for (auto first = std::next(given.begin()); first != given.end(); ++first)
      places.push_back(std::accumulate(first, given.end(), fs::path(), std::divides<>()));
  }
  if (!former_base_->empty()) {
    places.push_back((is_glob(given) ? fs::path(escaped_for_glob(*former_base_)) : *former_base_) /
                     given);
  }
  for (const fs::path& place : places) {
    if (matches_of(place).empty()) continue;
    fmt::print(stderr, "note: there is no {}, so {} takes its place\n", (base_ / given).string(),
               (base_ / place).string());
    return place;
  }
  return given;
}

std::vector<fs::path> InputFiles::find(const Section& section, std::string_view prefix,
                                       std::string_view key, Parameters& parameters) {
  const Field& field = section.require(key);
  const fs::path given = at_home(field.text());
  const auto [place, is_new] = places_.try_emplace(given);
  if (is_new) place->second = present_place_of(given);
  const fs::path resolved = base_ / place->second;
  std::vector<fs::path> files = matches_of(place->second);
  if (files.empty()) {
    const char* hint = !former_base_ && (given.is_absolute() || !fs::exists(base_))
                           ? "; if the input has moved, --data says where it is now"
                           : "";
    if (is_glob(given)) field.location().fail("no file matches {}{}", resolved.string(), hint);
    field.location().fail("the file {} does not exist{}", resolved.string(), hint);
  }
  found_.insert(found_.end(), files.begin(), files.end());
  resolved_.emplace_back(field, place->second);
  parameters.push_back(section.parameter(prefix, key, resolved));
  parameters.back().is_path = true;
  return files;
}

fs::path InputFiles::find_one(const Section& section, std::string_view prefix, std::string_view key,
                              Parameters& parameters) {
  const std::vector<fs::path> files = find(section, prefix, key, parameters);
  if (files.size() > 1) {
    section.require(key).location().fail("{} must name one file, not {}", key, files.size());
  }
  return files[0];
}

void InputFiles::resolve_document() const {
  for (const auto& [field, path] : resolved_) field.node() = path;
}

void InputFiles::shorten_document() const {
  for (const auto& [field, path] : resolved_) field.node() = fs::path(path).filename().string();
}

void shorten_paths(const std::vector<std::string*>& paths) {
  const auto distinct_within = [&](std::size_t components) {
    std::set<std::string> tails;
    for (const std::string* path : paths) tails.insert(last_components(*path, components));
    return tails.size();
  };
  const std::size_t distinct = distinct_within(std::string::npos);
  std::size_t components = 1;
  while (distinct_within(components) < distinct) ++components;
  for (std::string* path : paths) *path = last_components(*path, components);
}

}  // namespace waymark
