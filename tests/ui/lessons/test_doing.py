"""Every bundled step can be done as it is written, in each host, or its page says that it cannot.

Sliders get none of their round stops here, which is quick, and leaves only those that a step names.
"""

import json
import re
from functools import cache

import pytest

from svm_ui.hosts.site.pages import NEEDS_THE_APP, site_files
from svm_ui.lessons.catalogue import places_of
from svm_ui.lessons.courses import bundled
from svm_ui.lessons.serving import COURSE_VARIABLE
from svm_ui.settings import Settings
from svm_ui.slides import stops
from svm_ui.views.lessons import experiments
from tests.ui.as_browser import started
from tests.ui.lessons import in_a_browser
from tests.ui.lessons.doing import do_step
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
def sites(tmp_path_factory):
    """By whether they say C. That one has only the lessons whose questions then change."""
    course = tmp_path_factory.mktemp("course")
    names = [each.name for each in bundled().lessons if any("[[" in s.predict for s in each.steps)]
    (course / "course.toml").write_text(f'title = "With C"\ninclude = {json.dumps(names)}')
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(COURSE_VARIABLE, str(course))
        with_c = dict(site_files(Settings().with_view(uses_c=True), {}))
    assert "outlier-2.html" in with_c
    return {False: dict(site_files(Settings(), {})), True: with_c}


@pytest.fixture(scope="module", autouse=True)
def faults_in_a_browser(_quickly, tmp_path_factory):
    """A function that waits for them, so that the other tests run meanwhile."""
    with started(in_a_browser, tmp_path_factory.mktemp("edition")) as run:
        yield cache(lambda: json.load(run.stdout))
        run.kill()


@each_step
def test_in_the_app(name, number):
    for wbc in (False, True):
        do_step(name, number, AtLivePage(name, number, wbc))


@each_step
def test_on_the_static_site(name, number, sites):
    file = f"{name}-{number}.html"
    for wbc in (False, True) if file in sites[True] else (False,):
        student = AtStaticPage(sites[wbc][file].decode(), wbc)
        assert not re.search(r"\b(click|drag)", student.text, re.IGNORECASE)
        if student.words.startswith(NEEDS_THE_APP):
            with pytest.raises(NotOnThePageError):
                do_step(name, number, student)
        else:
            assert not re.search(r"\b(click|drag)", student.words, re.IGNORECASE)
            do_step(name, number, student)


@each_step
def test_in_the_browser_edition(name, number, faults_in_a_browser):
    fault = faults_in_a_browser()[f"{name} {number}"]
    assert not fault, fault
