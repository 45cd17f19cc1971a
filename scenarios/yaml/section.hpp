#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/yaml/field.hpp"
#include "scenarios/yaml/parameters.hpp"

namespace waymark {

/// The most combinations that one section, or one scenario, may sweep.
inline constexpr std::size_t max_sweep = 10'000;

/// A YAML mapping whose keys are found in any letter case.
class Section {
 public:
  Section() = default;
  explicit Section(const Field& mapping);

  /// A section with `value` under `key`, for a mapping that was shortened to its main value.
  Section(const std::string& key, const Field& value);

  [[nodiscard]] const Location& location() const { return location_; }
  [[nodiscard]] const Field* find(std::string_view key) const;
  [[nodiscard]] const Field& require(std::string_view key) const;

  /// Which of `keys` is given. Unless exactly one is, fails and shows the example.
  [[nodiscard]] std::string one_of(const std::vector<std::string>& keys,
                                   std::string_view example) const;

  /// Fails on a key that is neither one of `keys` nor one of `options`.
  void allow_only(std::vector<std::string> keys, std::span<const Option> options = {}) const;

  /// A section for each combination of the values in its lists, the last list varying fastest.
  /// Lists that `is_data` stay whole.
  [[nodiscard]] std::vector<Section> sweep(
      const std::function<bool(const Field&)>& is_data = {}) const;

  /// Reads the options and appends each to `parameters`: first those that the file gives, in the
  /// file's order, and then the defaults.
  Options read(std::span<const Option> options, std::string_view prefix,
               Parameters& parameters) const;

  /// Makes the parameter for `key`, whose origin says whether the section gives, sweeps or omits
  /// it.
  [[nodiscard]] Parameter parameter(std::string_view prefix, std::string_view key,
                                    std::string value) const;

 private:
  struct Entry {
    std::string folded_key;
    Field value;
    bool is_swept = false;
  };

  [[nodiscard]] const Entry* entry(std::string_view key) const;

  Location location_;
  std::vector<Entry> entries_;
};

}  // namespace waymark
