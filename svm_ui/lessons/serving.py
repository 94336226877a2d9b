"""The course that this copy of the playground teaches. A change to its files shows at once."""

import os
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from svm_ui.compute import files
from svm_ui.lessons.courses import read_course, read_lessons
from svm_ui.settings.course import Course

TEXTS = Path(__file__).parent / "texts"
FOLDER_VARIABLE = "SVM_PLAYGROUND_LESSONS"  # lessons that follow the bundled ones
COURSE_VARIABLE = "SVM_PLAYGROUND_COURSE"  # a folder or a zip, in place of the bundled course


@cache
def bundled() -> Course:
    return read_course(_contents(TEXTS), files.keep)


def served() -> Course:
    course, added = os.environ.get(COURSE_VARIABLE, ""), os.environ.get(FOLDER_VARIABLE, "")
    return _served(course, added)


@lru_cache(maxsize=1)
def _served(path: str, added: str) -> Course:
    course = read_course(_contents(Path(path)), files.keep) if path else bundled()
    more = read_lessons(_contents(Path(added)), None) if added else ()
    return replace(course, lessons=course.lessons + more)


def _contents(folder: Path) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in folder.glob("*") if file.is_file()}
