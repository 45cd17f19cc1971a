#include "harness/model/path_file.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <cstddef>

#include "algorithms/maps/map_text.hpp"
#include "harness/model/problem_kind.hpp"

namespace waymark {
namespace {

struct WrittenPath {
  std::size_t rank;
  CostInUnit cost;
  std::size_t arcs;
  std::string nodes;
};

const CsvTable<WrittenPath>& written_path_table() {
  static const auto table =
      CsvTable<WrittenPath>()
          .add({"rank", Column::Role::key}, &WrittenPath::rank)
          .add({"cost", Column::Role::answer, Column::Unit::cost}, &WrittenPath::cost)
          .add({"arcs"}, &WrittenPath::arcs)
          .add({"nodes", Column::Role::answer}, &WrittenPath::nodes);
  return table;
}

}  // namespace

std::string nodes_text(const AnyMap& map, std::span<const Node> path) {
  std::string text;
  for (const Node node : without_copies(map, path)) {
    std::string id = id_text(map, node);
    if (id.find_first_of(" \"") != std::string::npos)
      id = '"' + boost::replace_all_copy(id, "\"", "\"\"") + '"';
    text.append(text.empty() ? "" : " ").append(id);
  }
  return text;
}

bool has_path_file(const Experiment& experiment) {
  return experiment.kind->details.name != path_file &&
         std::ranges::any_of(experiment.settings, [](const Setting& setting) {
           return setting.problem->writes_nodes();
         });
}

CsvTable<QueryRow> path_file_table(const Experiment& experiment) {
  return detail_table(experiment, written_path_table().columns());
}

std::vector<std::string> path_file_cells(const AnyMap& map, const PathList& paths) {
  std::vector<std::string> rows(paths.size());
  for (std::size_t index = 0; index < paths.size(); ++index) {
    rows[index] =
        written_path_table().cells_of({.rank = index + 1,
                                       .cost = {paths.costs[index], unit_of(map)},
                                       .arcs = without_copies(map, paths[index]).size() - 1,
                                       .nodes = nodes_text(map, paths[index])});
  }
  return rows;
}

}  // namespace waymark
