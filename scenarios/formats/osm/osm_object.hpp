#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "algorithms/maps/node.hpp"
#include "algorithms/maps/point.hpp"

namespace waymark {

/// A node, a way or a relation, as any type of OpenStreetMap file gives it.
struct OsmObject {
  enum class Type : std::uint8_t { node, way, relation };

  /// A node of a way, or a member of a relation.
  struct Member {
    Type type;
    NodeId id;
    std::string role{};
    /// Some exports give a way's nodes their places here, and have no nodes of their own.
    std::optional<Point> place{};
  };

  Type type = Type::node;
  NodeId id = 0;
  std::int64_t version = 0;
  bool is_deleted = false;
  /// The longitude and the latitude of a node, in millionths of a degree.
  std::optional<Point> place{};
  std::vector<Member> members{};
  std::vector<std::pair<std::string, std::string>> tags{};

  /// The value of a tag, which is empty if the object lacks it.
  [[nodiscard]] std::string_view tag(std::string_view key) const {
    const auto found =
        std::ranges::find_if(tags, [&](const auto& each) { return each.first == key; });
    return found == tags.end() ? std::string_view() : found->second;
  }

  /// Makes this another object, and keeps the memory of its lists.
  void restart(Type new_type, NodeId new_id, std::int64_t new_version, bool is_now_deleted) {
    type = new_type;
    id = new_id;
    version = new_version;
    is_deleted = is_now_deleted;
    place.reset();
    members.clear();
    tags.clear();
  }
};

/// Says which objects of a file are wanted, and takes them.
struct OsmVisitor {
  bool wants_nodes;
  std::function<bool(OsmObject::Type, NodeId)> wants;
  std::function<void(const OsmObject&)> visit;
};

/// Reads XML through Expat, because libosmium passes over an editor's marks on deleted objects and
/// a server's remark that its export broke off.
void read_osm_xml(const std::filesystem::path& file, const OsmVisitor& visitor);

/// Reads a file through libosmium. `format` is its name for it, such as "pbf".
void read_with_osmium(const std::filesystem::path& file, const std::string& format,
                      const OsmVisitor& visitor);

}  // namespace waymark
