"""A table's own rows and columns, in order, with what the model says of each."""

from typing import TYPE_CHECKING, Any

import numpy as np

from svm_core.analysis.rounding import zeroed
from svm_core.arrays import Floats
from svm_core.files.table import Table
from svm_core.files.text.assembly import unique_names

if TYPE_CHECKING:
    from svm_core.evaluation.calibration import Calibration
    from svm_core.evaluation.scoring import Evaluation

Columns = dict[str, list[Any]]


def predictions(
    result: "Evaluation", X: Floats, *, impute: bool, calibration: "Calibration | None" = None
) -> Columns:
    """Returns columns of predictions.

    A row that cannot be predicted gets None, and a remark that says why.
    """
    study, gaps = result.study, np.isnan(X)
    is_usable = ~(gaps.all(axis=1) if impute else gaps.any(axis=1))
    classes, values, chances = np.full((3, len(X)), None)
    remarks = np.full(len(X), "", dtype=object)
    for feature, cells, seen in zip(study.features, X.T, study.training.X.T, strict=True):
        if feature.categories:
            is_new = ~np.isin(cells, seen) & ~np.isnan(cells)
            remarks[is_new] += f"new category in {feature.name}, counted as none; "
        filling = "blank" if feature.categories else "median used"
        remarks[np.isnan(cells)] += f"no value for {feature.name}{f', {filling}' * impute}; "
    remarks[gaps.all(axis=1)] = "no values"
    if is_usable.any():
        scores = result.pipeline.decision_function(X[is_usable])
        classes[is_usable] = [study.class_names[i] for i in result.winners(scores)]
        if scores.ndim == 1:
            values[is_usable] = zeroed(scores).tolist()
            chances[is_usable] = (
                calibration(scores, result.focus).round(4).tolist() if calibration else None
            )
            remarks[np.flatnonzero(is_usable)[zeroed(scores - result.threshold) == 0]] += (
                "on the boundary"
            )
    found = {"predicted": classes.tolist()}
    if result.scores.ndim == 1:
        found["f"] = values.tolist()
    if calibration:
        found[f"probability of {study.class_names[result.focus]}"] = chances.tolist()
    return found | {"remark": [remark.removesuffix("; ") for remark in remarks]}


def beside_its_table(table: Table, added: Columns) -> Columns:
    """Adds the columns to the table.

    Lines that gave no row keep their place, with the reason as their remark.
    """
    width = len(table.columns)
    cells = (*(column.cells for column in table.columns), *added.values())
    rows = dict(zip(table.lines.tolist(), zip(*cells, strict=True), strict=True))
    for line, why, written in table.left_out:
        fitted = [*written[: width - 1], " | ".join(written[width - 1 :]), *[""] * width][:width]
        rows[line] = (*fitted, *(why.lower() if name == "remark" else None for name in added))
    names = unique_names([*table.names, *added])[0]
    columns = zip(*(rows[line] for line in sorted(rows)), strict=True)
    return dict(zip(names, map(list, columns), strict=True))
