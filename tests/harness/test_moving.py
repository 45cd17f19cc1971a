"""A result folder reruns after it and its input have moved."""

import shutil

import pytest


@pytest.mark.parametrize("path", ["maps/*.map.scen", "../data/maps/m.map.scen", "{}/maps/*.scen"])
def test_data_says_where_the_input_is_now(waymark, path):
    data = waymark.folder / "old" / "data"
    waymark("generate", "maze", "--width", 16, "--count", 5, "--out", data / "maps" / "m")
    waymark.write("old/data/e.yaml", f"""
        scenarios: [{{name: s, queries: {{file: '{path.format(data)}'}}}}]
        algorithms: [astar]""")
    waymark("run", data / "e.yaml", "--out", "old/results", "--no-report")
    (waymark.folder / "old").rename(waymark.folder / "new")
    (waymark.folder / "new" / "data").rename(waymark.folder / "new" / "input")
    command = ["run", "new/results/experiment.yaml", "--no-report"]
    assert "--data says where it is now" in waymark(*command, "--out=out", status=2).stderr
    waymark(*command, "--out=out", "--data=new/input")
    assert "Reproduced" in waymark("compare", "new/results", "out").stdout
    assert "Nothing is missing" in waymark(*command, "--out=new/results", "--data=new/input").stdout
    waymark("repeat", "new/results/experiment.yaml", "--query=1")


def test_data_wins_over_files_that_are_still_in_the_old_place(waymark):
    waymark.write("a.csv", "from,to,weight\n1,2,7\n")
    waymark.write("other/a.csv", "from,to,weight\n1,2,8\n")
    waymark.solve({"file": "a.csv"}, {"pairs": [{"from": 1, "to": 2}]})
    shutil.move(waymark.out, waymark.folder / "first")
    waymark("run", "first/experiment.yaml", "--out=out", "--data=other", "--no-report")
    assert waymark.rows()[0]["cost"] == "8"


def test_a_relative_path_never_finds_a_namesake(waymark):
    waymark.write("data/a.csv", "from,to,weight\n1,2,7\n")
    assert "does not exist" in waymark.refusal(
        "scenarios: [{name: s, map: {file: set/a.csv}, queries: {generator: random}}]\n"
        "algorithms: [astar]", "--data=data")
