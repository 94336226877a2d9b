"""The boundary, margins and support vectors in the input plane."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from svm_core.analysis.grid import Box, Grid
from svm_core.errors import KernelError
from svm_ui import compute
from svm_ui.compute.images import pixels_at_lines, shape_to_hover
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures import plane
from svm_ui.figures.images import Mosaic, grey_mosaic
from svm_ui.figures.theme import Figure, Trace
from svm_ui.parts import Group, Plot, column, notice
from svm_ui.settings import Settings
from svm_ui.views.common.claims import errors_sentence
from svm_ui.views.common.tools import Tool

_MOST_IMAGES = 2000
NO_POINTS = notice("There are no points yet. Click the Playground's plot to add some.", calm=True)


def cover(settings: Settings, key: str, points: Points) -> Box:
    """Returns the area to shade for the plot `key`: what the browser shows, and a little more."""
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
) -> Group:
    """Draws the scene, with more traces under or over its points.

    `roles` marks the points with rings and crosses.
    """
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
    plot = plane_plot(key, scene.points, figure, box if grid else None, tool)
    finding = errors_sentence(scene.model) if scene.model else "No boundary is fitted."
    return column(replace(plot, images=_images(settings, scene.points), finding=finding), problem)


def _images(settings: Settings, points: Points) -> Mosaic | None:
    """Returns the points' images, if the table's rows are images.

    A point placed or moved by hand has none.
    """
    data, shape = settings.data, shape_to_hover(settings)
    if shape is None or len(points) > _MOST_IMAGES:
        return None
    lines = np.setdiff1d(points.ids, [point.id for point in data.edits.placed])

    def make() -> Mosaic:
        images = shape.as_images(pixels_at_lines(data, shape, lines))
        return grey_mosaic(images, lines.tolist(), shape.darkest, shape.brightest)

    key = "images", data.table, shape, lines.tobytes()
    return compute.remembered(key, make) if len(lines) else None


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
