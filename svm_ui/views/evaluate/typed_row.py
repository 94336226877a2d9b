"""Predicts a row that is typed, whose cells are read as those of a file are."""

from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from svm_core.errors import DataError
from svm_core.evaluation.study import Feature
from svm_core.files.table import AmbiguityError
from svm_core.files.text.numerals import read_columns
from svm_core.numerics.texts import as_texts
from svm_ui import compute
from svm_ui.actions import act
from svm_ui.actions.registry import action, set_fields
from svm_ui.figures.digits import short
from svm_ui.parts import Choice, Entry, Numbers, Part, caption, column, group
from svm_ui.settings import Settings
from svm_ui.settings.checks import text
from svm_ui.settings.presets import is_table
from svm_ui.views.evaluate.downloads.predictions import predictions

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

MOST_TYPED = 60


@action(feature=text, value=text)
def type_cell(settings: Settings, feature: str, value: str) -> Settings:
    if Feature(feature) in compute.study(settings).features:
        _number_in(settings, feature, value)
    cells = dict(settings.evaluation.typed) | {feature: value}
    return set_fields(settings, {"typed": list(cells.items())})


def _number_in(settings: Settings, feature: str, cell: str) -> float:
    """Returns NaN for a gap, and refuses what is neither that nor a number."""
    rows = compute.table(settings.data) if is_table(settings.data) else None
    try:
        [found], _, _ = read_columns({feature: as_texts([cell.strip()])}, np.ones(1, int), None)
    except AmbiguityError:
        raise DataError(
            f"“{cell}” could be a decimal or thousands. Write a decimal point, and no comma."
        ) from None
    if found.is_text.any():
        raise DataError(f"“{cell[:30]}” is not a number. Type one, or leave the box empty.")
    unit = rows.column(feature).unit if rows else ""
    if unit and found.unit not in ("", unit):
        raise DataError(f"The model learnt this in “{unit}”. Convert it from “{found.unit}”.")
    return float(found.numbers[0])


def typed_row(settings: Settings, result: "Evaluation") -> Part:
    features, typical = result.study.features, result.study.training.typical_row()
    typed, fields, values = dict(settings.evaluation.typed), list[Part](), []
    for feature, usual in zip(features, typical, strict=True):
        name, typing = feature.name, act(type_cell, feature=feature.name)
        if feature.categories:
            cell = typed.get(name, str(feature.shown(usual)))
            fields.append(Choice(name, [(each, each) for each in feature.categories], cell, typing))
            values.append(float(feature.code(cell)))
            continue
        fields.append(Entry(name, typed.get(name, f"{usual:.10g}"), typing))
        values.append(np.nan if name in typed else usual)
        with suppress(DataError, KeyError):  # what was typed for a category is a gap for a number
            values[-1] = _number_in(settings, name, typed[name])
    calibration = compute.calibration(settings, final=True)
    columns = predictions(
        result, np.array([values]), impute=settings.evaluation.impute, calibration=calibration
    )
    found = {name: each[0] for name, each in columns.items()}
    said = [f"{name} = {short(each, 4)}" for name, each in found.items() if isinstance(each, float)]
    remark = "; ".join(filter(None, [*said, found["remark"]]))
    rest = len(fields) > MOST_TYPED and caption(
        f"The other {len(fields) - MOST_TYPED:,} features are at their typical values."
    )
    outcome = Numbers([("Prediction", found["predicted"] or "none", remark)])
    return column(group("fields scrolling", *fields[:MOST_TYPED]), rest, outcome)
