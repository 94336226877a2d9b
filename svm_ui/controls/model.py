"""The choice of kernel, margin and weights."""

from dataclasses import replace

from svm_ui.actions import act, sets, setting
from svm_ui.actions.model import set_knob
from svm_ui.controls.kernels import kernel_controls, kernel_sliders
from svm_ui.pages import Knobs
from svm_ui.parts import Choice, Part, Scale, Slider, Switch, column, group
from svm_ui.settings import ModelSettings, Settings
from svm_ui.settings.values import EPSILON_RANGE, LAM_RANGE, NU_RANGE

_PRESETS = {
    "Hard": sets(kernelised=0, hard=1),
    "Soft": sets(kernelised=0, hard=0),
    "Kernel": sets(kernelised=1, hard=0),
}
_MARGINS = [(False, "Soft (some slack)"), (True, "Hard (no slack)")]
_KNOB = Scale(*LAM_RANGE, 0.02, log=True)
_NU, _EPSILON = Scale(*NU_RANGE, 0.01), Scale(*EPSILON_RANGE, 0.01)
_KNOB_ENDS = ("few violations", "wide band")


def model_controls(settings: Settings, knobs: Knobs) -> Part:
    model = settings.model
    if not is_classifier(knobs):
        return column(*_own_sliders(settings, knobs), *kernel_controls(settings))
    # λ comes first, so that no kernel's sliders can push it out of view.
    return column(
        _presets(model),
        knob_slider(settings),
        *([*kernel_controls(settings), margin_choice(settings)] if model.use_kernel else []),
    )


def is_classifier(knobs: Knobs) -> bool:
    return knobs in (Knobs.NONE, Knobs.CLASSIFIER)


def main_controls(settings: Settings, knobs: Knobs) -> Part:
    """Repeats the model's main controls, for when the sidebar is hidden."""
    model = settings.model
    hard = model.use_kernel and Switch("Hard margin", model.hard, setting("hard"))
    origin = origin_switch(settings, shows_maths=not (settings.view.plain or settings.is_compact))
    choices = (
        (_presets(model), hard, origin)
        if knobs == Knobs.CLASSIFIER
        else kernel_controls(settings)[:1]
    )
    return group(
        "tucked",
        group("bar" if settings.lesson.name else "bar wide-only", *choices),
        *main_sliders(settings, knobs),
    )


def main_sliders(settings: Settings, knobs: Knobs = Knobs.CLASSIFIER) -> list[Slider | None]:
    return [*kernel_sliders(settings.model.problem[0])[:1], *_own_sliders(settings, knobs)]


def _own_sliders(settings: Settings, knobs: Knobs) -> list[Slider | None]:
    chosen = settings.relatives
    if knobs == Knobs.NU:
        return [Slider("ν", chosen.nu, _NU, setting("nu"), ends=_KNOB_ENDS)]
    if knobs == Knobs.ONE_CLASS:
        ends = "few outliers", "many"
        return [Slider("ν", chosen.one_class_nu, _NU, setting("outside"), ends=ends)]
    if knobs == Knobs.REGRESSION:
        return [
            knob_slider(settings.with_model(hard=False), ("few misses", "flat")),
            Slider("ε", chosen.epsilon, _EPSILON, setting("epsilon"), ends=("thin tube", "wide")),
        ]
    return [knob_slider(settings)]


def margin_choice(settings: Settings) -> Part:
    return Choice("Margin", _MARGINS, settings.model.hard, setting("hard"), "select inline")


def origin_switch(settings: Settings, *, shows_maths: bool) -> Part | None:
    """It is offered among the maths, and never hidden while it is on."""
    is_on = settings.model.through_origin
    if not (is_on or shows_maths):
        return None
    help_ = settings.say("Hold θ₀ at 0, so that the boundary must pass through the origin.")
    return Switch("Through the origin", is_on, setting("origin"), help_)


def knob_slider(settings: Settings, ends: tuple[str, ...] = _KNOB_ENDS) -> Slider | None:
    """Returns the slider for λ or C."""
    say, lam = settings.say, settings.model.lam
    if settings.model.hard:
        return None
    aside = "" if say.uses_c or say.is_plain else "C = 1/λ"
    ends = ends[::-1] if say.uses_c else ends
    return Slider(say.knob, say.knob_at(lam), _KNOB, act(set_knob), aside, ends)


def plain_knob(settings: Settings) -> Slider | None:
    """Returns the slider for λ, for a reader who has not met that letter."""
    if settings.model.hard:
        return None
    return Slider(
        "Allow mistakes", settings.model.lam, _KNOB, setting("lam"), ends=("never", "freely")
    )


def plain_bend(settings: Settings) -> Slider | None:
    """Returns the kernel's first slider, for a reader who has not met its letter."""
    sliders = kernel_sliders(settings.model.problem[0])
    return (
        replace(sliders[0], label="Flexibility", aside="", ends=("stiff", "very flexible"))
        if sliders
        else None
    )


def _presets(model: ModelSettings) -> Part:
    preset = "Kernel" if model.use_kernel else "Hard" if model.hard else "Soft"
    options = [(name, name, action) for name, action in _PRESETS.items()]
    return Choice("Model", options, preset, style="tabs bare")
