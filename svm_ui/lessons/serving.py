"""The course that this copy of the playground teaches. A change to its files shows at once."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from svm_core.errors import DataError
from svm_ui.compute import files
from svm_ui.lessons.archive import MANIFEST, at_path
from svm_ui.lessons.courses import bundled, read_course, read_lessons
from svm_ui.settings.course import Course, Lesson
from svm_ui.settings.values import Upload

FOLDER_VARIABLE = "SVM_PLAYGROUND_LESSONS"  # lessons that follow the course's own
COURSE_VARIABLE = "SVM_PLAYGROUND_COURSE"  # a folder or a zip, in place of the bundled course


def served() -> Course:
    """Returns the served course.

    If it cannot be read, it has one lesson, whose mistake says why.
    """
    course, added = os.environ.get(COURSE_VARIABLE, ""), os.environ.get(FOLDER_VARIABLE, "")
    return _served(course, added, (_changes(course), _changes(added)))


@contextmanager
def serving(course: Path | None, lessons: Path | None) -> Iterator[None]:
    """Serves this course and these lessons for a while, in this process and its children."""
    given = {COURSE_VARIABLE: course, FOLDER_VARIABLE: lessons}
    before = {name: os.environ.get(name, "") for name in given}
    os.environ.update({name: str(path or "") for name, path in given.items()})
    try:
        yield
    finally:
        os.environ.update(before)


def is_served(file: Upload) -> bool:
    """Tells whether every visitor has this file, because it belongs to the course."""
    return (file.name, file.digest) in served().files


@lru_cache(maxsize=1)
def _served(path: str, added: str, _changes: object) -> Course:
    try:
        course = read_course(at_path(Path(path)), files.keep_for_good) if path else bundled()
        if not added:
            return course
        texts = {file.name: file.read_bytes() for file in Path(added).glob("*.md")}
    except (DataError, OSError) as error:
        mistake = f"The course {Path(path or added).name} cannot be read. {error}"
        return Course("A course", (Lesson("course", "A course", (), mistake),))
    return replace(course, lessons=course.lessons + read_lessons(texts))


def _changes(path: str) -> object:
    """Returns a value that changes when a file at this path is saved, added or removed."""
    with suppress(OSError):
        if path:
            place = Path(path).parent if Path(path).name.lower() == MANIFEST else Path(path)
            there = place.iterdir() if place.is_dir() else [place]
            return frozenset((each, each.lstat().st_mtime_ns) for each in there)
    return None


def own_lessons() -> list[str]:
    """Returns the names of the served lessons that a teacher wrote."""
    return [each.name for each in served().lessons if each not in bundled().lessons]
