#include <cmath>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "algorithms/support/words.hpp"
#include "scenarios/formats/osm/osm_object.hpp"
#include "scenarios/formats/xml_reader.hpp"

namespace waymark {
namespace {

std::optional<OsmObject::Type> osm_type_named(std::string_view name) {
  if (name == "node") return OsmObject::Type::node;
  if (name == "way") return OsmObject::Type::way;
  return name == "relation" ? std::optional(OsmObject::Type::relation) : std::nullopt;
}

NodeId osm_id_in(std::string_view text) {
  const std::optional<NodeId> id = to_integer(text);
  if (!id) reject("an id must be a whole number, not {}", quote(text));
  return *id;
}

// OpenStreetMap keeps ten-millionths of a degree, and so every type of file gives the same places.
std::optional<Point> osm_place_in(XmlAttributes attributes) {
  if (attributes["lon"].empty() && attributes["lat"].empty()) return std::nullopt;
  const std::optional<double> east = to_real(attributes["lon"]);
  const std::optional<double> north = to_real(attributes["lat"]);
  if (!east || !north || std::abs(*east) > 180 || std::abs(*north) > 90) {
    reject("{}, {} is no latitude and longitude", quote(attributes["lat"]),
           quote(attributes["lon"]));
  }
  return Point{.x = std::round(*east * 1e7) / 10, .y = std::round(*north * 1e7) / 10};
}

class OsmXmlHandler final : public XmlHandler {
 public:
  explicit OsmXmlHandler(const OsmVisitor& visitor) : visitor_(&visitor) {}

  void start(std::string_view name, XmlAttributes attributes, int depth) override {
    if (depth == 0) require_a_map(name);
    if (depth == 1) start_object(name, attributes);
    if (depth != 2 || !is_wanted_) return;
    if (name == "tag") object_.tags.emplace_back(attributes["k"], attributes["v"]);
    if (name == "nd") {
      object_.members.push_back({.type = OsmObject::Type::node,
                                 .id = osm_id_in(attributes["ref"]),
                                 .place = osm_place_in(attributes)});
    }
    if (name == "member") {
      object_.members.push_back(
          {.type = osm_type_named(attributes["type"]).value_or(OsmObject::Type::relation),
           .id = osm_id_in(attributes["ref"]),
           .role = std::string(attributes["role"])});
    }
  }

  void end(std::string_view name, std::string_view text, int depth) override {
    if (depth != 1) return;
    if (name == "error" || (name == "remark" && folded(text).find("error") != std::string::npos)) {
      reject(
          "the export broke off, so its roads are incomplete: it says {}; download it again, for a "
          "smaller area or with a longer time limit",
          quote(text));
    }
    if (is_wanted_) visitor_->visit(object_);
  }

 private:
  static void require_a_map(std::string_view root) {
    if (root == "osmChange") {
      reject(
          "this file holds changes, and no map; apply them to an extract with 'osmium "
          "apply-changes'");
    }
    if (root == "graphml") reject("this is GraphML, so its name must end in .graphml");
    if (root != "osm")
      reject("this is not OpenStreetMap data: its root element is {}", quote(root));
  }

  void start_object(std::string_view name, XmlAttributes attributes) {
    const std::optional<OsmObject::Type> type = osm_type_named(name);
    is_wanted_ = type && (visitor_->wants_nodes || type != OsmObject::Type::node);
    if (!type || !is_wanted_) return;
    const NodeId id = osm_id_in(attributes["id"]);
    is_wanted_ = visitor_->wants(*type, id);
    if (!is_wanted_) return;
    const std::string_view version = attributes["version"];
    object_.restart(*type, id, version.empty() ? 0 : to_integer(version).value_or(0),
                    folded(attributes["visible"]) == "false" || attributes["action"] == "delete");
    object_.place = osm_place_in(attributes);
  }

  const OsmVisitor* visitor_;
  OsmObject object_;
  bool is_wanted_ = false;
};

}  // namespace

void read_osm_xml(const std::filesystem::path& file, const OsmVisitor& visitor) {
  OsmXmlHandler handler(visitor);
  read_xml(file, handler, "OpenStreetMap XML",
           "download it again as XML or PBF, and give it the ending that says which, and any "
           "compression");
}

}  // namespace waymark
