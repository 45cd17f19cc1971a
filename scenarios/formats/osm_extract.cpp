#include "scenarios/formats/osm_extract.hpp"

#include <algorithm>
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/thread/pool.hpp>

#include "algorithms/support/words.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

template <class Object>
void for_each_in(const std::filesystem::path& file, osmium::osm_entity_bits::type kind,
                 const std::function<void(const Object&)>& visit) {
  static_cast<void>(open_input(file));
  const std::string ending = folded(file.extension().string());
  try {
    // The threads of libosmium's default pool would outlive this call, and be missing after a fork.
    osmium::thread::Pool threads(2);
    // The path is made absolute, because libosmium would take a name such as "http://..." for a
    // URL.
    osmium::io::Reader reader(osmium::io::File(std::filesystem::absolute(file),
                                               ending == ".osm" ? "osm" : "osm" + ending),
                              kind, osmium::io::read_meta::no, threads);
    if (reader.header().has_multiple_object_versions())
      throw std::runtime_error("it holds history or changes, not one state of the map");
    while (const osmium::memory::Buffer buffer = reader.read()) {
      for (const Object& object : buffer.select<Object>()) {
        if (object.visible()) visit(object);
      }
    }
    reader.close();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    Location{file}.fail("cannot be read as OpenStreetMap data: {}", error.what());
  }
}

}  // namespace

// The ways are read first, so that only their nodes are kept, in whatever order the file has them.
OsmExtract OsmExtract::read(const std::filesystem::path& file) {
  OsmExtract extract;
  std::vector<std::pair<NodeId, std::uint32_t>> uses;
  for_each_in<osmium::Way>(file, osmium::osm_entity_bits::way, [&](const osmium::Way& way) {
    const auto road = car_road_of([&](const char* key) { return way.get_value_by_key(key, ""); });
    if (!road) return;
    for (const osmium::NodeRef& node : way.nodes()) uses.emplace_back(node.ref(), uses.size());
    extract.ways.push_back({.end = uses.size(), .road = *road});
    if (std::ssize(uses) > max_arcs)
      throw std::length_error("its roads have over a billion points");
  });

  std::ranges::sort(uses);
  extract.way_nodes.resize(uses.size());
  for (const auto& [id, use] : uses) {
    if (extract.ids.empty() || extract.ids.back() != id) extract.ids.push_back(id);
    extract.way_nodes[use] = static_cast<std::uint32_t>(extract.ids.size() - 1);
  }
  uses = decltype(uses)();

  extract.places.resize(extract.ids.size());
  for_each_in<osmium::Node>(file, osmium::osm_entity_bits::node, [&](const osmium::Node& node) {
    const auto found = std::ranges::lower_bound(extract.ids, node.id());
    if (found == extract.ids.end() || *found != node.id() || !node.location().valid()) return;
    // Coordinates in libosmium are in ten-millionths of a degree.
    extract.places[static_cast<std::size_t>(found - extract.ids.begin())] =
        Point{.x = node.location().x() / 10.0, .y = node.location().y() / 10.0};
  });
  return extract;
}

}  // namespace waymark
