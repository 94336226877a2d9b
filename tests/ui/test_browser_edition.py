"""The browser edition answers as the app does, or says why it cannot."""

import gzip
import json
import os
import subprocess
import sys

from svm_core.environment import AS_BROWSER_VARIABLE
from svm_ui.lessons.serving import FOLDER_VARIABLE
from svm_ui.slides.prefitting import files_for_browser, steps_to_prefit
from tests.ui import browser_edition
from tests.ui.driving import APP


def test_the_edition_keeps_its_limits_and_shows_the_apps_numbers_in_lessons(tmp_path):
    files = files_for_browser()
    assert sum(len(gzip.compress(content)) for content in files.values()) < 650_000
    for path, content in files.items():
        (tmp_path / path).write_bytes(content)
    done = subprocess.run(
        [sys.executable, "-m", browser_edition.__name__, str(tmp_path)],
        env=os.environ | {AS_BROWSER_VARIABLE: "1"},
        cwd=APP.parent,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    assert found == [browser_edition.lessons(0), browser_edition.lessons(1)]
    assert found[0]["races"] == ["Interior point", "SMO", "Pegasos"]
    assert "Held-out accuracy 84" in found[0]["standardised"]


def test_a_teachers_step_is_fitted_beforehand_only_if_it_needs_that(tmp_path, monkeypatch):
    steps = (
        f"## A step\nLink: /{page}?v=1&data=blobs\nPredict: Why?\nAnswer: So.\n"
        for page in ("lift", "evaluate")
    )
    (tmp_path / "own.md").write_text("# Own\n" + "".join(steps))
    (tmp_path / "broken.md").write_text("No title")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    places = [each.lesson for each in steps_to_prefit()]
    assert [place.step for place in places if place.name in ("own", "broken")] == [2]
