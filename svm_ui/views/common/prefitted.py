"""Stands in for a view that the browser edition cannot compute.

A lesson's step shows what the same view drew when the site was built, by `slides.prefitting`.
"""

import base64
import gzip
import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from svm_core.analysis.grid import Box
from svm_core.arrays import Floats
from svm_core.errors import DataError
from svm_ui import compute, parts
from svm_ui.actions import act
from svm_ui.actions.opening import go_to_step
from svm_ui.controls.keeping import only_in_the_app
from svm_ui.frontend.assets import fetched
from svm_ui.lessons.catalogue import course_at, step_at
from svm_ui.lessons.steps import panel_of
from svm_ui.parts import Button, Part, Scale, Slider, bar, column, notice
from svm_ui.settings import Settings
from svm_ui.settings.course import Course, Step
from svm_ui.settings.values import LessonSettings

FOLDER = Path(__file__).parents[1] / "prefitted"  # a file there is empty until it is fetched
ENDING = ".fits.txt"

_VALUES: dict[str, type] = {"extent": Box, "cover": Box, "scale": Scale}  # by a part's field


@dataclass(frozen=True)
class _Step:
    stops: dict[str, list[float]]  # by the slider's label
    views: dict[str, Any] = field(default_factory=dict)  # as JSON, by `key_of`
    errors: dict[str, Any] = field(default_factory=dict)  # against γ, by `key_of_errors`


def path_of(step: Step, course: Course) -> Path:
    """Returns the path of a step's fits.

    It is named by what the step shows, so a copy in another course finds the same fits.
    """
    files = [(name, dict(course.files).get(name)) for name in (step.data, step.second)]
    shown = (step.link, panel_of(step), step.shown, files)
    return FOLDER / f"{hashlib.sha256(repr(shown).encode()).hexdigest()[:16]}{ENDING}"


def key_of(settings: Settings) -> str:
    """Returns a key for all that a prefitted view depends on. λ is rounded, since it may have been
    computed from C.
    """
    model = settings.model
    kernel, lam = model.problem
    chosen = (
        (settings.data, str(kernel), f"{lam:.9g}"),
        (model.balanced, model.ratio, model.through_origin),
        (replace(settings.view, present=False), settings.evaluation),
    )
    return hashlib.sha256(repr(chosen).encode()).hexdigest()[:16]


def key_of_errors(settings: Settings) -> str:
    """Returns the key of the errors by γ.

    They cover every γ, so the boundary beside them is fitted live, with any kernel.
    """
    return key_of(settings.with_model(use_kernel=False))


def stored_errors(settings: Settings) -> Floats | None:
    step = _step(settings.lesson)
    errors = step.errors.get(key_of_errors(settings)) if step else None
    return np.array(errors, dtype=float) if errors else None


def stored_view(settings: Settings) -> Part | None:
    step = _step(settings.lesson)
    drawn = step.views.get(key_of(settings)) if step else None
    return _as_part(drawn) if drawn else None


def why_none(settings: Settings) -> Part:
    place = settings.lesson
    if _step(place) is None:
        return only_in_the_app(settings, "evaluate", "Evaluate needs scikit-learn")
    reset = act(go_to_step, value=place.name, step=place.step)
    return column(
        notice(
            "In a browser, this step shows fits that were made beforehand, and these settings are "
            "not among them. Undo your last change, or reset the step.",
            calm=True,
        ),
        bar(Button("Reset this step", reset, style="primary")),
    )


def with_stops(settings: Settings, whole: Part) -> Part:
    """Limits the sliders of a step to the values that were fitted."""
    step = _step(settings.lesson)
    if step is None:
        return whole

    def stopped(part: Part) -> Part:
        if isinstance(part, Slider) and part.label in step.stops:
            return replace(part, stops=step.stops[part.label])
        return part

    return parts.mapped(whole, stopped) or whole


def _step(place: LessonSettings) -> _Step | None:
    with suppress(DataError):
        if place.name and (file := path_of(step_at(place), course_at(place))).is_file():
            return compute.remembered(("prefitted", file), lambda: _read(file))
    return None


def _read(file: Path) -> _Step:
    """Reads a prefitted step from a file in the format of `slides.packing.packed`."""
    lines: list[Any] = []
    for line in gzip.decompress(base64.b64decode(fetched(file).read_bytes())).split(b"\n"):
        lines.append(json.loads(line, object_hook=lambda it: lines[it["$"]] if "$" in it else it))
    return _Step(**lines[-1])


def _as_part(drawn: dict[str, Any]) -> Part:
    fields = {name: _as_field(name, value) for name, value in drawn.items() if name != "kind"}
    part: Part = getattr(parts, drawn["kind"])(**fields)
    return part


def _as_field(name: str, value: Any) -> Any:
    if name == "parts":
        return tuple(map(_as_part, value))
    if name == "part" and value:
        return _as_part(value)
    return _VALUES[name](**value) if name in _VALUES and value else value
