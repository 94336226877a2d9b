"""Reads a course from its files. docs/formats.md describes the form."""

import re
import tomllib
from collections.abc import Callable, Mapping

from svm_ui.lessons.reading import read_lesson
from svm_ui.settings.course import Course, Lesson

MANIFEST = "course.toml"


def read_course(files: Mapping[str, bytes], keep: Callable[[bytes], str]) -> Course:
    """`keep` takes each data file, and gives its digest. A lesson holds its own mistake."""
    manifest = tomllib.loads(files[MANIFEST].decode("utf-8-sig"))
    data = {name: keep(each) for name, each in files.items() if not name.endswith((".md", ".toml"))}
    return Course(
        manifest["title"],
        read_lessons(files, data),
        tuple(data.items()),
        manifest.get("notation", ""),
        tuple(manifest.get("include", ())),
    )


def read_lessons(files: Mapping[str, bytes], data: Mapping[str, str] | None) -> tuple[Lesson, ...]:
    names = sorted((name for name in files if name.endswith(".md")), key=_order)
    return tuple(read_lesson(name, files[name], data) for name in names)


def _order(name: str) -> str:
    """So that 10 comes after 9."""
    return re.sub(r"^\d+", lambda number: number[0].zfill(9), name)
