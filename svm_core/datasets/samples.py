"""Real data sets, from the copies bundled with scikit-learn."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from svm_core.errors import DataError
from svm_core.files.table import Column, ReadOptions, Table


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
    from sklearn import datasets

    sample = SAMPLES[key]
    bundle = getattr(datasets, sample.loader)()
    size = len(bundle.target)
    complete = np.zeros(size, dtype=np.bool_)
    features = [
        Column(str(name), pa.array([f"{value:.10g}" for value in values]), values, complete)
        for name, values in zip(bundle.feature_names, bundle.data.T, strict=True)
    ]
    classes = bundle.target_names[bundle.target].tolist()
    label = Column(sample.label, pa.array(classes), np.full(size, np.nan), complete)
    options = ReadOptions("utf-8", ",", ".", header=True, skip_lines=0)
    return Table((*features, label), np.arange(1, size + 1), (), options)
