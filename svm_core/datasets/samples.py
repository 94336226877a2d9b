"""Real data sets, from the copies bundled with scikit-learn."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from svm_core.errors import DataError
from svm_core.files.table import Column, ReadOptions, Table
from svm_core.files.texts import as_texts

_ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Sample:
    """A data set, the people who made it, and a pair of columns that shows its classes."""

    title: str
    credit: str
    features: tuple[str, str]
    label: str
    loader: str  # its function in sklearn.datasets


SAMPLES: dict[str, Sample] = {
    "iris": Sample(
        "Iris flowers",
        "Measured by Edgar Anderson, published by R. A. Fisher (1936). From scikit-learn.",
        ("petal length (cm)", "petal width (cm)"),
        "species",
        "load_iris",
    ),
    "wine": Sample(
        "Wine cultivars",
        "M. Forina and others (PARVUS), UCI Machine Learning Repository. From scikit-learn.",
        ("alcohol", "flavanoids"),
        "cultivar",
        "load_wine",
    ),
    "cancer": Sample(
        "Breast cancer (Wisconsin)",
        "W. H. Wolberg, W. N. Street and O. L. Mangasarian (1995), "
        "UCI Machine Learning Repository. From scikit-learn.",
        ("worst radius", "worst texture"),
        "diagnosis",
        "load_breast_cancer",
    ),
}


def sample_table(key: str) -> Table:
    """All the columns of a sample, with its classes by name in the last."""
    if key not in SAMPLES:
        raise DataError(f"There is no sample {key!r}. Choose from {', '.join(SAMPLES)}.")
    copy = _ROOT / _path_for_browser(key)
    content = json.loads(copy.read_bytes()) if copy.exists() else _from_scikit_learn(key)
    size = len(content["classes"])
    complete = np.zeros(size, dtype=np.bool_)
    features = [
        Column(name, as_texts([f"{value:.10g}" for value in values]), np.array(values), complete)
        for name, values in content["features"].items()
    ]
    label = Column(
        SAMPLES[key].label, as_texts(content["classes"]), np.full(size, np.nan), complete
    )
    options = ReadOptions("utf-8", ",", ".", header=True, skip_lines=0)
    return Table((*features, label), np.arange(1, size + 1), (), options)


def files_for_browser() -> dict[str, bytes]:
    """The samples for a Python without scikit-learn, by path from the folder holding `svm_core`."""
    return {_path_for_browser(key): json.dumps(_from_scikit_learn(key)).encode() for key in SAMPLES}


def _path_for_browser(key: str) -> str:
    return f"svm_core/datasets/copies/{key}.json"


def _from_scikit_learn(key: str) -> dict[str, Any]:
    from sklearn import datasets

    bundle = getattr(datasets, SAMPLES[key].loader)()
    return {
        "features": dict(zip(map(str, bundle.feature_names), bundle.data.T.tolist(), strict=True)),
        "classes": bundle.target_names[bundle.target].tolist(),
    }
