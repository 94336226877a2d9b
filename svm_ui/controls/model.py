"""The sidebar's choice of kernel and λ."""

from dataclasses import replace
from functools import partial
from typing import Any, Literal

import streamlit as st

from svm_core.kernels import RBF, Kernel, Laplacian, Polynomial, as_kernel
from svm_ui import session, words
from svm_ui.canvas.slider import Scale, slider
from svm_ui.settings import ModelSettings, Settings
from svm_ui.settings.presets import PARABOLOID
from svm_ui.settings.values import LAM_RANGE

_PRESETS: dict[str, dict[str, bool]] = {
    "Hard": {"use_kernel": False, "hard": True},
    "Soft": {"use_kernel": False, "hard": False},
    "Kernel": {"use_kernel": True, "hard": False},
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


def model_controls(live: bool) -> None:
    model = session.settings().model
    _preset_choice("preset", model, "stretch")
    with st.container():
        if model.use_kernel:
            _kernel_controls(model, live)
    _lam_slider("lam", model, live)


def main_sliders(live: bool, *, with_choices: bool) -> None:
    """The model's main controls again, for when the sidebar is tucked away."""
    model = session.settings().model
    kernel = model.problem[0]
    with st.container(horizontal=True, vertical_alignment="center", key="main_sliders"):
        if with_choices:
            _preset_choice("main_preset", model, "content")
            if model.use_kernel:
                _hard_switch("main_hard", model)
        for parameter in _parameters(kernel)[:1]:
            _parameter_slider(f"main_{parameter}", kernel, parameter, live)
        _lam_slider("main_lam", model, live)


def _preset_choice(key: str, model: ModelSettings, width: Literal["stretch", "content"]) -> None:
    preset = "Kernel" if model.use_kernel else "Hard" if model.hard else "Soft"
    st.segmented_control(
        "Model",
        list(_PRESETS),
        required=True,
        width=width,
        label_visibility="collapsed",
        **session.setting(key, preset, lambda s, name: s.with_model(**_PRESETS[name])),
    )


def _hard_switch(key: str, model: ModelSettings) -> None:
    st.toggle(
        "Hard margin (λ = 0)",
        **session.setting(key, model.hard, lambda s, on: s.with_model(hard=on)),
    )


def _lam_slider(key: str, model: ModelSettings, live: bool) -> None:
    if not model.hard:
        slider(
            key,
            "λ",
            model.lam,
            _LAM,
            lambda s, lam: s.with_model(lam=lam),
            live=live,
            reciprocal="C = 1/λ",
        )


def _parameters(kernel: Kernel) -> list[str]:
    return [name for name in _PARAMETERS if type(kernel) in _FAMILIES and hasattr(kernel, name)]


def _parameter_slider(key: str, kernel: Kernel, parameter: str, live: bool) -> None:
    label, scale = _PARAMETERS[parameter]
    slider(
        key,
        label,
        getattr(kernel, parameter),
        scale,
        partial(_with_parameter, parameter),
        live=live,
    )


def _kernel_controls(model: ModelSettings, live: bool) -> None:
    kernel = as_kernel(model.kernel)
    by_text = {text: name for name, text in _KERNELS.items()}
    name = _FAMILIES.get(type(kernel)) or by_text.get(str(kernel), _BUILT)
    st.selectbox(
        "Kernel",
        list(_KERNELS),
        label_visibility="collapsed",
        **session.setting("kernel", name, lambda s, picked: s.with_model(kernel=_KERNELS[picked])),
    )
    st.latex(f"K(x,z) = {_FORMULAS.get(type(kernel)) or kernel.latex()}")
    if name == _BUILT:
        words.caption("Change it under Build, on the Kernels page.")
    for parameter in _parameters(kernel):
        _parameter_slider(parameter, kernel, parameter, live)
    _hard_switch("hard", model)


def _with_parameter(name: str, settings: Settings, value: float) -> Settings:
    kernel: Any = as_kernel(settings.model.kernel)
    if not hasattr(kernel, name):  # the kernel was changed while its slider was held
        return settings
    return settings.with_model(kernel=str(replace(kernel, **{name: value})))
