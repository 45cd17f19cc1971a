// libosmium is only headers, and not every source of packages has it. A build without it reads
// OpenStreetMap data as XML alone.
#if __has_include(<osmium/version.hpp>)

#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/o5m_input.hpp>
#include <osmium/io/opl_input.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/thread/pool.hpp>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

#include "scenarios/formats/line_reader.hpp"
#include "scenarios/formats/osm/osm_object.hpp"

namespace waymark {
namespace {

OsmObject::Type osm_type_of(osmium::item_type type) {
  if (type == osmium::item_type::node) return OsmObject::Type::node;
  return type == osmium::item_type::way ? OsmObject::Type::way : OsmObject::Type::relation;
}

// Coordinates in libosmium are in ten-millionths of a degree.
std::optional<Point> osm_place_of(osmium::Location location) {
  if (!location.valid()) return std::nullopt;
  return Point{.x = location.x() / 10.0, .y = location.y() / 10.0};
}

// libosmium ends each key and each value with a zero byte. If a damaged file has a further one
// inside a text, going through the tags would read past their end.
void require_paired_tags(const osmium::TagList& tags) {
  const std::span bytes = std::span(tags.data(), tags.byte_size()).subspan(sizeof(osmium::TagList));
  if (std::ranges::count(bytes, 0) % 2 != 0)
    throw std::runtime_error("a tag has a zero byte in it");
}

void copy_osm_object(const osmium::OSMObject& from, OsmObject& to) {
  to.restart(osm_type_of(from.type()), from.id(), from.version(), !from.visible());
  require_paired_tags(from.tags());
  for (const osmium::Tag& tag : from.tags()) to.tags.emplace_back(tag.key(), tag.value());
  if (to.type == OsmObject::Type::node) {
    to.place = osm_place_of(static_cast<const osmium::Node&>(from).location());
  } else if (to.type == OsmObject::Type::way) {
    for (const osmium::NodeRef& node : static_cast<const osmium::Way&>(from).nodes()) {
      to.members.push_back({.type = OsmObject::Type::node,
                            .id = node.ref(),
                            .place = osm_place_of(node.location())});
    }
  } else {
    for (const osmium::RelationMember& member :
         static_cast<const osmium::Relation&>(from).members()) {
      to.members.push_back(
          {.type = osm_type_of(member.type()), .id = member.ref(), .role = member.role()});
    }
  }
}

}  // namespace

void read_with_osmium(const std::filesystem::path& file, const std::string& format,
                      const OsmVisitor& visitor) {
  namespace bits = osmium::osm_entity_bits;
  static_cast<void>(open_input(file));
  try {
    // The threads of libosmium's default pool would outlive this call, and be missing after a fork.
    osmium::thread::Pool threads(2);
    // The path is made absolute, because libosmium would take a name such as "http://..." for a
    // URL.
    osmium::io::Reader reader(osmium::io::File(std::filesystem::absolute(file), format),
                              visitor.wants_nodes ? bits::nwr : bits::way | bits::relation,
                              threads);
    OsmObject object;
    while (const osmium::memory::Buffer buffer = reader.read()) {
      for (const osmium::OSMObject& each : buffer.select<osmium::OSMObject>()) {
        if (!visitor.wants(osm_type_of(each.type()), each.id())) continue;
        copy_osm_object(each, object);
        visitor.visit(object);
      }
    }
    reader.close();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::invalid_argument& error) {
    Location{file}.fail("{}", error.what());
  } catch (const std::exception& error) {
    Location{file}.fail(
        "cannot be read as OpenStreetMap data of the type {}: {}; if it is of another type, give "
        "it "
        "that ending, and otherwise download it again, or rewrite it with 'osmium cat -o "
        "new.osm.pbf'",
        format, error.what());
  }
}

}  // namespace waymark

#else

#include "scenarios/formats/osm/osm_object.hpp"
#include "scenarios/input_error.hpp"

namespace waymark {

void read_with_osmium(const std::filesystem::path& file, const std::string& format,
                      const OsmVisitor& /*visitor*/) {
  Location{file}.fail(
      "this Waymark was built without libosmium, which reads the type {}; convert the file with "
      "'osmium cat FILE -o new.osm.gz'",
      format);
}

}  // namespace waymark

#endif
