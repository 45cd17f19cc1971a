#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "algorithms/maps/map.hpp"
#include "algorithms/support/huge_pages.hpp"

namespace waymark {

/// What a preparation yields: arrays without pointers, so that another process can use them too.
/// Copies share the arrays.
class Tables {
 public:
  template <class T>
    requires std::is_trivially_copyable_v<T>
  void add(HugeVector<T> values) {
    const auto owner = std::make_shared<const HugeVector<T>>(std::move(values));
    arrays_.push_back({.owner = owner, .bytes = std::as_bytes(std::span(*owner))});
  }

  [[nodiscard]] std::size_t size() const { return arrays_.size(); }

  /// The array that was added in that place, as its own type or as bytes.
  template <class T>
  [[nodiscard]] std::span<const T> at(std::size_t index) const {
    const std::span<const std::byte> bytes = arrays_.at(index).bytes;
    return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
  }

 private:
  struct Array {
    std::shared_ptr<const void> owner;
    std::span<const std::byte> bytes;
  };

  std::vector<Array> arrays_;
};

/// Keeps tables by their map and name, so that each is built once.
class TableStore {
 public:
  virtual ~TableStore() = default;

  virtual Tables get(const AnyMap& map, std::string_view name,
                     const std::function<Tables()>& build) = 0;

  /// A path for files that go with those tables, and last as long. It is empty if the store keeps
  /// nothing on disk.
  [[nodiscard]] virtual std::filesystem::path folder_beside(const AnyMap& /*map*/,
                                                            std::string_view /*name*/) const {
    return {};
  }
};

}  // namespace waymark
