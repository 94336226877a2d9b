"""The choice of kernel, and its parameters."""

from svm_core.kernels import RBF, Kernel, Laplacian, Linear, Polynomial
from svm_ui.actions import act, sets
from svm_ui.actions.model import set_parameter
from svm_ui.parts import Choice, Formula, Part, Scale, Slider, caption
from svm_ui.settings import Settings
from svm_ui.settings.presets import PARABOLOID

_STRAIGHT, _BUILT = "Linear (straight)", "Built from rules"
_KERNELS = {
    "RBF": "rbf(gamma=0.5)",
    "Polynomial": "poly(degree=2, gamma=1, coef0=1)",
    "Laplacian": "laplacian(gamma=1)",
    "Paraboloid": PARABOLOID,
    _BUILT: "linear + rbf(gamma=2)",
}
_FAMILIES: dict[type[Kernel], str] = {
    RBF: "RBF",
    Polynomial: "Polynomial",
    Laplacian: "Laplacian",
    Linear: _STRAIGHT,
}
_FORMULAS: dict[type[Kernel], str] = {
    RBF: r"\exp(-\gamma\,\lVert x-z\rVert^2)",
    Polynomial: r"(\gamma\,x\cdot z + c)^d",
    Laplacian: r"\exp(-\gamma\,\lVert x-z\rVert_1)",
}
_PARAMETERS = {
    "degree": ("Degree d", Scale(1, 10, 1, whole=True), ("straight", "many bends")),
    "gamma": ("γ", Scale(1e-3, 1e3, 0.02, log=True), ("smooth", "wiggly")),
    "coef0": ("Offset c", Scale(0, 10, 0.1), ()),
}


def kernel_sliders(kernel: Kernel) -> list[Slider]:
    return [
        Slider(label, getattr(kernel, name), scale, act(set_parameter, name=name), ends=ends)
        for name, (label, scale, ends) in _PARAMETERS.items()
        if type(kernel) in _FAMILIES and hasattr(kernel, name)
    ]


def kernel_controls(settings: Settings) -> list[Part]:
    kernel = settings.model.problem[0]
    by_text = {text: name for name, text in _KERNELS.items()}
    name = _FAMILIES.get(type(kernel)) or by_text.get(str(kernel), _BUILT)
    options = [(each, each, sets(kernelised=1, kernel=text)) for each, text in _KERNELS.items()]
    formula = Formula(f"K(x,z) = {_FORMULAS.get(type(kernel)) or kernel.latex()}")
    straight = (_STRAIGHT, _STRAIGHT, sets(kernelised=0))
    return [
        Choice("Kernel", [straight, *options], name, style="select inline"),
        *[formula] * (name != _STRAIGHT and not settings.view.plain),
        *[caption("Change it under Build, on the Kernels page.")] * (name == _BUILT),
        *kernel_sliders(kernel),
    ]
