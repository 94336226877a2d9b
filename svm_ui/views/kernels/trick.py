"""φ(x)·φ(z) worked out beside K(x, z), for two chosen points."""

import numpy as np

from svm_core.analysis.trick import WorkedProduct, worked_product
from svm_core.errors import KernelError
from svm_core.kernels import Kernel, Linear
from svm_core.kernels.algebra import Constant, Sum, Warp
from svm_core.kernels.parameters import number_latex
from svm_core.kernels.phi import Phi
from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.figures.digits import count_text, counted, short, vector
from svm_ui.parts import (
    Button,
    Formula,
    Part,
    Text,
    bar,
    caption,
    column,
    heading,
    notice,
    row,
)
from svm_ui.settings import Settings
from svm_ui.settings.presets import QUADRATIC
from svm_ui.views.common.failure import explanation
from svm_ui.views.common.plane import boundary_plot
from svm_ui.views.common.probes import Probes
from svm_ui.views.common.tools import invitation

_MOST_ROWS = 7


def kernel_trick(settings: Settings) -> Part:
    scene = compute.scene(settings)
    probes, kernel = Probes(settings, scene.points, ["x", "z"]), scene.kernel
    plot = boundary_plot(settings, "kernel_trick", scene, over=[probes.trace], tool=probes.tool)
    x, z = scene.points.scaler.to_fitted(probes.places)
    standardised = ", standardised" * scene.points.is_standardised
    dragging = invitation(settings, "Drag either.")
    places = Text(f"x = {vector(x, 4)} and z = {vector(z, 4)}{standardised}.{dragging}")
    try:
        value, worked = float(kernel(x, z)[0, 0]), worked_product(kernel, x, z)
    except KernelError as error:
        return column(row(plot, column(places, notice(str(error)))))
    if worked and worked.is_whole and not worked.total:
        value = 0.0  # and not its rounding error
    side = column(
        places,
        heading("The short way: the kernel"),
        Formula(rf"K(x,z) = {kernel.latex()} = \boxed{{{number_latex(value)}}}"),
        heading("The long way: lift, then multiply"),
        Formula(_table(worked)) if worked else caption("This φ is too long to work out."),
        bool(worked and not worked.is_whole)
        and caption("Here f = exp(−γ‖x‖²), and the coordinates never end."),
        str(kernel) != QUADRATIC
        and not scene.points.is_on_a_line
        and bar(Button("Try (x·z)², with three coordinates", sets(kernelised=1, kernel=QUADRATIC))),
    )
    return column(
        row(plot, side),
        Text(_describe(worked, value, kernel, len(x))),
        bool(scene.error) and scene.has_enough_classes and explanation(settings, scene),
    )


def _table(worked: WorkedProduct) -> str:
    products = worked.products
    is_long = len(products) > _MOST_ROWS
    shown = np.sort(np.argsort(-np.abs(products), kind="stable")[: _MOST_ROWS - is_long])
    rows = [
        " & ".join(
            [worked.coordinates[i].latex()]
            + [number_latex(each[i]) for each in (worked.at_x, worked.at_z, products)]
        )
        for i in shown
    ]
    if is_long:
        rest = np.delete(products, shown)
        rows.append(rf"\text{{{len(rest)} smaller}} & & & {number_latex(rest.sum())}")
    body = r" \\ ".join(rows)
    return (
        r"\def\arraystretch{1.25}\begin{array}{l|rr|r}"
        rf"& \varphi(x) & \varphi(z) & \text{{product}} \\ \hline {body} \\ \hline"
        rf"\varphi(x)\cdot\varphi(z) & & & \boxed{{{number_latex(worked.total)}}}\end{{array}}"
    )


def _describe(worked: WorkedProduct | None, value: float, kernel: Kernel, n_features: int) -> str:
    size = kernel.dimension(n_features)
    if worked is None:
        many = count_text(size) if size else "infinitely many"
        return f"The kernel gives {short(value, 4)} without computing any of {many} coordinates."
    terms = counted(len(worked.products), "product")
    summed = f"Summing {terms}" if worked.is_whole else f"Summing the first {terms}"
    is_short = not worked.is_whole and abs(worked.total - value) > 5e-4 * abs(value)
    is_shortcut = not all(
        isinstance(each, Phi | Linear | Warp | Constant | Sum) for each in kernel.derivation()
    )
    how = (
        "without computing all of φ"
        if is_shortcut
        else "by the same sum, so this one saves no work"
    )
    return (
        f"{summed} gives {short(worked.total, 4)}; the kernel gives {short(value, 4)} {how}."
    ) + is_short * (
        " The sum has not converged: it needs more terms the larger γ is, and the further x and z "
        "are from the origin."
    )
