"""A scored model's rows as tables."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from svm_core.files.table import Table
from svm_core.model import Role
from svm_ui.exports.predictions import Columns
from svm_ui.exports.spreadsheet import to_csv

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation


def values_of(result: "Evaluation", rows: np.ndarray) -> list[tuple[str, list[object]]]:
    study = result.study
    columns = zip(study.features, study.X[rows].T, strict=True)
    return [(feature.name, list(map(feature.shown, values))) for feature, values in columns]


def mistakes(
    result: "Evaluation", table: Table | None, id_name: str | None
) -> tuple[list[tuple[str, list[object]]], list[int]]:
    """The held-out rows that are wrong, the surest first; and their positions in the study."""
    study, names = result.study, result.study.class_names
    rows = np.flatnonzero(study.is_held & (result.predicted != study.y))
    if result.scores.ndim == 1:
        rows = rows[np.argsort(-np.abs(result.scores[rows]), kind="stable")]
    every = study.places
    places: list[object] = [every[row] for row in rows]
    columns = [("line" if table else "#", places)]
    if table and id_name:
        ids = dict(zip(table.lines.tolist(), table.column(id_name).cells, strict=True))
        columns.append((id_name, [ids.get(place, "") for place in places]))
    columns += [
        ("true class", [names[y] for y in study.y[rows]]),
        ("predicted", [names[y] for y in result.predicted[rows]]),
    ]
    if result.scores.ndim == 1:
        columns.append(("f", result.scores[rows].tolist()))
    return columns + values_of(result, rows), rows.tolist()


def parts_played(result: "Evaluation", lines: list[int]) -> Columns:
    study = result.study
    parts = dict(
        zip(
            study.lines.tolist(),
            np.where(study.is_held, "held out", "training").tolist(),
            strict=True,
        )
    )
    return {"part": [parts.get(line, "not used") for line in lines]}


def alpha_csv(result: "Evaluation") -> bytes:
    return to_csv(
        ["line", "class -1", "class +1", "y", "alpha", "yf", "slack", "role"], _alpha_rows(result)
    )


def _alpha_rows(result: "Evaluation") -> Iterator[list[object]]:
    study, places = result.study, result.study.places
    for (pair, model), rows in zip(result.models.items(), result.model_rows, strict=True):
        names = [study.class_names[position] for position in pair]
        facts = (
            rows,
            model.signs.astype(int),
            model.alpha,
            model.margins,
            model.slack,
            model.roles,
        )
        for row, *numbers, role in zip(*(column.tolist() for column in facts), strict=True):
            yield [places[row], *names, *numbers, Role(role).name.lower()]
