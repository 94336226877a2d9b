"""From the settings to the rows that are learnt from and held out."""

from dataclasses import replace

import numpy as np

from svm_core.arrays import Indices
from svm_core.dataset import stratified_sample
from svm_core.errors import DataError
from svm_core.evaluation.columns import NUMBER, UNUSED, Use, column_uses
from svm_core.evaluation.plane import guess_pair
from svm_core.evaluation.study import BY_HAND, Feature, Study, split, study_of
from svm_core.files.phrases import counted, listed, quoted
from svm_ui.compute import recipe
from svm_ui.compute.data import dataset, key_of, plane_table, points, table
from svm_ui.compute.scene import Points
from svm_ui.compute.store import Store
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import UPLOAD, EvaluationSettings

_studies = Store(96)


def study_key(settings: Settings) -> object:
    chosen = settings.evaluation
    learnt_from = (
        chosen.all_features,
        chosen.all_classes,
        chosen.left_out,
        chosen.kinds,
        chosen.impute,
    )
    return key_of(settings.data), learnt_from, chosen.held_out, chosen.seed


def study(settings: Settings) -> Study:
    return _studies.get(study_key(settings), lambda: _study(settings))


def uses(settings: Settings) -> dict[str, Use]:
    """Of every column but the label, when all features are used."""
    data, chosen = settings.data, settings.evaluation
    kinds = (*chosen.kinds, *((name, UNUSED) for name in chosen.left_out))
    label = dataset(data).label_name
    return _studies.get(
        ("uses", repr(data.plane), kinds), lambda: column_uses(table(data), label, kinds)
    )


def is_wide(settings: Settings) -> bool:
    """Whether all features are used. They must be, where the plane is not two of the file's own."""
    data = settings.data
    return is_table(data) and (
        settings.evaluation.all_features or plane_table(data) is not table(data)
    )


def blind(data: DataSettings, chosen: EvaluationSettings) -> tuple[DataSettings, Indices | None]:
    """A guessed pair of columns has seen every label, so a score guesses again from training rows.

    That needs the split first, so its held-out lines come too.
    """
    if data.source != UPLOAD or data.features:
        return data, None

    def guess() -> tuple[tuple[str, str], Indices]:
        rows, label = plane_table(data), dataset(data).label_name
        labelled = study_of(rows, {}, label)[0]
        held = labelled.lines[split(labelled, chosen.held_out / 100, chosen.seed)]
        return guess_pair(rows, label, ~np.isin(rows.lines, held)), held

    pair, held = _studies.get(("blind", repr(data.plane), chosen.held_out, chosen.seed), guess)
    is_same = pair == dataset(data).feature_names
    return data if is_same else replace(data.unedited, features=pair), held


def held_out(study: Study, lines: Indices | None, chosen: EvaluationSettings) -> Study:
    share = chosen.held_out / 100
    is_held = split(study, share, chosen.seed) if lines is None else np.isin(study.lines, lines)
    return replace(study, is_held=is_held)


def study_of_points(shown: Points, by_hand: list[int]) -> Study:
    features, y = tuple(map(Feature, shown.feature_names)), (shown.signs > 0).astype(int)
    lines = np.where(np.isin(shown.ids, by_hand), BY_HAND, shown.ids)
    names = tuple(map(recipe.as_in_file, shown.class_names))
    return Study(
        shown.X, y, features, names, lines, np.zeros(len(y), dtype=bool), np.arange(len(y))
    )


def _study(settings: Settings) -> Study:
    chosen, (data, lines) = settings.evaluation, blind(settings.data, settings.evaluation)
    if is_table(data) and (is_wide(settings) or chosen.all_classes or not data.edits):
        found = _study_of_table(replace(settings, data=data))
        ignored = bool(settings.data.edits)
    else:
        by_hand = [point.id for point in data.edits.placed if is_table(data)]
        found, ignored = study_of_points(points(data), by_hand), False
    notes = ["Your edits by hand are not used here."] * ignored
    if data != settings.data and not is_wide(settings):
        notes.append(
            "These two columns were picked from the training rows alone, so they are not the "
            "Playground's."
        )
    return replace(held_out(found, lines, chosen), notes=(*notes, *found.notes))


def _study_of_table(settings: Settings) -> Study:
    """The two features of the picture come first."""
    data, chosen, shown = settings.data, settings.evaluation, points(settings.data.unedited)
    kinds = dict.fromkeys(shown.feature_names, NUMBER)
    if is_wide(settings):
        every = {name: use.kind for name, use in uses(settings).items() if use.kind != UNUSED}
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
        found = found.relabelled(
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
        notes.append(
            f"Dropped {counted(int(is_lost.sum()), 'row')} with {cause}: {losses}. The Data page "
            "lists them."
        )
    if filled := int(gaps[~is_lost].any(axis=1).sum()):
        notes.append(
            f"Gaps in {counted(filled, 'row')} are filled with the training rows' medians; a "
            "blank category is a category."
        )
    found = replace(found.take(~is_lost), notes=tuple(notes))
    return found.take(stratified_sample(found.y, data.sample_size or len(found.y), data.seed))


def _left_out(settings: Settings, found: Study, classes: int) -> list[str]:
    rows, used = table(settings.data), {feature.name for feature in found.features}
    unused = [quoted(name) for name in uses(settings) if name not in used]
    where = "The Data page says why." if is_wide(settings) else "Turn on All features to use them."
    notes = [f"Columns not used: {listed(unused, 6)}. {where}"] * bool(unused)
    if others := rows.n_rows - len(found.y):
        kind = "another class or no label" if classes > len(found.class_names) else "no label"
        notes.append(f"Not used: {counted(others, 'row')} with {kind}.")
    return notes
