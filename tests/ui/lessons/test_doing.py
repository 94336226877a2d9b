"""Every bundled step can be done as it is written, in each host, or its page says that it cannot.

Sliders get none of their round stops here, which is quick, and leaves only those that are promised.
"""

import json
import os
import re
import subprocess
import sys

import pytest

from svm_core.environment import AS_BROWSER_VARIABLE
from svm_ui.hosts.site.pages import NEEDS_THE_APP, site_files
from svm_ui.lessons.catalogue import places_of
from svm_ui.lessons.serving import bundled
from svm_ui.settings import Settings
from svm_ui.slides import prefitting, stops
from svm_ui.views import experiments
from tests.ui.driving import APP
from tests.ui.lessons import in_a_browser
from tests.ui.lessons.deeds import do_step
from tests.ui.lessons.student import AtLivePage, AtStaticPage, NotOnThePageError

STEPS = [(place.name, place.step) for place in places_of(bundled())]
each_step = pytest.mark.parametrize(("name", "number"), STEPS)


@pytest.fixture(scope="module", autouse=True)
def _quickly():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stops, "_round_values", lambda *_: [])
        patch.setattr(experiments, "TRIALS", in_a_browser.FEW_TRIALS)
        yield


@pytest.fixture(scope="module")
def sites():
    readers = {wbc: Settings().with_view(uses_c=wbc) for wbc in (False, True)}
    return {wbc: dict(site_files(reader, {})) for wbc, reader in readers.items()}


@pytest.fixture(scope="module")
def faults_in_a_browser(tmp_path_factory):
    root = tmp_path_factory.mktemp("edition")
    for path, content in prefitting.files_for_browser().items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content)
    command = [sys.executable, "-m", in_a_browser.__name__, str(root)]
    environment = os.environ | {AS_BROWSER_VARIABLE: "1"}
    return json.loads(subprocess.check_output(command, env=environment, cwd=APP.parent))


@each_step
def test_in_the_app(name, number):
    for wbc in (False, True):
        do_step(name, number, AtLivePage(name, number, wbc))


@each_step
def test_in_the_browser_edition(name, number, faults_in_a_browser):
    fault = faults_in_a_browser[f"{name} {number}"]
    assert not fault, fault


@each_step
def test_on_the_static_site(name, number, sites):
    for wbc, files in sites.items():
        student = AtStaticPage(files[f"{name}-{number}.html"].decode(), wbc)
        assert not re.search(r"\b(click|drag)", student.text, re.IGNORECASE)
        if student.words.startswith(NEEDS_THE_APP):
            with pytest.raises(NotOnThePageError):
                do_step(name, number, student)
        else:
            assert not re.search(r"\b(click|drag)", student.words, re.IGNORECASE)
            do_step(name, number, student)
