import re
from pathlib import Path

import pytest

from svm_ui.controls.lessons import lesson
from svm_ui.lessons.reading import FOLDER_VARIABLE, lesson_files
from svm_ui.settings import Settings
from tests.ui.driving import APP, figures, places, press, run, start, text, upload, visit
from tests.ui.lessons.claims import CLAIMS

STEPS = [(name, n + 1) for name in lesson_files() for n in range(len(lesson(name).steps))]


def enter(**query):
    return start("lessons", arriving=True, **query)


@pytest.mark.parametrize(("name", "number"), STEPS)
def test_what_a_step_says_is_true(name, number):
    step = lesson(name).steps[number - 1]
    said = " ".join(f"{step.text} {step.predict} {step.answer}".split())
    for quoted in CLAIMS[name, number](step.settings) or ():
        assert quoted in said


@pytest.mark.parametrize(("name", "number"), STEPS)
def test_each_step_is_a_link_with_its_answer_hidden(name, number):
    app, step = enter(lesson=name, step=str(number)), lesson(name).steps[number - 1]
    shown = " ".join(block.value for block in app.markdown)
    assert step.predict in shown
    assert step.answer not in shown
    assert figures(app) or app.latex
    assert visit(app).settings == step.settings
    assert set(app.query_params) == {"v", "lesson", "step"}


def test_next_and_previous_cross_the_steps_and_lessons():
    app = press(enter(lesson="margins", step="2"), "Next")
    assert visit(press(press(app, "Previous"), "Next")).settings.lesson.step == 3
    assert visit(press(app, "Next")).settings.lesson.name == "four-points"


def test_a_lesson_leaves_the_users_own_work_alone():
    app = upload(start(settings=Settings().with_model(lam=7.0)), b"a,b,y\n0,0,k\n1,1,m\n0,2,m\n")
    own = visit(app).settings
    press(run(app.switch_page("pages/lessons.py")), "Next")
    assert len(places(figures(app)["playground"], "points")) == 4
    assert visit(run(app.switch_page("pages/playground.py"))).settings == own


def test_the_example_in_the_docs_is_a_lesson(tmp_path, monkeypatch):
    guide = (Path(APP).parent / "docs" / "teaching.md").read_text(encoding="utf-8")
    example = re.search(r"```markdown\n(.*?)```", guide, re.DOTALL)[1]
    (tmp_path / "spirals.md").write_text(example, encoding="utf-8")
    (tmp_path / "broken.md").write_text("# Oops\n## A step\nLink: /?v=1&data=moons\n")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    assert visit(enter(lesson="spirals")).settings.data.source == "spirals"
    assert "In step 1, add a line that begins with “Predict:”" in text(enter(lesson="broken"))
    assert "no lesson “gone”" in text(enter(lesson="gone"))
