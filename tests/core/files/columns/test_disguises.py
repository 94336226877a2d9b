"""A column that gives the label away is no feature, and one that truly predicts it is."""

import numpy as np
import pytest

from svm_core import read_dataset

RANDOM = np.random.default_rng(0)
SORTED, NOISE = np.repeat(["ill", "well"], 40), RANDOM.normal(size=(2, 80)).round(3)
COUNTER = 10_000 + RANDOM.integers(1, 50, 80).cumsum()


def features(name, values, label=SORTED):
    rows = (",".join(map(str, row)) for row in zip(NOISE[0], values, NOISE[1], label, strict=True))
    return read_dataset("\n".join([f"u,{name},v,class", *rows]).encode()).feature_names


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("k", COUNTER),
        ("k", COUNTER[::-1]),
        ("patient", RANDOM.permutation(COUNTER)),
        ("timestamp", RANDOM.exponential(size=80).cumsum().round(2)),
        ("day", np.arange(80) // 7),
        ("state", (SORTED == "ill") * 2.5),
    ],
)
def test_the_label_or_its_order_is_no_feature(name, values):
    assert features(name, values) == ("u", "v")


@pytest.mark.parametrize(
    "values",
    [
        (SORTED == "ill") * 9 + RANDOM.normal(size=80).round(2),
        np.sort(RANDOM.normal(size=80)).round(3),
        np.sort(RANDOM.normal(50_000, 9_000, 80)).round(),
        np.sort(RANDOM.integers(20, 60, 80)),
        (SORTED == "ill") ^ (np.arange(80) == 3),
    ],
    ids=["far apart", "sorted by it", "sorted and whole", "sorted with ties", "nearly the label"],
)
def test_a_true_predictor_stays(values):
    assert features("size", values * 1) == ("u", "size", "v")


def test_a_column_named_after_one_of_many_classes_is_no_feature():
    label = np.array(["tit", "owl", "jay"])[np.arange(80) % 3]
    assert features("is_owl", (label == "owl") * 1, label) == ("u", "v")
    assert features("hoots", (label == "owl") * 1, label) == ("u", "hoots", "v")
