// A format of maps and a format of queries. docs/extending.md explains the parts.

#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "scenarios/formats/format.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

// Row i of the file has the weights of the arcs from node i, with "-" where there is no arc.
AnyMap read_matrix(const MapFile& file) {
  GraphParts parts;
  std::size_t rows = 0;
  for (LineReader lines(file.path); lines.next(); ++rows) {
    if (rows == 0) parts.node_count = lines.words().size();
    if (lines.words().size() != parts.node_count)
      lines.location().fail("expected {} weights", parts.node_count);
    for (std::size_t column = 0; column < parts.node_count; ++column) {
      if (lines.words()[column] == "-") continue;
      const Cost weight =
          lines.integer(column, "a weight", 0, 1'000'000) * file.options.integer("scale");
      parts.arcs.push_back({.tail = node_at(rows), .head = node_at(column), .weight = weight});
    }
  }
  if (rows == 0 || rows != parts.node_count) Location{file.path}.fail("the matrix must be square");
  return Graph(std::move(parts));
}

const MapFormats::Entry matrix_entry({
    .name = "matrix",
    .summary = "A graph as its matrix of weights",
    .endings = {".matrix"},
    .options = {{"scale", IntegerRange{1, 1000}, "1", "a factor on every weight"}},
    .read = read_matrix,
});

// Each line has the ids of a source and a target.
void read_ends(const std::filesystem::path& file, const OnPair& on_pair) {
  for (LineReader lines(file); lines.next();) {
    lines.expect("SOURCE TARGET");
    const NamedPair pair{.source = {std::string(lines.words()[0])},
                         .target = {std::string(lines.words()[1])}};
    if (!lines.location().blame([&] { return on_pair(pair); })) return;
  }
}

const QueryFormats::Entry ends_entry({
    .name = "ends",
    .summary = "A source and a target on each line",
    .endings = {".ends"},
    .map_type = Graph::traits.name,
    .read =
        [](const std::filesystem::path& file, const Options& /*options*/) {
          return std::vector{
              QueryFilePart::of_pairs([file](const OnPair& on_pair) { read_ends(file, on_pair); })};
        },
});

}  // namespace
}  // namespace waymark
