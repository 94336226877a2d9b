"""Which λ and kernel, and how good on new points?"""

from svm_ui import compute, session, shell
from svm_ui.controls.evaluation import evaluation_controls
from svm_ui.controls.views import choose_view
from svm_ui.panels.evaluate import VIEWS


def layout() -> None:
    settings = session.settings()
    view = choose_view(
        "evaluate_view",
        VIEWS,
        settings.evaluation.view,
        lambda s, name: s.with_evaluation(view=name),
    )
    evaluation_controls()
    view(compute.unfitted(settings))


shell.show(layout)
