"""A curve, the tube around it, and the points that hold it."""

import numpy as np

from svm_core import RegressionModel, SVMError
from svm_ui.actions import act, sets
from svm_ui.compute.curves import curve_of, curve_points
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures.digits import counted, short
from svm_ui.figures.markers import Markers
from svm_ui.figures.plane import plane_figure
from svm_ui.parts import Button, Number, Part, Text, bar, column, notice
from svm_ui.settings import Settings
from svm_ui.views.common import tools
from svm_ui.views.common.layout import with_side
from svm_ui.views.common.plane import cover, plane_plot
from svm_ui.views.relatives import fits
from svm_ui.views.relatives.curve_actions import edit_curve
from svm_ui.views.relatives.figures import regression_traces
from svm_ui.views.relatives.status import certified, unused_settings, why_no_fit

_KEY = "regression"


def regression_view(settings: Settings) -> Part:
    try:
        points, left_out = curve_points(settings)
    except SVMError as error:
        return column(notice(str(error)), bar(Button("See how it was read", None, page="data")))
    scene = Scene(points, *settings.with_model(hard=False).model.problem, say=settings.say)
    box = cover(settings, _KEY, points)
    try:
        model = fits.regression(scene, settings.relatives.epsilon)
        traces = regression_traces(scene, model, box, model.predict)
        numbers, side = _numbers(points, model), {"certificate": certified(settings, model)}
        sentence = Text(_describe(points, model) + left_out)
    except SVMError as error:
        traces = [Markers(scene, points.X).unlabelled()]
        cause = why_no_fit(curve_of(settings) or settings.curve, scene, error, _fewer)
        numbers, side, sentence = {}, {"": cause}, Text(left_out)
    through = act(edit_curve, revision=points.origin)
    tool = tools.classless_editor(points, through) if curve_of(settings) else None
    plot = plane_plot(_KEY, points, plane_figure(points, traces), box, tool)
    return column(
        with_side(settings, plot, numbers, side), sentence, unused_settings(settings, "Regression")
    )


def _fewer(count: int) -> Button:
    return Button(f"Use {count:,} points", sets(curve_n=count), style="primary")


def _numbers(points: Points, model: RegressionModel) -> dict[str, Number]:
    unit, outside = float(points.scaler.scale[1]), int(np.sum(model.slack > 0))
    deviations = f"{short(model.epsilon)} standard deviations" * points.is_standardised
    return {
        "tube": ("The tube, ±ε", f"±{short(unit * model.epsilon)}", deviations),
        "support": ("Support vectors", f"{len(model.support):,} of {len(points):,}", ""),
        "outside": ("Outside the tube", f"{outside:,}", ""),
        "errors": ("Mean error", short(unit * np.abs(model.residuals).mean()), "on these points"),
    }


def _describe(points: Points, model: RegressionModel) -> str:
    units = " The fit is standardised." * points.is_standardised
    if not len(model.support):
        return f"A level tube holds every point, so none is a support vector. Lower ε.{units}"
    return (
        f"A miss of up to ε costs nothing, so the curve rests on "
        f"{counted(len(model.support), 'point')} on or outside the tube. It is as flat as their "
        f"slack allows.{units}"
    )
