"""K(x₀, ·) around a chosen point."""

from svm_core.analysis.grid import Grid, places
from svm_core.analysis.trick import keeps_its_shape
from svm_core.errors import KernelError
from svm_ui import compute
from svm_ui.figures.digits import short, vector
from svm_ui.figures.markers import Markers
from svm_ui.parts import (
    Part,
    Text,
    column,
    notice,
)
from svm_ui.settings import Settings
from svm_ui.views.common.plane import cover, plane_plot, units_note
from svm_ui.views.common.probes import Probes
from svm_ui.views.kernels.similarity_figure import similarity_figure

_KEY = "kernel_similarity"


def similarity_map(settings: Settings) -> Part:
    scene = compute.unfitted(settings)
    points, kernel = scene.points, scene.kernel
    probes, box = Probes(settings, points, ["x₀"]), cover(settings, _KEY, points)
    centre, to_fitted = points.scaler.to_fitted(probes.places), points.scaler.to_fitted
    grid, problem = None, ""
    try:
        own = float(kernel.diagonal(centre)[0])
        is_steady = keeps_its_shape(kernel, to_fitted(places(*points.frame.lattice(4, 3))))
        grid = Grid.of(lambda X: kernel(centre, to_fitted(X))[0], *box.lattice(210, 140))
    except KernelError as error:
        problem = str(error)
    marks = [*Markers(scene, points.X).classes(), probes.trace]
    plot = plane_plot(_KEY, points, similarity_figure(points, marks, grid), box, probes.tool)
    if grid is None:
        return column(plot, notice(problem))
    shape = (
        "It depends on x − x₀ alone, so it keeps its shape wherever x₀ is."
        if is_steady
        else "It depends on where the origin is, so it changes shape as x₀ moves."
    )
    sentence = (
        f"A kernel says how alike two places are. The shading is K(x₀, x), which is {short(own)} "
        f"at x₀ = {vector(probes.values[0])}. "
        f"{shape} Each support vector adds one such shape to f.{units_note(points)}"
    )
    return column(plot, Text(sentence))
