"""Reads a course from its files. docs/formats.md describes the form."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from svm_core.errors import DataError
from svm_core.files.phrases import listed, quoted
from svm_ui.lessons.archive import MANIFEST, in_folder, same_name, spelt_as
from svm_ui.lessons.mistakes import mistakes_of, place_of
from svm_ui.lessons.reading import lesson_name, read_lesson
from svm_ui.lessons.steps import check_data, check_step, files_of
from svm_ui.lessons.structure import outline
from svm_ui.settings.course import Course, Lesson, Step

VERSION = 2
TEXTS = Path(__file__).parent / "texts"
MAX_KILOBYTES = 400  # of all lessons' text
MOST_STEPS = 200
NOTATIONS = {"theta": "", "wbc": "wbc"}  # as a course keeps it, by its name in the manifest
RESERVED = ("textbook", "exercises")  # what Lessons shows besides lessons

_KEYS = ("version", "title", "notation", "include", "public")
_NO_LESSON = re.compile(r"(readme|licen[cs]e)\.md", re.IGNORECASE)


@cache
def bundled() -> Course:
    return read_course(in_folder(TEXTS), bytes.hex)  # it has no data files to keep


def read_course(files: Mapping[str, bytes], keep: Callable[[bytes], str]) -> Course:
    """`keep` takes each file that a step names, and gives its digest.

    A mistake in a lesson stays in that lesson, so that the others can be taught. See `checked`.
    """
    manifest = next((each for name, each in files.items() if name.lower() == MANIFEST), b"")
    try:
        course = _from_manifest(manifest)
    except DataError as error:
        raise DataError(f"In {MANIFEST}, {error}") from None
    texts = {name: each for name, each in files.items() if _is_lesson(name)}
    check_length([len(each) for each in texts.values()], 0)
    check_length(
        [], sum(len(outline(each.decode(errors="replace")).steps) for each in texts.values())
    )
    _check_names(list(texts))
    data = [name for name in files if name not in texts and name.lower() != MANIFEST]
    lessons = read_lessons(texts, data)
    if not lessons and not course.include:
        raise DataError(f"It has no lesson. Put a Markdown file, such as first.md, by {MANIFEST}.")
    steps = (step for each in lessons for step in each.steps)
    used = dict.fromkeys(name for step in steps for name in files_of(step, data))
    public = tuple((spelt_as(name, data) or name, column) for name, column in course.public)
    return replace(
        course,
        public=public,
        lessons=lessons,
        files=tuple((name, keep(files[name])) for name in used),
    )


def read_lessons(texts: Mapping[str, bytes], data: Sequence[str] = ()) -> tuple[Lesson, ...]:
    """`data` names a course's other files."""
    return tuple(read_lesson(name, texts[name], data) for name in sorted(texts, key=_order))


def checked(
    course: Course, check_points: Callable[[Step, dict[str, str]], None] = check_data
) -> Course:
    """Raises the first mistake of any kind, with its lesson and step."""
    if mistake := next(mistakes_of(teachable(course, check_points)), ""):
        raise DataError(mistake)
    return course


def teachable(
    course: Course, check_points: Callable[[Step, dict[str, str]], None] = check_data
) -> Course:
    """Raises the first mistake that keeps a step from being shown."""
    for lesson in course.lessons:
        if not lesson.steps:
            raise DataError(lesson.mistake or f"The lesson “{lesson.title}” has no step. Add one.")
        for number, step in enumerate(lesson.steps, 1):
            try:
                check_step(step, dict(course.files))
                check_points(step, dict(course.files))
            except DataError as error:
                raise DataError(f"{place_of(lesson, number)}, {error}") from None
    return course


def unused_files(files: Mapping[str, bytes], course: Course) -> list[str]:
    """Returns the course's files that were left out when it was read."""
    used = {MANIFEST, *(name.lower() for name, _ in course.files)}
    return [name for name in files if not _is_lesson(name) and name.lower() not in used]


def check_length(sizes: list[int], steps: int) -> None:
    if sum(sizes) > MAX_KILOBYTES * 1000 or steps > MOST_STEPS:
        raise DataError(
            f"A course holds up to {MOST_STEPS} steps and {MAX_KILOBYTES} kB of text. Split it."
        )


def _from_manifest(content: bytes) -> Course:
    try:
        written = tomllib.loads(content[: MAX_KILOBYTES * 1000].decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise DataError("the letters cannot be read. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise DataError(
            f'a line cannot be read: {error}. Put text in straight quotes, as in title = "Newts".'
        ) from None
    given = {name.lower(): value for name, value in written.items()}
    if str(given.get("version", VERSION)) not in ("1", "1.0", str(VERSION)):
        raise DataError(
            f"the version is not 1 or {VERSION}. If a newer app wrote it, update this one."
        )
    if unknown := [name for name in given if name not in _KEYS]:
        raise DataError(f"“{unknown[0][:40]}” means nothing. The names are {', '.join(_KEYS)}.")
    title, notation = given.get("title"), str(given.get("notation", "theta")).lower()
    if not isinstance(title, str) or not title.strip():
        raise DataError('add a line such as title = "Newts".')
    if notation not in NOTATIONS:
        raise DataError('set notation to "theta" for θ, θ₀ and λ, or to "wbc" for w, b and C.')
    include = _included(given.get("include", []))
    public = _public(given.get("public", {}))
    return Course(" ".join(title.split()), (), (), NOTATIONS[notation], include, public)


def _public(written: object) -> tuple[tuple[str, str], ...]:
    if not isinstance(written, dict) or not all(isinstance(e, list) for e in written.values()):
        raise DataError('under [public], list more columns as "marks.csv" = ["age", "year"].')
    return tuple((file, str(column)) for file, columns in written.items() for column in columns)


def _included(written: object) -> tuple[str, ...]:
    files = sorted((file.name for file in TEXTS.glob("*.md")), key=_order)
    known = [*map(lesson_name, files), "textbook", "exercises"]
    given = [str(each).lower() for each in (written if isinstance(written, list) else [written])]
    if unknown := [name for name in given if name not in known]:
        raise DataError(f"“{unknown[0][:40]}” is no bundled lesson. Use {', '.join(known)}.")
    return tuple(dict.fromkeys(given))


def _check_names(files: list[str]) -> None:
    for file in files:
        name = lesson_name(file)
        if not name or name.lower() in RESERVED:
            raise DataError(f"The app uses the name of {file} itself. Rename that file.")
        if twins := [each for each in files if each != file and same_name(lesson_name(each), name)]:
            names = listed(list(map(quoted, [file, *twins])), 4)
            raise DataError(f"{names} would have the same link. Give each a name of its own.")


def _is_lesson(name: str) -> bool:
    return name.lower().endswith(".md") and not _NO_LESSON.fullmatch(name)


def _order(name: str) -> str:
    """Returns a sort key that puts 10 after 9."""
    return re.sub(r"^\d+", lambda number: number[0].zfill(9), name)
