"""Writing a course in the app, as a teacher does."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from svm_ui import parts
from svm_ui.actions.request import Request
from svm_ui.compute import files
from svm_ui.lessons import archive
from svm_ui.lessons.catalogue import view_name
from svm_ui.lessons.courses import RESERVED, bundled
from svm_ui.lessons.reading import lesson_name
from svm_ui.lessons.revising import name_for
from svm_ui.respond import NoPage, respond
from tests.ui import driving
from tests.ui.birds import birds_file
from tests.ui.driving import Tab, figures, places

ADD = "Add this view as a step"


def course(tab):
    return tab.settings.lesson.manuscript.course


def steps(tab, lesson=0):
    return course(tab).lessons[lesson].steps


def add(tab):
    return tab.unfold("sharing").press(ADD)


def sign(tab, name):
    return tab.send(next(each for each in tab.all(parts.Button) if each.help == name).action)


def shown(tab):
    return next(each for each in parts.find(tab.main, parts.Group) if "view-place" in each.style)


def on_birds():
    """A finished course of one step, in the editor."""
    return add(Tab().upload(birds_file(), "birds.csv")).set("Title", "Three birds")


def zip_of(tab):
    return tab.set("Editor", "course").download("Download the course")


def opened(content, name="course.zip", tab=None):
    tab = tab.set("Editor", "course") if tab else Tab("lessons").press("Write or open a course")
    return tab.upload(content, name, "Open a course")


def test_a_first_screen_has_nothing_of_the_editor():
    for page in ("playground", "lessons"):
        labels = " ".join(each.label for each in parts.find(Tab(page).main, parts.Button))
        assert ADD not in labels
        assert "course" not in labels


def test_a_step_keeps_the_file_with_its_edits_and_the_pin():
    tab = Tab().upload(birds_file(), "birds.csv").press("Pin this boundary")
    editing = tab.all(parts.Plot)[0].tool
    tab.send(editing["delete"] | {"point": 2}).send({"do": "set_field", "name": "lam", "value": 9})
    before, picture = tab.settings, tab.figures["playground"]
    assert before.data.edits

    tab = opened(zip_of(add(tab).set("Title", "Birds"))).set("Editor", "steps")

    assert steps(tab)[0].data == "birds.csv"
    assert (tab.settings.data, tab.settings.view) == (before.data, before.view)
    for role in ("points", "boundary", "pinned"):
        assert places(tab.figures["playground"], role) == pytest.approx(places(picture, role))


@pytest.mark.parametrize("name", ["lift", "dual/proof", "kernels/gram", "relatives/regression"])
def test_a_step_keeps_the_page_its_tab_and_its_example(name):
    page, _, view = name.partition("/")
    tab = Tab(page).set("View", view) if view else Tab(page)
    before, own = tab.settings, tab.work["own"]
    add(tab)
    assert view_name("lessons", tab.settings) == name
    assert (tab.settings.data, tab.settings.model) == (before.data, before.model)
    assert tab.work["own"] == own


def test_a_second_file_goes_with_its_step():
    tab = Tab("evaluate").upload(birds_file(), "birds.csv")
    second = files.keep(birds_file(30))
    tab.send({"do": "set_fields", "value": {"second": ["birds.csv", second], "test_on": "file"}})
    (step,) = steps(add(tab))
    assert (step.data, step.second) == ("birds.csv", "birds-2.csv")
    assert tab.settings.evaluation.second.digest == second


def test_later_steps_take_one_click_and_say_where_they_went():
    tab = on_birds().go("dual")
    tab.unfolded = frozenset()
    tab.send().press(ADD)
    assert tab.page == "dual"
    assert "step 2 of “First lesson”" in tab.answer.message
    assert view_name("lessons", tab.go("lessons").settings) == "dual/points"


def test_a_bundled_step_is_added_with_its_panel():
    name, number = next(
        (each.name, number)
        for each in bundled().lessons
        for number, step in enumerate(each.steps, 1)
        if step.panel == "cover"
    )
    assert steps(add(Tab("lessons", lesson=name, step=number)))[0].panel == "cover"


@pytest.mark.parametrize("name", ["a.md", "course.toml", "../x:y?.csv", ".hid", "NUL", "Thumbs.db"])
def test_any_name_of_a_file_survives_the_zip(name):
    tab = add(Tab().upload(birds_file(), name)).set("Title", "Birds")
    assert course(opened(zip_of(tab))) == course(tab)


def test_a_file_goes_with_its_last_step():
    tab = on_birds().go("playground").upload(birds_file(30), "BIRDS.csv").press(ADD).go("lessons")
    assert [name for name, _ in course(tab).files] == ["birds.csv", "BIRDS-2.csv"]
    assert [name for name, _ in course(sign(tab, "Delete the step")).files] == ["birds.csv"]


def test_the_course_survives_other_work_and_enters_no_link():
    tab = on_birds()
    written = course(tab)
    assert tab.query == ""
    tab.press("Close the editor").press("Next").press("Reset this step")
    for page, query in (("lessons", "lesson=outlier&step=2"), ("playground", "v=1&data=moons")):
        tab.go(page).send({"do": "open_link", "query": query})
        assert "irds" not in tab.query
    older = Tab().unfold("sharing").download("Save everything")
    tab.upload(older, "older.json", "Open saved work").upload(birds_file(), "birds.csv")
    assert "keeps its own copy" in tab.press("Remove file").text
    assert course(tab) == written
    assert tab.press("Edit your course").settings.data.upload.name == "birds.csv"


def test_the_course_survives_a_damaged_place():
    tab = on_birds()
    tab.work["lesson"]["lam"] = "much"
    assert "cannot be opened" in tab.send().text
    assert steps(tab.send())[0].title == "Three birds"


@pytest.mark.parametrize("page", ["lessons", "dual"])
def test_saved_work_holds_an_unfinished_course_and_its_files(page, monkeypatch):
    tab = on_birds().set("Kind of question", "choices").go("playground").press("Remove file")
    saved = tab.go(page).download("Save everything")
    monkeypatch.setattr(files, "_copies", {})
    other = add(Tab()).upload(saved, "saved.json", "Open saved work")
    assert course(other.go("lessons")) == course(tab)
    assert other.settings.data.upload.name == "birds.csv"
    assert figures(shown(other))


def test_a_lost_file_is_named_and_can_be_mended(monkeypatch):
    tab = on_birds()
    (_, digest), *_ = course(tab).files
    monkeypatch.setattr(files, "_copies", {})
    asked = Request("lessons", tab.set("Editor", "course").work, download="my-course.zip")
    assert respond(asked) == NoPage(missing=digest)
    tab.send({"do": "forget_file", "digest": digest, "is_lost": True, "page": "playground"})
    assert "has lost “birds.csv”" in tab.text
    assert not tab.figures
    tab.go("playground").upload(birds_file(), "birds.csv").press("Retake step 1")
    assert figures(shown(tab.go("lessons")))


def test_words_are_previewed_as_typed_and_leave_the_picture_alone():
    tab = on_birds().send({"do": "set_field", "name": "lam", "value": 9})
    tab.set("Text", "A **wide** band <b> ")
    assert "<strong>wide</strong> band &lt;b&gt;" in tab.text
    assert tab.part("Text").value.endswith("> ")
    assert tab.settings.model.lam == 9
    assert "lam=9" in steps(tab.press("Retake the step"))[0].link
    assert "has changed" not in tab.text


def test_an_unfinished_step_is_pointed_out_and_holds_back_the_download():
    tab = on_birds().set("Kind of question", "number").set("Question", "How wide?")
    assert tab.part("Answer").remark
    assert "cannot be read" in tab.set("Right number", "2 +").part("Right number").remark
    assert "How wide?" in tab.text
    assert "From 1.5 to 2.5 counts" in tab.set("Right number", "2 +- 0.5").text
    tab.set("Answer", "Two.").set("Right number", "")
    assert tab.part("Kind of question").value == "number"
    tab.set("Kind of question", "choices").set("Choice 1", "Wide").set("Choice 2", "Narrow")
    assert "No choice is marked as right" in tab.text
    assert "Finish these first" in tab.set("Editor", "course").text
    assert "Download the course" not in [each.label for each in tab.all(parts.Download)]
    tab.press("Lesson 1, step 1").set("2 is right", True)
    assert steps(opened(zip_of(tab)))[0].choices == (("Wide", False), ("Narrow", True))


def test_only_what_the_view_has_can_be_ticked():
    tab = add(Tab()).unfold("editor shown")
    offered = dict(tab.part("Shown").options)
    assert offered["errors"] == "Training errors"
    assert "tube" not in offered
    tab.set("Shown", ["band"])
    assert [row[0] for row in next(parts.find(shown(tab), parts.Numbers)).rows] == ["Band width"]
    assert dict(tab.part("Shown").options) == offered
    tab.go("relatives").set("View", "nu").press(ADD).go("lessons")
    assert "bound" in dict(tab.part("Shown").options).keys() - offered.keys()


def test_steps_and_lessons_are_reordered():
    tab = sign(on_birds(), "Add this picture as a new step").set("Title", "Again")
    sign(tab, "Move the step earlier")
    assert [each.title for each in steps(tab)] == ["Again", "Three birds"]
    tab.set("Editor", "course").press("Add a lesson").set("Title of lesson 2", "Exercises")
    sign(tab, "Move lesson 2 up").press("2 steps")
    sign(tab, "Move the step earlier")
    lessons = {each.name: [one.title for one in each.steps] for each in course(tab).lessons}
    assert list(lessons.items()) == [("exercises-2", ["Again"]), ("first-lesson", ["Three birds"])]


def test_a_name_follows_its_title_until_the_course_comes_from_a_file():
    tab = on_birds().set("Editor", "course").set("Title of lesson 1", "Möwen & Finken!")
    assert course(tab).lessons[0].name == "möwen-finken"
    again = opened(zip_of(tab)).set("Title of lesson 1", "Gulls")
    assert course(again).lessons[0].name == "möwen-finken"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text() | st.sampled_from([*RESERVED, "Outlier", "3-d"]))
def test_a_name_can_be_a_file_and_a_link(title):
    name = name_for(title, ())
    assert lesson_name(f"1-{name}.md") == name not in ("", *RESERVED, "outlier")
    assert not set(name) & set('/\\:*?"<>|. ')


def test_a_copy_of_a_bundled_lesson_is_whole():
    original = next(each for each in bundled().lessons if each.name == "outlier")
    tab = Tab("lessons").press("Write or open a course").set("Copy a bundled lesson", "outlier")
    tab.set("Editor", "course").set("Included", ["outlier"]).set("Students' notation", "wbc")
    again = course(opened(zip_of(tab)))
    assert [each.steps for each in again.lessons] == [original.steps]
    assert (again.include, again.notation) == (("outlier",), "wbc")


def test_a_preview_goes_through_the_course_as_a_student_would():
    tab = sign(on_birds(), "Add this picture as a new step").set("Title", "Again").set("Step", 0)
    tab.set("Editor", "preview").press("Next")
    assert "Again" in driving.text(tab.main)
    assert tab.set("Editor", "steps").part("Title").value == "Again"


def test_a_mistake_names_its_place_and_the_course_stays():
    tab = on_birds()
    written, content = course(tab), archive.unzipped(zip_of(tab))
    del content["birds.csv"]
    opened(archive.zipped(content), tab=tab)
    assert "1-first-lesson.md" in tab.text
    assert "In step 1" in tab.text
    assert course(tab) == written


def test_a_zip_replaces_the_course_and_a_lesson_joins_it():
    tab = opened(zip_of(on_birds()), tab=add(Tab()))
    assert "replaces the course that you were writing" in tab.answer.message
    opened(b"# Moons\n## Two\nLink: /?v=1&data=moons\n", "2-moons.md", tab)
    assert [each.name for each in course(tab).lessons] == ["first-lesson", "moons"]


def test_too_much_text_is_refused_where_it_is_typed():
    tab = on_birds().set("Text", "long " * 90_000)
    assert tab.answer.refusal["control"] == "Text"
    assert steps(tab)[0].text == ""


def test_a_deleted_course_leaves_nothing():
    tab = on_birds().go("playground").press("Remove file").go("lessons")
    tab.set("Editor", "course").press("Delete the course")
    assert "sha256" not in json.dumps(tab.work)
    assert tab.settings.lesson.manuscript is None


def test_a_look_into_the_editor_leaves_no_course():
    tab = Tab("lessons").press("Write or open a course").press("Close the editor")
    assert tab.settings.lesson.manuscript is None


def test_a_table_with_no_classes_makes_a_step_of_regression():
    table = "dose,growth\n" + "".join(f"{x / 7:.3f},{(x / 9) ** 2:.3f}\n" for x in range(40))
    tab = Tab().upload(table.encode(), "doses.csv")
    (before,) = tab.figures.values()
    tab = opened(zip_of(add(tab).set("Title", "Doses"))).set("Editor", "steps")
    (after,) = tab.figures.values()
    assert places(after, "points") == pytest.approx(places(before, "points"))
    assert "has changed" not in tab.text


def test_a_course_stored_in_version_1_opens_whole():
    saved = Path(__file__).with_name("samples") / "course-being-written-v1.json"
    tab = Tab().unfold("sharing").upload(saved.read_bytes(), "saved.json", "Open saved work")
    assert (course(tab).title, course(tab).include) == ("Newts", ("outlier",))
    first, second = steps(tab)
    assert (first.number, first.shown, first.data) == ("2 +- 1", ("band",), "newts.csv")
    assert (second.choices, second.answer) == ((("Up", True), ("", False)), "")
    assert tab.part("Title").value == "Unfinished"
    assert len(places(tab.figures["playground"], "points")) == 6
