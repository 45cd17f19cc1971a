#include <fmt/format.h>
#include <fmt/ranges.h>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/heuristics/heuristic.hpp"
#include "algorithms/support/words.hpp"
#include "harness/cli/command_line.hpp"
#include "harness/model/problem_kind.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/generators/map_generator.hpp"
#include "scenarios/grid_rules.hpp"
#include "scenarios/input_error.hpp"
#include "scenarios/queries/query_generator.hpp"

namespace waymark {
namespace {

// What `waymark list` shows of one descriptor, whatever its type.
struct Item {
  std::string heading;
  std::string name;
  std::string summary;
  std::vector<std::string> facts;
  std::vector<Option> options;
};

std::vector<std::string> facts_of(const Algorithm& algorithm) {
  std::vector<std::string> facts{"Problem: " + algorithm.problem,
                                 "Guarantee: " + algorithm.promise};
  if (!algorithm.citation.empty()) facts.push_back("Source: " + algorithm.citation);
  for (const CounterColumn& counter : algorithm.counters) {
    facts.push_back(fmt::format("Counter {}{}: {}", counter.name,
                                counter.unit == CounterUnit::cost ? " (a cost)" : "",
                                counter.help));
  }
  return facts;
}

template <class Descriptor>
void add_items(std::vector<Item>& items, const char* heading) {
  for (const Descriptor& each : Registry<Descriptor>::all()) {
    items.push_back({heading, each.name, each.summary, {}, each.options});
    if constexpr (requires { facts_of(each); }) items.back().facts = facts_of(each);
    if constexpr (requires { each.endings; })
      items.back().facts = {fmt::format("Files: {}", fmt::join(each.endings, ", "))};
    if constexpr (requires { each.option_groups; }) {
      for (const OptionGroup& group : each.option_groups)
        items.push_back({heading, group.name, group.summary, {}, group.options});
    }
  }
}

std::vector<Item> all_items() {
  std::vector<Item> items;
  add_items<Algorithm>(items, "Algorithms");
  add_items<HeuristicMaker>(items, "Heuristics");
  add_items<ProblemKind>(items, "Problems");
  add_items<MapGenerator>(items, "Map generators");
  add_items<QueryGenerator>(items, "Query generators");
  add_items<MapFormat>(items, "Map formats");
  add_items<QueryFormat>(items, "Query formats");
  items.push_back({"Map rules",
                   "grid",
                   "How an agent moves on any grid; these stand in a scenario's map",
                   {},
                   grid_rule_options()});
  return items;
}

void print_briefly(const Item& item) {
  fmt::print("  {:<23} {}\n", item.name, item.summary);
  std::vector<std::string> options;
  options.reserve(item.options.size());
  for (const Option& option : item.options) {
    options.push_back(option.name + (option.default_value.empty() ? "" : "=") +
                      option.default_value);
  }
  if (!options.empty()) fmt::print("  {:<24}  {}\n", "", fmt::join(options, "  "));
}

void print_fully(const Item& item) {
  fmt::print("  {}: {}\n", item.name, item.summary);
  for (const std::string& fact : item.facts) fmt::print("    {}\n", fact);
  for (const Option& option : item.options) {
    fmt::print("\n    {}: {}\n      {}{}{}\n", option.name, option.help, option.describe_domain(),
               option.default_value.empty() ? "" : "; default ", option.default_value);
  }
}

void print_markdown(const Item& item) {
  fmt::print("\n### `{}`\n\n{}.\n", item.name, item.summary);
  if (!item.facts.empty()) fmt::print("\n- {}\n", fmt::join(item.facts, "\n- "));
  if (!item.options.empty()) {
    fmt::print("\n| Option | Default | Values | Meaning |\n|---|---|---|---|\n");
  }
  for (const Option& option : item.options) {
    fmt::print("| `{}` | {} | {} | {} |\n", option.name, option.default_value,
               option.describe_domain(), option.help);
  }
}

}  // namespace

ExitStatus list_command(const Arguments& arguments) {
  const std::string usage = "waymark list [NAME] [--markdown]";
  const auto line = CommandLine::parse(arguments, usage,
                                       "Lists the algorithms, heuristics, problems, generators and "
                                       "file formats, or explains the\none called NAME.",
                                       {{"markdown", "", "explain them as a Markdown page"}});
  if (!line) return ExitStatus::done;
  if (line->operands.size() > 1) throw InputError("list takes at most one name\nusage: " + usage);

  std::vector<Item> items = all_items();
  auto* print = print_briefly;
  if (!line->operands.empty()) {
    const std::string name = items[find_word("name", line->operands[0], names_of(items))].name;
    std::erase_if(items, [&](const Item& item) { return item.name != name; });
    print = print_fully;
  }
  const bool is_markdown = line->has("markdown");
  if (is_markdown) {
    fmt::print("# Catalogue\n\nThis page is the output of `waymark list --markdown`.\n");
    print = print_markdown;
  }
  for (std::string heading; const Item& item : items) {
    if (item.heading != heading) {
      fmt::print("{}{}{}\n", heading.empty() && !is_markdown ? "" : "\n", is_markdown ? "## " : "",
                 item.heading);
    }
    heading = item.heading;
    print(item);
  }
  if (print == print_briefly) fmt::print("\n'waymark list NAME' explains one, with its options.\n");
  return ExitStatus::done;
}

}  // namespace waymark
