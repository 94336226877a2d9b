"""Cross-validation, with a click to adopt a setting."""

from dataclasses import replace

from svm_core.errors import SVMError
from svm_ui import compute
from svm_ui.actions import sets, setting
from svm_ui.figures.digits import counted, short
from svm_ui.figures.scores import tuning_figure
from svm_ui.parts import Button, Choice, Part, Plot, Text, bar, caption, column, group
from svm_ui.settings import Settings
from svm_ui.settings.values import UPLOAD
from svm_ui.views import tools
from svm_ui.views.failure import failure_view


def tuning_view(settings: Settings) -> Part:
    kernel, lam = settings.model.problem
    try:
        tuning, training_rows = compute.tuning(settings)
    except SVMError as error:
        failure = failure_view(settings, replace(compute.unfitted(settings), error=error))
        return column(_choices(settings, settings.evaluation.measure), failure)
    search, (i, j) = tuning.search, tuning.best
    adopting = [
        sets(lam=each, hard=0, **({"kernel": str(tried)} if search.parameter else {}))
        for tried in search.kernels
        for each in search.lams
    ]
    is_listed = kernel in search.kernels and lam in search.lams
    present = (search.kernels.index(kernel), search.lams.index(lam)) if is_listed else None
    measure = search.measure
    warnings = [
        f"{counted(tuning.rivals, 'other setting')} would do as well, within noise."
    ] * bool(tuning.rivals)
    warnings += [
        "The best is on the grid's edge, so a better one may lie beyond it."
    ] * tuning.is_on_edge
    if (
        not compute.is_wide(settings)
        and len(settings.data.features or ()) == 0
        and settings.data.source == UPLOAD
    ):
        warnings += ["The two columns were picked on all these rows, which flatters the folds."] * (
            len(compute.uses(settings)) > 2
        )
    rows = f"a sample of {tuning.rows:,} of the " * (tuning.rows < training_rows)
    return column(
        bar(_choices(settings, measure), bool(warnings) and caption(" ".join(warnings))),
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


def _choices(settings: Settings, measure: str) -> Part:
    from svm_core.evaluation.tuning import MEASURES

    folds = [(count, str(count)) for count in range(2, 11)]
    return bar(
        Choice("Folds", folds, settings.evaluation.folds, setting("folds"), "select inline"),
        Choice("Measure", [(m, m) for m in MEASURES], measure, setting("measure"), "select inline"),
    )
