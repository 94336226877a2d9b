"""A seeded walk through a teacher's week: nothing written is gone, and nothing unused is public."""

import random
import re
from xml.etree import ElementTree

from playwright.sync_api import expect

from svm_ui.compute import files
from svm_ui.hosts.browser.taught import course_zip
from svm_ui.lessons.archive import unzipped
from svm_ui.lessons.courses import read_course
from tests.browser import plots
from tests.ui.driving import APP
from tests.ui.lessons.test_public_columns import SECRETS, marks


class Teacher:
    def __init__(self, page):
        self.page, self.texts, self.at = page, [""], 0
        plots.settle(page)
        plots.upload(page, marks(), "marks.csv")
        plots.unfold(page, "Share and save")
        plots.press(page, "Add this view as a step")
        self.box("Title").press_sequentially("One")
        self.write()

    def box(self, label):
        return self.page.get_by_label(label, exact=True)

    def choose(self, name):
        self.page.get_by_role("radio", name=name, exact=True).click()
        plots.settle(self.page, "lessons")

    def write(self):
        self.box("Text").press("End")
        self.box("Text").press_sequentially(word := f"w{random.randrange(999)}")
        self.texts[self.at] += word
        plots.settle(self.page, "lessons")

    def add_step(self):
        plots.press(self.page, "Add this picture as a new step")
        self.texts, self.at = [*self.texts, ""], len(self.texts)
        self.box("Title").press_sequentially("More")
        self.write()

    def move_and_undo(self):
        before = self.texts[self.at]
        self.box("Text").blur()  # which ends a run of keystrokes
        self.box("Text").press_sequentially("x")
        self.choose(str(random.randrange(len(self.texts)) + 1))
        self.page.locator(".svm-editor-head").get_by_role("button", name="Undo").click()
        expect(self.box("Text")).to_have_value(before)

    def reload(self):
        self.page.reload()

    def close(self):
        context, home = self.page.context, re.sub("/lessons.*", "/", self.page.url)
        self.page.close()
        self.page = context.new_page()
        self.page.goto(home)
        self.page.get_by_role("button", name="Go on writing").click()

    def duplicate(self):
        """The copy deletes its course and its file, with all that Undo holds of them."""
        with self.page.expect_popup() as popup:
            self.page.evaluate("void open(location.href)")
        plots.settle(copy := popup.value)
        plots.go(copy, "Playground")
        if (remove := copy.get_by_role("button", name="Remove file")).count():
            remove.click()
            plots.settle(copy)
        copy.close()
        self.reload()

    def publish(self):
        self.choose("Course")
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Download the course").click()
        kept = unzipped(download.value.path().read_bytes())
        course = read_course(kept, files.keep)
        assert [step.text for step in course.lessons[0].steps] == self.texts
        assert kept["marks.csv"] == marks()
        public = unzipped(course_zip(course)).values()
        assert not any(secret.encode() in each for each in public for secret in SECRETS)
        self.choose("Steps")


def test_nothing_written_is_gone_and_nothing_unused_is_public(open_page, server):
    random.seed(3)
    moves = ["write", "add_step", "move_and_undo", "reload", "close", "duplicate", "publish"] * 2
    random.shuffle(moves)
    teacher = Teacher(open_page())
    for move in [*moves, "publish"]:
        getattr(teacher, move)()
        plots.settle(teacher.page, "lessons")
        expect(teacher.box("Text")).to_have_value(teacher.texts[teacher.at])
    (page := teacher.page.context.new_page()).goto(server)
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget it").click()
    expect(page.locator(".svm-drafts")).to_have_count(0)
    assert "marks" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_figure_is_saved_at_a_size_with_its_own_labels_and_as_a_grid(open_page):
    plots.settle(page := open_page("/?v=2&data=moons&kernelised=1", "dark"))

    def saved():
        with page.expect_download() as download:
            page.get_by_role("button", name="SVG drawing").click()
        return download.value.path().read_text("utf-8")

    page.get_by_role("button", name="Save figure").click()
    page.get_by_label("Size").select_option("One column, 8.5 cm")
    page.get_by_label("Title").press_sequentially("Moons <b>1</b>")
    page.get_by_label("Label across").press_sequentially("mass")
    drawing = saved()
    root = ElementTree.fromstring(drawing)
    assert (root.get("width"), "font-size: 11px" in drawing) == ("320", True)
    assert {"Moons <b>1</b>", "mass"} <= set(root.itertext())
    assert "rgb(241, 243, 248)" not in drawing  # the dark theme's ink

    page.get_by_role("button", name="Save figure").click()
    page.get_by_label("A grid of fits").select_option("γ")
    plots.type_into(page.get_by_label("Up to nine values"), "1")
    page.get_by_role("button", name="SVG drawing").click()
    expect(page.get_by_text("Give 2 to 9 values")).to_be_visible()
    plots.type_into(page.get_by_label("Up to nine values"), "1, 2, 30")
    assert re.findall(">γ = (\\d+)<", saved()) == ["1", "2", "30"]


def test_version_1_of_a_draft_opens(open_page):
    draft = (APP.parent / "tests/ui/lessons/samples/draft-v1.json").read_text("utf-8")
    page = open_page("/_stcore/health")
    page.evaluate("(draft) => (localStorage['svm-playground draft a'] = draft)", draft)
    page.goto(page.url.partition("_stcore")[0])
    page.get_by_role("button", name="Go on writing").click()
    expect(page.get_by_label("Text", exact=True)).to_have_value("Four points.")
