"""The boundary, margins and support vectors in the input plane."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from svm_core.analysis.grid import Box, Grid
from svm_core.errors import KernelError
from svm_ui import compute, session, words
from svm_ui.canvas import figure as canvas
from svm_ui.figures import plane
from svm_ui.figures.theme import Figure, Trace
from svm_ui.scene import Points, Scene

Layer = Callable[[Grid], Sequence[Trace]]


def cover(key: str, points: Points) -> Box:
    """The area to shade for the figure `key`: what the browser shows, and a little more."""
    seen = canvas.viewport(key, points.origin)
    return seen.grown(0.12 * seen.width, 0.12 * seen.height) if seen else plane.first_cover(points)


@dataclass(frozen=True)
class Picture:
    drawing: canvas.Drawing
    grid: Grid | None
    problem: str | None

    def show(self, key: str, listener: session.Listener | None = None) -> None:
        canvas.show(key, self.drawing, listener)
        if self.problem:
            words.notice(self.problem)


def boundary_plot(
    key: str, scene: Scene, *, listener: session.Listener | None = None, **more: Any
) -> Grid | None:
    """Draw `boundary_picture`, and give the grid that it used."""
    picture = boundary_picture(key, scene, **more)
    picture.show(key, listener)
    return picture.grid


def boundary_picture(
    key: str,
    scene: Scene,
    *,
    under: Layer = lambda _: (),
    ghosts: Sequence[Trace] = (),
    over: Sequence[Trace] = (),
    roles: bool = True,
    **behaviour: Any,
) -> Picture:
    """The scene, with further traces under or over its points. `roles` rings and crosses them."""
    box, grid, traces, problem = cover(key, scene.points), None, plane.obstacle_traces(scene), None
    if scene.model:
        try:
            grid = compute.grid(scene, scene.model, box)
            traces = [*under(grid), *plane.level_traces(scene.model, grid)]
        except KernelError as error:
            problem = f"The boundary cannot be drawn over this area. {error}"
    traces = [*ghosts, *traces, *plane.point_traces(scene, roles=roles), *over]
    figure = plane.plane_figure(scene.points, traces, grid)
    return Picture(
        plane_drawing(scene.points, figure, box if grid else None, **behaviour), grid, problem
    )


def plane_drawing(
    points: Points, figure: Figure, shaded: Box | None, **more: Any
) -> canvas.Drawing:
    return canvas.drawing(
        figure,
        f"{len(points):,} points in the plane of {' and '.join(points.feature_names)}",
        extent=asdict(Box.around(points.X if len(points) else points.frame.corners)),
        cover=asdict(shaded) if shaded else None,
        **more,
    )
