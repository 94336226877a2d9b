"""One row for each column of a table: what it holds, and what Evaluate uses it as."""

from contextlib import suppress
from functools import partial

import numpy as np

from svm_core.errors import SVMError
from svm_core.evaluation.columns import CATEGORY, NUMBER, UNUSED, Use
from svm_core.evaluation.matching import classes_of
from svm_core.evaluation.study import Feature
from svm_core.files.columns.labels import has_label
from svm_core.files.columns.selection import dropped_rows
from svm_core.files.table import Column, Table
from svm_ui import compute
from svm_ui.actions import act, sets, setting
from svm_ui.actions.columns import LABEL, use_column
from svm_ui.compute.recipe import as_in_file
from svm_ui.controls.evaluation import gaps_choice, width_entry
from svm_ui.exports.spreadsheet import to_csv
from svm_ui.figures.class_colours import ClassColour, class_looks
from svm_ui.figures.digits import counted
from svm_ui.parts import (
    Button,
    Choice,
    Download,
    Entry,
    Fold,
    Image,
    Part,
    Text,
    bar,
    caption,
    column,
    group,
    table,
)
from svm_ui.settings import Settings
from svm_ui.views.data.histograms import small_histogram

_MOST_COLUMNS, _MOST_ROWS = 40, 2000
_KINDS = [(NUMBER, "Number"), (CATEGORY, "Category"), (UNUSED, "Not used"), (LABEL, "Label")]


def column_list(settings: Settings) -> Part:
    rows, chosen = compute.table(settings.data), settings.evaluation
    label, uses = compute.dataset(settings.data).label_name, _uses(settings)
    found = [each for each in rows.columns if chosen.find.casefold() in each.name.casefold()]
    if len(found) > _MOST_COLUMNS:  # what needs a look comes first
        found.sort(key=lambda each: uses[each.name].kind not in {LABEL, UNUSED})
    head = group("line", *(Text(title, "heading") for title in ("Column", "By class", "Used as")))
    lines = (
        _line(settings, each, uses[each.name], rows.column(label)) for each in found[:_MOST_COLUMNS]
    )
    is_long = len(rows.columns) > _MOST_COLUMNS
    return column(
        is_long
        and bar(
            Entry("Find a column", chosen.find, setting("find"), "inline"),
            caption(
                f"{min(len(found), _MOST_COLUMNS)} of {len(rows.columns):,} columns are listed."
            ),
        ),
        group("column lines", head, *lines),
        bar(
            gaps_choice(settings),
            width_entry(settings),
            not compute.is_wide(settings)
            and len(uses) > 3
            and Button("Use all features", sets(wide=1)),
        ),
        _dropped(settings, rows, label, uses),
    )


def _uses(settings: Settings) -> dict[str, Use]:
    """Returns what Evaluate really uses each column as."""
    shown, uses = compute.dataset(settings.data), compute.uses(settings.data)
    if not compute.is_wide(settings):
        used, off = shown.feature_names, Use(UNUSED, "All features is off")
        with suppress(SVMError):  # a score may replace a column that the labels suggested
            used = tuple(each.name for each in compute.study(settings).features)
        uses = {
            name: Use(NUMBER) if name in used else use if use.why_not else off
            for name, use in uses.items()
        }
    return uses | {shown.label_name: Use(LABEL)}


def _line(settings: Settings, own: Column, use: Use, label: Column) -> Part:
    def look() -> tuple[str, int, str]:
        names = compute.dataset(settings.data).class_names
        classes = compute.remembered(("classes", plane), partial(classes_of, label, names))
        feature = Feature(own.name) if own.is_numeric else Feature.of_categories(own)
        holds = f"{len(feature.categories):,} texts"
        if own.is_numeric:
            holds = "whole numbers" if own.is_whole else "numbers"
        gaps = int(np.sum(~(own.is_number if own.is_numeric else has_label(own))))
        return holds, gaps, small_histogram(feature.read(own), classes, _colours(settings))

    plane = repr(settings.data.plane)
    pair = compute.points(settings.data).class_names
    holds, gaps, histogram = compute.remembered(
        ("column", plane, pair, settings.evaluation.all_classes, own.name), look
    )
    kinds = _KINDS if own.is_number.any() else _KINDS[1:]
    facts = [holds, counted(gaps, "gap") if gaps else "", use.why_not]
    return group(
        "line",
        bar(Text(own.name), caption(" · ".join(filter(None, facts)))),
        Image(f"{own.name} by class", histogram),
        Choice(
            f"Use {own.name} as", kinds, use.kind, act(use_column, name=own.name), "select bare"
        ),
    )


def _colours(settings: Settings) -> list[ClassColour]:
    names = compute.dataset(settings.data).class_names
    negative, positive = (as_in_file(n, names) for n in compute.points(settings.data).class_names)
    if negative not in names and not settings.evaluation.all_classes:  # it is the rest
        names = tuple(name if name == positive else negative for name in names)
    return [look.colour for look in class_looks(names, (negative, positive))]


def _dropped(settings: Settings, rows: Table, label: str, uses: dict[str, Use]) -> Part | None:
    def listing() -> list[tuple[int, str, str]]:
        kinds = {
            name: use.kind == NUMBER for name, use in uses.items() if use.kind in {NUMBER, CATEGORY}
        }
        classes = dict(zip(rows.lines.tolist(), rows.column(label).cells, strict=True))
        lost = dropped_rows(rows, kinds, label, only_if_empty=settings.evaluation.impute)
        return [(line, classes.get(line, ""), why) for line, why in lost]

    lost = compute.remembered(("dropped", compute.study_key(settings)), listing)
    if not lost:
        return None
    header = ("line", "class", "why")
    shown = table("why", dict(zip(header, zip(*lost[:_MOST_ROWS], strict=True), strict=True)))
    download = Download("The full list", "dropped.csv", partial(to_csv, header, lost))
    return Fold(f"Dropped rows ({len(lost):,})", column(shown, bar(download)))
