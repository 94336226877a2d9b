"""Every page, with its folds open, by keyboard alone and under axe-core's rules."""

from pathlib import Path

import pytest

from tests.browser import plots

AXE = Path(__file__).resolve().parents[2] / "node_modules" / "axe-core" / "axe.min.js"
START = "/?v=1&data=overlap&n=12&kernelised=1"

# Notes the control that has the focus and all that Tab should reach, and says what to press next.
STEP = """(root) => {
  const controls = "a[href], button, input, select, textarea, summary, [tabindex]";
  const isStop = (node) =>
    node.tabIndex >= 0 && !node.disabled && !node.matches("[type=radio]:not(:checked)") &&
    node.checkVisibility({ visibilityProperty: true });
  const here = document.activeElement;
  const stops = [...root.querySelectorAll(`.svm-place :is(${controls})`)].filter(isStop);
  for (const stop of stops) if (!walk.has(stop)) walk.set(stop, false);
  if (!here.closest(".svm-place") || !root.contains(here)) return "done";
  const isFirstVisit = !walk.get(here);
  walk.set(here, true);
  if (here.matches("details:not([open]) > summary") && isFirstVisit) return "Enter";
  const isLastInDialog = here === stops.findLast((stop) => stop.closest("dialog"));
  return isLastInDialog ? "Escape" : "Tab";
}"""
MISSED = """[...walk].filter(([node, isReached]) => !isReached && node.isConnected)
                    .map(([node]) => node.outerHTML.slice(0, 200))"""


def tab_through(page, root):
    """Returns how many controls were reached."""
    page.evaluate("window.walk = new Map()")
    root.locator(".svm-place").locator("button, summary, select, input").locator(
        "visible=true"
    ).first.focus()
    for _ in range(200):
        key = root.evaluate(STEP)
        if key == "done":
            assert page.evaluate(MISSED) == []
            return page.evaluate("walk.size")
        page.keyboard.press(key)
        if key != "Tab":
            plots.settle_folds(page)
    pytest.fail(f"Tab is trapped at {page.evaluate('document.activeElement.outerHTML')}")


def test_tab_reaches_every_control_of_every_page_and_fold(open_page):
    plots.settle(page := open_page(START))
    assert tab_through(page, page.get_by_test_id("stSidebar")) > 25
    for title in (each.title for each in plots.PAGES.values()):
        plots.go(page, title)
        assert tab_through(page, page.get_by_test_id("stMain")) > 3, title


def violations(page, within):
    """Streamlit's own markup is outside our places."""
    found = page.evaluate(
        "(within) => axe.run(within, { resultTypes: ['violations'] }).then((r) => r.violations)",
        within,
    )
    return {
        f"{rule['id']}: {node['html'][:120]} {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    }


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_any_page(open_page, theme):
    page = open_page(START, theme)
    plots.settle(page)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    # A plot's shading is clipped, but axe thinks that it covers the words nearby, and skips them.
    page.add_style_tag(content=".imagelayer { display: none }")
    plots.type_value(page, "λ", "many")
    plots.unfold(page, "More settings")
    found = violations(page, ".svm-sidebar-place")
    for title, within in (("Overlapping blobs", ".svm-picker"), ("Share and save", "dialog[open]")):
        plots.unfold(page, title)
        found |= violations(page, within)
        page.keyboard.press("Escape")
    for title in (each.title for each in plots.PAGES.values()):
        plots.go(page, title)
        page.get_by_test_id("stMain").locator(".svm-fold:not(.svm-dialog)").evaluate_all(
            "(folds) => folds.forEach((fold) => (fold.open = true))"
        )
        plots.settle_folds(page)
        found |= violations(page, "[data-testid=stMain] .svm-place")
    assert not found, "\n".join(sorted(found))
