"""A kernel typed from the rules: its boundary, why it is valid, and its feature map."""

from svm_core.errors import KernelError
from svm_core.kernels import Kernel, as_kernel
from svm_core.kernels.families import FAMILIES
from svm_core.kernels.parameters import MAX_DEGREE, MAX_POWER
from svm_core.kernels.tokens import MAX_DEPTH, MAX_LENGTH
from svm_ui import compute
from svm_ui.actions import act
from svm_ui.actions.model import type_kernel
from svm_ui.figures.digits import count_text, counted
from svm_ui.parts import (
    Choice,
    Entry,
    Fold,
    Formula,
    Numbers,
    Part,
    Text,
    caption,
    column,
    heading,
    row,
)
from svm_ui.settings import Settings
from svm_ui.settings.presets import PARABOLOID
from svm_ui.views.common.claims import errors_sentence, no_boundary
from svm_ui.views.common.failure import explanation
from svm_ui.views.common.plane import boundary_plot, units_note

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
_GRAMMAR = {
    "2, K + K, K * K, K^3, exp(K)": "Constant, sum, product, whole power, exponential",
    "warp(f, K)": "f(x)K(x, z)f(z), with f a formula in x1, x2 and norm",
    "phi(x1, x1*x2, 1)": "φ(x)·φ(z), with such a formula for each coordinate of φ",
}
_LIMITS = (
    f"At most {MAX_LENGTH:,} characters, {MAX_DEPTH} levels of brackets, a power of {MAX_POWER}, "
    f"and a degree of {MAX_DEGREE} in all."
)


def build_kernel(settings: Settings) -> Part:
    scene = compute.scene(settings)
    kernel, typing = scene.kernel, act(type_kernel)
    n_features = len(scene.points.feature_names)
    outcome = explanation(settings, scene)
    if scene.model and not scene.model.norm:
        outcome = Text(no_boundary(scene, scene.model))
    elif scene.model:
        outcome = Text(
            f"Lifted by φ, this boundary is flat in {_dimensions(kernel.dimension(n_features))}, "
            f"and rests on {counted(len(scene.model.support), 'support vector')}. "
            + errors_sentence(scene.model)
            + units_note(scene.points)
        )
    examples = [(str(as_kernel(text)), name) for name, text in EXAMPLES.items()]
    named = {str(each.first): each.text for each in FAMILIES}
    grammar = Numbers([("", *each) for each in (named | _GRAMMAR).items()], "rules")
    side = column(
        Choice("Examples", examples, str(kernel), typing, "pills bare"),
        Formula(f"K(x,z) = {kernel.latex()}"),
        _feature_map(kernel, n_features),
        heading("Why it is a kernel"),
        Numbers([(s.rule.name, str(s), s.rule.reason) for s in kernel.derivation()], "rules"),
        Fold("What you can write", column(grammar, caption(_LIMITS))),
    )
    picture = column(boundary_plot(settings, "kernel_plane", scene), outcome)
    return column(
        Entry("Kernel, as text", str(kernel), typing, "formula bare"),
        row(picture, side, weights=(6, 5)),
    )


def _dimensions(size: int | None) -> str:
    return f"{count_text(size) if size else 'infinitely many'} dimension{'s' * (size != 1)}"


def _feature_map(kernel: Kernel, n_features: int) -> Part:
    size = kernel.dimension(n_features)
    if size is None or size > _MOST_NAMED:
        so = "too many to write out" if size else "so only K is ever computed"
        return caption(f"φ has {_dimensions(size)}, {so}.")
    try:
        names = [each.latex() for each in kernel.coordinates(n_features)[:_MOST_SHOWN]]
    except KernelError as error:
        return caption(str(error))
    listed = r",\ \allowbreak ".join(names + [r"\dots"] * (size > _MOST_SHOWN))
    return Formula(rf"\varphi(x) = ({listed}) \in \mathbb{{R}}^{{{size}}}")
