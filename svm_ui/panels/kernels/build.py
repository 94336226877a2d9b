"""A kernel typed from the rules: its boundary, why it is valid, and its feature map."""

import streamlit as st

from svm_core.errors import KernelError
from svm_core.kernels import Kernel, as_kernel
from svm_core.kernels.parameters import MAX_DEGREE, MAX_POWER
from svm_core.kernels.tokens import MAX_DEPTH, MAX_LENGTH
from svm_ui import words
from svm_ui.controls.formula import FormulaBox
from svm_ui.notation import counted
from svm_ui.panels.boundary import boundary_plot
from svm_ui.panels.failure import explain_failure
from svm_ui.panels.kernels.layout import LOWER_HEIGHT, count_text, units_note
from svm_ui.scene import Scene
from svm_ui.settings.presets import PARABOLOID

EXAMPLES = {
    "Conics": "(1 + linear)^2",
    "Paraboloid": PARABOLOID,
    "Trend + bumps": "linear + 0.5 * rbf(gamma=4)",
    "Product": "linear * laplacian(gamma=0.5)",
    "Waves": "warp(sin(2*x1), 1) + warp(cos(2*x1), 1) + linear",
    "RBF by the rules": "warp(exp(-norm^2/2), exp(linear))",
}
_MOST_NAMED = 200  # coordinates; beyond this φ is only counted
_MOST_SHOWN = 15
_GRAMMAR = f"""
| Write | For |
|---|---|
| `linear`, `poly(degree=2, gamma=1, coef0=0)` | x·z, and (γ x·z + c) to a power |
| `rbf(gamma=0.5)`, `laplacian(gamma=1)` | exp(−γ‖x − z‖²), exp(−γ‖x − z‖₁) |
| `2`, `K + K`, `K * K`, `K^3`, `exp(K)` | Constant, sum, product, whole power, exponential |
| `warp(f, K)` | f(x)K(x, z)f(z), with f a formula in `x1`, `x2` and `norm` |

At most {MAX_LENGTH:,} characters, {MAX_DEPTH} levels of brackets, a power of {MAX_POWER}, and a
degree of {MAX_DEGREE} in all.
"""


def build_kernel(scene: Scene) -> None:
    box = FormulaBox(
        "kernel_text",
        str(scene.kernel),
        lambda text: str(as_kernel(text)),
        lambda s, text: s.with_model(use_kernel=True, kernel=text),
    )
    box.show("Kernel, as text", "The previous kernel stays.")
    picture, side = st.columns([6, 5], gap="medium")
    with picture:
        boundary_plot("kernel_plane", scene, height=LOWER_HEIGHT)
        if scene.model:
            words.sentence(
                f"Lifted by φ, this boundary is flat in {_dimensions(scene.kernel)}, and rests on "
                f"{counted(len(scene.model.support), 'support vector')}.{units_note(scene.points)}"
            )
        else:
            explain_failure(scene)
    with side:
        box.examples(EXAMPLES)
        with st.container(key="wrapped_kernel"):
            st.latex(f"K(x,z) = {scene.kernel.latex()}")
            _feature_map(scene.kernel)
        words.heading("Why it is a kernel")
        with st.container(key="kernel_rules"):
            steps = scene.kernel.derivation()
            words.numbers((step.rule.name, str(step), step.rule.reason) for step in steps)
        with st.expander("What you can write"):
            st.markdown(_GRAMMAR)


def _dimensions(kernel: Kernel) -> str:
    size = kernel.dimension(2)
    return f"{count_text(size) if size else 'infinitely many'} dimension{'s' * (size != 1)}"


def _feature_map(kernel: Kernel) -> None:
    size = kernel.dimension(2)
    if size is None or size > _MOST_NAMED:
        words.caption(
            f"φ has {_dimensions(kernel)}, so only K is ever computed."
            if size is None
            else f"φ has {_dimensions(kernel)}, too many to write out."
        )
        return
    try:
        names = [each.latex() for each in kernel.coordinates(2)[:_MOST_SHOWN]]
    except KernelError as error:
        words.caption(str(error))
        return
    listed = r",\ \allowbreak ".join(names + [r"\dots"] * (size > _MOST_SHOWN))
    st.latex(rf"\varphi(x) = ({listed}) \in \mathbb{{R}}^{{{size}}}")
