#include "scenarios/formats/tables/node_coordinates.hpp"

#include <cstddef>
#include <filesystem>
#include <utility>

#include "algorithms/support/words.hpp"
#include "scenarios/formats/tables/table_reader.hpp"
#include "scenarios/formats/tables/usual_columns.hpp"

namespace waymark {
namespace {

bool has_coordinate_columns(const Headings& headings, const Options& options) {
  if (options.has("x_column") != options.has("y_column"))
    reject("'x_column' and 'y_column' go together");
  if (!options.has("x_column")) return coordinate_columns(headings).has_value();
  return !to_integer(options.choice("x_column")) && headings.has(options.choice("x_column")) &&
         headings.has(options.choice("y_column"));
}

CoordinateColumns coordinate_columns_of(const Headings& headings, const Options& options) {
  if (options.has("x_column"))
    return {headings.named_by(options, "x_column"), headings.named_by(options, "y_column"), false};
  if (const auto usual = coordinate_columns(headings)) return *usual;
  if (headings.size() < 3) reject("a table of nodes needs the columns id, x and y");
  return {1, 2, false};
}

std::size_t id_column_of(const Headings& headings, const Options& options,
                         CoordinateColumns coordinates) {
  if (options.has("id_column")) return headings.named_by(options, "id_column");
  if (const auto usual =
          headings.find({"node_id", "node", "osmid", "id", "vertex", "name", "label"}))
    return *usual;
  const bool is_first_free = coordinates.x != 0 && coordinates.y != 0;
  if (!is_first_free || (headings.size() > 3 && headings.key(0) != "1"))
    reject("the node's id could be any of {}; name one with 'id_column'", headings.listed());
  return 0;
}

CoordinateSystem read_node_coordinates(const std::filesystem::path& file, const Options& options,
                                       GraphBuilder& builder) {
  TableReader table(
      file, [&](const Headings& row) { return has_coordinate_columns(row, options); },
      "a node's coordinates, such as x and y, lon and lat, or those that 'x_column' and 'y_column' "
      "give");
  const CoordinateColumns columns =
      Location{file}.blame([&] { return coordinate_columns_of(table.headings(), options); });
  const std::size_t id =
      Location{file}.blame([&] { return id_column_of(table.headings(), options, columns); });
  const CoordinateSystem system = coordinate_system_in(
      options, columns.are_lonlat ? CoordinateSystem::degrees : CoordinateSystem::degrees_or_plane);
  if (!table.next()) Location{file}.fail("has no nodes");
  do {
    table.location().blame([&] {
      builder.set_point(
          builder.node(table.text(id)),
          checked_point({.x = table.real(columns.x), .y = table.real(columns.y)}, system));
    });
  } while (table.next());
  Location{file}.blame([&] { builder.require_all_points(); });
  return system;
}

}  // namespace

std::vector<Option> node_table_options() {
  return {coordinate_system_option(),
          column_option("id_column",
                        "the heading of the id in the table of nodes, if it is not a usual one"),
          column_option("x_column", "that of x, or the longitude"),
          column_option("y_column", "that of y, or the latitude")};
}

GraphParts with_node_table(GraphBuilder builder, const MapFile& file) {
  const std::filesystem::path nodes = file.companion("coordinates");
  const CoordinateSystem system =
      nodes.empty() ? CoordinateSystem::plane : read_node_coordinates(nodes, file.options, builder);
  return Location{file.path}.blame([&] { return std::move(builder).finish(system); });
}

}  // namespace waymark
