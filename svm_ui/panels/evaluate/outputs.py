"""Using the scored model: predictions for new rows, and files to keep."""

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
import streamlit as st

from svm_core.arrays import Floats
from svm_core.data.limits import MAX_MEGABYTES
from svm_core.data.table import ReadOptions
from svm_core.errors import SVMError
from svm_core.evaluation.study import rows_to_predict
from svm_core.kernels import Linear
from svm_ui import compute, exports, session, words
from svm_ui.notation import counted
from svm_ui.scene import Scene
from svm_ui.settings import DataSettings, Upload
from svm_ui.settings.values import UPLOAD
from svm_ui.spreadsheet import columns_csv

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_PREVIEW_ROWS = 200
_DECIMALS = {"Guess": None, "Point": ".", "Comma": ","}


def predict_view(_: Scene, result: "Evaluation") -> None:
    for title, part in (("A typed row", _typed_row), ("A second file", _second_file)):
        words.heading(title)
        try:
            part(result)
        except SVMError as error:
            words.notice(str(error))


def take_away_view(_: Scene, result: "Evaluation") -> None:
    files, code = st.columns([1, 1.3], gap="medium")
    with files:
        with st.container(horizontal=True):
            _download("Predictions", partial(exports.predictions_csv, result), "predictions.csv")
            _download("α table", partial(exports.alpha_csv, result), "alpha.csv")
            _download("Script and data", partial(exports.script_with_data, result), "model.zip")
        words.caption("Rows go by their line in your file. The script prints this page's scores.")
        if result.learner.kernel == Linear():
            _weights(result)
        else:
            words.caption("Only the linear kernel has a weight for each feature.")
    with code:
        st.code(exports.script(result), "python", wrap_lines=True, height=520)


def predictions(result: "Evaluation", X: Floats) -> dict[str, list[Any]]:
    """Columns for any rows. A row with a gap gets no prediction, and says why."""
    from svm_core.evaluation.scoring import winners

    features, training = result.study.features, result.study.X[~result.is_held]
    is_whole = np.isfinite(X).all(axis=1)
    classes, values, remarks = np.full((3, len(X)), None)
    remarks[:] = ""
    for feature, column, seen in zip(features, X.T, training.T, strict=True):
        if feature.categories:
            remarks[~np.isin(column, seen)] = f"new category in {feature.name}, counted as none"
    for feature, column in zip(features, X.T, strict=True):
        remarks[~np.isfinite(column)] = f"no value for {feature.name}"
    if is_whole.any():
        scores = result.pipeline.decision_function(X[is_whole])
        classes[is_whole] = [result.study.class_names[i] for i in winners(result.pipeline, scores)]
        values[is_whole] = scores.tolist() if scores.ndim == 1 else None
    f = {"f": values.tolist()} if result.scores.ndim == 1 else {}
    return {"predicted": classes.tolist(), **f, "remark": remarks.tolist()}


def _typed_row(result: "Evaluation") -> None:
    features, typical = result.study.features, result.study.take(~result.is_held).typical_row()
    kinds = {
        f"c{i}": st.column_config.SelectboxColumn(each.name, options=each.categories)
        if each.categories
        else st.column_config.NumberColumn(each.name, format="%.10g")
        for i, each in enumerate(features)
    }
    start = [
        each.shown(float(f"{value:.10g}")) for each, value in zip(features, typical, strict=True)
    ]
    typed = st.data_editor(
        [dict(zip(kinds, start, strict=True))],
        key=f"typed_{hash(features)}",
        hide_index=True,
        column_config=kinds,
    )[0]
    row = [
        np.nan if cell is None else each.code(str(cell)) if each.categories else cell
        for each, cell in zip(features, typed.values(), strict=True)
    ]
    found = {
        name: column[0]
        for name, column in predictions(result, np.array([row], dtype=float)).items()
    }
    f = f"f = {found['f']:.4g} " if found.get("f") is not None else ""
    words.numbers([("Prediction", found["predicted"] or "none", f + found["remark"])])


def _second_file(result: "Evaluation") -> None:
    with st.container(horizontal=True):
        file = st.file_uploader(
            "A table with the same column names", key="second", max_upload_size=MAX_MEGABYTES
        )
        decimal = st.selectbox("Decimal mark", list(_DECIMALS), width=130)
    if file is None:
        return
    source = DataSettings(
        UPLOAD,
        upload=Upload(file.name, file.getvalue()),
        reading=ReadOptions(decimal=_DECIMALS[decimal]),
    )
    table = compute.table(source)
    found = compute.remembered(
        ("predictions", compute.evaluation_key(session.settings()), repr(source)),
        lambda: predictions(result, rows_to_predict(result.study.features, table)),
        100 * table.n_rows,
    )
    columns = {"line": table.lines.tolist(), **found}
    with st.container(horizontal=True, vertical_alignment="center"):
        _download("These predictions", lambda: columns_csv(columns), "new-predictions.csv")
        done = sum(name is not None for name in found["predicted"])
        words.caption(
            " ".join([f"{done:,} of {counted(table.n_rows, 'row')} predicted.", *table.notes])
        )
    st.dataframe(
        {name: column[:_PREVIEW_ROWS] for name, column in columns.items()},
        height=200,
        hide_index=True,
    )


def _weights(result: "Evaluation") -> None:
    from svm_core.evaluation.learner import weights_in_original_units

    weights, names = (
        weights_in_original_units(result.pipeline, result.study.features),
        result.study.class_names,
    )
    columns: dict[str, list[Any]] = {"term": list(weights)}
    for index, (negative, positive) in enumerate(result.models):
        columns[f"{names[positive]} against {names[negative]}"] = [
            row[index] for row in weights.values()
        ]
    words.heading("Weights in your own units; f > 0 means the class named first")
    digits = {name: st.column_config.NumberColumn(format="%.4g") for name in list(columns)[1:]}
    st.dataframe(
        columns, hide_index=True, column_config=digits, height=min(340, 38 + 35 * len(weights))
    )
    _download("Weights", lambda: columns_csv(columns), "weights.csv")


def _download(label: str, make: Any, name: str) -> None:
    kind = "application/zip" if name.endswith(".zip") else "text/csv"
    st.download_button(label, make, name, kind, icon=":material/download:", on_click="ignore")
