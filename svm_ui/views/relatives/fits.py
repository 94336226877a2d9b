"""The fits of the Relatives page. Each job also takes f at the points, which can cost as much."""

from dataclasses import replace
from functools import partial

from svm_core import OneClassModel, RegressionModel, SVMError, fit, fit_one_class, fit_regression
from svm_core.analysis.rivals import Rival, rivals
from svm_core.checkpoints import checkpoint
from svm_core.model import Model
from svm_ui.compute.fits import continuing
from svm_ui.compute.pictures import job_result
from svm_ui.compute.scene import Scene

_RIVALS_SECONDS_A_POINT = 1e-4


def at_nu(posed: Scene, nu: float) -> Scene:
    """Fits the scene at ν, and gives it the equivalent λ.

    The fit always has an offset, and equal weights.
    """
    posed = replace(posed, balanced=False, ratio=1.0, has_offset=True)
    job = continuing("nu", posed, partial(_at_nu, posed, nu))
    try:
        model = job_result(("nu", *posed.key[:2], nu), _fitting(posed), job)
    except SVMError as error:
        return replace(posed, error=error.with_traceback(None))
    return replace(posed, lam=model.lam, model=model)


def regression(posed: Scene, epsilon: float) -> RegressionModel:
    """Fits a regression of the points' second coordinate on their first."""
    job = continuing("regression", posed, partial(_regression, posed, epsilon))
    return job_result(("regression", *posed.key[:3], epsilon), _fitting(posed), job)


def one_class(posed: Scene, nu: float) -> OneClassModel:
    job = continuing("one class", posed, partial(_one_class, posed, nu))
    return job_result(("one class", *posed.key[:2], nu), _fitting(posed), job)


def rivals_of(scene: Scene, model: Model) -> dict[str, Rival]:
    return job_result(("rivals", scene.key), "Fitting the rivals", partial(_rivals, model))


def _fitting(posed: Scene) -> str:
    return f"Fitting {len(posed.points):,} points"


def _at_nu(posed: Scene, nu: float) -> Model:
    X, signs = posed.points.fitted, posed.points.signs
    model = fit(X, signs, posed.kernel, nu=nu, progress=checkpoint, time_budget=None)
    _ = model.slack, model.misclassified
    return model


def _regression(posed: Scene, epsilon: float) -> RegressionModel:
    X, y = posed.points.fitted[:, :1], posed.points.fitted[:, 1]
    model = fit_regression(
        X, y, posed.kernel, posed.lam, epsilon, progress=checkpoint, time_budget=None
    )
    _ = model.slack
    return model


def _one_class(posed: Scene, nu: float) -> OneClassModel:
    X = posed.points.fitted
    model = fit_one_class(X, posed.kernel, nu, progress=checkpoint, time_budget=None)
    _ = model.outliers
    return model


def _rivals(model: Model) -> dict[str, Rival]:
    checkpoint(foreseen=len(model.X) * _RIVALS_SECONDS_A_POINT)
    return rivals(model)
