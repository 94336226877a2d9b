"""What a site teaches in place of the bundled lessons, or after them, as files of that site."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from svm_ui.compute import files
from svm_ui.lessons.archive import IN_A_SITE, zipped
from svm_ui.lessons.courses import checked
from svm_ui.lessons.publishing import published
from svm_ui.lessons.serving import serving
from svm_ui.lessons.writing import course_files
from svm_ui.settings.course import Course

# The names never change, so a site that is copied over an earlier one replaces its data.
COURSE, LESSONS = IN_A_SITE, "playground-lessons.zip"

Taught = Mapping[str, bytes]  # by those names


def course_zip(course: Course) -> bytes:
    """Writes a new zip of the course, so that no unused file or column becomes
    public.
    """
    return zipped(course_files(published(checked(course)), files.content))


def taught_from(course: Course | None, lessons: Path | None) -> Taught:
    taught = {COURSE: course_zip(course)} if course else {}
    if lessons:
        taught[LESSONS] = zipped(
            {each.name: each.read_bytes() for each in sorted(lessons.glob("*.md"))}
        )
    return taught


def taught_in(folder: Path) -> Taught:
    return {
        each.name: each.read_bytes()
        for each in map(folder.joinpath, (COURSE, LESSONS))
        if each.exists()
    }


@contextmanager
def teaching(taught: Taught) -> Iterator[None]:
    with TemporaryDirectory() as temporary:
        course, lessons = Path(temporary, COURSE), Path(temporary, "lessons")
        if COURSE in taught:
            course.write_bytes(taught[COURSE])
        if LESSONS in taught:
            zipfile.ZipFile(io.BytesIO(taught[LESSONS])).extractall(lessons)
        with serving(*(each if each.exists() else None for each in (course, lessons))):
            yield
