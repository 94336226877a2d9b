"""Changes to the model, and to what a view shows of it, that need more than a new value."""

from dataclasses import replace
from typing import Any

from svm_core.kernels import as_kernel
from svm_core.kernels.candidate import Candidate
from svm_core.kernels.named import parameters_of
from svm_ui.actions.registry import action, set_fields
from svm_ui.compute.images import image_shape
from svm_ui.settings import Settings, presets
from svm_ui.settings.checks import long_text, number, one_of, optional, row, text
from svm_ui.settings.values import LAM_RANGE


@action(value=long_text)
def type_kernel(settings: Settings, value: str) -> Settings:
    return settings.with_model(use_kernel=True, kernel=str(as_kernel(value)))


@action(value=long_text)
def type_candidate(settings: Settings, value: str) -> Settings:
    Candidate.read(value)
    return set_fields(settings, {"mercer": value})


@action(value=number(*LAM_RANGE))
def set_knob(settings: Settings, value: float) -> Settings:
    """Sets λ or C, whichever the notation uses."""
    return set_fields(settings, {"lam": settings.say.knob_at(value)})


@action(name=text, value=number())
def set_parameter(settings: Settings, name: str, value: float) -> Settings:
    kernel: Any = as_kernel(settings.model.kernel)
    declared = parameters_of(kernel).get(name)
    if declared is None:  # the kernel was changed while its slider was held
        return settings
    changed = replace(kernel, **{name: round(value) if declared.is_whole else value})
    return settings.with_model(kernel=str(changed))


@action(start=row(*[number()] * 4), point=one_of((0, 1)), x=number(), y=number())
def move_probe(
    settings: Settings, start: tuple[float, ...], point: int, x: float, y: float
) -> Settings:
    """Moves one of the two probes. `start` is where both stand until the first is moved."""
    both = list(settings.view.probes or start)
    both[2 * point : 2 * point + 2] = x, y
    return set_fields(settings, {"probes": both})


@action(value=optional(number()))
def set_width(settings: Settings, value: float | None) -> Settings:
    """Sets the width of the image in each row. A width that does not fit the columns is refused."""
    changed = set_fields(
        settings, {"width": int(value) if value and value.is_integer() else value or 0}
    )
    image_shape(changed)
    return changed


@action(
    name=one_of(("my_theta", "my_theta_0", "my_support", "my_alpha")), value=lambda typed: typed
)
def attempt(settings: Settings, name: str, value: object) -> Settings:
    """A changed answer is not marked until it is checked again."""
    return set_fields(settings, {name: value, "checked": 0})


@action()
def show_four_points(settings: Settings) -> Settings:
    return presets.four_points(settings)
