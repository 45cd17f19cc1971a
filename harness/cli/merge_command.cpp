#include <fmt/ranges.h>

#include "harness/cli/finish_run.hpp"
#include "harness/schedule/pieces.hpp"

namespace waymark {
namespace {

void require_all_shards(const Plan& plan, const ResultFolder& folder) {
  const Journal journal = folder.journal();
  const Work missing = journal.missing();
  if (missing.empty()) return;
  if (journal.shards() == 1)
    Location{folder.path()}.fail("this run has not finished; repeat its command to finish it");
  Location{folder.path()}.fail(
      "work is missing from these of its {} shards: {}; run them, and merge again",
      journal.shards(), fmt::join(shards_with_any_of(plan, missing, journal.shards()), ", "));
}

}  // namespace

ExitStatus merge_command(const Arguments& arguments) {
  const std::string usage =
      "waymark merge DIR... [--out DIR] [--experiment FILE] [--data DIR] [--no-report]";
  const auto line = CommandLine::parse(
      arguments, usage,
      "Joins the shards of one experiment, in one result folder or several, into its results.",
      {{"out", "DIR", "the result folder; by default the first"},
       {"experiment", "FILE", "the experiment, if its files do not lie where the shards had them"},
       {"data", "DIR", "where its relative paths start"},
       {"no-report", "", "draw no report"}});
  if (!line) return ExitStatus::done;
  if (line->operands.empty())
    throw InputError("merge takes one or more result folders\nusage: " + usage);
  for (const std::string& shard : line->operands) static_cast<void>(Manifest::in_folder(shard));

  const std::filesystem::path first = line->operands[0];
  const Experiment experiment = experiment_in(
      line->value_or("experiment", ResultFolder::latest_run_in(first) / "experiment.yaml"), *line);
  Plan plan = checked_plan(experiment);
  ResultFolder folder(line->value_or("out", first), experiment, plan, {}, /*overwrite=*/false);
  for (const std::string& shard : line->operands) folder.take_journal_of(shard);
  if (!folder.manifest().faults) require_all_shards(plan, folder);
  return finish_run(experiment, plan, folder, *line);
}

}  // namespace waymark
