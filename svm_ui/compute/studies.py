"""From the settings to the rows that are learnt from and held out."""

from dataclasses import replace

import numpy as np

from svm_core.dataset import stratified_sample
from svm_core.errors import DataError
from svm_core.evaluation.columns import NUMBER, UNUSED
from svm_core.evaluation.matching import is_same_class
from svm_core.evaluation.study import BY_HAND, FILE, Feature, Study, study_of
from svm_core.files.columns.selection import unreadable_notes
from svm_core.files.phrases import counted, listed, quoted
from svm_ui.compute import recipe
from svm_ui.compute.data import dataset, key_of, plane_table, points, table
from svm_ui.compute.groups import uses
from svm_ui.compute.protocol import with_test
from svm_ui.compute.store import Store
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import UPLOAD

_studies = Store(96)


def study_key(settings: Settings) -> object:
    chosen = settings.evaluation
    file = (chosen.second, chosen.second_reading) if chosen.test == FILE else None
    return key_of(settings.data), chosen.training, chosen.test, file


def study(settings: Settings) -> Study:
    return _studies.get(study_key(settings), lambda: _study(settings))


def is_wide(settings: Settings) -> bool:
    """Tells whether all features are used.

    They must be when the plane's axes are not two of the file's columns.
    """
    data = settings.data
    return is_table(data) and (settings.evaluation.all_features or has_made_axes(data))


def has_made_axes(data: DataSettings) -> bool:
    return is_table(data) and not set(plane_table(data).names) <= set(table(data).names)


def unused_classes(data: DataSettings) -> tuple[str, ...]:
    """Returns the classes of a table that its picture leaves out."""
    if not is_table(data) or data.against_rest:
        return ()
    shown = recipe.chosen_classes(data, dataset(data))
    return tuple(name for name in dataset(data).class_names if name not in shown)


def study_of_points(data: DataSettings, by_hand: list[int]) -> Study:
    shown = points(data)
    features, y = tuple(map(Feature, shown.feature_names)), (shown.signs > 0).astype(int)
    lines = np.where(np.isin(shown.ids, by_hand), BY_HAND, shown.ids)
    names = tuple(map(recipe.as_in_file, shown.class_names))
    none, alone = np.zeros(len(y), dtype=bool), np.arange(len(y))
    return Study(shown.values, y, features, names, lines, none, alone, (), unused_classes(data))


def _study(settings: Settings) -> Study:
    data, notes = settings.data, []
    scored, found = with_test(settings, _rows, is_pair=not is_wide(settings))
    if data.edits and (scored != data or _is_as_read(settings)):
        notes.append("Points that were edited by hand are used as the file has them.")
    if scored != data and not is_wide(settings):
        notes.append(
            "The two columns were suggested by the labels, so the score uses those that the "
            "training rows alone suggest."
        )
    if data.source == UPLOAD and data.standardise:
        notes.append("Each feature is standardised, by the training rows' mean and spread.")
    leading = tuple(_as_in_study(name, found) for name in points(data).class_names)
    return replace(found, notes=(*notes, *found.notes), leading=leading)


def _as_in_study(shown: str, study: Study) -> str:
    name = recipe.as_in_file(shown, study.class_names)
    spelt = (each for each in study.class_names if is_same_class(each, name))
    return name if name in study.class_names else next(spelt, name)


def _is_as_read(settings: Settings) -> bool:
    """Tells whether the rows come from the table itself, and not from the picture's points."""
    data = settings.data
    is_beyond_picture = is_wide(settings) or settings.evaluation.all_classes
    return is_table(data) and (is_beyond_picture or not data.edits)


def _rows(settings: Settings) -> Study:
    data = settings.data
    if _is_as_read(settings):
        return _study_of_table(settings)
    return study_of_points(data, [point.id for point in data.edits.placed if is_table(data)])


def _study_of_table(settings: Settings) -> Study:
    """The two features of the picture come first."""
    data, chosen, shown = settings.data, settings.evaluation, points(settings.data.unedited)
    kinds = dict.fromkeys(shown.feature_names, NUMBER)
    if is_wide(settings):
        every = {name: use.kind for name, use in uses(settings.data).items() if use.kind != UNUSED}
        kinds = {name: every[name] for name in kinds if name in every} | every
    if not kinds:
        raise DataError("Every column is left out. Choose some on the Data page.")
    found, names = study_of(table(data), kinds, dataset(data).label_name)
    if not chosen.all_classes:
        negative, positive = (recipe.as_in_file(name, names) for name in shown.class_names)
        is_rest, spelt = negative not in names, dict(zip(names, found.class_names, strict=True))
        sides = [
            1 if name == positive else 0 if is_rest or name == negative else -1 for name in names
        ]
        unused = tuple(spelt[name] for name, side in zip(names, sides, strict=True) if side < 0)
        found = replace(found, unused_classes=unused).relabelled(
            np.array(sides)[found.y], (spelt.get(negative, negative), spelt[positive])
        )
    gaps, notes = np.isnan(found.X), _left_out(settings, found, len(names))
    is_lost = np.asarray(gaps.all(axis=1) if chosen.impute else gaps.any(axis=1))
    if is_lost.any():
        counts = zip(
            found.class_names,
            np.bincount(found.y, is_lost).astype(int),
            np.bincount(found.y),
            strict=False,
        )
        losses = listed(
            [f"{lost:,} of {count:,} {quoted(name)}" for name, lost, count in counts], 20
        )
        cause = "no values" if chosen.impute else "gaps"
        notes.append(f"Dropped {counted(int(is_lost.sum()), 'row')} with {cause}: {losses}.")
    if filled := int(gaps[~is_lost].any(axis=1).sum()):
        notes.append(
            f"Gaps in {counted(filled, 'row')} are filled with the training rows' medians; a "
            "blank category is a category."
        )
    found = replace(found.take(~is_lost), notes=tuple(notes), cautions=_unreadable(data, found))
    return found.take(stratified_sample(found.y, data.sample_size or len(found.y), data.seed))


def _unreadable(data: DataSettings, found: Study) -> tuple[str, ...]:
    rows = table(data)
    numbers = (each.name for each in found.features if not each.categories)
    return tuple(unreadable_notes(rows, map(rows.column, numbers)))


def _left_out(settings: Settings, found: Study, classes: int) -> list[str]:
    rows, used = table(settings.data), {feature.name for feature in found.features}
    unused = [
        quoted(name) + f" ({use.why_not})" * bool(use.why_not)
        for name, use in uses(settings.data).items()
        if name not in used
    ]
    notes = [f"Columns not used: {listed(unused, 6)}."] * bool(unused)
    if others := rows.n_rows - len(found.y):
        kind = "another class or no label" if classes > len(found.class_names) else "no label"
        notes.append(f"Not used: {counted(others, 'row')} with {kind}.")
    return notes
