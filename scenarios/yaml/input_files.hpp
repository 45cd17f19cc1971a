#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scenarios/yaml/section.hpp"

namespace waymark {

/// Finds the files that an experiment names, and remembers them.
class InputFiles {
 public:
  /// Relative paths start at `base`. If the files may have moved there from `former_base`, one that
  /// is not where its path leads is looked for in both. `former_base` is empty if it is unknown.
  explicit InputFiles(const std::filesystem::path& base,
                      std::optional<std::filesystem::path> former_base = {});

  [[nodiscard]] const std::filesystem::path& base() const { return base_; }

  /// Returns the files that the path or glob under `key` matches, sorted, and appends the key to
  /// `parameters`.
  std::vector<std::filesystem::path> find(const Section& section, std::string_view prefix,
                                          std::string_view key, Parameters& parameters);

  /// Like `find`, but fails if more than one file matches.
  std::filesystem::path find_one(const Section& section, std::string_view prefix,
                                 std::string_view key, Parameters& parameters);

  /// Remembers a file that another file names.
  std::filesystem::path add(const std::filesystem::path& file) { return found_.emplace_back(file); }

  /// Every file that was found or added, in the order of use.
  [[nodiscard]] const std::vector<std::filesystem::path>& all() const { return found_; }

  /// These rewrite the paths in the YAML document: the first to the paths at which the files were
  /// found, which stay relative to `base` if they were, and the second to bare file names.
  void resolve_document() const;
  void shorten_document() const;

 private:
  [[nodiscard]] std::vector<std::filesystem::path> matches_of(
      const std::filesystem::path& given) const;
  [[nodiscard]] std::filesystem::path present_place_of(const std::filesystem::path& given) const;

  std::filesystem::path base_;
  std::optional<std::filesystem::path> former_base_;
  /// The present place of each path that has been given.
  std::map<std::filesystem::path, std::filesystem::path> places_;
  std::vector<std::filesystem::path> found_;
  std::vector<std::pair<Field, std::string>> resolved_;
};

/// Replaces a leading `~` by the user's home folder, as a shell does.
std::string with_home_folder(const std::string& path);

/// Cuts paths to the fewest last components that keep distinct ones apart. Results name files
/// this way, so that rows do not depend on where the data lies.
void shorten_paths(const std::vector<std::string*>& paths);

/// Applies `shorten_paths` to each parameter that is a path, across the `parameters` of all owners.
template <class Owner>
void shorten_path_parameters(std::vector<Owner>& owners) {
  std::map<std::string, std::vector<std::string*>> by_name;
  for (Owner& owner : owners) {
    for (Parameter& parameter : owner.parameters) {
      if (parameter.is_path) by_name[parameter.name].push_back(&parameter.value);
    }
  }
  for (const auto& [name, paths] : by_name) shorten_paths(paths);
}

}  // namespace waymark
