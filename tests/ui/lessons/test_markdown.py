"""Lessons as teachers write them in Markdown."""

import io
import re
import zipfile
from html import unescape

import pytest

from svm_core.errors import DataError
from svm_ui.compute import files
from svm_ui.lessons.archive import IN_A_SITE, in_folder, unzipped, zipped
from svm_ui.lessons.courses import checked, read_course, teachable
from svm_ui.lessons.mistakes import mistakes_of
from svm_ui.lessons.prose import prose
from svm_ui.lessons.reading import read_lesson
from svm_ui.lessons.writing import course_files
from svm_ui.settings.notation import Notation

LINK, MANIFEST = "Link: /?v=1&data=blobs\n", {"course.toml": b'title = "T"'}


def course(body, **more):
    return read_course(MANIFEST | {"one.md": f"# L\n## S\n{body}".encode()} | more, files.keep)


def step(body):
    (only,) = course(body).lessons[0].steps
    return only


def formulas(markdown, uses_c=False):
    html = prose(markdown, Notation(uses_c)).html
    return [unescape(each) for each in re.findall(r'class="math \w+">(.*?)</', html, re.DOTALL)]


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("It costs $500 and then $20, so $C$ differs.", ["C"]),
        ("From $5-$10.\n\nOr 5$ and 20$.\n\nOr $ 5 and $ 6.\n\nIn US$ and CA$.", []),
        ("Pay $5 (or $6), see `$x$`, and \\$y\\$.", []),
        ("$ x + 1 $ and $2x$ and $1$", ["x + 1", "2x", "1"]),
        (r"So \(a_1\), and \[ b^2 \], but not \[1\].", ["a_1", "b^2"]),
        ("It is\n$$\na\n+ b\n$$\nand no more.", ["a\n+ b"]),
        ("It is $$\na\n- b\n$$, then.", ["a\n- b"]),
        ("It is\n\\[\na\n=\nb\n\\]", ["a\n=\nb"]),
        ("> $$\n> a\n> $$", ["a"]),
        ("```\n$$\na\n$$\n```", []),
    ],
)
def test_formulas_are_told_from_prices_and_code(markdown, expected):
    assert formulas(markdown) == expected


def test_the_notation_changes_only_symbols():
    kept = ["Η θεωρία, το λάθος", "`θ_max`", "https://e.org/θ/theta_0", "`[[a || b]]`"]
    html = prose(" ".join([*kept, "θ·x + θ₀, [[λ || C]]"]), Notation(uses_c=True)).html
    assert all(each.strip("`") in html for each in [*kept, "w·x + b, C"])
    assert formulas(r"$\theta_{0} \theta_1 \vartheta_0$", True) == [r"{b} {w}_1 \vartheta_0"]


@pytest.mark.parametrize("fence", ["```", "~~~~"])
def test_code_holds_no_heading_and_no_label(fence):
    code = f"{fence}\n## 7\nAnswer: 3\nLink: x\n{fence}"
    assert step(f"{code}\nAfter.\n{LINK}").text == f"{code}\nAfter."


def test_a_fence_that_is_left_open_hides_no_step():
    (lesson,) = course(f"```\n{LINK}## Two\n{LINK}").lessons
    assert len(lesson.steps) == 2
    assert "close the code" in lesson.mistake


@pytest.mark.parametrize("form", ["{}:", "**{}:**", "**{}**:", "__{}__:"])
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
def test_a_label_is_understood_in_any_case_and_in_bold(form, case):
    lines = {
        "link": "/?v=1&data=xor",
        "show": "Band",
        "predict": "Q",
        "number": "41",
        "answer": "A",
    }
    written = "".join(f"{form.format(case(label))} {value}\n" for label, value in lines.items())
    found = step(written)
    assert (found.text, found.shown, found.number, found.answer) == ("", ("band",), "41", "A")


@pytest.mark.parametrize(
    "line",
    ["**Data:** we measured newts.", "show: that it is so", "Goal: learn margins", "Hint: look."],
)
def test_words_that_only_begin_like_a_label_stay_words(line):
    found = checked(course(f"{line}\n{LINK}Predict: Q\nNumber: 1\nAnswer: A"))
    assert found.lessons[0].steps[0].text == line


def test_no_words_are_dropped_and_no_answer_is_given_away():
    found = step(
        f"{LINK}Show: band,\nsupport\nWatch it.\nPredict: Q\nNumber: 4\nIt is 2 + 2.\nAnswer: A"
    )
    assert (found.text, found.shown, found.answer) == (
        "Watch it.",
        ("band", "support"),
        "It is 2 + 2.\n\nA",
    )
    broken = step(f"{LINK}Predict: Q\nNumber: 4..5\nAnswer: A")
    assert (broken.predict, broken.number, broken.answer) == ("Q", "", "4..5\n\nA")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (f"{LINK}Show: bnad", "“bnad”. The nearest is “band”"),
        ("Link: /?v=1&data=blobs&lamda=2", "“lamda”. The nearest is “lam"),
        ("Link: /dual?v=1&data=blobs&dual=prof", "“prof”. The nearest is “proof”"),
        (f"![a](gone.png)\n{LINK}", "“gone.png” is not shown"),
        (f"![a](https://e.org/a.png)\n{LINK}", "is not shown"),
        (f'<img src="a.png">\n{LINK}', "is not shown"),
        (f"Data: we measured newts.\n{LINK}", "has no file"),
        (f"{LINK}Predict: Q\nGoal: __import__('os')\nAnswer: A", "cannot be read"),
        (f"{LINK}Predict: Q\nGoal: accuracy > 9%\nAnswer: A", "does not show"),
    ],
)
def test_a_mistake_stops_publishing_but_not_opening(body, said):
    (mistake,) = mistakes_of(teachable(course(body)))
    assert mistake.startswith("In step 1 of “L” (one.md), ")
    assert said in mistake
    with pytest.raises(DataError, match="step 1"):
        checked(course(body))


def test_an_image_of_the_folder_is_shown_and_travels_with_the_course(tmp_path):
    (tmp_path / "img").mkdir()
    lesson = f"# L\n## S\n![A newt](./img/My%20Newt.PNG)\n{LINK}".encode()
    for name, content in (
        MANIFEST | {"a.md": lesson, "img/my newt.png": b"newt", "img/b.png": b""}
    ).items():
        (tmp_path / name).write_bytes(content)
    first = checked(read_course(in_folder(tmp_path), files.keep))
    again = read_course(unzipped(zipped(course_files(first, files.content))), files.keep)
    assert list(dict(again.files)) == ["img/my newt.png"]
    html = prose(again.lessons[0].steps[0].text, Notation(), dict(again.files)).html
    assert '<img src="data:image/png;base64,bmV3dA==" alt="A newt">' in html


def test_a_zip_from_windows_and_a_sites_zip_open():
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("course.toml", b"")
        archive.writestr("donnXes.csv", b"1")
    windows = content.getvalue().replace(b"donnXes", "données".encode("cp437"))
    for each in (windows, zipped({"site/index.html": b"", f"site/{IN_A_SITE}": windows})):
        assert unzipped(each) == {"course.toml": b"", "données.csv": b"1"}


@pytest.mark.parametrize(
    "piece", ["[[", "[[a || ", "\\(", "\\[\n", "$5 ", "Hint: a\n", "```a\n", "a@"]
)
def test_long_runs_of_opening_signs_are_read(piece):
    """In quadratic time these would not end."""
    (found,) = read_lesson("a.md", f"# L\n## S\n{piece * 20_000}\n{LINK}".encode(), []).steps
    assert found.text.count(piece.strip()) == 20_000
    assert prose(found.text, Notation(uses_c=True)).html
