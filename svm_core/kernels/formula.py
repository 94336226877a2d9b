"""Arithmetic on named quantities, as a tree that can be evaluated and printed."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from svm_core.arrays import Floats
from svm_core.errors import KernelError
from svm_core.kernels.parameters import number_latex, number_text

Lookup = Callable[[str], Floats]

FUNCTIONS: dict[str, Callable[..., Floats]] = {
    "exp": np.exp,
    "log": np.log,
    "sqrt": np.sqrt,
    "abs": np.abs,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "tanh": np.tanh,
    "min": np.minimum,
    "max": np.maximum,
}
_OPERATORS = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide}
_SYMBOLS = {
    "norm": r"\lVert x\rVert",
    "dot": r"(x\cdot z)",
    "dist": r"\lVert x-z\rVert",
    "pi": r"\pi",
}

# How tightly each form binds, which decides where brackets are printed.
SUM, PRODUCT, SIGN, POWER, ATOM = range(5)


class Printable(ABC):
    """Represents a node of an expression, which prints with the brackets that its place needs."""

    @property
    def binding(self) -> int:
        return ATOM

    @abstractmethod
    def latex(self) -> str: ...

    @abstractmethod
    def __str__(self) -> str: ...

    def text_at(self, binding: int) -> str:
        return str(self) if self.binding >= binding else f"({self})"

    def latex_at(self, binding: int) -> str:
        return self.latex() if self.binding >= binding else rf"\left({self.latex()}\right)"


class Formula(Printable):
    @abstractmethod
    def evaluate(self, lookup: Lookup) -> Floats: ...

    def at_points(self, X: Floats, called: str) -> Floats:
        """Returns the value of a formula in x at each row of X.

        `called` introduces it in an error.
        """
        values = np.broadcast_to(self.evaluate(partial(_quantity, X)), len(X))
        if not np.isfinite(values).all():
            place = ", ".join(f"{v:.4g}" for v in X[np.argmin(np.isfinite(values)), :4])
            raise KernelError(
                f"{called} {self} overflows or is undefined at ({place}). "
                "Use a formula that is finite everywhere, or rescale the features."
            )
        return values.astype(X.dtype, copy=False)

    def latex_of(self, point: str, binding: int = SUM) -> str:
        """Writes a formula in x as LaTeX, for the point of this name."""
        at_x = self.latex_at(binding)
        return at_x.replace("x_{", f"{point}_{{").replace(r"\lVert x", rf"\lVert {point}")


def no_such_feature(name: str, count: int) -> KernelError:
    point = name[0]
    usable = f"{point}1 to {point}{count}" if count > 1 else f"{point}1, their only feature"
    return KernelError(f"The points have no {name}. Use {usable}.")


def _quantity(X: Floats, name: str) -> Floats:
    if name == "norm":
        return np.asarray(np.linalg.norm(X, axis=1))
    if int(name[1:]) > X.shape[1]:
        raise no_such_feature(name, X.shape[1])
    return X[:, int(name[1:]) - 1]


@dataclass(frozen=True)
class Number(Formula):
    value: float

    def evaluate(self, lookup: Lookup) -> Floats:
        return np.array(self.value)

    def latex(self) -> str:
        shown = number_latex(self.value)
        return f"({shown})" if "^" in shown else shown

    def __str__(self) -> str:
        return number_text(self.value)


@dataclass(frozen=True)
class Name(Formula):
    name: str

    def evaluate(self, lookup: Lookup) -> Floats:
        return np.array(np.pi) if self.name == "pi" else lookup(self.name)

    def latex(self) -> str:
        return _SYMBOLS.get(self.name) or re.sub(r"(\d+)", r"_{\1}", self.name)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Call(Formula):
    function: str
    arguments: tuple[Formula, ...]

    def evaluate(self, lookup: Lookup) -> Floats:
        return FUNCTIONS[self.function](*(each.evaluate(lookup) for each in self.arguments))

    def latex(self) -> str:
        inside = ", ".join(each.latex() for each in self.arguments)
        if inside == _SYMBOLS["dot"]:  # the call has brackets of its own
            inside = inside[1:-1]
        forms = {"sqrt": rf"\sqrt{{{inside}}}", "abs": rf"\lvert {inside}\rvert"}
        return forms.get(self.function, rf"\{self.function}({inside})")

    def __str__(self) -> str:
        return f"{self.function}({', '.join(map(str, self.arguments))})"


@dataclass(frozen=True)
class Negative(Formula):
    operand: Formula

    @property
    def binding(self) -> int:
        return SIGN

    def evaluate(self, lookup: Lookup) -> Floats:
        return -self.operand.evaluate(lookup)

    def latex(self) -> str:
        return f"-{self.operand.latex_at(POWER)}"

    def __str__(self) -> str:
        return f"-{self.operand.text_at(SIGN)}"


@dataclass(frozen=True)
class Raised(Formula):
    base: Formula
    exponent: Formula

    @property
    def binding(self) -> int:
        return POWER

    def evaluate(self, lookup: Lookup) -> Floats:
        return np.power(self.base.evaluate(lookup), self.exponent.evaluate(lookup))

    def latex(self) -> str:
        return f"{self.base.latex_at(ATOM)}^{{{self.exponent.latex()}}}"

    def __str__(self) -> str:
        return f"{self.base.text_at(ATOM)}^{self.exponent.text_at(SIGN)}"


@dataclass(frozen=True)
class Chain(Formula):
    """Holds operands joined left to right by + and −, or by * and /."""

    first: Formula
    rest: tuple[tuple[str, Formula], ...]

    @property
    def binding(self) -> int:
        return SUM if self.rest[0][0] in "+-" else PRODUCT

    def evaluate(self, lookup: Lookup) -> Floats:
        value = self.first.evaluate(lookup)
        for symbol, operand in self.rest:
            value = _OPERATORS[symbol](value, operand.evaluate(lookup))
        return value

    def latex(self) -> str:
        return self.first.latex_at(self.binding) + "".join(
            (r"\cdot " if symbol == "*" else symbol) + operand.latex_at(self.binding + 1)
            for symbol, operand in self.rest
        )

    def __str__(self) -> str:
        space = " " if self.binding == SUM else ""
        return self.first.text_at(self.binding + 1) + "".join(
            f"{space}{symbol}{space}{operand.text_at(self.binding + 1)}"
            for symbol, operand in self.rest
        )
