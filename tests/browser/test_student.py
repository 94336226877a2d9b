"""A student does a course on a phone."""

import re

import numpy as np
from playwright.sync_api import expect

from svm_ui.hosts.command import commands
from svm_ui.lessons.catalogue import places_of
from svm_ui.lessons.courses import bundled
from svm_ui.lessons.serving import COURSE_VARIABLE
from tests.browser import plots
from tests.browser.test_accessibility import AXE, violations

# The lowest of the pictures and controls, less the height of the screen.
OVERHANG = """() => {
  const wanted = ".svm-stage, .svm-slider, .svm-choice, .svm-switch, .svm-entry, .svm-toolbar";
  const shown = document.querySelector(".svm-view-place, #view").querySelectorAll(wanted);
  return Math.max(...[...shown].map((n) => n.getBoundingClientRect().bottom)) - innerHeight;
}"""
INNER_SCROLLS = """() => [...document.querySelectorAll(".svm-lesson :not(.svm-table, .svm-rules)")]
  .filter((n) => /auto|scroll/.test(getComputedStyle(n).overflowY)
    && n.scrollHeight > n.clientHeight + 1)
  .map((n) => n.className)"""
# As Chrome does it: each text node is replaced by an element.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.querySelector(".svm-main-place"), 4);
  const texts = [];
  while (walker.nextNode())
    if (walker.currentNode.parentElement.translate) texts.push(walker.currentNode);
  for (const text of texts) {
    const font = document.createElement("font");
    font.append(`«${text.data}»`);
    text.replaceWith(font);
  }
}"""
LESSON = """# Bands
## A number
Link: /?v=1&data=four&lam=0.1
Show: model, static
Predict: How wide?
Number: 1.41 ± 0.05
Answer: It is the root of two.
## Some choices
Link: /?v=1&data=four
Predict: Which are even?
Choices:
- [x] Two
- [ ] $x^3$
- [x] Four
Answer: They can be halved.
## Only words
Link: /?v=1&data=four
"""


def answer(page, typed):
    plots.type_into(page.get_by_label("Your answer"), typed)
    page.keyboard.press("Enter")


def test_the_static_site_answers_a_student_and_remembers(open_page, tmp_path, monkeypatch):
    (course := tmp_path / "course").mkdir()
    (course / "course.toml").write_text('title = "Newts"')
    (course / "bands.md").write_text(LESSON, encoding="utf-8")
    monkeypatch.setenv(COURSE_VARIABLE, str(course))
    commands.run(["site", str(tmp_path / "site")])
    page = open_page((tmp_path / "site" / "index.html").as_uri(), **plots.PHONE)
    page.get_by_role("link", name="Start").click()
    expect(page.get_by_role("slider")).to_be_in_viewport(ratio=1)
    assert page.evaluate(OVERHANG) <= 0

    said, fold = page.locator(".svm-question [role=status]"), page.get_by_text("Show the answer")
    answer(page, "wide")
    expect(said).to_contain_text("Type one number")
    expect(fold).to_be_hidden()
    answer(page, "2")
    expect(said).to_contain_text("Not right")
    expect(fold).to_be_in_viewport()
    answer(page, "1,4")
    expect(page.get_by_text("the root of two")).to_be_in_viewport()

    page.get_by_role("link", name="Contents").click()
    expect(page.get_by_role("link", name="A number done")).to_be_visible()
    page.get_by_role("link", name="Continue").click()
    for choice, verdict in (("Two", "Not right"), ("Four", "Right.")):
        page.get_by_role("checkbox", name=choice).check()
        page.get_by_role("button", name="Check").click()
        expect(said).to_contain_text(verdict)
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_role("heading", name="Only words")).to_be_visible()
    page.get_by_role("link", name="Contents").click()
    expect(page.get_by_text("3 of 3 steps done")).to_be_visible()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Clear my progress").click()
    expect(page.get_by_text("0 of 3 steps done")).to_be_visible()


def touch(page, start, end):
    session = page.context.new_cdp_session(page)
    path = [dict(zip("xy", each, strict=True)) for each in np.linspace(start, end, 6).tolist()]
    for kind, at in [
        ("touchStart", path[:1]),
        *(("touchMove", [each]) for each in path[1:]),
        ("touchEnd", []),
    ]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})
    plots.settle(page)


def test_a_newcomer_reaches_goals_by_touch_with_hints_and_terms(open_page):
    page = open_page("/", **plots.PHONE)
    plots.press(page, "Start here")
    expect(page.get_by_text("What this shows")).to_be_hidden()
    plots.settle(page, "lessons")
    touch(page, plots.pixel(page, 3.1, 1.25), plots.pixel(page, 3, 0.2))
    expect(page.get_by_text("That line is a rule")).to_be_visible()
    expect(page.locator(".svm-announcement")).to_have_text("Known points wrong: 0 of 16.")
    touch(page, plots.pixel(page, 3, 0.2), plots.pixel(page, 3.1, 1.25))
    expect(page.get_by_text("Not there yet")).to_be_visible()
    plots.wait_for_points(page, 16)

    for _ in range(3):
        plots.press(page, "Next")
    expect(page.get_by_role("heading", name="Only a few points")).to_be_in_viewport()
    page.locator(".svm-term", has_text="support vectors").first.tap()
    expect(page.get_by_text("A point that holds the line")).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name="turn a little").tap()
    for is_offered in (False, True):
        page.get_by_role("button", name="Check").tap()
        expect(page.locator(".svm-said")).to_contain_text("can push it")
        expect(page.locator(".svm-said")).to_contain_text("watch the width")
        expect(page.get_by_text("Show the answer")).to_be_visible(visible=is_offered)

    page.goto(page.url.replace("step=4", "step=11"))
    page.get_by_role("link", name="Try your own file").tap()
    plots.settle(page, "data")


def test_on_a_phone_every_step_is_one_scroll_and_passes_axe(open_page):
    plots.settle(page := open_page("/lessons", reduced_motion="reduce", **plots.PHONE))
    page.evaluate(AXE.read_text(encoding="utf-8"))
    page.add_style_tag(content=".imagelayer { display: none }")
    for place in places_of(bundled()):
        assert f"lesson={place.name}&step={place.step}" in page.url
        assert page.evaluate(INNER_SCROLLS) == [], place
        assert place.name != "start" or page.evaluate(OVERHANG) <= 0, place
        assert not re.search("hover|click", page.locator(".svm-lesson").inner_text(), re.IGNORECASE)
        assert not violations(page, ".svm-main-place"), place
        plots.press(page, "Next")


def test_a_translated_page_goes_on_and_keeps_its_formulas(open_page):
    plots.settle(page := open_page("/?v=2&data=blobs"))
    page.evaluate(TRANSLATE)
    plots.type_value(page, "λ", 30)
    plots.assert_is_exact(page, lam=30)
    expect(page.get_by_text("«Training errors»")).to_be_visible()
    expect(
        page.locator(".svm-numbers div", has_text="Band width").locator("dd > span > font")
    ).to_have_count(0)
    expect(page.locator(".katex").first).to_be_visible()
    expect(page.locator(".katex font")).to_have_count(0)
