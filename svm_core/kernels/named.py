"""A kernel with a name, whose parameters are declared once on its fields."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import ClassVar, TypeVar

from svm_core.kernels.base import Kernel
from svm_core.kernels.parameters import number_text

Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class Parameter:
    label: str
    check: Callable[[str, object], float]  # takes its name and a value; raises KernelError
    slider: tuple[float, float, float]  # the lowest value, the highest and the step
    is_log: bool = False  # the step is then of the logarithm
    is_whole: bool = False
    ends: tuple[str, ...] = ()  # a few words for each end of the slider
    tried: tuple[float, ...] = ()  # by tuning, which varies the first parameter that has any


def parameter(default: Number, declared: Parameter) -> Number:
    return field(default=default, metadata={Parameter: declared})


@dataclass(frozen=True)
class Named(Kernel):
    name: ClassVar[str]  # in the text form

    def __post_init__(self) -> None:
        for name, declared in parameters_of(self).items():
            object.__setattr__(self, name, declared.check(name, getattr(self, name)))

    def __str__(self) -> str:
        given = (f"{name}={number_text(getattr(self, name))}" for name in parameters_of(self))
        inside = ", ".join(given)
        return f"{self.name}({inside})" if inside else self.name


def parameters_of(kernel: Kernel) -> dict[str, Parameter]:
    """Returns the kernel's parameters by name.

    A kernel that is built from others has none of its own.
    """
    if not isinstance(kernel, Named):
        return {}
    return {each.name: each.metadata[Parameter] for each in fields(kernel)}
