"""What patching leaves on the screen is what Plotly would draw."""

from pathlib import Path

import pytest

from tests.browser import plots

COMPARING = Path(__file__).with_name("comparing.js").read_text(encoding="utf-8")
MOONS = "v=1&data=moons&n=40&noise=0.7&kernelised=1&kernel=rbf(gamma=1)"
EXTRAS = "slack=1&test=1&line=[-1,0,1,0]&reveal=1"
PATCHED = """() => [...drawings].filter(([, { isPatched }]) => isPatched)
  .map(([plot]) => plot.closest("[data-plot]").dataset.plot)"""

# For each page: a view, the role that is dragged or the slider that is moved, and how many plots
# must then be patched.
GESTURES = {
    "": [("", "handle", 1), ("", "points", 1)],
    "dual": [
        ("Point by point", "λ", 2),
        ("Primal and dual", "γ", 1),
        ("The proof", "λ", 2),
        ("A prediction", "handle", 2),
        ("The λ path", "λ", 1),
        ("Watch it solve", "λ", 1),
    ],
    "kernels": [
        ("Build a kernel", "γ", 1),
        ("Similarity", "handle", 1),
        ("Gram matrix", "γ", 2),
        ("Kernel trick", "handle", 1),
        ("RBF as a series", "γ", 3),
    ],
    "relatives": [
        ("Losses and rivals", "points", 2),
        ("ν-SVM", "points", 1),
        ("Regression", "points", 1),
        ("One class", "points", 1),
    ],
    "evaluate": [("Score", "λ", 1), ("Errors", "λ", 4), ("Threshold", "λ", 2)],
}


def choose(page, name):
    page.get_by_role("radio", name=name).click()
    plots.settle(page)


def grip(page, gesture):
    """The place on the screen of a slider's knob, or of the first point with a role."""
    if gesture in {"λ", "γ"}:
        return page.get_by_role("slider", name=gesture).first.evaluate(
            """(range) => {
              const { x, y, width, height } = range.getBoundingClientRect();
              const share = (range.value - range.min) / (range.max - range.min);
              return [x + 8 + share * (width - 16), y + height / 2];
            }"""
        )
    key = page.locator("[data-plot]:has(.svm-editable)").first.get_attribute("data-plot")
    trace = plots.read(page, key, f"plot.data.find(({{ meta }}) => meta === '{gesture}')")
    return plots.pixel(page, trace["x"][0], trace["y"][0], key)


def move_until_drawn(page, x, y):
    page.evaluate("drawings.clear()")
    page.mouse.move(x, y)
    page.wait_for_function("drawings.size === document.querySelectorAll('.svm-plot').length")


def faults_of_gesture(page, gesture, count):
    x, y = grip(page, gesture)
    page.mouse.move(x, y)
    page.mouse.down()
    patched, faults = set(), []
    for way in (8, 12, 40, 44):
        move_until_drawn(page, x + way, y - way / 2)
        if way in {12, 44}:
            patched |= set(page.evaluate(PATCHED))
            faults += page.evaluate("faults()")
    if len(patched) < count:
        faults.append(f"only {patched} patched")
    # Back at the start, Plotly sees no change, and must still undo what was patched.
    page.mouse.move(x, y)
    page.mouse.up()
    plots.settle(page)
    return faults + [f"released, {fault}" for fault in page.evaluate("faults()")]


@pytest.mark.parametrize("name", GESTURES)
def test_a_gesture_shows_what_a_full_drawing_shows(open_page, name):
    plots.settle(page := open_page(f"/{name}?{MOONS}&{EXTRAS}", script=COMPARING))
    faults = []
    for view, gesture, count in GESTURES[name]:
        if view:
            choose(page, view)
        faults += [f"{view}: {fault}" for fault in faults_of_gesture(page, gesture, count)]
    assert not faults, "\n".join(faults)


def test_a_film_shows_what_a_full_drawing_shows(open_page):
    plots.settle(page := open_page(f"/dual?{MOONS}", script=COMPARING))
    for name in ("The λ path", "Watch it solve", "SMO", "Pegasos"):
        choose(page, name)
        page.get_by_role("button", name="Play").click()
        for _ in range(2):
            page.evaluate("drawings.clear()")
            page.wait_for_function(f"({PATCHED})().length")
            assert page.evaluate("faults()") == []


def test_a_throw_in_patching_leads_to_a_full_drawing(open_page):
    plots.settle(page := open_page(f"/?{MOONS}", script=COMPARING))
    x, y = grip(page, "points")
    page.mouse.move(x, y)
    page.mouse.down()
    for way in (8, 12):
        move_until_drawn(page, x + way, y)
    assert page.evaluate(PATCHED) == ["playground"]
    page.locator(".imagelayer image").evaluate(
        "(image) => { image.getAttribute = () => { delete image.getAttribute; throw Error(); }; }"
    )
    move_until_drawn(page, x + 60, y)
    assert page.evaluate(PATCHED) == []
    assert page.evaluate("faults()") == []
