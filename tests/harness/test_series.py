"""An algorithm with a swept option, in an experiment file."""

import pytest
import yaml

SCENARIOS = [{"name": "s", "map": {"generator": "rooms", "width": 24},
              "queries": {"generator": "random", "count": 3}}]
WEIGHTED = {"name": "astar", "label": "WA*", "weight": [1, 2, 3]}


def baselines(waymark, *algorithms, **keys):
    waymark.run({"scenarios": SCENARIOS, "algorithms": list(algorithms), **keys}, "--overwrite")
    return {row["algorithm"]: row["baseline"] for row in waymark.rows("summary.csv")}


def pictured(waymark):
    return {file.stem: [panel["label"] for panel in yaml.safe_load(file.read_text())["panels"]]
            for file in waymark.out.glob("recordings/*.yaml")}


def test_a_swept_baseline_pairs_like_with_like(waymark):
    assert baselines(waymark, "dijkstra", {"name": "astar", "ties": "fifo", "weight": [3, 2.0]},
                     WEIGHTED, baseline="wa*") == {
        "dijkstra": "WA*(weight=1)", "astar(ties=fifo, weight=3)": "WA*(weight=3)",
        "astar(ties=fifo, weight=2)": "WA*(weight=2)",
        **{f"WA*(weight={weight})": f"WA*(weight={weight})" for weight in (1, 2, 3)}}


def test_an_exact_label_wins_over_a_series(waymark):
    found = baselines(waymark, {"name": "astar", "weight": [2, 3]}, "astar", baseline="astar")
    assert set(found.values()) == {"astar"}


def test_a_value_without_a_counterpart_is_refused(waymark):
    assert "the baseline WA* is not run at weight=5, so astar(weight=5) has" in waymark.refusal(
        {"scenarios": SCENARIOS, "algorithms": [WEIGHTED, "astar(weight=5)"], "baseline": "WA*"})


def test_the_default_picture_has_every_labelled_algorithm(waymark):
    labelled = [{"name": "astar", "label": f"A{weight}", "weight": weight} for weight in "234567"]
    baselines(waymark, "dijkstra", "astar", WEIGHTED, *labelled)
    assert pictured(waymark) == {"search-1": [
        "dijkstra", "astar", "WA*(weight=2)", *(each["label"] for each in labelled)]}


def test_other_pictures_only_draw(faulty):
    algorithms = ["probe", WEIGHTED]
    baselines(faulty, *algorithms)
    rows = faulty.rows()
    asked = {"scenarios": SCENARIOS, "algorithms": algorithms, "report": {"figures": []},
             "pictures": [{"name": "mine", "query": 2, "algorithms": "WA*"}]}
    assert "query " not in faulty.run(asked).stderr
    assert pictured(faulty) == {"mine": [f"WA*(weight={weight})" for weight in (1, 2, 3)]}
    faulty("run", "e.yaml", "--out=out")
    assert [file.stem for file in faulty.out.glob("report/pictures/*.png")] == ["mine"]
    assert "recorded again" not in faulty.run(asked).stdout
    faulty.run(asked | {"pictures": "none"})
    faulty("run", "e.yaml", "--out=out")
    assert not list(faulty.out.glob("report/pictures/*")) and faulty.rows() == rows


@pytest.mark.parametrize("names, labels", [
    (["dijkstra", "WA*(weight=3)"], ["dijkstra", "WA*(weight=3)"]),
    (["WA*"], [f"WA*(weight={weight})" for weight in (1, 2, 3)]),
    ([], [*(f"WA*(weight={weight})" for weight in (1, 2, 3)), "dijkstra"])])
def test_repeat_draws_and_traces_several_algorithms(waymark, names, labels):
    baselines(waymark, WEIGHTED, "dijkstra")
    waymark("repeat", "e.yaml", "--query=1", *(f"--algorithm={name}" for name in names),
            "--picture=row.svg", "--trace=row.trace.yaml")
    expansions = {row["algorithm"]: int(row["expansions"])
                  for row in waymark.rows() if row["query"] == "1"}
    for number, label in enumerate(labels, 1):
        assert label in (waymark.folder / "row.svg").read_text()
        trace = waymark.folder / f"row{f'-{number}' * (number > 1)}.trace.yaml"
        assert trace.read_text().count("type: expanding") == expansions[label]
