#include "scenarios/formats/osm/osm_extract.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>
#include <string>
#include <tuple>
#include <utility>

#include "algorithms/maps/graph.hpp"
#include "algorithms/support/words.hpp"
#include "scenarios/input_error.hpp"

namespace waymark {
namespace {

using Type = OsmObject::Type;

void read_osm_objects(const std::filesystem::path& file, const OsmVisitor& visitor) {
  const std::string ending = folded(file.extension().string());
  const std::string compression = ending == ".gz" || ending == ".bz2" ? ending : "";
  const std::string type = compression.empty() ? ending : folded(file.stem().extension().string());
  if (type == ".pbf" && !compression.empty())
    Location{file}.fail("a PBF file is compressed already, and is read only as it is; unpack it");
  if (type == ".pbf" || type == ".o5m" || type == ".opl") {
    read_with_osmium(file, type.substr(1) + compression, visitor);
  } else {
    read_osm_xml(file, visitor);
  }
}

// The objects of one type that matter to a car. A file may have several versions of an object, as a
// history or two merged extracts do, and only the latest counts, even if that is of no use.
template <class Content>
class LatestVersions {
 public:
  void add(const OsmObject& object, Content content) {
    all_.push_back({object.id, object.version, all_.size(), false, std::move(content)});
  }

  void sort() {
    std::ranges::sort(all_, [](const Version& one, const Version& other) {
      return std::tie(one.id, other.version, one.order) <
             std::tie(other.id, one.version, other.order);
    });
    all_.erase(std::ranges::unique(all_, {}, &Version::id).begin(), all_.end());
  }

  [[nodiscard]] bool has(NodeId id) const {
    return std::ranges::binary_search(all_, id, {}, &Version::id);
  }

  /// Drops the object that this one supersedes or deletes. The list must be sorted, and have its
  /// id.
  void compare_with(const OsmObject& object) {
    Version& own = *std::ranges::lower_bound(all_, object.id, {}, &Version::id);
    if (object.version > own.version || (object.version == own.version && object.is_deleted))
      own.is_dropped = true;
  }

  std::vector<Content> take() {
    std::vector<Content> kept;
    for (Version& each : std::exchange(all_, {})) {
      if (!each.is_dropped) kept.push_back(std::move(each.content));
    }
    return kept;
  }

 private:
  struct Version {
    NodeId id;
    std::int64_t version;
    /// Of equal versions, the first in the file counts.
    std::size_t order;
    bool is_dropped;
    Content content;
  };

  std::vector<Version> all_;
};

// Reads the ways first, so that only their nodes are kept, in whatever order the file has them.
class ExtractReader {
 public:
  OsmExtract read(const std::filesystem::path& file) && {
    read_osm_objects(file, {.wants_nodes = false,
                            .wants = [](Type, NodeId) { return true; },
                            .visit = [&](const OsmObject& object) { add_if_for_cars(object); }});
    ways_.sort();
    restrictions_.sort();
    number_nodes();
    read_osm_objects(file, {.wants_nodes = true,
                            .wants = [&](Type type, NodeId id) { return is_in_use(type, id); },
                            .visit = [&](const OsmObject& object) { note_version(object); }});
    extract_.ways = ways_.take();
    extract_.restrictions = restrictions_.take();
    join_at_180th_meridian();
    return std::move(extract_);
  }

 private:
  void add_if_for_cars(const OsmObject& object) {
    if (object.is_deleted) return;
    if (object.type == Type::relation) {
      if (const auto kind = restriction_kind_of(object))
        restrictions_.add(object, {*kind, object.members});
      return;
    }
    const std::optional<CarRoad> road = car_road_of(object);
    if (!road) return;
    const auto first = static_cast<std::uint32_t>(uses_.size());
    for (const OsmObject::Member& node : object.members) {
      if (uses_.size() > first && uses_.back().first == node.id) continue;
      if (std::cmp_equal(uses_.size(), max_arcs)) reject("its roads have over {} points", max_arcs);
      uses_.emplace_back(node.id, uses_.size());
      if (node.place) places_on_ways_.emplace_back(node.id, *node.place);
    }
    ways_.add(object, {.id = object.id,
                       .first = first,
                       .end = static_cast<std::uint32_t>(uses_.size()),
                       .road = *road});
  }

  void number_nodes() {
    std::ranges::sort(uses_);
    extract_.way_nodes.resize(uses_.size());
    for (const auto& [id, use] : std::exchange(uses_, {})) {
      if (extract_.ids.empty() || extract_.ids.back() != id) extract_.ids.push_back(id);
      extract_.way_nodes[use] = static_cast<std::uint32_t>(extract_.ids.size() - 1);
    }
    extract_.places.resize(extract_.ids.size());
    extract_.is_barrier.resize(extract_.ids.size());
    node_versions_.resize(extract_.ids.size());
    is_node_deleted_.resize(extract_.ids.size());
    for (const auto& [id, place] : std::exchange(places_on_ways_, {}))
      extract_.places[extract_.node_with_id(id).value_or(0)] = place;
  }

  [[nodiscard]] bool is_in_use(Type type, NodeId id) const {
    if (type == Type::node) return extract_.node_with_id(id).has_value();
    return type == Type::way ? ways_.has(id) : restrictions_.has(id);
  }

  void note_version(const OsmObject& object) {
    if (object.type == Type::way) ways_.compare_with(object);
    if (object.type == Type::relation) restrictions_.compare_with(object);
    if (object.type != Type::node) return;
    const std::size_t node = extract_.node_with_id(object.id).value_or(0);
    // Overpass may write a node again without its version and its tags, which takes nothing back.
    if (object.version < node_versions_[node]) return;
    if (object.version > std::exchange(node_versions_[node], object.version))
      extract_.is_barrier[node] = is_node_deleted_[node] = false;
    if (object.place) extract_.places[node] = object.place;
    if (object.is_deleted) is_node_deleted_[node] = true;
    if (is_node_deleted_[node]) extract_.places[node].reset();
    if (!object.tags.empty() && is_barrier(object)) extract_.is_barrier[node] = true;
  }

  // OpenStreetMap cuts a road there into two ends at one latitude. A way of no length joins them.
  void join_at_180th_meridian() {
    extract_.own_way_count = extract_.ways.size();
    std::map<double, std::array<std::optional<std::uint32_t>, 2>> ends;
    for (std::uint32_t node = 0; node < extract_.ids.size(); ++node) {
      const std::optional<Point>& place = extract_.places[node];
      if (place && std::abs(place->x) == 180e6) ends[place->y].at(place->x > 0 ? 0 : 1) = node;
    }
    for (const auto& [latitude, sides] : ends) {
      const auto [east, west] = sides;
      if (!east || !west) continue;
      const auto first = static_cast<std::uint32_t>(extract_.way_nodes.size());
      extract_.way_nodes.insert(extract_.way_nodes.end(), {*east, *west});
      extract_.ways.push_back({.id = 0,
                               .first = first,
                               .end = first + 2,
                               .road = {.is_open = {true, true}, .km_per_hour = {1, 1}}});
    }
  }

  OsmExtract extract_;
  LatestVersions<OsmExtract::Way> ways_;
  LatestVersions<OsmExtract::Restriction> restrictions_;
  /// Each node of each way, with its position in `OsmExtract::way_nodes`.
  std::vector<std::pair<NodeId, std::uint32_t>> uses_;
  std::vector<std::pair<NodeId, Point>> places_on_ways_;
  std::vector<std::int64_t> node_versions_;
  std::vector<bool> is_node_deleted_;
};

}  // namespace

OsmExtract OsmExtract::read(const std::filesystem::path& file) {
  return ExtractReader().read(file);
}

const OsmExtract::Way* OsmExtract::way_with_id(NodeId id) const {
  const std::span own(ways.data(), own_way_count);
  const auto found = std::ranges::lower_bound(own, id, {}, &Way::id);
  return found == own.end() || found->id != id ? nullptr : &*found;
}

std::optional<std::uint32_t> OsmExtract::node_with_id(NodeId id) const {
  const auto found = std::ranges::lower_bound(ids, id);
  if (found == ids.end() || *found != id) return std::nullopt;
  return static_cast<std::uint32_t>(found - ids.begin());
}

}  // namespace waymark
