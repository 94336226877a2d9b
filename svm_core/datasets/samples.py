"""Real data sets, from the copies bundled with scikit-learn."""

import json
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np

from svm_core.errors import DataError
from svm_core.files.table import Column, ReadOptions, Table
from svm_core.numerics.texts import as_texts

_COPIES = "svm_core.datasets.copies"


@dataclass(frozen=True)
class Sample:
    """Describes a data set, the people who made it and a pair of columns that shows its classes."""

    title: str
    credit: str
    features: tuple[str, str]
    label: str
    loader: str  # its function in sklearn.datasets
    classes: tuple[str, str] | None = None  # for −1 and +1, where it opens on two of many
    brightest: int = 0  # of pixels, which are divided by this and then need no standardising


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
    "digits": Sample(
        "Handwritten digits",
        "E. Alpaydin and C. Kaynak (1998), UCI Machine Learning Repository. From scikit-learn, "
        "with each pixel divided by 16.",
        ("pixel_3_2", "pixel_5_2"),
        "digit",
        "load_digits",
        classes=("3", "8"),
        brightest=16,
    ),
}
# Without scikit-learn, each sample is a package of its own, so that it can be fetched when chosen.
PACKAGES = {key: f"{_COPIES}.{key}" for key in SAMPLES}


def sample_table(key: str) -> Table:
    """Returns all the columns of a sample. The last one holds its classes by name."""
    if key not in SAMPLES:
        raise DataError(f"There is no sample {key!r}. Choose from {', '.join(SAMPLES)}.")
    content = _from_scikit_learn(key) if find_spec("sklearn") else import_module(PACKAGES[key]).DATA
    size = len(content["classes"])
    complete = np.zeros(size, dtype=np.bool_)
    features = [
        Column(name, as_texts([f"{value:.10g}" for value in values]), np.array(values), complete)
        for name, values in content["features"].items()
    ]
    numbers = np.array([float(name) if name.isdigit() else np.nan for name in content["classes"]])
    label = Column(SAMPLES[key].label, as_texts(content["classes"]), numbers, complete)
    options = ReadOptions("utf-8", ",", ".", header=True, skip_lines=0)
    return Table((*features, label), np.arange(1, size + 1), (), options)


def files_for_browser() -> dict[str, bytes]:
    """Returns the samples for a Python without scikit-learn, keyed by path from the folder holding
    `svm_core`.
    """
    sources = {_COPIES: ""}
    for key, package in PACKAGES.items():
        # JSON is read many times faster than Python is compiled.
        sources[package] = (
            f"import json\nDATA = json.loads({json.dumps(_from_scikit_learn(key))!r})"
        )
    return {
        f"{name.replace('.', '/')}/__init__.py": text.encode() for name, text in sources.items()
    }


def _from_scikit_learn(key: str) -> dict[str, Any]:
    from sklearn import datasets

    bundle = getattr(datasets, SAMPLES[key].loader)()
    columns = (bundle.data.T / (SAMPLES[key].brightest or 1)).tolist()
    return {
        "features": dict(zip(map(str, bundle.feature_names), columns, strict=True)),
        "classes": bundle.target_names[bundle.target].astype(str).tolist(),
    }
