#include "scenarios/test_cases/random_map.hpp"

#include <array>
#include <cmath>

#include "scenarios/grid_rules.hpp"

namespace waymark {
namespace {

enum class Shape : std::uint8_t { scattered, two_way, ring, ladder };
enum class Weights : std::uint8_t { even, few, with_zeros, small, wide, powers, huge, lengths };

Cost random_weight(Weights weights, double length, Random& random) {
  switch (weights) {
    case Weights::even:
      return 1;
    case Weights::few:
      return whole_between(random, 1, 4);
    case Weights::with_zeros:
      return one_of<Cost>(random, {0, 0, 1, 2, 3});
    case Weights::small:
      return whole_between(random, 1, 20);
    case Weights::wide:
      return whole_between(random, 1, 1000);
    case Weights::powers:
      return Cost{1} << whole_between(random, 0, 10);
    // These weights lie near the limits of 16-bit and 32-bit integers, and of exact floats and
    // doubles.
    case Weights::huge:
      return (Cost{1} << one_of(random, {1, 16, 24, 31, 32, 53})) + whole_between(random, -1, 2);
    case Weights::lengths:
      break;
  }
  return static_cast<Cost>(std::ceil(4 * length)) + one_of<Cost>(random, {0, 0, 1, 3, 8, 20});
}

std::vector<std::array<std::int64_t, 2>> random_arc_ends(std::int64_t nodes, Random& random) {
  const Shape shape =
      one_of(random, {Shape::scattered, Shape::two_way, Shape::ring, Shape::ladder});
  std::vector<std::array<std::int64_t, 2>> ends;
  for (std::int64_t node = 0; shape >= Shape::ring && node < nodes; ++node)
    ends.push_back({node, (node + 1) % nodes});
  const std::int64_t further =
      whole_between(random, nodes / 2, (shape == Shape::scattered ? 4 : 2) * nodes);
  for (std::int64_t count = 0; count < further; ++count) {
    const std::int64_t tail = whole_between(random, 0, nodes - 1);
    // A ladder's short cuts give many paths that differ a little.
    const std::int64_t head = shape == Shape::ladder ? (tail + whole_between(random, 2, 3)) % nodes
                                                     : whole_between(random, 0, nodes - 1);
    ends.push_back({tail, head});
    if (shape == Shape::two_way) ends.push_back({head, tail});
  }
  return ends;
}

void add_walls(std::vector<std::string>& rows, Random& random) {
  for (std::int64_t left = whole_between(random, 1, 3); left > 0; --left) {
    std::size_t x = random.below(rows[0].size());
    std::size_t y = random.below(rows.size());
    const auto [across, down] =
        one_of<std::array<std::size_t, 2>>(random, {{1, 0}, {0, 1}, {1, 1}});
    for (; y < rows.size() && x < rows[0].size(); x += across, y += down) {
      if (random.chance(0.85)) rows[y][x] = '@';
    }
  }
}

}  // namespace

void random_graph(TestCase& test_case, std::int64_t most_nodes, Random& random) {
  const std::int64_t nodes = whole_between(random, random.chance(0.05) ? 1 : 4, most_nodes);
  const Weights weights = one_of(
      random, {Weights::even, Weights::few, Weights::with_zeros, Weights::small, Weights::small,
               Weights::wide, Weights::powers, Weights::huge, Weights::lengths, Weights::lengths});
  std::vector<TestCase::Place> ids;
  for (std::int64_t id = 1; id <= nodes; ++id) {
    ids.push_back({id});
    test_case.coordinates[{id}] = {whole_between(random, 0, 7), whole_between(random, 0, 7)};
  }
  random.shuffle(ids);
  std::map<std::array<std::int64_t, 2>, Cost> weight_by_ends;
  const bool is_symmetric = random.chance(0.5);
  for (const auto& [tail, head] : random_arc_ends(nodes, random)) {
    TestCase::Link arc{.from = ids[static_cast<std::size_t>(tail)],
                       .to = ids[static_cast<std::size_t>(head)]};
    const auto [x, y] = test_case.coordinates[arc.from];
    const auto [to_x, to_y] = test_case.coordinates[arc.to];
    const auto squares = static_cast<double>(((x - to_x) * (x - to_x)) + ((y - to_y) * (y - to_y)));
    const auto opposite = weight_by_ends.find({head, tail});
    arc.weight = is_symmetric && opposite != weight_by_ends.end()
                     ? opposite->second
                     : random_weight(weights, std::sqrt(squares), random);
    if (weight_by_ends.try_emplace({tail, head}, arc.weight).second) test_case.arcs.push_back(arc);
  }
  if (weights != Weights::lengths && random.chance(0.5)) test_case.coordinates.clear();
}

void random_grid(TestCase& test_case, std::int64_t longest_side, Random& random) {
  const std::int64_t shortest_side = random.chance(0.1) ? 1 : 3;
  std::int64_t width = whole_between(random, shortest_side, longest_side);
  std::int64_t height = whole_between(random, shortest_side, longest_side);
  // A search that scans a machine word of cells at a time may go wrong at the end of a word, so
  // some grids are long and thin.
  if (longest_side > 8 && random.chance(0.1)) {
    width = whole_between(random, 30, 70);
    height = whole_between(random, 2, 5);
    if (random.chance(0.5)) std::swap(width, height);
  }
  const double blocked = one_of(random, {0.0, 0.1, 0.2, 0.3, 0.45});
  const double water = random.chance(0.1) ? 0.3 : 0;
  test_case.rows.assign(static_cast<std::size_t>(height),
                        std::string(static_cast<std::size_t>(width), '.'));
  for (std::string& row : test_case.rows) {
    for (char& cell : row) {
      if (random.chance(water)) cell = 'W';
      if (random.chance(blocked)) cell = '@';
    }
  }
  if (random.chance(0.4)) add_walls(test_case.rows, random);
  std::string& row = test_case.rows[random.below(test_case.rows.size())];
  row[random.below(row.size())] = '.';
  if (random.chance(0.6)) return;
  for (const Option& rule : grid_rule_options())
    test_case.rules[rule.name] = one_of(random, std::get<Choices>(rule.domain));
}

}  // namespace waymark
