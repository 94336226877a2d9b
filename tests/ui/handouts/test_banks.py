"""Each bank is parsed as its platform would, and its answers are checked against the solver."""

import base64
import io
import re
import zipfile
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest

from svm_core import fit
from svm_ui.handouts.banks import FORMATS
from svm_ui.handouts.course_questions import course_bank
from svm_ui.hosts.command import commands
from svm_ui.lessons.courses import read_course
from svm_ui.parts import Download
from tests.ui.driving import Tab

LESSON = """# L
## Width
See $\\theta$ < 1.
Link: /?v=2&data=four&hard=1
Predict: How wide?
Number: 1.41 ± 0.02
Answer: Root two.
## Which
Link: /lift?v=2&data=circles&kernelised=1
Predict: Which?
Choices:
- [x] One
- [ ] Two
  Why: It is even.
- [x] Three
Answer: The odd ones.
## Open
Link: /?v=2&data=four
Predict: Why?
Answer: So.
"""


def solved(html):
    """The answers by their labels, from what the question itself says."""
    rows = [re.findall("<td>([^<]+)", row) for row in html.replace("−", "-").split("<tr>")[2:]]
    *X, y = np.array(rows, dtype=int)
    cap = re.search(r"C = ([\d/]+)", html)
    kernel = "poly(degree=2, gamma=1, coef0=1)" if "(1 + x·z)²" in html else "linear"
    model = fit(np.transpose(X), y, kernel, 1 / float(Fraction(cap[1])) if cap else 0)
    found = {f"α of #{at}": each for at, each in enumerate(model.alpha, 1)}
    theta = (0, 0) if model.theta is None else model.theta
    return found | dict(
        zip(("θ₁", "θ₂", "θ₀", "w₁", "w₂", "b"), [*theta, model.theta_0] * 2, strict=True)
    )


def written(tmp_path, form, *flags):
    commands.run(["bank", str(file := tmp_path / "bank"), "--format", form, *flags])
    return file.read_bytes()


def quiz_in(content):
    archive = zipfile.ZipFile(io.BytesIO(content))
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    listed = [each.get("href") for each in manifest.iterfind(".//{*}file")]
    assert set(listed) == set(archive.namelist()) - {"imsmanifest.xml"}
    quiz = archive.read(listed[0])
    assert {name.decode() for name in re.findall(rb"%24/(images/[\w.]+)", quiz)} == set(listed[1:])
    assert all(
        ElementTree.fromstring(archive.read(name)).tag.endswith("svg") for name in listed[1:]
    )
    return ElementTree.fromstring(quiz)


@pytest.mark.parametrize("notation", [[], ["--wbc"]])
@pytest.mark.parametrize("kind", ["hard", "soft", "kernel"])
def test_the_exercises_answers_are_the_solvers(tmp_path, kind, notation):
    flags = ["--kind", kind, "--first", "731100", "--count", "6", *notation]
    category, *questions = ElementTree.fromstring(content := written(tmp_path, "moodle", *flags))
    assert (category.get("type"), len(questions)) == ("category", 6)
    assert ("θ" in content.decode()) != bool(notation)
    assert b"73110" not in content
    for question in questions:
        html, file = question.findtext("questiontext/text"), question.find("questiontext/file")
        assert f"@@PLUGINFILE@@/{file.get('name')}" in html
        assert ElementTree.fromstring(base64.b64decode(file.text)).tag.endswith("svg")
        blanks = re.findall(r"<p>([^<]+) = \{1:NUMERICAL:=(-?[\d.]+):([\d.]+)\}", html)
        assert len(blanks) >= 3
        for label, value, tolerance in blanks:
            assert float(value) == pytest.approx(solved(html)[label], abs=1e-7)
            assert 0.005 < float(tolerance) < 0.01
        assert "These equations give" in question.findtext("generalfeedback/text")

    groups = quiz_in(written(tmp_path, "qti", *flags)).findall(".//{*}section/{*}section")
    assert len(groups) == len(blanks)
    for group in groups:
        assert (group.findtext(".//{*}selection_number"), len(group.findall("{*}item"))) == ("1", 6)
        for item in group.iterfind("{*}item"):
            html = item.findtext("{*}presentation//{*}mattext")
            low, high = (float(item.findtext(f".//{{*}}{end}")) for end in ("vargte", "varlte"))
            right = solved(html)[re.search("Give only (.*?)\\.<", html)[1]]
            assert low < round(right, 2) < high < low + 0.02


def test_a_courses_number_and_choice_questions_come_with_their_pictures():
    files = {"course.toml": b'title = "A/B"\nnotation = "wbc"', "a.md": LESSON.encode()}
    bank = course_bank(read_course(files, bytes.hex))
    category, number, choice = ElementTree.fromstring(FORMATS["moodle"].write(bank))
    assert category.findtext("category/text") == "$course$/top/A//B"
    assert (number.findtext("answer/text"), number.findtext("answer/tolerance")) == ("1.41", "0.02")
    assert r"See \({w}\) &lt; 1." in number.findtext("questiontext/text")
    assert [each.get("fraction") for each in choice.iterfind("answer")] == ["50", "-50", "50"]
    assert [len(each.findall("questiontext/file")) for each in (number, choice)] == [1, 2]

    number, choice = quiz_in(FORMATS["qti"].write(bank)).iterfind(".//{*}item")
    assert (number.findtext(".//{*}vargte"), number.findtext(".//{*}varlte")) == ("1.39", "1.43")
    assert [each.text for each in choice.iterfind(".//{*}and/{*}varequal")] == ["1", "3"]
    assert choice.findtext(".//{*}not/{*}varequal") == "2"


def test_a_bank_of_exercises_is_offered_only_where_the_key_is():
    tab = Tab("lessons", v=2, lesson="exercises")
    assert tab.download("Questions for Moodle").count(b'type="cloze"') == 40
    tab.is_private = False
    assert [each.label for each in tab.send().all(Download)] == ["A sheet to print"]
