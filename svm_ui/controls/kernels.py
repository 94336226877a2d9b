"""The choice of kernel, and its parameters."""

from svm_core.kernels import RBF, Kernel, Linear
from svm_core.kernels.families import FAMILIES, family_of
from svm_core.kernels.named import parameters_of
from svm_core.kernels.phi import Phi
from svm_core.kernels.standard import sigma_of
from svm_ui.actions import Action, act, sets
from svm_ui.actions.model import set_parameter
from svm_ui.parts import Choice, Formula, Part, Scale, Slider, caption
from svm_ui.settings import Settings
from svm_ui.settings.presets import PARABOLA, PARABOLOID, first_feature_map

_PARABOLOID, _BUILT, OWN_MAP = "Paraboloid", "Built from rules", "Your own φ"
_COMPOSED = {_PARABOLOID: PARABOLOID, _BUILT: "linear + rbf(gamma=2)"}


def kernel_sliders(kernel: Kernel) -> list[Slider]:
    return [
        Slider(
            each.label,
            getattr(kernel, name),
            Scale(*each.slider, log=each.is_log, whole=each.is_whole),
            act(set_parameter, name=name),
            aside="σ" if isinstance(kernel, RBF) else "",
            ends=each.ends,
            law=(sigma_of(1), -0.5),
        )
        for name, each in parameters_of(kernel).items()
    ]


def kernel_controls(settings: Settings) -> list[Part]:
    kernel = settings.model.problem[0]
    family = family_of(kernel)
    chosen = family.title if family else _composed_title(kernel)
    own = PARABOLA if settings.data.is_on_a_line else first_feature_map(settings.data)
    texts = {each.title: str(each.first) for each in FAMILIES} | _COMPOSED | {OWN_MAP: own}
    options = [(title, title, _choosing(text)) for title, text in texts.items()]
    controls: list[Part] = [Choice("Kernel", options, chosen, style="select inline")]
    if kernel != Linear() and not settings.view.plain:
        controls.append(Formula(f"K(x,z) = {family.latex if family else kernel.latex()}"))
    if chosen == _BUILT:
        controls.append(caption("Change it under “Build a kernel”, on the Kernels page."))
    if chosen == OWN_MAP:
        controls.append(caption("Type φ above the picture in Feature space."))
    return [*controls, *kernel_sliders(kernel)]


def _composed_title(kernel: Kernel) -> str:
    if isinstance(kernel, Phi):
        return OWN_MAP
    return _PARABOLOID if str(kernel) == PARABOLOID else _BUILT


def _choosing(text: str) -> Action:
    """A straight model keeps the last kernel at hand."""
    return sets(kernelised=0) if text == str(Linear()) else sets(kernelised=1, kernel=text)
