"""The boundary, margins and support vectors in the input plane."""

from collections.abc import Callable, Sequence

from svm_core.analysis.grid import Box, Grid
from svm_core.errors import KernelError
from svm_ui import compute
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures import plane
from svm_ui.figures.theme import Figure, Trace
from svm_ui.parts import Part, Plot, column, notice
from svm_ui.settings import Settings
from svm_ui.views.tools import Tool

NO_POINTS = notice("There are no points yet. Click the Playground's plot to add some.", calm=True)


def cover(settings: Settings, key: str, points: Points) -> Box:
    """The area to shade for the plot `key`: what the browser shows, and a little more."""
    revision, seen = settings.screen.windows.get(key, ("", None))
    if seen and revision == points.origin and seen.width > 0 < seen.height:
        return seen.grown(0.12 * seen.width, 0.12 * seen.height)
    return plane.first_cover(points)


def boundary_plot(
    settings: Settings,
    key: str,
    scene: Scene,
    *,
    under: Callable[[Grid], Sequence[Trace]] = lambda _: (),
    over: Sequence[Trace] = (),
    roles: bool = True,
    tool: Tool | None = None,
) -> Part:
    """The scene, with further traces under or over its points. `roles` rings and crosses them."""
    box = cover(settings, key, scene.points)
    grid, traces, problem = None, plane.obstacle_traces(scene), None
    if scene.model:
        try:
            grid = compute.grid(scene, scene.model, box)
            traces = [*under(grid), *plane.level_traces(scene.points, scene.model, grid)]
        except KernelError as error:
            problem = notice(f"The boundary cannot be drawn over this area. {error}")
    traces = [*traces, *plane.origin_traces(scene), *plane.point_traces(scene, roles=roles), *over]
    figure = plane.plane_figure(scene.points, traces, grid)
    return column(plane_plot(key, scene.points, figure, box if grid else None, tool), problem)


def plane_plot(
    key: str, points: Points, figure: Figure, shaded: Box | None, tool: Tool | None = None
) -> Plot:
    where = "on the line" if points.is_on_a_line else "in the plane"
    return Plot(
        key,
        figure,
        f"{len(points):,} points {where} of {' and '.join(points.feature_names)}",
        tool=tool,
        extent=Box.around(points.X if len(points) else points.frame.corners),
        cover=shaded,
    )


def units_note(points: Points) -> str:
    return " The kernel sees standardised coordinates." * points.is_standardised
