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

/// The result of preprocessing, as a list of arrays. They hold no pointers, so that another process
/// can use them too. Copies share the arrays.
class Tables {
 public:
  template <class T>
    requires std::is_trivially_copyable_v<T>
  void add(HugeVector<T> values) {
    const auto owner = std::make_shared<const HugeVector<T>>(std::move(values));
    arrays_.push_back({.owner = owner, .bytes = std::as_bytes(std::span(*owner))});
  }

  [[nodiscard]] std::size_t size() const { return arrays_.size(); }

  /// Returns an array by the order in which it was added. `T` must be its element type, or a byte.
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

  /// Returns a folder for files that belong to the tables of that map and name, and that last as
  /// long as they do. The path is empty if the store keeps nothing on disk.
  [[nodiscard]] virtual std::filesystem::path folder_beside(const AnyMap& /*map*/,
                                                            std::string_view /*name*/) const {
    return {};
  }
};

}  // namespace waymark
