"""A scored model's rows as tables."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from svm_core.dual import Role
from svm_core.files.table import Table
from svm_core.files.text.assembly import unique_names
from svm_ui.exports.points import classes_left_out
from svm_ui.exports.spreadsheet import to_csv
from svm_ui.views.evaluate.downloads.predictions import Columns

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation


def values_of(result: "Evaluation", rows: np.ndarray) -> list[tuple[str, list[object]]]:
    study = result.study
    columns = zip(study.features, study.X[rows].T, strict=True)
    return [(feature.name, list(map(feature.shown, values))) for feature, values in columns]


def scope_of(result: "Evaluation") -> dict[str, str]:
    """Returns what a reader of the result must know about the model, by the name of its column in a
    file.
    """
    scope = classes_left_out(result.study.unused_classes)
    if result.threshold and result.scores.ndim == 1:
        scope["threshold on f"] = repr(result.threshold)
    return scope


def result_csv(result: "Evaluation", columns: Iterable[tuple[str, Sequence[object]]]) -> bytes:
    """Returns a table of results as CSV.

    A CSV file has no room for a note, so the scope is on every row.
    """
    (names, values), scope = zip(*columns, strict=True), scope_of(result)
    rows = ([*row, *scope.values()] for row in zip(*values, strict=True))
    return to_csv(unique_names([*names, *scope])[0], rows)


def mistakes(
    result: "Evaluation", table: Table | None
) -> tuple[list[tuple[str, list[object]]], list[int]]:
    """Returns the wrongly predicted test rows, the most confident first, and their positions in the
    study.

    `table` is the one that the test rows come from, and gives each all of its own cells.
    """
    study, names = result.study, result.study.class_names
    rows = np.flatnonzero(result.scored & (result.predicted != study.y))
    if result.scores.ndim == 1:
        rows = rows[np.argsort(-np.abs(result.scores[rows]), kind="stable")]
    columns: list[tuple[str, list[object]]] = [
        ("line" if table else "#", list(study.take(rows).places)),
        ("true class", [names[y] for y in study.y[rows]]),
        ("predicted", [names[y] for y in result.predicted[rows]]),
    ]
    if result.scores.ndim == 1:
        columns.append(("f", result.scores[rows].tolist()))
    used = values_of(result, rows)
    columns += _own_cells(table, study.lines[rows].tolist(), dict(used)) if table else used
    titles = unique_names([name for name, _ in columns])[0]
    return list(zip(titles, (values for _, values in columns), strict=True)), rows.tolist()


def _own_cells(
    table: Table, lines: list[int], used: dict[str, list[object]]
) -> Iterator[tuple[str, list[object]]]:
    """Yields the table's cells for these lines.

    A point placed by hand has no line, and only the values that were used.
    """
    places = {line: place for place, line in enumerate(table.lines.tolist())}
    for column in table.columns:
        pairs = zip(lines, used.get(column.name, [""] * len(lines)), strict=True)
        yield column.name, [column.cells[places[n]] if n in places else own for n, own in pairs]


def parts_played(result: "Evaluation", lines: list[int]) -> Columns:
    study = result.study
    own = study.training if study.tests_on_file else study  # other lines are the second file's
    played = np.where(own.is_held, "held out", "training").tolist()
    parts = dict(zip(own.lines.tolist(), played, strict=True))
    return {"part": [parts.get(line, "not used") for line in lines]}


def alpha_csv(result: "Evaluation") -> bytes:
    names = ["line", "class -1", "class +1", "y", "alpha", "yf", "slack", "role"]
    return result_csv(result, zip(names, zip(*_alpha_rows(result), strict=True), strict=True))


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
