"""Predictions for a typed row and for a second file, which is also scored if it has labels."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from svm_core.errors import SVMError
from svm_core.evaluation.matching import classes_of
from svm_core.files.limits import MAX_BYTES
from svm_core.files.table import Column
from svm_core.files.text.cells import parse_number
from svm_ui import compute
from svm_ui.actions import act, setting
from svm_ui.actions.data import upload_second
from svm_ui.actions.model import type_cell
from svm_ui.compute.recipe import REST
from svm_ui.compute.second import matched_file
from svm_ui.controls.data import remove_button
from svm_ui.controls.keeping import where_kept
from svm_ui.figures.digits import counted, error_rate, short
from svm_ui.parts import (
    Choice,
    Download,
    Entry,
    Numbers,
    Part,
    Text,
    Uploader,
    bar,
    caption,
    column,
    group,
    heading,
    notice,
    table,
)
from svm_ui.settings import Settings, Upload
from svm_ui.views.evaluate.controls import refit_switch
from svm_ui.views.evaluate.downloads.predictions import Columns, beside_its_table, predictions
from svm_ui.views.evaluate.downloads.scored import result_csv
from svm_ui.views.evaluate.result import conditions, needing_a_result

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_PREVIEW_ROWS, _MOST_TYPED = 200, 60
_DECIMALS = [("", "Guess"), (".", "Point"), (",", "Comma")]


@needing_a_result
def predict_view(settings: Settings, _: "Evaluation") -> Part:
    chosen, result = settings.evaluation, compute.evaluation(settings, final=True)
    label = "Upload a table with the same columns"
    return column(
        conditions(result),
        bar(
            Uploader(label, act(upload_second), MAX_BYTES),
            Choice(
                "Decimal mark", _DECIMALS, chosen.second_decimal, setting("mark"), "select inline"
            ),
            refit_switch(settings),
            chosen.second and remove_button(chosen.second),
        ),
        _second_file(settings, result, chosen.second)
        if chosen.second
        else caption("Every row comes back with its prediction. A file with labels is scored too."),
        heading("Or type a row"),
        _typed_row(settings, result),
    )


def _typed_row(settings: Settings, result: "Evaluation") -> Part:
    features, typical = result.study.features, result.study.training.typical_row()
    typed, fields, values = dict(settings.evaluation.typed), list[Part](), []
    for feature, usual in zip(features, typical, strict=True):
        name, action = feature.name, act(type_cell, feature=feature.name)
        if feature.categories:
            cell = typed.get(name, str(feature.shown(usual)))
            fields.append(Choice(name, [(each, each) for each in feature.categories], cell, action))
            values.append(float(feature.code(cell)))
        else:
            cell = typed.get(name, f"{usual:.10g}").strip()
            fields.append(Entry(name, cell, action))
            values.append(parse_number(cell, "."))
    calibration = compute.calibration(settings, final=True)
    columns = predictions(
        result, np.array([values]), impute=settings.evaluation.impute, calibration=calibration
    )
    found = {name: each[0] for name, each in columns.items()}
    said = [
        f"{name} = {short(value, 4)}" for name, value in found.items() if isinstance(value, float)
    ]
    outcome = Numbers(
        [
            (
                "Prediction",
                found["predicted"] or "none",
                "; ".join(filter(None, [*said, found["remark"]])),
            )
        ]
    )
    rest = len(fields) > _MOST_TYPED and caption(
        f"The other {len(fields) - _MOST_TYPED:,} features are at their typical values."
    )
    return column(group("fields scrolling", *fields[:_MOST_TYPED]), rest, outcome)


def _second_file(settings: Settings, result: "Evaluation", file: Upload) -> Part:
    chosen = settings.evaluation
    try:
        read, X, _, labels, notes = matched_file(settings, result.study, file)
        calibration = compute.calibration(settings, final=True)
        job = partial(predictions, result, X, impute=chosen.impute, calibration=calibration)
        model = compute.evaluation_key(settings, final=True), chosen.threshold
        found = compute.job_result(("predictions", model, file, read.options), "Predicting", job)
    except SVMError as error:
        return notice(f"“{file.name}” cannot be predicted. {error}")
    done = sum(name is not None for name in found["predicted"])
    summary = (
        f"{file.name}: {done:,} of {counted(read.n_rows + len(read.left_out), 'row')} predicted."
    )
    own = {
        name: cells
        for name, cells in list(read.head(_PREVIEW_ROWS).items())[:_MOST_TYPED]
        if name not in found
    }
    return column(
        caption("It is not scored here, since the refitted model has learnt from it.")
        if chosen.refit and result.study.tests_on_file
        else labels and _as_test_set(result, labels, found),
        bar(
            Download(
                "These predictions",
                "new-predictions.csv",
                lambda: result_csv(result, beside_its_table(read, found).items()),
            ),
            caption(" ".join([summary, *notes, *read.notes])),
        ),
        table("Predictions", {name: each[:_PREVIEW_ROWS] for name, each in found.items()} | own),
        where_kept(settings, file),
    )


def _as_test_set(result: "Evaluation", labels: Column, found: Columns) -> Part | None:
    from svm_core.evaluation.verdict import judge

    names = result.study.class_names
    truth = classes_of(labels, names, others=0 if names[0] == REST else -1)
    predicted = np.array([-1 if name is None else names.index(name) for name in found["predicted"]])
    rows = (truth >= 0) & (predicted >= 0)
    if not rows.any():
        return (
            None
            if labels.missing.all()
            else caption("It is not scored: none of its labels is a class of the model.")
        )
    verdict = judge(truth[rows], predicted[rows], result.study.training.y)
    wrong, others = int(np.sum((truth != predicted)[rows])), len(rows) - int(rows.sum())
    left_out = f"; {others:,} more lack a prediction or a class of the model" if others else ""
    errors = error_rate(wrong, int(rows.sum()))
    return Text(f"As a test set, {errors} rows are wrong{left_out}. {verdict}", "verdict")
