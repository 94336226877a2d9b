"""The choice of kernel and λ."""

from svm_core.kernels import RBF, Kernel, Laplacian, Polynomial, as_kernel
from svm_ui.actions import act, sets, setting
from svm_ui.actions.model import set_parameter
from svm_ui.canvas.parts import Choice, Formula, Part, Scale, Slider, Switch, caption, column, group
from svm_ui.settings import ModelSettings
from svm_ui.settings.presets import PARABOLOID
from svm_ui.settings.values import LAM_RANGE

_PRESETS = {
    "Hard": sets(kernelised=0, hard=1),
    "Soft": sets(kernelised=0, hard=0),
    "Kernel": sets(kernelised=1, hard=0),
}
_BUILT = "Built from rules"
_KERNELS = {
    "RBF": "rbf(gamma=0.5)",
    "Polynomial": "poly(degree=2, gamma=1, coef0=1)",
    "Laplacian": "laplacian(gamma=1)",
    "Paraboloid": PARABOLOID,
    "Linear": "linear",
    _BUILT: "linear + rbf(gamma=2)",
}
_FAMILIES: dict[type[Kernel], str] = {RBF: "RBF", Polynomial: "Polynomial", Laplacian: "Laplacian"}
_FORMULAS: dict[type[Kernel], str] = {
    RBF: r"\exp(-\gamma\,\lVert x-z\rVert^2)",
    Polynomial: r"(\gamma\,x\cdot z + c)^d",
    Laplacian: r"\exp(-\gamma\,\lVert x-z\rVert_1)",
}
_PARAMETERS = {
    "degree": ("Degree d", Scale(1, 10, 1, whole=True)),
    "gamma": ("γ", Scale(1e-3, 1e3, 0.02, log=True)),
    "coef0": ("Offset c", Scale(0, 10, 0.1)),
}
_LAM = Scale(*LAM_RANGE, 0.02, log=True)


def model_controls(model: ModelSettings) -> Part:
    return column(_presets(model), *_kernel_controls(model), _lam_slider(model))


def main_controls(model: ModelSettings) -> Part:
    """The model's main controls again, for when the sidebar is tucked away."""
    choices = group("bar wide-only", _presets(model), model.use_kernel and _hard_switch(model))
    return group("tucked", choices, *_sliders(model.problem[0])[:1], _lam_slider(model))


def _presets(model: ModelSettings) -> Part:
    preset = "Kernel" if model.use_kernel else "Hard" if model.hard else "Soft"
    options = [(name, name, action) for name, action in _PRESETS.items()]
    return Choice("Model", options, preset, style="tabs bare")


def _hard_switch(model: ModelSettings) -> Part:
    return Switch("Hard margin (λ = 0)", model.hard, setting("hard"))


def _lam_slider(model: ModelSettings) -> Part | None:
    return None if model.hard else Slider("λ", model.lam, _LAM, setting("lam"), "C = 1/λ")


def _sliders(kernel: Kernel) -> list[Part]:
    return [
        Slider(label, getattr(kernel, name), scale, act(set_parameter, name=name))
        for name, (label, scale) in _PARAMETERS.items()
        if type(kernel) in _FAMILIES and hasattr(kernel, name)
    ]


def _kernel_controls(model: ModelSettings) -> list[Part]:
    if not model.use_kernel:
        return []
    kernel = as_kernel(model.kernel)
    by_text = {text: name for name, text in _KERNELS.items()}
    name = _FAMILIES.get(type(kernel)) or by_text.get(str(kernel), _BUILT)
    options = [(each, each, sets(kernel=text)) for each, text in _KERNELS.items()]
    return [
        Choice("Kernel", options, name, style="select bare"),
        Formula(f"K(x,z) = {_FORMULAS.get(type(kernel)) or kernel.latex()}"),
        *[caption("Change it under Build, on the Kernels page.")] * (name == _BUILT),
        *_sliders(kernel),
        _hard_switch(model),
    ]
