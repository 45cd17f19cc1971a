#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>

#include "algorithms/maps/map.hpp"
#include "harness/system/bytes.hpp"
#include "harness/system/sha256.hpp"

namespace waymark {

/// A hash of `name`, and of all that a search can see of a map.
inline std::string digest_of(const AnyMap& map, std::string_view name = "") {
  const ByteBuffer head =
      serialized(std::tuple(name, traits_of(map).name, node_count(map), unit_of(map)));
  Sha256 hash;
  hash.add(std::span(head));
  const auto add = [&](std::span<const std::byte> block) { hash.add(block); };
  std::visit([&](const auto& typed) { typed.for_each_block(add); }, map);
  return hash.finish();
}

}  // namespace waymark
