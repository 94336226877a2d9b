"""From a data recipe to points: which columns, which classes, which rows."""

from dataclasses import replace

import numpy as np

from svm_core.data.guessing import guess_label, guess_pair
from svm_core.data.samples import SAMPLES
from svm_core.data.table import Table
from svm_core.dataset import Dataset, stratified_sample
from svm_core.errors import DataError
from svm_core.scaling import Scaler
from svm_ui.scene import Points
from svm_ui.settings import DataSettings

REST = "the rest"


def chosen_label(data: DataSettings, table: Table) -> str:
    sample = SAMPLES.get(data.source)
    return data.label or (sample.label if sample else guess_label(table))


def chosen_features(data: DataSettings, table: Table) -> tuple[str, ...]:
    sample = SAMPLES.get(data.source)
    if data.features:
        return data.features
    if sample and chosen_label(data, table) == sample.label:
        return sample.features
    return tuple(guess_pair(table, chosen_label(data, table)))


def chosen_classes(data: DataSettings, dataset: Dataset) -> tuple[str, str]:
    """The classes for −1 and +1. Left to guess, the two largest, in the labels' order."""
    names = dataset.class_names
    counts = np.bincount(dataset.class_index)
    largest = [names[i] for i in sorted(np.argsort(-counts, kind="stable")[:2])]
    wanted = [name for name in (data.positive, data.negative) if name in names]
    positive = wanted[0] if data.positive in names else largest[-1]
    others = [name for name in (*wanted, *largest) if name != positive]
    if not others:
        raise DataError(f"Every row has the class {positive!r}. Choose a label with two classes.")
    return others[0], positive


def two_classes(data: DataSettings, dataset: Dataset) -> Points:
    if dataset.X.shape[1] != 2:
        raise DataError("A picture needs two columns of numbers besides the label. Add another.")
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
    file = data.upload.digest if data.upload else ""
    points = Points(
        X,
        np.where(is_positive[rows], 1.0, -1.0),
        dataset.lines[rows],
        dataset.feature_names,
        (negative, positive),
        Scaler.standardising(X) if data.standardise else Scaler.identity(2),
        origin=repr(
            (data.source, file, dataset.feature_names, negative, positive, data.standardise)
        ),
    )
    return (
        replace(points, class_names=("−1", "+1")) if points.class_names == ("-1", "1") else points
    )
