"""The region that holds the points, whatever their classes."""

from dataclasses import replace
from functools import partial

import numpy as np

from svm_core import SVMError
from svm_core.analysis.grid import decision_grid, places
from svm_core.analysis.trick import keeps_its_shape
from svm_ui import compute
from svm_ui.compute.scene import Scene
from svm_ui.controls.data import sample_button
from svm_ui.figures.markers import Markers
from svm_ui.figures.plane import plane_figure
from svm_ui.parts import Part, Text, column
from svm_ui.settings import Settings
from svm_ui.views.common import tools
from svm_ui.views.common.layout import with_side
from svm_ui.views.common.plane import cover, plane_plot
from svm_ui.views.relatives import fits
from svm_ui.views.relatives.figures import region_figure
from svm_ui.views.relatives.status import certified, shares_around, unused_settings, why_no_fit

_KEY = "one_class"


def one_class_view(settings: Settings) -> Part:
    scene, nu = compute.unfitted(settings), settings.relatives.one_class_nu
    points = replace(scene.points, signs=np.ones(len(scene.points)))
    scene = replace(scene, points=points)
    box = cover(settings, _KEY, points)
    try:
        model = fits.one_class(scene, nu)
        job = partial(decision_grid, model, points.scaler, box)
        grid = compute.job_result(("region", *scene.key[:2], nu, box), "Drawing the region", job)
        figure, is_flat = region_figure(scene, model, grid), not np.ptp(grid.values)
        numbers = shares_around(nu, model, "outside", "Outliers", int(model.outliers.sum()))
        side, sentence = {"certificate": certified(settings, model)}, _describe(scene, is_flat)
    except SVMError as error:
        figure = plane_figure(points, [Markers(scene, points.X).unlabelled()])
        cause = why_no_fit(settings.data, scene, error, sample_button)
        numbers, side, sentence = {}, {"": cause}, ""
    plot = plane_plot(_KEY, points, figure, box, tools.classless_editor(points))
    return column(
        with_side(settings, plot, numbers, side),
        Text(sentence),
        unused_settings(settings, "A one-class SVM"),
    )


def _describe(scene: Scene, is_flat: bool) -> str:
    if is_flat:
        return "With this kernel f is the same everywhere, so there is no boundary. RBF has one."
    if not keeps_its_shape(
        scene.kernel, scene.points.scaler.to_fitted(places(*scene.points.frame.lattice(4, 3)))
    ):
        return (
            "A plane separates the points from the origin of feature space, so with this kernel "
            "the shaded region depends on where 0 lies. RBF closes it around the points."
        )
    return (
        "Classes play no part here. The shaded region holds all but at most the share ν of the "
        "points, and only the marked ones shape it."
    )
