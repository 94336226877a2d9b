"""The text form of a kernel, parsed against an allow-list."""

from dataclasses import fields

from svm_core.errors import KernelError
from svm_core.kernels.algebra import Constant, Product, Sum, Warp
from svm_core.kernels.base import Kernel
from svm_core.kernels.formula_text import ONE_POINT, FormulaReader
from svm_core.kernels.standard import RBF, Linear, Polynomial
from svm_core.kernels.tokens import Cursor

_NAMED: dict[str, type[Linear | Polynomial | RBF]] = {
    "linear": Linear,
    "poly": Polynomial,
    "rbf": RBF,
}


def as_kernel(kernel: Kernel | str) -> Kernel:
    """The kernel itself, or the one that the text describes."""
    if isinstance(kernel, Kernel):
        return kernel
    if not isinstance(kernel, str):
        raise KernelError(
            f"A kernel is a Kernel or its text, not {type(kernel).__name__}. Try 'rbf(gamma=0.5)'."
        )
    cursor = Cursor(kernel)
    parsed = _sum(cursor)
    cursor.expect_end()
    return parsed


def _sum(cursor: Cursor) -> Kernel:
    terms = [_product(cursor)]
    while cursor.accept("+"):
        terms.append(_product(cursor))
    return Sum(tuple(terms)) if terms[1:] else terms[0]


def _product(cursor: Cursor) -> Kernel:
    factors = [_atom(cursor)]
    while cursor.accept("*"):
        factors.append(_atom(cursor))
    return Product(tuple(factors)) if factors[1:] else factors[0]


def _atom(cursor: Cursor) -> Kernel:
    token = cursor.peek()
    if token.kind == "number":
        with cursor.blaming(token):
            return Constant(cursor.number())
    if cursor.accept("("):
        return _until_bracket(cursor)
    if cursor.accept("warp"):
        cursor.expect("(")
        f = FormulaReader(cursor, ONE_POINT).read()
        cursor.expect(",")
        return Warp(f, _until_bracket(cursor))
    return _named(cursor)


def _until_bracket(cursor: Cursor) -> Kernel:
    with cursor.nested():
        inside = _sum(cursor)
    cursor.expect(")")
    return inside


def _named(cursor: Cursor) -> Kernel:
    name = cursor.take()
    if name.text not in _NAMED:
        raise cursor.error(f"Found {name} where a kernel belongs. Use {', '.join(_NAMED)}.", name)
    kind = _NAMED[name.text]
    allowed = [field.name for field in fields(kind)]
    values: dict[str, float] = {}
    if cursor.accept("("):
        while not cursor.accept(")"):
            if values:
                if cursor.peek().text != ",":
                    cursor.expect(")")
                cursor.take()
            key = cursor.take()
            if key.text not in allowed or key.text in values:
                takes = ", ".join(f"{each}=…" for each in allowed) or "no parameters"
                raise cursor.error(f"Found {key}, but {name.text} takes {takes}.", key)
            cursor.expect("=")
            place = cursor.peek()
            values[key.text] = cursor.number()
            with cursor.blaming(place):
                kind(**values)  # type: ignore[arg-type]
    return kind(**values)  # type: ignore[arg-type]
