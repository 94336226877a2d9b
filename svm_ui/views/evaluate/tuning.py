"""Cross-validation, with a click to adopt a setting."""

from dataclasses import replace

from svm_core.errors import SVMError
from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.canvas.parts import Button, Part, Plot, Text, column, group
from svm_ui.figures.digits import short
from svm_ui.figures.scores import tuning_figure
from svm_ui.settings import Settings
from svm_ui.views import tools
from svm_ui.views.failure import failure_view


def tuning_view(settings: Settings) -> Part:
    kernel, lam = settings.model.problem
    try:
        tuning, training_rows = compute.tuning(settings)
    except SVMError as error:
        return failure_view(settings, replace(compute.unfitted(settings), error=error))
    search, (i, j) = tuning.search, tuning.best
    adopting = [
        sets(lam=each, hard=0, **({"kernel": str(tried)} if search.parameter else {}))
        for tried in search.kernels
        for each in search.lams
    ]
    is_listed = kernel in search.kernels and lam in search.lams
    present = (search.kernels.index(kernel), search.lams.index(lam)) if is_listed else None
    measure = "balanced accuracy" if settings.scores_with_weights else "accuracy"
    rows = f"a sample of {tuning.rows:,} of the " * (tuning.rows < training_rows)
    return column(
        Plot(
            "tuning",
            tuning_figure(tuning, present, measure, settings.say),
            f"Cross-validated {measure}",
            tool=tools.cells(adopting),
        ),
        group(
            "bar unbroken",
            Button("Adopt the best", adopting[i * len(search.lams) + j], style="primary"),
            Text(
                f"Mean {measure} ± its standard deviation over {tuning.scores.shape[2]} folds of "
                f"{rows}{training_rows:,} training rows; held-out rows take no part. Best: "
                f"{tuning.mean[i, j]:.1%} at {settings.say.knob} = "
                f"{short(settings.say.knob_at(search.lams[j]))}, {search.kernels[i]}. "
                "Click any setting to adopt it."
            ),
        ),
    )
