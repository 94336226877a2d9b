"""The views of the Evaluate page."""

from svm_ui.controls.views import View
from svm_ui.panels.evaluate.outputs import predict_view, take_away_view
from svm_ui.panels.evaluate.results import of_the_result
from svm_ui.panels.evaluate.scores import errors_view, score_view
from svm_ui.panels.evaluate.tuning import tuning_view

VIEWS: dict[str, tuple[str, View]] = {
    "score": ("Score", of_the_result(score_view)),
    "errors": ("Errors", of_the_result(errors_view)),
    "tune": ("Tune", tuning_view),
    "predict": ("Predict", of_the_result(predict_view)),
    "export": ("Take away", of_the_result(take_away_view)),
}
