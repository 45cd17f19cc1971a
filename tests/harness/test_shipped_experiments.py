"""The experiments on the classic questions show what their headings say, in counts."""

from collections import defaultdict

import yaml


def run(waymark, experiments, name):
    """The summary's rows, by setting and algorithm."""
    experiment = yaml.safe_load((experiments / f"{name}.yaml").read_text())
    for scenario in experiment["scenarios"]:
        scenario["queries"]["limit"] = 8
    waymark.run({**experiment, "repetitions": 1})
    table = defaultdict(dict)
    for row in waymark.rows("summary.csv"):
        table[row["setting"]][row["algorithm"]] = row
    return table


def column(rows, name):
    return {label: float(row[name] or "nan") for label, row in rows.items()}


def test_all_open_lists_do_the_same_work(waymark, experiments):
    for rows in run(waymark, experiments, "open-lists").values():
        assert len(rows) == 12 and len(set(column(rows, "mean_expansions").values())) == 2


def test_ties_change_only_the_expansions_at_the_optimal_cost(waymark, experiments):
    table = run(waymark, experiments, "tie-breaking")
    for rows in table.values():
        assert len(set(column(rows, "mean_expansions_below_optimal").values())) == 1
        assert set(column(rows, "max_gap").values()) == {0}
    work = column(table["open(moves=4)"], "mean_expansions")
    assert work["astar(ties=low-g)"] > 10 * work["astar(ties=high-g)"]


def test_a_weight_buys_expansions_with_cost(waymark, experiments):
    for rows in run(waymark, experiments, "inadmissible").values():
        work, gap = column(rows, "mean_expansions"), column(rows, "mean_gap")
        assert work["astar(weight=2)"] < work["astar(weight=1)"] / 2
        assert gap["squared(reopen=no)"] > gap["astar(weight=1.1)"] >= gap["astar(weight=1)"] == 0


def test_the_worst_cases_are_bad(waymark, experiments):
    table = run(waymark, experiments, "worst-cases")
    work = {setting: column(rows, "mean_expansions") for setting, rows in table.items()}
    # All cells but the walled-in one and its eight walls.
    assert work["unreachable"]["astar"] == work["unreachable"]["best-first"] == 1000 * 1000 - 9
    assert work["unreachable"]["nbs"] == 2
    assert work["spiral"]["astar"] > 0.99 * work["spiral"]["dijkstra"] > 750_000
    assert work["trap"]["best-first"] > 400_000
    assert table["trap"]["best-first(cone=yes)"]["failed"] == "1"


def test_the_experiment_on_ranks_and_its_report_settings_are_sound(waymark, experiments):
    assert "The input is sound" in waymark("run", experiments / "ranks.yaml", "--dry-run").stdout


def test_the_baselines_are_all_optimal(waymark, experiments):
    for rows in run(waymark, experiments, "baselines").values():
        assert {(row["guarantee"], row["solved"]) for row in rows.values()} == {("optimal", "8")}
