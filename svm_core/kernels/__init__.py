"""Kernels as immutable expression trees."""

from svm_core.kernels import operators  # noqa: F401  # it gives kernels their arithmetic
from svm_core.kernels.base import Kernel
from svm_core.kernels.standard import RBF, Laplacian, Linear, Polynomial
from svm_core.kernels.text import as_kernel

__all__ = ["RBF", "Kernel", "Laplacian", "Linear", "Polynomial", "as_kernel"]
