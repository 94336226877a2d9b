"""From a data recipe to points: which columns, which classes, which rows."""

from dataclasses import replace

import numpy as np

from svm_core.analysis.grid import Box
from svm_core.arrays import Floats, Indices
from svm_core.dataset import Dataset, stratified_sample
from svm_core.datasets.curves import along_curve
from svm_core.datasets.samples import SAMPLES
from svm_core.errors import DataError
from svm_core.evaluation.plane import guess_pair
from svm_core.files.columns.guessing import guess_classes
from svm_core.files.columns.labels import SIGNS
from svm_core.files.table import Table
from svm_core.scaling import Scaler
from svm_ui.compute.on_a_line import as_places, for_places
from svm_ui.compute.scene import Points
from svm_ui.settings import DataSettings
from svm_ui.settings.edits import Edits
from svm_ui.settings.values import UPLOAD

REST = "the rest"


def chosen_label(data: DataSettings, table: Table) -> str:
    sample = SAMPLES.get(data.source)
    return data.label or (sample.label if sample else guess_classes(table))


def chosen_features(data: DataSettings, table: Table, label: str) -> tuple[str, ...]:
    sample = SAMPLES.get(data.source)
    if data.features and data.unused.isdisjoint(data.features):
        return data.features
    if sample and label == sample.label and data.unused.isdisjoint(sample.features):
        return sample.features
    return guess_pair(table, label)


def chosen_classes(data: DataSettings, dataset: Dataset) -> tuple[str, str]:
    """Returns the classes for −1 and +1. The default is the two largest, in the labels' order."""
    names = dataset.class_names
    counts = np.bincount(dataset.class_index)
    largest = [names[i] for i in sorted(np.argsort(-counts, kind="stable")[:2])]
    # Saved work may call the classes 1 and -1 by the signs that its file has.
    asked = [
        n if n in names else str(SIGNS.get(n or "", "")) for n in (data.positive, data.negative)
    ]
    wanted = [name for name in asked if name in names]
    positive = wanted[0] if asked[0] in names else largest[-1]
    others = [name for name in (*wanted, *largest) if name != positive]
    if not others:
        raise DataError(f"Every row has the class {positive!r}. Choose a label with two classes.")
    return others[0], positive


def two_classes(data: DataSettings, dataset: Dataset) -> Points:
    if dataset.X.shape[1] not in (1, 2):
        raise DataError("A picture needs one or two columns of numbers besides the label.")
    negative, positive = chosen_classes(data, dataset)
    index = dataset.class_index
    is_positive = index == dataset.class_names.index(positive)
    if data.against_rest and len(dataset.class_names) > 2:
        rows, negative = np.arange(len(index)), REST
    else:
        rows = np.flatnonzero(is_positive | (index == dataset.class_names.index(negative)))
    if data.sample_size:
        rows = rows[stratified_sample(is_positive[rows].astype(int), data.sample_size, data.seed)]
    X = dataset.X[rows]
    file = data.upload.digest if data.upload and data.source == UPLOAD else ""
    points = Points(
        as_places(X),
        np.where(is_positive[rows], 1.0, -1.0),
        dataset.lines[rows],
        dataset.feature_names,
        (negative, positive),
        scaler_for(X, standardise=data.standardise),
        origin=repr(
            (data.source, file, dataset.feature_names, negative, positive, data.standardise)
        ),
    )
    return (
        replace(points, class_names=("−1", "+1")) if points.class_names == ("-1", "1") else points
    )


def scaler_for(values: Floats, *, standardise: bool) -> Scaler:
    if standardise and len(values):
        return for_places(Scaler.standardising(values))
    return for_places(Scaler.identity(values.shape[1]))


def on_curve(data: DataSettings) -> Points:
    X = along_curve(data.source, data.size, data.noise, data.seed)
    return unlabelled(X, 1 + np.arange(len(X)), ("x", "y"), Scaler.identity(2), data.source)


def unlabelled(
    X: Floats, ids: Indices, names: tuple[str, ...], scaler: Scaler, origin: str
) -> Points:
    return Points(X, np.ones(len(X)), ids, names, ("−1", "+1"), scaler, origin)


def as_in_file(name: str, class_names: tuple[str, ...] = ()) -> str:
    """The classes -1 and 1 are shown with proper signs; this undoes that."""
    return name if name in class_names else {"−1": "-1", "+1": "1"}.get(name, name)


def blank_canvas(data: DataSettings) -> Points:
    """With no recipe to standardise by, the scale comes from the points that were placed."""
    names = data.features or (("x₁",) if data.is_on_a_line else ("x₁", "x₂"))
    placed = np.array([(point.x, point.y) for point in data.edits.placed]).reshape(-1, 2)
    scaler = scaler_for(placed[:, : len(names)], standardise=data.standardise)
    is_given = data.standardise and len(data.moments) == len(names)
    return Points(
        np.empty((0, 2)),
        np.empty(0),
        np.empty(0, dtype=int),
        names,
        (data.negative or "−1", data.positive or "+1"),
        for_places(Scaler(*np.transpose(data.moments))) if is_given else scaler,
        origin=repr((data.source, data.features, data.standardise)),
        home=None if data.features and len(placed) else _empty_frame(data.is_on_a_line),
        learns_its_scale=data.standardise and not is_given,
    )


def _empty_frame(is_on_a_line: bool) -> Box:
    return Box(-3, 3, -1, 1) if is_on_a_line else Box(-3, 3, -3, 3)


def edited(base: Points, edits: Edits) -> Points:
    """The recipe keeps its scaler and its frame, so that an edit moves nothing else."""
    placed = np.array(edits.placed, dtype=float).reshape(-1, 4)
    values = placed[:, 1 : 1 + len(base.feature_names)]
    untouched = ~np.isin(base.ids, [*edits.removed, *placed[:, 0]])
    ids = np.concatenate([base.ids[untouched], placed[:, 0].astype(int)])
    rows = np.argsort(ids)
    if edits.only is not None:
        rows = rows[np.isin(ids[rows], edits.only)]
    home = base.frame if len(base) else base.home
    return replace(
        base,
        X=as_places(np.vstack([base.values[untouched], values])[rows]),
        signs=np.concatenate([base.signs[untouched], placed[:, 3]])[rows],
        ids=ids[rows],
        home=home if home or len(rows) else _empty_frame(base.is_on_a_line),
    )
