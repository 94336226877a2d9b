"""Exact support vector machines: arrays in, certified models out."""

from svm_core.errors import DataError, KernelError, NotSeparableError, SolverError, SVMError
from svm_core.kernels import Kernel

__all__ = ["DataError", "Kernel", "KernelError", "NotSeparableError", "SVMError", "SolverError"]
