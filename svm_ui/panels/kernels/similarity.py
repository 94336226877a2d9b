"""K(x₀, ·) around a chosen point."""

from svm_core.analysis.grid import Grid
from svm_core.errors import KernelError
from svm_ui import words
from svm_ui.canvas import figure as canvas
from svm_ui.figures.markers import Markers
from svm_ui.figures.similarity import similarity_figure
from svm_ui.notation import short, vector
from svm_ui.panels.boundary import cover, plane_drawing
from svm_ui.panels.kernels.layout import HEIGHT, units_note
from svm_ui.panels.probes import Probes
from svm_ui.scene import Scene

_KEY = "kernel_similarity"


def similarity_map(scene: Scene) -> None:
    points, kernel = scene.points, scene.kernel
    probes, box = Probes(points, 1), cover(_KEY, points)
    centre, to_fitted = points.scaler.to_fitted(probes.places), points.scaler.to_fitted
    grid, problem = None, ""
    try:
        own = float(kernel.diagonal(centre)[0])
        grid = Grid.of(lambda X: kernel(centre, to_fitted(X))[0], *box.lattice(210, 140))
    except KernelError as error:
        problem = str(error)
    marks = [*Markers(scene, points.X).classes(), *probes.traces(["x₀"])]
    behaviour = dict(probes.behaviour)
    listener = behaviour.pop("listener")
    figure = similarity_figure(points, marks, grid)
    canvas.show(_KEY, plane_drawing(points, figure, box, height=HEIGHT, **behaviour), listener)
    if grid is None:
        words.notice(problem)
        return
    shape = (
        "It depends on x − x₀ alone, so it keeps its shape as you drag x₀."
        if kernel.is_stationary
        else "It depends on where the origin is, so it changes shape as you drag x₀."
    )
    words.sentence(
        f"The shading is K(x₀, x), which is {short(own)} at x₀ = {vector(probes.places[0])}. "
        f"{shape} Each support vector adds one such shape to f.{units_note(points)}"
    )
