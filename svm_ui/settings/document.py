"""Settings as a flat JSON object: the form that links, saved files and the tab share.

The names and what an absent one means are part of format version 1, and never change. A new
setting gets a new name, whose absence must mean what the app did before.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from svm_core.datasets.curves import CURVES
from svm_core.datasets.exercises import KINDS
from svm_core.datasets.generators import MAX_SIZE, MIN_SIZE
from svm_core.errors import DataError
from svm_core.files.limits import MAX_COLUMNS, MAX_ROWS
from svm_core.files.table import ReadOptions
from svm_core.kernels import as_kernel
from svm_ui.settings.checks import Check, digest, flag, many, number, one_of, optional, row, text
from svm_ui.settings.edits import MAX_PLACED, Edits, Placed
from svm_ui.settings.presets import SOURCES
from svm_ui.settings.values import (
    BLANK,
    EPSILON_RANGE,
    HELD_OUT_RANGE,
    LAM_RANGE,
    LINE_SCALE_RANGE,
    MAX_SEED,
    METHODS,
    MOST_EXERCISES,
    MOST_ON_A_CURVE,
    NU_RANGE,
    TABLE,
    Pinned,
    Settings,
    Upload,
)

VERSION = 1
SHARED = ("present", "wbc")  # by the lessons and the own work of one reader

Document = dict[str, Any]


@dataclass(frozen=True)
class Field:
    part: str
    attribute: str
    check: Check
    when_absent: object = None
    is_text: bool = False
    is_private: bool = False  # kept out of links


def _kernel(value: object) -> str:
    return str(as_kernel(text(value)))


def _edits(value: object) -> Edits:
    point_id = number(1, 2**40, whole=True)
    point, ids = row(point_id, number(), number(), one_of((-1, 1))), many(point_id, MAX_ROWS)
    placed, removed, only = row(many(point, MAX_PLACED), ids, optional(ids))(value)
    return replace(Edits(removed=removed).placing(Placed(*each) for each in placed), only=only)


def _line(value: object) -> object:
    ends = row(*[number()] * 4)(value)
    if ends[:2] == ends[2:]:
        raise ValueError("must be two different points")
    return ends


def _upload(value: object) -> Upload:
    return Upload(*row(text, digest)(value))


def _reading(value: object) -> ReadOptions:
    if not isinstance(value, dict) or not value.keys() <= READING.keys():
        raise ValueError("must name only known options")
    return ReadOptions(**{name: READING[name](option) for name, option in value.items()})


READING: dict[str, Check] = {
    "encoding": text,
    "separator": text,
    "decimal": text,
    "header": flag,
    "skip_lines": number(0, MAX_ROWS, whole=True),
    "sheet": text,
    "format": text,
}

FIELDS = {
    "data": Field("data", "source", one_of(SOURCES), is_text=True),
    "n": Field("data", "size", number(MIN_SIZE, MAX_SIZE, whole=True), 60),
    "noise": Field("data", "noise", number(0, 1), 0.4),
    "seed": Field("data", "seed", number(0, MAX_SEED, whole=True), 1),
    "reading": Field("data", "reading", _reading, ReadOptions(), is_private=True),
    "file": Field("data", "upload", _upload, is_private=True),
    "features": Field("data", "features", row(text, text)),
    "label": Field("data", "label", text, is_text=True),
    "positive": Field("data", "positive", text, is_text=True),
    "negative": Field("data", "negative", text, is_text=True),
    "rest": Field("data", "against_rest", flag, False),
    "sample": Field("data", "sample_size", number(2, MAX_ROWS, whole=True)),
    "standardise": Field("data", "standardise", flag, False),
    "edits": Field("data", "edits", _edits, Edits()),
    "kernelised": Field("model", "use_kernel", flag, False),
    "kernel": Field("model", "kernel", _kernel, "rbf(gamma=0.5)", is_text=True),
    "lam": Field("model", "lam", number(*LAM_RANGE), 1.0),
    "hard": Field("model", "hard", flag, False),
    "weighted": Field("model", "balanced", flag, False),
    "plain": Field("view", "plain", flag, False),
    "wbc": Field("view", "uses_c", flag, False),
    "multipliers": Field("view", "multipliers", one_of(("alpha", "a")), "", is_text=True),
    "test": Field("view", "test_points", flag, False),
    "examples": Field("view", "examples", flag, False),
    "slack": Field("view", "slack", flag, False),
    "sheet": Field("view", "sheet", flag, True),
    "line": Field("view", "line", _line),
    "scale": Field("view", "line_scale", number(*LINE_SCALE_RANGE), 1.0),
    "reveal": Field("view", "reveal", flag, False),
    "dual": Field("view", "dual_view", text, "points", is_text=True),
    "method": Field("view", "method", one_of(METHODS), "interior", is_text=True),
    "kernels": Field("view", "kernel_view", text, "build", is_text=True),
    "point": Field("view", "selected", number(1, 2**40, whole=True)),
    "probes": Field("view", "probes", row(*[number()] * 4)),
    "terms": Field("view", "series_terms", number(1, 20, whole=True), 3),
    "mercer": Field("view", "mercer", text, "tanh(dot)", is_text=True),
    "present": Field("view", "present", flag, False),
    "lesson": Field("lesson", "name", text, "", is_text=True),
    "step": Field("lesson", "step", number(1, 1000, whole=True), 1),
    "exercise": Field("lesson", "exercise", number(0, MAX_SEED, whole=True), 1),
    "task": Field("lesson", "kind", one_of(KINDS), "hard", is_text=True),
    "evaluate": Field("evaluation", "view", text, "score", is_text=True),
    "wide": Field("evaluation", "all_features", flag, False),
    "without": Field("evaluation", "left_out", many(text, MAX_COLUMNS), ()),
    "multiclass": Field("evaluation", "all_classes", flag, False),
    "balanced": Field("evaluation", "balanced", flag, False),
    "held": Field("evaluation", "held_out", number(*HELD_OUT_RANGE, whole=True), 25),
    "split": Field("evaluation", "seed", number(0, MAX_SEED, whole=True), 1),
    "impute": Field("evaluation", "impute", flag, False),
    "threshold": Field("evaluation", "threshold", number(), 0.0),
    "refit": Field("evaluation", "refit", flag, False),
    "folds": Field("evaluation", "folds", number(2, 10, whole=True), 5),
    "measure": Field("evaluation", "measure", text, "", is_text=True),
    "row": Field("evaluation", "row", number(1, 2**40, whole=True)),
    "kinds": Field("evaluation", "kinds", many(row(text, text), MAX_COLUMNS), ()),
    "find": Field("evaluation", "find", text, "", is_private=True),
    "typed": Field("evaluation", "typed", many(row(text, text), MAX_COLUMNS), (), is_private=True),
    "second": Field("evaluation", "second", _upload, is_private=True),
    "mark": Field("evaluation", "second_decimal", one_of(("", ".", ",")), "", is_private=True),
    "relatives": Field("relatives", "view", text, "losses", is_text=True),
    "nu": Field("relatives", "nu", number(*NU_RANGE), 0.3),
    "epsilon": Field("relatives", "epsilon", number(*EPSILON_RANGE), 0.2),
    "outside": Field("relatives", "one_class_nu", number(*NU_RANGE), 0.25),
    "xy": Field("relatives", "columns", row(*[number(0, MAX_COLUMNS, whole=True)] * 2)),
    "curve": Field("curve", "source", one_of((TABLE, BLANK, *CURVES)), "", is_text=True),
    "curve_n": Field("curve", "size", number(MIN_SIZE, MOST_ON_A_CURVE, whole=True), 40),
    "curve_noise": Field("curve", "noise", number(0, 1), 0.4),
    "curve_seed": Field("curve", "seed", number(0, MAX_SEED, whole=True), 1),
    "curve_edits": Field("curve", "edits", _edits, Edits()),
    "my_theta": Field("attempt", "theta", text, "", is_private=True),
    "my_theta_0": Field("attempt", "theta_0", text, "", is_private=True),
    "my_support": Field("attempt", "support", many(number(whole=True), 99), (), is_private=True),
    "my_alpha": Field("attempt", "alpha", text, "", is_private=True),
    "key_from": Field("lesson", "key_from", number(0, MAX_SEED, whole=True), 1, is_private=True),
    "key_count": Field(
        "lesson", "key_count", number(1, MOST_EXERCISES, whole=True), 40, is_private=True
    ),
    "checked": Field("attempt", "is_checked", flag, False, is_private=True),
}
_ABSENT = dict.fromkeys(FIELDS)


def to_document(settings: Settings) -> Document:
    document = {
        name: _plain(value)
        for name, field in FIELDS.items()
        if (value := getattr(getattr(settings, field.part), field.attribute)) != field.when_absent
    }
    if pinned := settings.view.pinned:
        document["pin"] = to_document(Settings(pinned.data, pinned.model))
    if settings.draft:
        document["draft"] = to_document(Settings(settings.draft))
    if settings.aside:
        document["aside"] = list(map(to_document, settings.aside))
    return document


def from_document(document: object, depth: int = 0) -> Settings:
    """Raises `DataError`, naming the first value that is wrong."""
    if not isinstance(document, dict) or document.get("data") is None:
        raise DataError("It does not say which data to show.")
    if depth > 2:  # the pin of a table that was set aside
        raise DataError("Its pin has a pin of its own.")
    settings = with_fields(Settings(), _ABSENT | document)
    if "pin" in document:
        pinned = from_document(document["pin"], depth=max(2, depth + 1))
        settings = settings.with_view(pinned=Pinned(pinned.data, pinned.model))
    if "draft" in document:
        settings = replace(settings, draft=from_document(document["draft"], depth + 1).data)
    aside = document.get("aside", [])
    if not isinstance(aside, list) or len(aside) > len(SOURCES):
        raise DataError("Its list of other tables is wrong.")
    return replace(settings, aside=tuple(from_document(each, depth + 1) for each in aside))


def with_fields(settings: Settings, values: Mapping[str, object]) -> Settings:
    """With these values, by their stored names. None stands for an absent one."""
    parts: dict[str, dict[str, Any]] = defaultdict(dict)
    for name, value in values.items():
        if field := FIELDS.get(name):
            try:
                checked = field.when_absent if value is None else field.check(value)
            except ValueError as error:
                problem = f"The value for “{name}” is wrong: {error}"
                raise DataError(problem.rstrip(".") + ".") from error
            parts[field.part][field.attribute] = checked
    changed = {part: replace(getattr(settings, part), **new) for part, new in parts.items()}
    return replace(settings, **changed)


def check_version(version: object) -> None:
    if version != VERSION:
        raise DataError(
            f"Its format version is {str(version)[:20]!r}, and this app reads version {VERSION}. "
            "If it comes from a newer app, update this one."
        )


def _plain(value: object) -> object:
    if isinstance(value, Edits):
        return [value.placed, value.removed, value.only]
    if isinstance(value, Upload):
        return [value.name, value.digest]
    if isinstance(value, ReadOptions):
        return {name: option for name, option in vars(value).items() if option is not None}
    return int(value) if isinstance(value, bool) else value
