#include "harness/check/test_case_text.hpp"

#include <fmt/ranges.h>
#include <yaml-cpp/yaml.h>

#include <set>
#include <vector>

namespace waymark {
namespace {

// Quotes a text where YAML needs it, because a plugin's names and choices may hold any character.
std::string as_yaml(const std::string& text) {
  YAML::Emitter out;
  out << YAML::Flow << YAML::BeginSeq << text << YAML::EndSeq;
  return {out.c_str() + 1, out.size() - 2};
}

// The entries of a mapping, with the one under `first` in front.
std::string entries_of(const Given& given, const std::string& first) {
  std::vector<std::string> entries;
  for (const auto& [key, value] : given) {
    entries.insert(key == first ? entries.begin() : entries.end(),
                   fmt::format("{}: {}", as_yaml(key), as_yaml(value)));
  }
  return fmt::format("{}", fmt::join(entries, ", "));
}

std::string grid_text(const TestCase& grid) {
  std::string text =
      fmt::format("      rows:\n        - \"{}\"\n", fmt::join(grid.rows, "\"\n        - \""));
  for (const auto& [rule, value] : grid.rules) text += fmt::format("      {}: {}\n", rule, value);
  return text;
}

std::string graph_text(const TestCase& graph) {
  std::set<TestCase::Place> lone = graph.places();
  std::vector<std::string> points;
  for (const auto& [node, point] : graph.coordinates) {
    if (lone.contains(node))
      points.push_back(fmt::format("[{}, {}, {}]", node.x, point.x, point.y));
  }
  std::vector<std::string> arcs;
  for (const TestCase::Link& arc : graph.arcs) {
    arcs.push_back(fmt::format("[{}, {}, {}]", arc.from.x, arc.to.x, arc.weight));
    lone.erase(arc.from);
    lone.erase(arc.to);
  }
  // An experiment file can name a node without arcs only by giving it a self-loop.
  for (const TestCase::Place node : lone) arcs.push_back(fmt::format("[{0}, {0}, 0]", node.x));
  std::string text = fmt::format("      arcs: [{}]\n", fmt::join(arcs, ", "));
  if (!points.empty()) text += fmt::format("      coordinates: [{}]\n", fmt::join(points, ", "));
  return text;
}

}  // namespace

const ProblemKind& kind_of(const TestCase& test_case) {
  return ProblemKinds::find(test_case.problem.empty() ? default_problem
                                                      : test_case.problem.at("kind"));
}

std::string experiment_text(const TestCase& test_case, const std::string& table_name) {
  TestCase::Sections sections{.problem = entries_of(test_case.problem, "kind"),
                              .queries = "\n      pairs:"};
  for (const TestCase::Link& query : test_case.queries) {
    sections.queries += fmt::format("\n        - {{from: {}, to: {}}}",
                                    test_case.text_of(query.from), test_case.text_of(query.to));
  }
  if (const auto& write = kind_of(test_case).test_cases.amend_experiment)
    write(test_case, sections);

  Given algorithm = test_case.algorithm;
  for (auto& [key, value] : algorithm) {
    if (value == TestCase::table_file) value = table_name;
  }
  return fmt::format(
      "repetitions: {}\n{}scenarios:\n  - name: small\n    map:\n{}    queries:{}{}\nalgorithms:\n "
      " - {{{}}}\n",
      test_case.passes, sections.problem.empty() ? "" : "problem: {" + sections.problem + "}\n",
      test_case.is_grid() ? grid_text(test_case) : graph_text(test_case),
      sections.queries.starts_with('\n') ? "" : " ", sections.queries,
      entries_of(algorithm, "name"));
}

}  // namespace waymark
