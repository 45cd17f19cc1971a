#pragma once

// The one binary format, for messages between processes, the journal and the caches. It holds
// values as they lie in memory, so only a build with the same `layout_of` a type may read them.
//
// `serialize` and `deserialize` work on a `ByteBuffer` and a `ByteReader`, on streams, and on a
// `Channel`. They take plain values, lists and tuples. Any other type lists its members once:
//
//   friend auto fields(Verdict& self) { return std::tie(self.status, self.note); }

#include <algorithm>
#include <cstddef>
#include <istream>
#include <ostream>
#include <ranges>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <utility>
#include <vector>

namespace waymark {

using ByteBuffer = std::vector<std::byte>;

/// Reads bytes from memory that it does not own.
class ByteReader {
 public:
  explicit ByteReader(std::span<const std::byte> bytes) : rest_(bytes) {}

  [[nodiscard]] std::span<const std::byte> rest() const { return rest_; }

  friend void read_bytes(ByteReader& in, std::span<std::byte> bytes) {
    std::copy_n(in.rest_.data(), bytes.size(), bytes.data());
    in.rest_ = in.rest_.subspan(bytes.size());
  }

 private:
  std::span<const std::byte> rest_;
};

inline void write_bytes(ByteBuffer& out, std::span<const std::byte> bytes) {
  out.insert(out.end(), bytes.begin(), bytes.end());
}
inline void write_bytes(std::ostream& out, std::span<const std::byte> bytes) {
  out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}
inline void read_bytes(std::istream& in, std::span<std::byte> bytes) {
  in.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
}

template <class T>
concept TupleLike = requires { std::tuple_size<T>::value; };
template <class T>
concept List = std::ranges::sized_range<T> && !TupleLike<T>;
template <class T>
concept FlatList = List<T> && std::ranges::contiguous_range<T> &&
                   std::is_trivially_copyable_v<std::ranges::range_value_t<T>>;

// NOLINTBEGIN(misc-no-recursion): each call is for a part of the caller's type.
template <class Out, class T>
void serialize(Out& out, const T& value) {
  if constexpr (FlatList<T>) {
    serialize(out, value.size());
    write_bytes(out, std::as_bytes(std::span(value)));
  } else if constexpr (List<T>) {
    serialize(out, value.size());
    for (const auto& item : value) serialize(out, item);
  } else if constexpr (TupleLike<T>) {
    std::apply([&](const auto&... part) { (serialize(out, part), ...); }, value);
  } else if constexpr (std::is_trivially_copyable_v<T>) {
    write_bytes(out, std::as_bytes(std::span(&value, 1)));
  } else {
    // One `fields` serves both directions, so it takes a reference that is not const.
    serialize(out, fields(const_cast<T&>(value)));
  }
}

/// Reads into `value`, whose memory is reused.
template <class Input, class T>
void deserialize(Input& in, T&& value) {
  using Value = std::remove_cvref_t<T>;
  if constexpr (List<Value>) {
    std::size_t size = 0;
    deserialize(in, size);
    value.resize(size);
    if constexpr (FlatList<Value>) {
      read_bytes(in, std::as_writable_bytes(std::span(value)));
    } else {
      for (auto& item : value) deserialize(in, item);
    }
  } else if constexpr (TupleLike<Value>) {
    std::apply([&](auto&... part) { (deserialize(in, part), ...); }, value);
  } else if constexpr (std::is_trivially_copyable_v<Value>) {
    read_bytes(in, std::as_writable_bytes(std::span(&value, 1)));
  } else {
    deserialize(in, fields(value));
  }
}

/// Describes the bytes of a type, by the name and the size of each plain value in it.
template <class T>
std::string layout_of() {
  if constexpr (List<T>) {
    return "[" + layout_of<std::ranges::range_value_t<T>>() + "]";
  } else if constexpr (TupleLike<T>) {
    return []<std::size_t... Part>(std::index_sequence<Part...>) {
      return (layout_of<std::remove_cvref_t<std::tuple_element_t<Part, T>>>() + ...);
    }(std::make_index_sequence<std::tuple_size_v<T>>());
  } else if constexpr (std::is_trivially_copyable_v<T>) {
    return typeid(T).name() + (":" + std::to_string(sizeof(T)) + " ");
  } else {
    return layout_of<decltype(fields(std::declval<T&>()))>();
  }
}
// NOLINTEND(misc-no-recursion)

template <class T, class Input>
T deserialized(Input&& in) {
  T value{};
  deserialize(in, value);
  return value;
}

ByteBuffer serialized(const auto& value) {
  ByteBuffer bytes;
  serialize(bytes, value);
  return bytes;
}

}  // namespace waymark
