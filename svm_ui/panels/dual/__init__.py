"""The views of the Dual page."""

from svm_ui.controls.views import View
from svm_ui.panels.dual.films import lambda_path_view, steps_view
from svm_ui.panels.dual.points import points_view
from svm_ui.panels.dual.prediction import prediction_view
from svm_ui.panels.dual.problem import problem_view
from svm_ui.panels.dual.proof import proof_view
from svm_ui.panels.failure import needing_a_model

VIEWS: dict[str, tuple[str, View]] = {
    "points": ("Point by point", needing_a_model(points_view)),
    "problem": ("The problem", needing_a_model(problem_view)),
    "proof": ("The proof", needing_a_model(proof_view)),
    "predict": ("A prediction", needing_a_model(prediction_view)),
    "path": ("The λ path", lambda_path_view),
    "solve": ("Watch it solve", needing_a_model(steps_view)),
}
