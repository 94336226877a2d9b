"""What Python's +, * and ** make of kernels and numbers."""

from numbers import Real

from svm_core.errors import KernelError
from svm_core.kernels import rules
from svm_core.kernels.algebra import Constant, Product, Sum
from svm_core.kernels.base import OPERATORS, Kernel
from svm_core.kernels.powers import Power
from svm_core.kernels.text import as_kernel


def add(left: object, right: object) -> Kernel:
    return _within_limits(Sum((_operand(left), _operand(right))))


def multiply(left: object, right: object) -> Kernel:
    return _within_limits(Product((_operand(left), _operand(right))))


def power(base: Kernel, exponent: int) -> Kernel:
    if isinstance(exponent, Kernel):
        raise KernelError(rules.NO_KERNEL_EXPONENT)
    return _within_limits(Power(base, exponent))


def _operand(value: object) -> Kernel:
    if isinstance(value, Kernel):
        return value
    if isinstance(value, Real):
        return Constant(value)  # type: ignore[arg-type]
    raise TypeError(f"A kernel combines with a kernel or a number, not {type(value).__name__}.")


def _within_limits(kernel: Kernel) -> Kernel:
    """Reads the kernel back from its text, so that Python builds nothing that a link could not
    hold.
    """
    return as_kernel(str(kernel))


OPERATORS.update(add=add, multiply=multiply, power=power)
