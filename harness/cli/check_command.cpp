#include <fmt/ranges.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "algorithms/heuristics/heuristic.hpp"
#include "harness/check/failure_report.hpp"
#include "harness/cli/python.hpp"
#include "harness/cli/solve_experiment.hpp"
#include "harness/config/read_experiment.hpp"
#include "harness/system/files.hpp"
#include "harness/terminal/progress_bar.hpp"
#include "scenarios/grid_rules.hpp"
#include "scenarios/yaml/section.hpp"

namespace waymark {
namespace {

constexpr const char* auditor = "heuristic-audit";

std::vector<Option> fuzz_options() {
  return {{.name = "inputs",
           .domain = IntegerRange{1, 1'000'000'000},
           .default_value = "3000",
           .help = "how many maps to try, each with 16 queries"},
          seed_option()};
}

// Parses the operand of `check`, which names an algorithm or a heuristic and may give options. Sets
// `name` to the registered name.
CheckTarget target_in(const std::string& text, std::string& name) {
  const Field item = Field::of_arguments(algorithm_item(text));
  const Section section = item.is_mapping() ? Section(item) : Section("name", item);
  std::vector<std::string> names = names_of(Algorithms::all());
  std::ranges::copy(names_of(Heuristics::all()), std::back_inserter(names));
  const std::size_t place =
      find_word("algorithm or heuristic", section.require("name").text(), names);
  name = names[place];
  const bool is_heuristic = place >= Algorithms::all().size();
  CheckTarget target{.algorithm = &Algorithms::find(is_heuristic ? auditor : name),
                     .fixed_options = {}};
  if (is_heuristic) target.fixed_options["heuristic"] = name;
  const std::vector<Option>& options =
      is_heuristic ? Heuristics::find(name).options : target.algorithm->options;
  section.allow_only({"name"}, options);
  for (const Option& option : options) {
    const Field* value = section.find(option.name);
    if (value == nullptr) continue;
    if (std::holds_alternative<NodeTableFile>(option.domain))
      throw InputError(fmt::format("check draws its own maps, so it draws '{}' too", option.name));
    target.fixed_options[option.name] = to_text(value->parse(option));
  }
  return target;
}

MapClass maps_in(const CommandLine& line) {
  MapClass maps;
  for (const std::string& list : line.values_of("maps")) {
    std::istringstream words(list);
    for (std::string word; std::getline(words >> std::ws, word, ',');) maps.narrow_to(word);
  }
  for (const Option& rule : grid_rule_options()) {
    if (!line.has(rule.name)) continue;
    maps.rules[rule.name] = to_text(rule.parse(line.flags.at(rule.name)));
    maps.has_graphs = false;
  }
  if (!maps.has_grids && !maps.has_graphs)
    throw InputError("no map is both a graph and a grid; to check both, leave those words out");
  return maps;
}

void print_pass(const std::string& name, const CheckTarget& target, const FuzzResult& result) {
  fmt::print("{} passed {} queries on {} graphs and {} grids.\n", name, result.queries,
             result.inputs - result.grids, result.grids);
  constexpr std::array promises{"optimal", "within a factor", "some path", "may fail"};
  std::vector<std::string> shares;
  shares.reserve(promises.size());
  for (const auto& [kind, inputs] : result.inputs_by_guarantee)
    shares.push_back(fmt::format("{} on {}", promises.at(static_cast<std::size_t>(kind)), inputs));
  if (target.algorithm->name == auditor) {
    fmt::print(
        "It kept its promise. It overestimated on {} of these maps and was inconsistent on {}.\n",
        result.inputs_counted_on[0], result.inputs_counted_on[1]);
  } else {
    fmt::print("The guarantee that it was held to: {} of these maps.\n", fmt::join(shares, ", "));
  }
}

void print_failure(const std::string& name, const FailureReport& report) {
  const std::string stem = report.stem;
  fmt::print("{} failed. {}\n\n{}\nExperiment: {}.yaml\n", name, report.explanation,
             report.experiment, stem);
  if (!report.picture.kind->pictures.scene.empty() && can_be_drawn(report.picture.map) &&
      draw_picture(report.picture, stem + ".png", ".png"))
    fmt::print("Picture: {}.png\n", stem);
  fmt::print("To repeat it: {}\n", command_with({"run", stem + ".yaml", "--overwrite"}));
}

}  // namespace

ExitStatus check_command(const Arguments& arguments) {
  const std::string usage =
      "waymark check NAME [--maps WORDS] [--inputs N] [--seed N] [--time LIMIT] [--out DIR]";
  std::vector<Flag> flags{
      {"maps", "WORDS",
       fmt::format("only maps that are all of these, with commas between them: {}",
                   fmt::join(MapClass::words(), ", ")),
       /*repeats=*/true}};
  for (const Option& rule : grid_rule_options())
    flags.push_back({rule.name, "VALUE", "only grids with this rule: " + rule.describe_domain()});
  for (const Option& option : fuzz_options())
    flags.push_back({option.name, "N", option.help + "; by default " + option.default_value});
  flags.insert(flags.end(),
               {{"time", "LIMIT", "after how long a query counts as endless; by default 1s"},
                {"out", "DIR", "where a failure is written; by default failures"}});
  auto line = CommandLine::parse(
      arguments, usage,
      "Runs an algorithm on small, awkward inputs, or audits a heuristic on them, and cuts the\n"
      "first failure down to an experiment file and a picture. Options are drawn at random,\n"
      "but for those that NAME gives, as in 'astar(weight=2)'.",
      flags);
  if (!line) return ExitStatus::done;
  if (line->operands.size() != 1) throw InputError("check takes one name\nusage: " + usage);
  std::string name;
  CheckTarget target = target_in(line->operands[0], name);
  target.maps = maps_in(*line);
  const Options values = line->take(fuzz_options());
  const auto time_limit = to_nanoseconds(line->value_or("time", "1s"));
  if (!time_limit) throw InputError("--time must be a positive amount with a unit, such as 5s");
  const FuzzLimits limits{.inputs = values.integer("inputs"),
                          .seed = static_cast<std::uint64_t>(values.integer("seed")),
                          .time_limit = std::chrono::nanoseconds(*time_limit)};

  const ScratchFolder scratch;
  ProgressBar bar;
  const FuzzResult found =
      fuzz(target, limits, scratch.path(), [&](double share) { bar.show(share, name); });
  bar.hide();
  if (found.failure) {
    print_failure(name, report_failure(*found.failure, limits.time_limit,
                                       line->value_or("out", "failures"), name));
    const Given& options = found.failure->test_case.algorithm;
    if (options.contains("heuristic") && target.algorithm->name != auditor) {
      fmt::print("The heuristic may be at fault. To audit it: {}\n",
                 command_with({"check", options.at("heuristic")}));
    }
    return ExitStatus::algorithm_fault;
  }
  if (found.inputs == 0) {
    throw InputError(
        fmt::format("nothing was checked, because no input suits it; {}", found.skip_reason));
  }
  print_pass(name, target, found);
  return ExitStatus::done;
}

}  // namespace waymark
