#include "scenarios/yaml/input_files.hpp"

#include <glob.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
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

std::vector<fs::path> matches_of(const std::string& pattern) {
  glob_t found{};
  glob(pattern.c_str(), GLOB_NOSORT, nullptr, &found);
  const std::span names(found.gl_pathv, found.gl_pathc);
  std::vector<fs::path> files(names.begin(), names.end());
  globfree(&found);
  std::ranges::sort(files);
  return files;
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

InputFiles::InputFiles(const fs::path& base) : base_(fs::weakly_canonical(fs::absolute(base))) {}

std::vector<fs::path> InputFiles::find(const Section& section, std::string_view prefix,
                                       std::string_view key, Parameters& parameters) {
  const Field& field = section.require(key);
  const std::string given = field.text();
  fs::path resolved = base_ / given;
  std::vector<fs::path> files{resolved};
  if (std::error_code ignored; !fs::exists(resolved, ignored)) {
    if (given.find_first_of(wildcards) == std::string::npos) {
      field.location().fail("the file {} does not exist", resolved.string());
    }
    resolved = fs::path(escaped_for_glob(base_)) / given;
    files = matches_of(resolved);
    if (files.empty()) field.location().fail("no file matches {}", resolved.string());
  }
  found_.insert(found_.end(), files.begin(), files.end());
  resolved_.emplace_back(field, resolved);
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
