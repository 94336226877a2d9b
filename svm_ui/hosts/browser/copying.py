"""“Download as a site”: the running site's own assets, around another course."""

import time
from collections.abc import Callable, Sequence

from svm_ui.actions.request import Request
from svm_ui.compute import jobs
from svm_ui.hosts.browser.assembling import site_files
from svm_ui.hosts.browser.checking import check_for_a_browser
from svm_ui.hosts.browser.stills import stills
from svm_ui.hosts.browser.taught import COURSE, course_zip, teaching
from svm_ui.lessons.archive import zipped
from svm_ui.lessons.serving import served
from svm_ui.respond import Reply, respond
from svm_ui.settings.course import Course

_COPIED, _SOLVED = 0.3, 0.9  # shares of the progress bar


def site_zip(
    course: Course,
    assets: Sequence[str],
    fetch: Callable[[str], bytes],
    report: Callable[[str, float], object],
    runner: jobs.Runner = jobs.in_line,
) -> bytes:
    """`fetch` gives each of `assets` by its name, and `runner` runs the fits."""

    def responder(request: Request, done: float) -> Reply:
        report("Solving the site's pictures…", _COPIED + done * (_SOLVED - _COPIED))
        return respond(request, runner)

    taught, shared = {COURSE: course_zip(course)}, {"wbc": 1} if course.notation else {}
    with teaching(taught):
        check_for_a_browser(served())
        copies = {}
        for done, name in enumerate(assets):
            report("Copying the site's files…", _COPIED * done / len(assets))
            copies[name] = fetch(name)
        solved = stills(shared, responder)
        report("Packing the site…", _SOLVED)
        # Some hosts tell browsers a file's own date, and an old one is cached for years.
        return zipped(site_files(copies, taught, solved, shared, app=""), time.gmtime()[:6])
