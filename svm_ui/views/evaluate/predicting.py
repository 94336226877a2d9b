"""Predicts a file's rows, and scores those that have labels and are new to the model."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from svm_core.errors import SVMError
from svm_ui import compute
from svm_ui.compute.other_files import Matched, classes_in, matched_file, twins_of
from svm_ui.controls.keeping import where_kept
from svm_ui.controls.other_files import file_controls
from svm_ui.figures.digits import counted, error_rate
from svm_ui.parts import (
    Download,
    Part,
    Text,
    bar,
    caption,
    column,
    group,
    heading,
    notice,
    table,
)
from svm_ui.settings import Settings, Upload
from svm_ui.settings.values import TO_PREDICT, TO_TEST
from svm_ui.views.evaluate.controls import refit_switch
from svm_ui.views.evaluate.downloads.predictions import Columns, beside_its_table, predictions
from svm_ui.views.evaluate.downloads.scored import result_csv
from svm_ui.views.evaluate.result import conditions, needing_a_result
from svm_ui.views.evaluate.typed_row import MOST_TYPED, typed_row

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_PREVIEW_ROWS = 200


@needing_a_result
def predict_view(settings: Settings, _: "Evaluation") -> Part:
    file, result = settings.evaluation.predicted, compute.evaluation(settings, final=True)
    return column(
        conditions(settings, result),
        bar(
            file_controls(settings, TO_PREDICT, "Upload a table with the same columns"),
            refit_switch(settings),
        ),
        _predicted_file(settings, result, file)
        if file
        else caption("Every row comes back with its prediction. A file with labels is scored too."),
        heading("Or type a row"),
        typed_row(settings, result),
    )


def predicted_rows(settings: Settings, role: str, *, final: bool) -> tuple[Matched, Columns]:
    chosen, result = settings.evaluation, compute.evaluation(settings, final=final)
    found, calibration = (
        matched_file(settings, result.study, role),
        compute.calibration(settings, final=final),
    )
    job = partial(predictions, result, found.X, impute=chosen.impute, calibration=calibration)
    model = compute.evaluation_key(settings, final=final), chosen.threshold
    key = "predictions", model, chosen.file(role), chosen.reading(role)
    return found, compute.job_result(key, "Predicting", job)


def _predicted_file(settings: Settings, result: "Evaluation", file: Upload) -> Part:
    try:
        found, added = predicted_rows(settings, TO_PREDICT, final=True)
        score = _as_test_set(settings, result, found, added)
    except SVMError as error:
        return notice(f"“{file.name}” cannot be predicted. {error}")
    read, done = found.table, sum(name is not None for name in added["predicted"])
    summary = f"{done:,} of {counted(read.n_rows + len(read.left_out), 'row')} predicted."
    head = list(read.head(_PREVIEW_ROWS).items())[:MOST_TYPED]
    own = {name: cells for name, cells in head if name not in added}
    return column(
        score,
        group(
            "bar worded",
            Download(
                "These predictions",
                "new-predictions.csv",
                lambda: result_csv(result, beside_its_table(read, added).items()),
            ),
            caption(" ".join([summary, *found.cautions, *found.notes, *read.notes])),
        ),
        table("Predictions", {name: each[:_PREVIEW_ROWS] for name, each in added.items()} | own),
        where_kept(settings, file),
    )


def _as_test_set(
    settings: Settings, result: "Evaluation", found: Matched, added: Columns
) -> Part | None:
    from svm_core.evaluation.verdict import judge

    if found.labels is None or found.labels.missing.all():
        return None
    study, truth = compute.study(settings), classes_in(found, result.study)
    names = study.class_names
    said = np.array([-1 if name is None else names.index(name) for name in added["predicted"]])
    if not (is_usable := (truth >= 0) & (said >= 0)).any():
        return caption("It is not scored: none of its labels is a class of the model.")
    has_learnt_the_test = settings.evaluation.refit and study.tests_on_file
    has_twin, groups = twins_of(settings, study, *[TO_TEST] * has_learnt_the_test, TO_PREDICT)
    rows, twins = is_usable & ~has_twin, int(np.sum(is_usable & has_twin))
    if not rows.any():
        return Text("It is not scored, since each row has a twin in the training data.", "verdict")
    causes = {
        "have a twin in the training data": twins,
        "lack a prediction or a class of the model": int(np.sum(~is_usable)),
    }
    left_out = "".join(f"; {n:,} more {cause}" for cause, n in causes.items() if n)
    errors = error_rate(int(np.sum((truth != said)[rows])), int(rows.sum()))
    verdict = judge(truth[rows], said[rows], result.study.training.y, groups[rows])
    return Text(f"As a test set, {errors} rows are wrong{left_out}. {verdict}", "verdict")
