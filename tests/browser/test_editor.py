"""Writing a course with real keys."""

from playwright.sync_api import expect

from svm_ui.lessons.archive import unzipped
from tests.browser import plots
from tests.browser.test_accessibility import AXE, violations
from tests.ui.birds import birds_file

TEXT = "Each dot is a bird, and **the band** parts them."


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).click()
    plots.settle(page)


def test_a_teacher_writes_undoes_reloads_previews_and_downloads(open_page):
    plots.settle(page := open_page())
    plots.upload(page, birds_file(), "birds.csv")
    plots.unfold(page, "Share and save")
    page.get_by_role("button", name="Add this view as a step").click()
    title, text = (page.get_by_label(name, exact=True) for name in ("Title", "Text"))
    title.press_sequentially("Two kinds")
    page.keyboard.press("Tab")
    page.keyboard.type(TEXT, delay=15)
    plots.settle(page)
    page.keyboard.press("Home")
    page.keyboard.type("Look. ", delay=60)
    expect(page.locator(".svm-prose", has_text="Look. Each dot").locator("strong")).to_be_visible()
    expect(text).to_be_focused()

    tools = page.locator(".svm-editor-head")
    tools.get_by_role("button", name="Undo").click()
    expect(text).to_have_value("")
    expect(title).to_have_value("Two kinds")
    tools.get_by_role("button", name="Redo").click()
    choose(page, "Number")
    for label, typed in (("Question", "How many?"), ("Right number", "9 +- 1"), ("Answer", "Nine")):
        page.locator(".svm-step-form").get_by_role("textbox", name=label).press_sequentially(typed)
    page.reload()
    expect(text).to_have_value(f"Look. {TEXT}")
    plots.unfold(page, "Numbers and controls")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    assert not violations(page, ".svm-step-form, .svm-offer")

    choose(page, "On a phone")
    assert page.locator(".svm-screen").evaluate("(screen) => screen.clientWidth") == 390
    page.get_by_label("Your answer").press_sequentially("10\n")
    expect(page.get_by_text("✓ Right.")).to_be_visible()

    choose(page, "Course")
    assert not violations(page, ".svm-course-form")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the course").click()
    files = unzipped(download.value.path().read_bytes())
    assert files["birds.csv"] == birds_file()
    assert f"Look. {TEXT}" in files["1-first-lesson.md"].decode()
