"""Writes the browser edition. Nothing in the folder is touched until all of the site is made."""

import os
import subprocess
import sys
from pathlib import Path

from svm_core.environment import AS_BROWSER_VARIABLE
from svm_ui.frontend.assets import bundle
from svm_ui.hosts.app import internals
from svm_ui.hosts.app.scripts import SCRIPTS
from svm_ui.hosts.browser import checking, engine
from svm_ui.hosts.browser.archives import with_compressed
from svm_ui.hosts.browser.assembling import site_files
from svm_ui.hosts.browser.fetching import PACKAGES, BuildError, archive_of
from svm_ui.hosts.browser.licences import licences
from svm_ui.hosts.browser.runtime import in_package, runtime
from svm_ui.hosts.browser.stills import still_names
from svm_ui.hosts.browser.taught import taught_from, teaching
from svm_ui.hosts.site.folder import check_free, publish
from svm_ui.lessons.courses import checked
from svm_ui.lessons.serving import served
from svm_ui.settings import Settings
from svm_ui.settings.course import Course


def write_site(
    folder: Path,
    reader: Settings,
    lessons: Path | None = None,
    app: str = "",
    course: Course | None = None,
) -> None:
    """Writes the site in `reader`'s notation.

    `app` is the address of a copy of the app, to link to.
    """
    taught = taught_from(course, lessons)
    if course:
        with teaching(taught):
            _check_as_a_browser()
    shared = {"wbc": 1} if reader.say.uses_c else {}
    with teaching(taught):
        checked(served())  # before the slow work
        check_free(
            folder, ["index.html", "offline.js", *(f"{name}.html" for name in still_names())]
        )
        python = runtime(shared, taught)
        publish(
            folder, site_files(python.files | _page_assets(), taught, python.stills, shared, app)
        )


def _check_as_a_browser() -> None:
    """Checks the course in a separate Python process, since the browser's limits are set when
    Python starts.
    """
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", checking.__name__],
        env=os.environ | {AS_BROWSER_VARIABLE: "1"},
        cwd=engine.HOME,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        raise BuildError(f"The browser edition cannot show this course. {done.stderr.strip()}")


def _page_assets() -> dict[str, bytes]:
    flat = in_package(
        archive_of(PACKAGES["plotly.js-cartesian-dist-min"]), "plotly-cartesian.min.js"
    )
    libraries = {name: SCRIPTS[name]() for name in ("plotly.js", "typesetter.js")}
    ours = ("edition.js", "edition-embed.js", "worker.js")
    return {
        **with_compressed(libraries | {"plotly-flat.js": flat}),
        **{name: bundle(name).encode() for name in ours},
        "text.woff2": internals.text_font(),
        "licences.txt": licences(),
    }
