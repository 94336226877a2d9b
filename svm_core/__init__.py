"""Exact support vector machines: arrays in, certified models out."""

from svm_core.certificate import Certificate
from svm_core.dataset import Dataset
from svm_core.dual import Role
from svm_core.errors import DataError, KernelError, NotSeparableError, SolverError, SVMError
from svm_core.files.new_rows import read_new_rows
from svm_core.files.reading import read_dataset
from svm_core.fitting import fit
from svm_core.kernels import RBF, Kernel, Laplacian, Linear, Polynomial
from svm_core.model import Model
from svm_core.one_class import OneClassModel, fit_one_class
from svm_core.regression import RegressionModel, fit_regression

__all__ = [
    "RBF",
    "Certificate",
    "DataError",
    "Dataset",
    "Kernel",
    "KernelError",
    "Laplacian",
    "Linear",
    "Model",
    "NotSeparableError",
    "OneClassModel",
    "Polynomial",
    "RegressionModel",
    "Role",
    "SVMError",
    "SolverError",
    "fit",
    "fit_one_class",
    "fit_regression",
    "read_dataset",
    "read_new_rows",
]
