"""The points as a table to type or paste into: the keyboard's way to edit."""

import math
from typing import Any

import streamlit as st

from svm_core.errors import DataError
from svm_ui import session, words
from svm_ui.controls.editing import next_id, place
from svm_ui.recipe import as_in_file
from svm_ui.scene import Points
from svm_ui.settings.checks import LARGEST
from svm_ui.settings.edits import Placed
from svm_ui.spreadsheet import to_csv

MOST_ROWS = 2000


def point_table(points: Points) -> None:
    import pandas as pd

    listed = listing(points)[:MOST_ROWS]
    frame = pd.DataFrame(
        [(point.id, point.x, point.y, _class_text(points, point.sign)) for point in listed],
        columns=["id", "x", "y", "class"],
    ).astype({"id": "Int64", "x": float, "y": float, "class": "string"})
    classes = " or ".join(_class_text(points, sign) for sign in (-1, 1))
    clipped = f" The first {MOST_ROWS:,} are listed." * (len(points) > MOST_ROWS)
    words.caption(f"Type, or paste rows from a spreadsheet. The class is {classes}.{clipped}")
    with st.form("points", border=False):
        edited = st.data_editor(
            frame,
            key=f"points_{points.digest}",
            num_rows="dynamic",
            hide_index=True,
            height=260,
            column_order=["x", "y", "class"],
            column_config={
                name: st.column_config.NumberColumn(title, format="%.12g")
                for name, title in zip("xy", points.feature_names, strict=True)
            },
        )
        if not st.form_submit_button("Apply", type="primary"):
            return
    rows = edited.astype(object).where(edited.notna(), None).to_numpy().tolist()
    try:
        apply_rows(session.visit(), points, rows)
    except DataError as error:
        words.notice(str(error))
    else:
        st.rerun()


def apply_rows(visit: session.Visit, points: Points, rows: list[list[Any]]) -> None:
    """`rows` are (number or None, x, y, class). Listed points that are absent get deleted."""
    before = {point.id: point for point in listing(points)[:MOST_ROWS]}
    after, fresh = {}, next_id(visit.settings)
    for position, (known, x, y, name) in enumerate(rows, start=1):
        if x is None and y is None and not name:
            continue
        if not all(
            value is not None and math.isfinite(value) and abs(value) <= LARGEST for value in (x, y)
        ):
            raise DataError(f"Row {position} lacks a usable number. Fill it in, or delete the row.")
        point_id, fresh = (fresh, fresh + 1) if known is None else (int(known), fresh)
        after[point_id] = Placed(point_id, float(x), float(y), _sign(points, name, position))
    changed = [point for point in after.values() if point != before.get(point.id)]
    place(visit, changed, removing=before.keys() - after.keys())


def listing(points: Points) -> list[Placed]:
    columns = (points.ids, *points.X.T, points.signs.astype(int))
    return list(map(Placed._make, zip(*(column.tolist() for column in columns), strict=True)))


def points_csv(points: Points) -> bytes:
    rows = ((point.x, point.y, _class_text(points, point.sign)) for point in listing(points))
    return to_csv([*points.feature_names, "class"], rows)


def _class_text(points: Points, sign: int) -> str:
    return as_in_file(points.class_names[sign > 0])


def _sign(points: Points, typed: str | None, position: int) -> int:
    names = {_class_text(points, sign): sign for sign in (-1, 1)}
    spellings = {"-1": -1, "−1": -1, "+1": 1} | {name.casefold(): s for name, s in names.items()}
    written = (typed or "").strip()
    if sign := names.get(written) or spellings.get(written.casefold()):
        return sign
    raise DataError(f"Row {position} has the class “{written}”. Use {' or '.join(names)}.")
