"""A student does a course on a phone."""

from playwright.sync_api import expect

from svm_ui.hosts.command import commands
from svm_ui.lessons.serving import COURSE_VARIABLE
from tests.browser import plots

# The lowest of the pictures and controls, less the top of the bar that lies over the page's foot.
OVERHANG = """() => {
  const wanted = ".svm-stage, .svm-slider, .svm-choice, .svm-switch, .svm-entry, .svm-toolbar";
  const shown = document.querySelector(".svm-view-place, #view").querySelectorAll(wanted);
  const bar = document.querySelector(".svm-tucked-place")?.clientHeight ?? 0;
  return Math.max(...[...shown].map((n) => n.getBoundingClientRect().bottom)) + bar - innerHeight;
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


def test_a_phone_shows_a_steps_picture_with_its_controls(open_page):
    page = open_page("/lessons", **plots.PHONE)
    for title in ("Fix the scale at 1", "The conditions as a shape", "Buy width with slack"):
        plots.press(page, "Contents")
        page.get_by_role("button", name=title).click()
        expect(page.get_by_role("heading", name=title)).to_be_in_viewport()
        plots.settle(page)
        assert page.evaluate(OVERHANG) <= 0, title
