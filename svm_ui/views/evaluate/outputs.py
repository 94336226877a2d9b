"""Using the scored model: predictions for new rows, and files to keep."""

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from svm_core.analysis.rounding import zeroed
from svm_core.arrays import Floats
from svm_core.data.limits import MAX_BYTES
from svm_core.data.table import ReadOptions
from svm_core.errors import SVMError
from svm_core.evaluation.study import rows_to_predict
from svm_core.kernels import Linear
from svm_ui import compute
from svm_ui.actions import act, setting
from svm_ui.actions.data import upload_second
from svm_ui.actions.model import type_cell
from svm_ui.canvas.parts import (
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
    row,
    table,
)
from svm_ui.controls.data import WHERE_FILES_ARE_KEPT, remove_button
from svm_ui.exports import scored
from svm_ui.exports.spreadsheet import columns_csv
from svm_ui.figures.digits import counted
from svm_ui.settings import Settings
from svm_ui.settings.notation import Notation
from svm_ui.settings.values import Upload
from svm_ui.views.evaluate.result import needing_a_result

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_PREVIEW_ROWS = 200
_DECIMALS = [("", "Guess"), (".", "Point"), (",", "Comma")]


@needing_a_result
def predict_view(settings: Settings, result: "Evaluation") -> Part:
    choices = settings.evaluation
    return column(
        heading("A typed row"),
        _typed_row(settings, result),
        heading("A second file"),
        bar(
            Uploader("Upload a table with the same column names", act(upload_second), MAX_BYTES),
            Choice(
                "Decimal mark", _DECIMALS, choices.second_decimal, setting("mark"), "select inline"
            ),
            choices.second and remove_button(choices.second),
        ),
        choices.second and _second_file(settings, result, choices.second),
    )


@needing_a_result
def take_away_view(settings: Settings, result: "Evaluation") -> Part:
    is_linear = result.learner.kernel == Linear()
    files = column(
        bar(
            Download("Predictions", "predictions.csv", partial(scored.predictions_csv, result)),
            Download("α table", "alpha.csv", partial(scored.alpha_csv, result)),
            Download(
                "Script and data",
                "model.zip",
                partial(scored.script_with_data, result, settings.say),
            ),
        ),
        caption("Rows go by their line in your file. The script prints this page's scores."),
        _weights(result, settings.say)
        if is_linear
        else caption("Only the linear kernel has a weight for each feature."),
    )
    return row(files, Text(scored.script(result, settings.say), "code"), weights=(1, 1.3))


def predictions(result: "Evaluation", X: Floats) -> dict[str, list[Any]]:
    """Columns for any rows. A row with a gap gets no prediction, and says why."""
    from svm_core.evaluation.scoring import winners

    features, training = result.study.features, result.study.X[~result.is_held]
    is_whole = np.isfinite(X).all(axis=1)
    classes, values, remarks = np.full((3, len(X)), None)
    remarks[:] = ""
    for feature, cells, seen in zip(features, X.T, training.T, strict=True):
        if feature.categories:
            remarks[~np.isin(cells, seen)] = f"new category in {feature.name}, counted as none"
    for feature, cells in zip(features, X.T, strict=True):
        remarks[~np.isfinite(cells)] = f"no value for {feature.name}"
    if is_whole.any():
        scores = result.pipeline.decision_function(X[is_whole])
        classes[is_whole] = [result.study.class_names[i] for i in winners(result.pipeline, scores)]
        if scores.ndim == 1:
            values[is_whole] = zeroed(scores).tolist()
            remarks[values == 0] = "on the boundary"
    f = {"f": values.tolist()} if result.scores.ndim == 1 else {}
    return {"predicted": classes.tolist(), **f, "remark": remarks.tolist()}


def _typed_row(settings: Settings, result: "Evaluation") -> Part:
    features, typical = result.study.features, result.study.take(~result.is_held).typical_row()
    typed, fields, values = dict(settings.evaluation.typed), list[Part](), []
    for feature, usual in zip(features, typical, strict=True):
        name, action = feature.name, act(type_cell, feature=feature.name)
        if feature.categories:
            cell = typed.get(name, str(feature.shown(usual)))
            fields.append(Choice(name, [(each, each) for each in feature.categories], cell, action))
            values.append(float(feature.code(cell)))
        else:
            cell = typed.get(name, f"{usual:.10g}")
            fields.append(Entry(name, cell, action))
            values.append(_number(cell))
    found = {name: each[0] for name, each in predictions(result, np.array([values])).items()}
    f = f"f = {found['f']:.4g} " if found.get("f") is not None else ""
    outcome = Numbers([("Prediction", found["predicted"] or "none", f + found["remark"])])
    return column(group("fields scrolling", *fields), outcome)


def _number(cell: str) -> float:
    try:
        return float(cell.replace("−", "-"))
    except ValueError:
        return np.nan


def _second_file(settings: Settings, result: "Evaluation", file: Upload) -> Part:
    options = ReadOptions(decimal=settings.evaluation.second_decimal or None)
    try:
        read = compute.read(file, options)
        job = partial(predictions, result, rows_to_predict(result.study.features, read))
        key = ("predictions", compute.evaluation_key(settings), file.digest, options)
        found = compute.worked_out(key, "Predicting", job)
    except SVMError as error:
        return notice(f"“{file.name}” cannot be predicted. {error}")
    columns = {"line": read.lines.tolist(), **found}
    done = sum(name is not None for name in found["predicted"])
    summary = f"{file.name}: {done:,} of {counted(read.n_rows, 'row')} predicted."
    return column(
        bar(
            Download("These predictions", "new-predictions.csv", partial(columns_csv, columns)),
            caption(" ".join([summary, *read.notes])),
        ),
        table("Predictions", {name: each[:_PREVIEW_ROWS] for name, each in columns.items()}),
        caption(WHERE_FILES_ARE_KEPT),
    )


def _weights(result: "Evaluation", say: Notation) -> Part:
    from svm_core.evaluation.learner import weights_in_original_units

    weights, names = (
        weights_in_original_units(result.pipeline, result.study.features),
        result.study.class_names,
    )
    columns: dict[str, list[Any]] = {"term": [*list(weights)[:-1], say("(offset θ₀)")]}
    for index, (negative, positive) in enumerate(result.models):
        columns[f"{names[positive]} against {names[negative]}"] = [
            each[index] for each in weights.values()
        ]
    return column(
        heading("Weights in your own units; f > 0 means the class named first"),
        table("Weights", columns),
        bar(Download("Weights", "weights.csv", partial(columns_csv, columns))),
    )
