"""The sidebar, the picture, the link and every download describe the same data and model."""

import base64
import gzip
import io
import json
import re
from urllib.parse import parse_qsl

import numpy as np
import pytest

from svm_core.analysis.grid import Box
from svm_core.datasets.generators import generate
from svm_ui import compute, parts
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.link import from_link
from svm_ui.settings.screen import Screen
from svm_ui.settings.values import Pinned
from svm_ui.slides import reel, slide
from tests.ui.driving import Tab, places, traces

CIRCLES = generate("circles", 80, 0.3, 1).X
BLOBS = generate("overlap", 60, 0.4, 1).X
# The address of each view with an example, its plot, and the kernel that it shows.
EXAMPLES = [
    ("lift", {}, "lift_plane", "Paraboloid"),
    ("kernels", {"kernels": "similarity"}, "kernel_similarity", "RBF"),
    ("relatives", {"relatives": "regression"}, "regression", "RBF"),
    ("relatives", {"relatives": "one-class"}, "one_class", "RBF"),
]
OTHERS = [
    ("playground", {}),
    ("dual", {}),
    ("kernels", {"kernels": "build"}),
    ("relatives", {"relatives": "losses"}),
    ("relatives", {"relatives": "nu"}),
    ("data", {}),
    ("evaluate", {}),
]


@pytest.fixture(autouse=True)
def few_stops(monkeypatch):
    monkeypatch.setattr(reel, "stops_of", lambda slider, *_: [slider.value])


def newcomer(page, query, **more):
    return Tab(page, v=1, **{"data": "overlap", "examples": 1} | query | more)


def in_order(X):
    return np.array(sorted(np.asarray(X).round(4).tolist()))


def plots_of_slide(html):
    """The plots of its first frame."""
    packed = re.search(r'id="reel"[^>]*>([^<]+)', html.decode())[1]
    pieces = []
    for line in gzip.decompress(base64.b64decode(packed)).splitlines():
        pieces.append(json.loads(line, object_hook=lambda v: pieces[v["$"]] if "$" in v else v))

    def found(value):
        if isinstance(value, dict) and "figure" in value:
            return {value["key"]: value["figure"]}
        inner = value.values() if isinstance(value, dict) else value
        if not isinstance(value, dict | list):
            return {}
        return {key: figure for each in inner for key, figure in found(each).items()}

    return found(pieces[-1]["frames"][0])


def roles(figure):
    return {trace["meta"] for trace in figure["data"]}


def choices(tab):
    controls = parts.find(tab.sidebar, parts.Choice | parts.Slider)
    return {each.label: each.value for each in controls}


def planes(figures):
    """The points of each plot of the input plane."""
    return [
        in_order(places(each, "points"))
        for each in figures.values()
        if each["layout"].get("xaxis", {}).get("title", {}).get("text") in ("x₁", "x")
    ]


@pytest.mark.parametrize(
    ("page", "query"), [*(each[:2] for each in EXAMPLES), *OTHERS, ("lessons", None)]
)
def test_everything_on_a_page_describes_one_thing(page, query):
    tab = (newcomer(page, query) if query is not None else Tab(page, v=2, lesson="margins")).unfold(
        "sharing"
    )
    csv = io.BytesIO(tab.download("Points as CSV"))
    listed = in_order(np.loadtxt(csv, delimiter=",", skiprows=1, usecols=(0, 1), encoding="utf-8"))
    shown, figures = tab.settings, tab.figures

    linked = Tab(page, **dict(parse_qsl(tab.query)))
    assert (linked.settings.data, linked.settings.model) == (shown.data, shown.model)
    assert linked.figures == figures
    assert choices(linked) == choices(tab)
    assert tab.part("Points", parts.Slider).value == len(listed)

    slides = [each.label for each in tab.all(parts.Download) if each.name.endswith(".html")]
    assert slides
    drawn = [plots_of_slide(tab.download(label)) for label in slides]
    for each in (figures, *drawn):
        for points in planes(each):
            assert points == pytest.approx(listed, abs=2e-4)
    assert all(map(planes, drawn))
    for offline in drawn:
        for key in offline.keys() & figures.keys():
            assert roles(offline[key]) == roles(figures[key])
            if traces(figures[key], "support"):
                support = (in_order(places(each[key], "support")) for each in (offline, figures))
                assert next(support) == pytest.approx(next(support), abs=2e-4)


@pytest.mark.parametrize(("page", "query", "key", "kernel"), EXAMPLES)
def test_a_released_link_shows_its_example_with_a_sidebar_that_agrees(page, query, key, kernel):
    tab = newcomer(page, query)
    assert choices(tab)["Kernel"] == kernel
    if key != "regression":
        points = BLOBS if key == "one_class" else CIRCLES
        assert in_order(places(tab.figures[key], "points")) == pytest.approx(in_order(points))
    assert from_link(dict(parse_qsl(tab.query))).model == tab.settings.model
    tab.work = tab.answer.steps[-2]  # as Undo does
    tab.send()
    assert (tab.settings.data, tab.settings.model) == (Settings().data, Settings().model)


def test_choosing_a_linear_model_shows_it_and_not_the_example_again():
    tab = Tab("lift").set("Model", "Soft").go("playground").go("lift")
    assert (tab.settings.data.source, tab.settings.model.use_kernel) == ("circles", False)


def test_choosing_the_first_data_does_not_bring_the_circles():
    tab = newcomer("lift", {"data": "moons"}).send({"do": "choose_source", "value": "overlap"})
    assert tab.settings.data == DataSettings()


def test_nothing_of_the_screen_enters_a_slide():
    origin = compute.points(DataSettings()).origin
    windows = dict.fromkeys(("playground", "lift_plane"), (origin, Box(0, 0.2, 0, 0.2)))
    zoomed = Settings(screen=Screen(windows, frozenset({"sharing"}), "http://localhost/", True))
    for page in ("playground", "lift"):
        assert slide.slide(page, zoomed, "λ") == slide.slide(page, Settings(), "λ")


@pytest.mark.parametrize(
    ("view", "role"),
    [
        ({"line": (-1.3, 1.0, 1.0, -1.3)}, "own line"),
        ({"line": (-1.3, 1.0, 1.0, -1.3), "reveal": True}, "boundary"),
        ({"slack": True}, "slack"),
        ({"pinned": Pinned(DataSettings(seed=2), Settings().model)}, "pinned"),
        ({"test_points": True}, "test"),
    ],
)
def test_a_slide_drops_nothing_of_the_picture(view, role):
    tab = Tab(settings=Settings().with_view(**view)).unfold("sharing")
    offline = plots_of_slide(tab.download("λ"))["playground"]
    assert role in roles(offline)
    assert roles(offline) == roles(tab.figures["playground"])


def test_an_exercise_offers_no_slide_of_other_points():
    tab = Tab("lessons", lesson="exercises").unfold("sharing")
    assert not [each for each in tab.all(parts.Download) if each.name.startswith("svm-l")]
