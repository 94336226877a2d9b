"""The choice of a lift on Feature space, and the box for one's own feature map."""

from svm_core.kernels import Kernel, as_kernel
from svm_core.kernels.phi import Phi
from svm_ui.actions import act, sets, setting
from svm_ui.actions.model import type_kernel
from svm_ui.controls.examples import UNDO, example_button
from svm_ui.controls.kernels import OWN_MAP
from svm_ui.controls.notation import maths_switch
from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Choice, Entry, Part, Switch, bar, column, row
from svm_ui.settings import Settings, presets

_RBF = {"RBF": "rbf(gamma=0.5)"}
_OF_THE_PLANE = {
    "Paraboloid (x₁, x₂, x₁² + x₂²)": presets.PARABOLOID,
    "Quadratic (x₁², x₂², √2·x₁x₂)": presets.QUADRATIC,
} | _RBF
_OF_THE_LINE = {"Parabola (x₁, x₁²)": presets.PARABOLA} | _RBF


def lift_controls(settings: Settings, *, has_sheet: bool) -> Part:
    kernel, is_on_a_line = settings.model.problem[0], settings.data.is_on_a_line
    lifts = _OF_THE_LINE if is_on_a_line else _OF_THE_PLANE
    maps = presets.feature_maps(settings.data)
    is_typed = isinstance(kernel, Phi) and shows(settings)("phi")
    options = [(text, name, sets(kernelised=1, kernel=text)) for name, text in lifts.items()]
    if is_typed or not settings.lesson.name:
        first = presets.first_feature_map(settings.data)
        options.append((OWN_MAP, OWN_MAP, sets(kernelised=1, kernel=first)))
    chosen = OWN_MAP if is_typed and str(kernel) not in lifts.values() else str(kernel)
    example = example_button("lift", settings)
    choices = bar(
        Choice("Lift", options, chosen, style="tabs bare"),
        has_sheet
        and Switch("Curve" if is_on_a_line else "Sheet", settings.view.sheet, setting("sheet")),
        *(
            []
            if settings.lesson.name
            else [maths_switch(settings), example, example != UNDO and UNDO]
        ),
    )
    return column(choices, _own_map(kernel, maps)) if is_typed else choices


def _own_map(kernel: Kernel, maps: tuple[str, ...]) -> Part:
    typing = act(type_kernel)
    examples = [(text, _in_symbols(as_kernel(text))) for text in maps]
    return row(
        Entry("Feature map, as text", str(kernel), typing, "formula bare"),
        Choice("Examples", examples, str(kernel), typing, "pills bare"),
        weights=(2, 3),
    )


def _in_symbols(kernel: Kernel) -> str:
    return f"({', '.join(each.as_name() for each in kernel.coordinates(2))})"
