"""Changes to a manuscript that keep its names, its files and its place consistent."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from svm_core.evaluation.study import FILE
from svm_ui.lessons.archive import same_name
from svm_ui.lessons.courses import RESERVED, bundled
from svm_ui.lessons.steps import data_shown, files_of, link_of, panel_of, second_file
from svm_ui.pages import PAGES, SHOWN_NAMES
from svm_ui.settings import Settings, Upload
from svm_ui.settings.course import Course, Lesson, Step
from svm_ui.settings.manuscript import Manuscript
from svm_ui.settings.values import UPLOAD

_LONGEST_NAME = 40
# Windows cannot unpack the first kind, and a course's reader passes over the second.
_NO_FILE = re.compile(
    r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|thumbs\.db|desktop\.ini|", re.IGNORECASE
)


def with_lessons(
    manuscript: Manuscript, lessons: Sequence[Lesson], at: int, step: int = 0
) -> Manuscript:
    """Returns the manuscript with these lessons, open at the nearest place that exists, without
    unused files.
    """
    held = dict(manuscript.course.files)
    used = {name for each in lessons for one in each.steps for name in files_of(one, held)}
    files = tuple(file for file in manuscript.course.files if file[0] in used)
    public = tuple(each for each in manuscript.course.public if each[0] in used)
    at = min(at, len(lessons) - 1)
    return Manuscript(
        replace(manuscript.course, lessons=tuple(lessons), files=files, public=public),
        (at, max(0, min(step, len(lessons[at].steps) - 1))),
        tuple(each.name for each in lessons if each.name in manuscript.fixed_names),
    )


def with_steps(manuscript: Manuscript, lesson: int, steps: Sequence[Step], at: int) -> Manuscript:
    lessons = list(manuscript.course.lessons)
    lessons[lesson] = replace(lessons[lesson], steps=tuple(steps))
    return with_lessons(manuscript, lessons, lesson, at)


def with_step(manuscript: Manuscript, step: Step) -> Manuscript:
    """Returns the manuscript with this step in place of the one being edited."""
    (lesson, at), steps = manuscript.at, list(manuscript.lesson.steps)
    steps[at] = step
    return with_steps(manuscript, lesson, steps, at)


def name_for(title: str, others: Iterable[Lesson]) -> str:
    """Returns a lesson's name for links.

    It avoids bundled lessons' names, which would hide them if included.
    """
    found = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title).lower())
    name = "-".join(found)[:_LONGEST_NAME].rstrip("-") or "lesson"
    return unique_name(
        name, "", [*RESERVED, *(each.name for each in (*others, *bundled().lessons))]
    )


def with_view(manuscript: Manuscript, settings: Settings, panel: str) -> Manuscript:
    """The step being edited shows this view, and the course has the view's files."""
    data, second = data_shown(settings, panel), second_file(settings)
    uses_second = panel == "evaluate" or settings.evaluation.test == FILE
    course, data_name = holding(manuscript.course, data.upload if data.source == UPLOAD else None)
    course, second_name = holding(course, second if uses_second else None)
    old = manuscript.lesson.steps[manuscript.at[1]]
    step = replace(
        old,
        # Another page has other numbers.
        shown=old.shown and tuple(filter(SHOWN_NAMES.__contains__, old.shown))
        if panel_of(old) == panel
        else None,
        link=link_of(settings, panel if panel in PAGES else "playground"),
        panel="" if panel in PAGES else panel,
        data=data_name,
        second=second_name,
    )
    return with_step(replace(manuscript, course=course), step)


def without_file(manuscript: Manuscript, digest: str) -> Manuscript:
    """Steps keep its name, so adding one view of that file again mends them all."""
    files = tuple(file for file in manuscript.course.files if file[1] != digest)
    return replace(manuscript, course=replace(manuscript.course, files=files))


def replacement(old: Manuscript | None, new: Manuscript | None) -> str:
    """Returns a sentence for the user if one course replaces another."""
    if not old or not new or old.course == new.course:
        return ""
    return "This replaces the course that you were writing. Undo on Lessons brings that back."


def holding(course: Course, file: Upload | None) -> tuple[Course, str]:
    """Returns the course with the file in it, and the name that the file has there."""
    if file is None:
        return course, ""
    if known := next((name for name, digest in course.files if digest == file.digest), ""):
        return course, known
    path = PurePosixPath(_safe(file.name))
    name = unique_name(path.stem, path.suffix, [name for name, _ in course.files])
    return replace(course, files=(*course.files, (name, file.digest))), name


def _safe(name: str) -> str:
    """Returns a file name that works on any system, and cannot be mistaken for a lesson or the
    manifest.
    """
    plain = re.sub(r"[^\w .()+,-]", "_", unicodedata.normalize("NFC", name))
    plain = plain[-2 * _LONGEST_NAME :].strip(" .")
    if plain.lower().endswith((".md", ".toml")):
        plain += ".txt"
    return f"data-{plain}".rstrip("-") if _NO_FILE.fullmatch(plain) else plain


def unique_name(stem: str, suffix: str, taken: Sequence[str]) -> str:
    numbered = (f"{stem}-{number}{suffix}" for number in itertools.count(2))
    names = itertools.chain([stem + suffix], numbered)
    return next(name for name in names if not any(same_name(name, each) for each in taken))
