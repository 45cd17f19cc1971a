"""A recording names the module that draws it."""

import re
import sys

import pytest

from waymark_pictures import scenes
from waymark_pictures.drawing import read_drawable
from waymark_pictures.layout import PictureLayout
from waymark_reports.errors import InputError

MAP = {"generator": "empty", "width": 5}
QUERY = {"generator": "random", "count": 1}
NEW_SCENE = """
from .base import Scene


class Greeting(Scene):
    duration = 1

    def subtitle(self, time):
        return "hello"

    def draw(self, canvas, time):
        pass


SCENE = Greeting
"""


def recording_with(waymark, scene_line):
    """Replaces the line that names the scene in the run's recording, and returns that file."""
    file = waymark.out / "recordings" / "search-1.yaml"
    text, count = re.subn(r"(?m)^scene: .*$", scene_line, file.read_text())
    assert count == 1
    file.write_text(text)
    return file


@pytest.mark.parametrize("problem, algorithm", [
    ({"kind": "shortest-path"}, "astar"), ({"kind": "k-paths", "k": 2}, "yen"),
    ({"kind": "alternatives", "k": 2}, "penalty"),
    ({"kind": "replanning", "changes": {"blockages": 1}}, "astar")])
def test_an_old_recording_gets_the_scene_of_its_problem(waymark, problem, algorithm):
    waymark.solve(MAP, QUERY, [algorithm], problem=problem)
    named = read_drawable(waymark.out / "recordings" / "search-1.yaml").scene
    assert read_drawable(recording_with(waymark, "")).scene == named


@pytest.mark.parametrize("name", ["serch", "base", "__init__", "os", "..layout", "search.x", "''",
                                  "[search]"])
def test_an_unknown_scene_is_refused(waymark, name):
    waymark.solve(MAP, QUERY)
    with pytest.raises(InputError, match=r"search-1.yaml: there is no scene .*known: .*search"):
        read_drawable(recording_with(waymark, f"scene: {name}"))


def test_an_unknown_scene_costs_only_its_picture(waymark):
    waymark.solve(MAP, QUERY, report={"figures": ["time"]})
    recording_with(waymark, "scene: tour")
    assert "there is no scene 'tour'" in waymark("report", "out").stderr
    assert (waymark.out / "report" / "figures" / "time.pdf").exists()


def test_a_new_scene_is_one_new_file(waymark, monkeypatch):
    waymark.solve(MAP, QUERY)
    module = waymark.write("more/greeting.py", NEW_SCENE)
    monkeypatch.setattr(scenes, "__path__", [*scenes.__path__, str(module.parent)])
    recording = read_drawable(recording_with(waymark, "scene: greeting"))
    [axes] = PictureLayout(recording, 100).figure(1).axes
    del sys.modules["waymark_pictures.scenes.greeting"]
    assert "hello" in [text.get_text() for text in axes.texts]
