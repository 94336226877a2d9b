"""Uses the browser edition. `test_browser_edition.py` runs it, in a Python of its own."""

import json
import re
import sys
from pathlib import Path

from svm_ui import parts
from svm_ui.actions import sets
from svm_ui.pages import VIEWS
from tests.ui.as_browser import install
from tests.ui.driving import Tab, text, traces


def lessons(wbc):
    """What each view says as the steps are done as written, in the app or in the browser."""
    said = {}

    def step(name, number):
        return Tab("lessons", v=1, lesson=name, step=number, wbc=wbc)

    def note(name, tab):
        said[name] = text(tab.view)
        return tab

    def choose(tab, preset):
        (presets,) = (each for each in parts.find(tab.main, parts.Choice) if each.label == "Model")
        return tab.send(next(action for name, _, action in presets.options if name == preset))

    knob = "C" if wbc else "λ"
    note("soft line", choose(note("islands", step("rbf", 2)), "Soft"))

    tab = note("narrow", step("rbf", 3))
    note("another knob", note("middle", tab.set("γ", 2.2)).set(knob, 100))
    curves = tab.figures["gamma_errors"]["data"]
    said["curves"] = [each["y"] for each in curves]

    tab = note("moons", step("choosing", 1))
    note("kernel", choose(tab, "Kernel"))
    note("eager", tab.set("γ", 30).set("Hard margin", True))

    tab = note("tuning", step("choosing", 2))
    for cell in (3, 40):
        (plot,) = parts.find(tab.view, parts.Plot)
        note(f"cell {cell}", tab.send(plot.tool["cells"][cell]))
        said[f"query {cell}"] = tab.query
    note("best", tab.press("Adopt the best"))

    note("standardised", note("wines", step("choosing", 3)).set("Standardise", True))

    tab = note("pegasos", step("smo", 4))
    said["races"] = [each["name"] for each in traces(tab.figures["pegasos"], "race")]
    note("interior", tab.send(sets(method="interior")))
    return said


def evaluated():
    """What each view of Evaluate says, for two classes and for many."""
    said = []
    for query in (
        {"data": "moons", "n": 80, "kernelised": 1},
        {"data": "imbalanced", "n": 90, "weighted": 1},
        {"data": "wine", "standardise": 1},
    ):
        for view in (each for each in VIEWS if each.startswith("evaluate")):
            tab = Tab("evaluate", v=2, evaluate=view.partition("/")[2], **query)
            if tab.settings.evaluation.view == "validate":
                tab.press("Run")
            said.append(re.sub(r"duality gap [^\s)]+", "", text(tab.view)))  # which is rounding
    return said


def limits():
    for query in ({}, {"kernelised": 1}):
        tab = Tab(v=1, data="overlap", n=3000, noise=0, **query)
        assert "There are 3,000 points, and the limit in a browser is 2,000." in tab.text
        assert tab.settings.data.size == 3000
        assert tab.part("Points").scale.high == 2000
    assert " of 2,000" in tab.press("Use a stratified sample of 2,000").text
    (plot,) = tab.all(parts.Plot)
    add = {"do": "add", "revision": plot.figure["layout"]["uirevision"], "x": 0, "y": 0, "sign": 1}
    assert "Undo, or delete 1 point." in tab.send(add).text

    tab = Tab("relatives", v=1, data="overlap", n=3000, relatives="one-class")
    assert tab.part("Use a stratified sample of 2,000")
    tab = Tab("relatives", v=1, data="overlap", relatives="regression", curve_n=3000)
    assert "the limit in a browser is 2,000" in tab.text
    assert " of 2,000" in tab.press("Use 2,000 points").text

    rows = "".join(f"{n % 97},{n % 89},{'ab'[n % 2]}\n" for n in range(2500))
    tab = Tab().upload(f"x,z,kind\n{rows}".encode())
    assert "It has 2,500 points, and the limit in a browser is 2,000." in tab.text


def what_is_lacking():
    tab = Tab().upload(b"x,z,kind\n0,0,a\n0,1,a\n3,2,b\n4,2,b\n")
    assert "never leaves this device" in tab.text
    tab.go("evaluate").unfold("sharing")
    saved = json.loads(tab.download("Save everything"))
    assert (saved["page"], saved["upload"]["name"]) == ("evaluate", "file.csv")

    tab = Tab("dual", v=1, data="overlap", seed=2, dual="solve").unfold("sharing")
    assert "come from cvxopt" in tab.text
    assert "--classroom" not in tab.text
    assert 'src="http://localhost/embed-dual.html?v=2&amp;' in tab.part("Frame").text
    assert "smo" in tab.press("Watch SMO instead").figures
    assert "never settle" in tab.set("Method", "perceptron").text

    tab = Tab("lessons", v=1, lesson="exercises")
    assert [each.label for each in tab.all(parts.Download)] == ["A sheet to print"]
    assert "svm-playground key" not in tab.text


if __name__ == "__main__":
    install(Path(sys.argv[1]))
    for check in (limits, what_is_lacking):
        check()
    json.dump([lessons(0), lessons(1), evaluated()], sys.stdout)
