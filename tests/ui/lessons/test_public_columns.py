"""A published course holds only the columns that its steps use, and shows the same numbers."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from svm_core.errors import DataError
from svm_core.files.reading import read_table
from svm_ui.compute import files
from svm_ui.hosts.browser.taught import COURSE, course_zip, teaching
from svm_ui.lessons.archive import unzipped, zipped
from svm_ui.lessons.courses import read_course
from svm_ui.lessons.publishing import published
from svm_ui.lessons.writing import course_files
from svm_ui.parts import Numbers, find
from tests.ui.driving import Tab, figures, places

SECRETS = ("Pupil", "Elm Street", "address", "Confidential")
LINKS = {
    'data=upload&features=["essay","exam"]&wide=1&point=7': {"essay", "exam", "result"},
    "evaluate?data=upload&wide=1&impute=1": {"essay", "exam", "salary", "result"},
    "evaluate?data=upload&kernelised=1&standardise=1": None,
    "relatives?data=upload&relatives=regression&xy=[0,1]": {"essay", "exam"},
    'data=upload&features=["essay","exam"]&test_on=file': {"essay", "exam", "result"},
}


def marks(seed=0, count=90):
    """Each pupil has two rows, and the marks are coarse, so that rows look alike."""
    random, lines = (
        np.random.default_rng(seed),
        ["Confidential", "", "student_id;address;essay;exam;salary;result"],
    )
    for row in range(count):
        essay, exam, who = *random.integers(1, 7, 2), 1000 * seed + row // 2
        result = "pass" if essay + exam + random.normal() > 7 else "fail"
        lines.append(
            f"Pupil {who};{who} Elm Street {row};{essay},5;{exam};{random.integers(9999)};{result}"
        )
    return "\n".join(lines).encode()


def course_with(link, manifest=""):
    page, _, query = link.rpartition("?")
    second = "Second file: more.csv" * ("test_on" in link)
    lesson = f"# L\n## S\nLink: /{page}?v=2&{query}\nData: marks.csv\n{second}"
    given = {"course.toml": f'title = "T"\n{manifest}'.encode(), "a.md": lesson.encode()}
    more = marks(1, 30) + b"\n" + marks().split(b"\n")[5]
    return read_course(given | {"marks.csv": marks(), "more.csv": more}, files.keep)


def shown(content):
    with teaching({COURSE: content}):
        view = Tab("lessons", v=2, lesson="a", step=1).view
    (figure,) = figures(view).values()
    return (
        [each.rows for each in find(view, Numbers)],
        places(figure, "points").tolist(),
        places(figure, "boundary" if "boundary" in str(figure) else "points").tolist(),
    )


@pytest.mark.parametrize("link", LINKS)
def test_only_used_columns_are_public_and_the_step_is_the_same(link):
    course = course_with(link)
    public = unzipped(content := course_zip(course))
    assert not any(secret.encode() in each for each in public.values() for secret in SECRETS)
    assert shown(content) == shown(zipped(course_files(course, files.content)))
    for name in public.keys() & {"marks.csv", "more.csv"} if LINKS[link] else ():
        assert set(read_table(public[name]).names) == LINKS[link]
    assert course_files(course, files.content)["marks.csv"] == marks()
    reopened = read_course(public, files.keep)
    assert published(reopened).files == reopened.files


def test_the_teacher_can_make_more_public_in_the_file_or_the_editor():
    link = next(iter(LINKS))
    course = course_with(link, '[public]\n"marks.csv" = ["address"]')
    assert b"Elm Street" in unzipped(course_zip(course))["marks.csv"]
    tab = Tab("lessons").press("Write or open")
    tab.upload(
        zipped(course_files(replace(course, public=()), files.content)), "a.zip", "Open a course"
    )
    assert "every row of 'essay', 'exam' and 'result'." in tab.text
    tab.set("Also publish", ["address"])
    assert read_course(unzipped(tab.download("Download the course")), files.keep) == course


def test_a_changed_step_begins_afresh_in_a_tab_that_had_the_old_one():
    def site(link):
        return {
            COURSE: zipped(
                {"course.toml": b'title = "T"', "a.md": f"# L\n## S\nLink: {link}".encode()}
            )
        }

    with teaching(site("/?v=2&data=blobs")):
        tab = Tab("lessons", v=2, lesson="a", step=1).set("λ", 3)
        assert tab.send().settings.model.lam == 3
    with teaching(site("/?v=2&data=moons")):
        assert (tab.send().settings.data.source, tab.settings.model.lam) == ("moons", 1)
        assert "has been changed" in tab.text


def test_work_saved_on_a_teachers_step_opens_with_its_picture_and_the_students_file():
    with teaching(taught := {COURSE: course_zip(course_with(next(iter(LINKS))))}):
        tab = Tab().upload(b"x,z,kind\n0,0,a\n0,1,a\n3,2,b\n4,2,b\n", "mine.csv").go("lessons")
        saved = (
            tab.send({"do": "go_to_step", "value": "a", "step": 1})
            .unfold("sharing")
            .download("Save everything")
        )
    elsewhere = Tab().upload(saved)
    assert len(places(elsewhere.figures["playground"], "points")) == 90
    with teaching(taught):
        again = Tab().upload(saved)
        assert (again.page, len(places(again.figures["playground"], "points"))) == ("lessons", 90)
        assert again.go("playground").settings.data.upload.name == "mine.csv"
    assert b"mine.csv" in saved


def test_version_1_of_an_extract_opens_and_a_damaged_one_is_refused():
    content = (Path(__file__).parent / "samples" / "extract-v1.csv").read_bytes()
    table = read_table(content)
    length = table.column("length")
    assert (table.lines.tolist(), table.findings["groups"].tolist()) == ([4, 7], [0, 0])
    assert (length.numbers[0], length.unit, length.missing.tolist()) == (1.5, "mm", [False, True])
    for end in range(25, len(content) - 9):
        with pytest.raises(DataError, match="published course"):
            read_table(content[:end])
