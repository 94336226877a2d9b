"""A course's files: as they were released, as people save them, and with mistakes."""

import io
import shutil
import unicodedata
import zipfile
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from svm_core.errors import DataError
from svm_ui import compute
from svm_ui.compute import files
from svm_ui.lessons import archive
from svm_ui.lessons.archive import at_path, unzipped, zipped
from svm_ui.lessons.catalogue import titles
from svm_ui.lessons.courses import bundled, checked, read_course, teachable, unused_files
from svm_ui.lessons.serving import COURSE_VARIABLE, FOLDER_VARIABLE, served
from svm_ui.lessons.steps import link_of, settings_of
from svm_ui.lessons.writing import course_files
from svm_ui.settings.course import Course, Lesson, Step
from tests.ui.driving import Tab, places, uploaded

SAMPLE = Path(__file__).parent / "samples" / "course-v1"
FILES = at_path(SAMPLE)
LESSON = "1-newts.md"


def read(held):
    return checked(read_course(held, files.keep))


def edited(name, old, new):
    assert old.encode() in FILES[name]
    return FILES | {name: FILES[name].replace(old.encode(), new.encode(), 1)}


@pytest.fixture
def taught(tmp_path, monkeypatch):
    folder = shutil.copytree(SAMPLE, tmp_path / "course")
    monkeypatch.setenv(COURSE_VARIABLE, str(folder))
    return folder


def test_version_1_opens_whole():
    course = read(FILES)
    assert (course.title, course.notation) == ("Newts of the pond", "wbc")
    assert list(titles(course).items()) == [
        ("newts", "1. Two kinds of newt"),
        ("outlier", "2. One outlier"),
        ("exercises", "Exercises"),
    ]
    first, second, third = course.lessons[0].steps
    assert first.text.endswith("**length**.\nAnswer: this line is text.")
    assert (first.number, first.shown, first.data) == ("2 ± 0.05", ("band", "support"), "newts.csv")
    assert (second.choices, second.second) == ((("Yes", True), ("No", False)), "found.csv")
    assert (third.predict, third.shown) == ("", None)


def test_a_step_has_its_file_with_all_columns_and_names(taught):
    tab = Tab("lessons", lesson="newts")
    assert tab.settings.data.upload.name == "newts.csv"
    assert [each.name for each in compute.table(tab.settings.data).columns][2] == "spots"
    assert min(places(tab.figures["playground"], "support").tolist()) == [8, 3]
    assert tab.figures["playground"]["layout"]["xaxis"]["title"]["text"] == "length"
    assert "100" in Tab("lessons", lesson="newts", step=2).text


def test_a_changed_step_is_a_link_that_another_student_can_open(taught):
    tab = Tab("lessons", lesson="newts")
    tab.send({"do": "set_field", "name": "features", "value": ["spots", "mass"]})
    assert Tab("lessons", **dict(parse_qsl(tab.query))).settings == tab.settings
    own = uploaded("newts.csv", FILES["newts.csv"] + b"9;4;20;smooth\n")
    assert "spots" not in Tab("lessons", tab.settings.with_data(upload=own)).query


def test_an_edit_by_hand_shows_at_once_and_a_mistake_spares_the_other_pages(taught):
    assert served().title == "Newts of the pond"
    (taught / "course.toml").unlink()
    assert "no course.toml" in Tab("lessons").text
    assert Tab().figures


def test_regression_can_use_a_table_with_no_classes(taught):
    (taught / "2-sizes.md").write_text(
        "# Sizes\n## Fit\nLink: /relatives?v=1&data=upload&relatives=regression\nData: sizes.csv"
    )
    (taught / "sizes.csv").write_text("a,b\n" + "".join(f"{n},{n * n / 7}\n" for n in range(40)))
    checked(served())
    tab = Tab("lessons", lesson="sizes")
    (figure,) = tab.figures.values()
    assert places(figure, "points")[:, 0].max() == 39
    assert "data=upload" in link_of(tab.settings, "relatives")


def test_a_steps_link_holds_what_was_chosen_for_the_file():
    tab = Tab().upload(FILES["newts.csv"], "newts.csv")
    tab.send({"do": "set_fields", "value": {"reading": {"separator": ";"}, "positive": "smooth"}})
    tab.press("Pin").send({"do": "set_field", "name": "edits", "value": [[], [1], None]})
    assert tab.settings.data.edits
    step = Step("", "", link_of(tab.settings, "playground"), data="newts.csv")
    again = settings_of(step, {"newts.csv": tab.settings.data.upload.digest})
    assert (again.data, again.view) == (tab.settings.data, tab.settings.view)


@pytest.mark.parametrize(
    "save",
    [
        lambda name, content: (f"My course/{name}", content),
        lambda name, content: (f"My course\\{name}", content),
        lambda name, content: (name.replace("course", "Course").replace(".md", ".MD"), content),
        lambda name, content: (name, content if ".csv" in name else b"\xef\xbb\xbf" + content),
        lambda name, content: (
            name,
            content if ".csv" in name else content.replace(b"\n", b"\r\n"),
        ),
        lambda name, content: (name, content.replace(b"Data: newts.csv", b'Data: "Newts.CSV" ')),
        lambda name, content: (name, content.replace(b"title", b"Title")),
    ],
)
def test_a_zip_as_people_save_it_is_the_same_course(save):
    litter = {"__MACOSX/._course.toml": b"\0", ".DS_Store": b"\0", "README.md": b"Hello"}
    saved = dict(save(*each) for each in FILES.items()) | litter
    assert read(unzipped(zipped(saved))) == read(FILES)


def test_a_name_matches_however_its_accents_are_stored():
    held = edited(LESSON, "found.csv", "trouvé.csv")
    held[unicodedata.normalize("NFD", "trouvé.csv")] = held.pop("found.csv")
    assert len(read(held).files) == 2


def test_only_files_that_a_step_names_belong_to_the_course():
    held = FILES | {"grades.csv": b"name,grade\n"}
    assert [name for name, _ in read(held).files] == ["newts.csv", "found.csv"]
    assert unused_files(held, read(held)) == ["grades.csv"]


def test_words_outside_a_steps_text_are_kept():
    held = edited(LESSON, "Data: newts.csv\n", "Data: newts.csv\n\nAfterwards.\n")
    held[LESSON] = held[LESSON].replace(b"newt\n", b"newt\nBeforehand.\n", 1)
    text = read(held).lessons[0].steps[0].text
    assert text.startswith("Beforehand.")
    assert text.endswith("Afterwards.")


def test_a_lesson_outside_a_course_is_read_like_any_other(tmp_path, monkeypatch):
    (tmp_path / "old.md").write_text(
        "# Old\nFirst.\n## One\nData: 80 birds\nLink: /?v=1&data=four\n"
        "Predict: So?\nNumber: 2\nAnswer: So."
    )
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    (step,) = teachable(served()).lessons[-1].steps
    assert (step.text, step.predict, step.number) == ("First.\n\nData: 80 birds", "So?", "2")


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        (LESSON, "found.csv", "lost.csv", "step 2 .*newts.md., the course has no file “lost.csv”"),
        (LESSON, "found.csv", "../found.csv", "step 2.*, the course has no file"),
        (LESSON, "found.csv", "/etc/passwd", "step 2.*, the course has no file"),
        (LESSON, "Data: newts.csv", "", "step 1, the link lacks its file"),
        (LESSON, "data=upload", "data=moons", "step 1, the link does not use “newts.csv”"),
        (LESSON, "\\Answer", "Answer", "step 1.*, two lines begin with “Answer:”"),
        (LESSON, "- [x] Yes", "Yes", "step 2.*, put each choice on a line"),
        (LESSON, '"mass"', '"weight"', r"step 1 .*newts.md.*“newts.csv” cannot be shown.*weight"),
        ("course.toml", "version = 1", "version = 3", "course.toml, .*update this one"),
        ("course.toml", "title", "titel", "“titel” means nothing"),
        ("course.toml", '"Newts of the pond"', "“Newts”", "line 2.*straight quotes"),
        ("course.toml", '"wbc"', '"greek"', "set notation to"),
        ("course.toml", '"outlier"', '"../x"', "“../x” is no bundled lesson. Use start, margins, "),
    ],
)
def test_a_mistake_is_reported_with_its_place(name, old, new, said):
    with pytest.raises(DataError, match=said):
        read(edited(name, old, new))


@pytest.mark.parametrize("name", ["2-newts.md", "exercises.md"])
def test_each_lesson_needs_a_link_of_its_own(name):
    with pytest.raises(DataError, match=name):
        read(FILES | {name: FILES[LESSON]})


def test_a_folder_cannot_reach_outside_itself(taught, tmp_path):
    (tmp_path / "secret.csv").write_text("a,b")
    (taught / "more.csv").symlink_to(tmp_path / "secret.csv")
    with pytest.raises(DataError, match="links to a file elsewhere"):
        at_path(taught)


def test_the_size_is_limited():
    with pytest.raises(DataError, match="up to 25 MB"):
        unzipped(zipped(FILES | {"zeros.csv": bytes(archive.MAX_BYTES)}))
    with pytest.raises(DataError, match="up to 200 steps"):
        read(FILES | {"long.md": b"# Long" + b"\n## Step" * 200})
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_BZIP2) as unusual:
        unusual.writestr("course.toml", FILES["course.toml"])
    with pytest.raises(DataError, match="ordinary zip"):
        unzipped(packed.getvalue())


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.integers(0, len(zipped(FILES)) - 1), st.integers(0, 255))
def test_a_damaged_zip_is_read_or_refused_in_words(place, byte):
    whole = zipped(FILES)
    try:
        held = unzipped(whole[:place] + bytes([byte]) + whole[place + 1 :])
    except DataError:
        return
    assert set(held.values()) <= set(FILES.values())


PIECES = [
    "## ",
    "# ",
    "Answer:",
    "Data: ",
    "\\",
    "\n",
    "\n\n",
    "- [x] ",
    '"',
    "é",
    "\x7f",
    "a",
    " ",
]
WORDS = st.lists(st.sampled_from(PIECES), max_size=8).map(lambda each: "".join(each).strip() or "a")
LINES = WORDS.map(lambda text: " ".join(text.split()))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(LINES, WORDS, WORDS, WORDS, LINES, st.sampled_from([None, (), ("band",)]))
def test_any_words_survive_writing_and_reading(title, text, question, answer, choice, shown):
    choices = ((choice, True), ("Another", False))
    step = Step(title, text, "/?v=1&data=four", question, answer, choices=choices, shown=shown)
    course = Course(title, (Lesson("3-d", title, (step, replace(step, choices=()))),))
    assert read(unzipped(zipped(course_files(course, files.content)))) == course


def test_the_sample_and_the_bundled_lessons_survive_it_too():
    for course in (read(FILES), bundled()):
        assert read(course_files(course, files.content)) == course
