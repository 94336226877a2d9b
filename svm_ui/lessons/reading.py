"""Lessons from text files. docs/teaching.md describes the form."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from svm_core.errors import DataError
from svm_ui.settings import Settings
from svm_ui.settings.link import from_link
from svm_ui.settings.values import UPLOAD, LessonSettings

TEXTS = Path(__file__).parent / "texts"
FOLDER_VARIABLE = "SVM_PLAYGROUND_LESSONS"
PANELS = ("playground", "lift", "dual", "kernels", "relatives", "evaluate", "cover", "gamma")

_FIELD = re.compile(r"^(Link|Panel|Show|Predict|Answer):", re.MULTILINE)


@dataclass(frozen=True)
class Step:
    title: str
    text: str
    predict: str
    answer: str
    panel: str
    settings: Settings
    shown: frozenset[str] | None  # the numbers and controls by the picture; None for all


@dataclass(frozen=True)
class Lesson:
    title: str
    steps: tuple[Step, ...]


def lesson_files() -> dict[str, Path]:
    """By name, which is the file's without its number. A teacher's folder comes after ours."""
    folders = [TEXTS, *map(Path, filter(None, [os.environ.get(FOLDER_VARIABLE)]))]
    files = [file for folder in folders for file in sorted(folder.glob("*.md"), key=_order)]
    return {re.sub(r"^\d+-", "", file.stem): file for file in files}


def _order(file: Path) -> str:
    """So that 10 comes after 9."""
    return re.sub(r"^\d+", lambda number: number[0].zfill(9), file.name)


def read_lesson(name: str, file: Path) -> Lesson:
    try:
        head, *sections = re.split(
            r"^## ", file.read_text(encoding="utf-8-sig"), flags=re.MULTILINE
        )
        if not head.strip().startswith("# ") or not sections:
            raise DataError("Begin with “# Its title”, and each step with “## The step's title”.")
        steps = tuple(
            _step(section, LessonSettings(name, n)) for n, section in enumerate(sections, 1)
        )
    except UnicodeDecodeError:
        raise DataError(f"The lesson {file.name} cannot be read. Save it as UTF-8.") from None
    except (DataError, OSError) as error:
        raise DataError(f"The lesson {file.name} cannot be read. {error}") from None
    return Lesson(head.strip().splitlines()[0].removeprefix("# "), steps)


def _step(section: str, place: LessonSettings) -> Step:
    title, _, body = section.partition("\n")
    text, *parts = map(str.strip, _FIELD.split(body))
    fields = dict(zip(parts[::2], parts[1::2], strict=True))
    where = f"In step {place.step}"
    for name in ("Link", "Predict", "Answer"):
        if not fields.get(name):
            raise DataError(f"{where}, add a line that begins with “{name}:”.")
    try:
        address = urlsplit(fields["Link"])
        settings = from_link(dict(parse_qsl(address.query)))
    except ValueError as error:
        raise DataError(f"{where}, the link is damaged. {error}") from None
    if settings.data.source == UPLOAD:
        raise DataError(f"{where}, the link lacks its file. Press “Put these points in the link”.")
    panel = fields.get("Panel") or address.path.rpartition("/")[2] or "playground"
    if panel not in PANELS:
        raise DataError(f"{where}, there is no panel “{panel}”. Use one of {', '.join(PANELS)}.")
    return Step(
        title.strip(),
        text,
        fields["Predict"],
        fields["Answer"],
        panel,
        replace(settings, lesson=place),
        frozenset(re.findall(r"\w+", fields["Show"])) if "Show" in fields else None,
    )
