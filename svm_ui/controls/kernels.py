"""The choice of kernel, and its parameters."""

from svm_core.kernels import Kernel, Linear
from svm_core.kernels.families import FAMILIES, family_of
from svm_core.kernels.named import parameters_of
from svm_ui.actions import Action, act, sets
from svm_ui.actions.model import set_parameter
from svm_ui.parts import Choice, Formula, Part, Scale, Slider, caption
from svm_ui.settings import Settings
from svm_ui.settings.presets import PARABOLOID

_PARABOLOID, _BUILT = "Paraboloid", "Built from rules"
_COMPOSED = {_PARABOLOID: PARABOLOID, _BUILT: "linear + rbf(gamma=2)"}


def kernel_sliders(kernel: Kernel) -> list[Slider]:
    return [
        Slider(
            each.label,
            getattr(kernel, name),
            Scale(*each.slider, log=each.is_log, whole=each.is_whole),
            act(set_parameter, name=name),
            ends=each.ends,
        )
        for name, each in parameters_of(kernel).items()
    ]


def kernel_controls(settings: Settings) -> list[Part]:
    kernel = settings.model.problem[0]
    family = family_of(kernel)
    composed = _PARABOLOID if str(kernel) == PARABOLOID else _BUILT
    chosen = family.title if family else composed
    texts = {each.title: str(each.first) for each in FAMILIES} | _COMPOSED
    options = [(title, title, _choosing(text)) for title, text in texts.items()]
    controls: list[Part] = [Choice("Kernel", options, chosen, style="select inline")]
    if kernel != Linear() and not settings.view.plain:
        controls.append(Formula(f"K(x,z) = {family.latex if family else kernel.latex()}"))
    if chosen == _BUILT:
        controls.append(caption("Change it under “Build a kernel”, on the Kernels page."))
    return [*controls, *kernel_sliders(kernel)]


def _choosing(text: str) -> Action:
    """A straight model keeps the last kernel at hand."""
    return sets(kernelised=0) if text == str(Linear()) else sets(kernelised=1, kernel=text)
