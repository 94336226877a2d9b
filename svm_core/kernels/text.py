"""The text form of a kernel, parsed against an allow-list."""

import math
import re
from dataclasses import fields
from functools import lru_cache

from svm_core.errors import KernelError
from svm_core.kernels import rules
from svm_core.kernels.algebra import Constant, Product, Sum, Warp
from svm_core.kernels.base import Kernel
from svm_core.kernels.families import FAMILIES
from svm_core.kernels.formula_text import ONE_POINT, FormulaReader
from svm_core.kernels.phi import Phi
from svm_core.kernels.powers import Exp, Power
from svm_core.kernels.tokens import MAX_LENGTH, Cursor


def as_kernel(kernel: Kernel | str) -> Kernel:
    """Returns the kernel itself, or the one that the text describes."""
    if isinstance(kernel, Kernel):
        return kernel
    if not isinstance(kernel, str):
        raise KernelError(
            f"A kernel is a Kernel or its text, not {type(kernel).__name__}. Try 'rbf(gamma=0.5)'."
        )
    return _parsed(kernel)


@lru_cache(maxsize=64)  # each step of a drag reads the same text many times
def _parsed(text: str) -> Kernel:
    cursor = Cursor(text)
    parsed = _sum(cursor)
    cursor.expect_end()
    # Links and saved work hold the full form, which must read back too.
    if (length := len(str(parsed))) > MAX_LENGTH:
        raise KernelError(
            f"With every parameter written out, this kernel has {length:,} characters. "
            f"Shorten it to {MAX_LENGTH:,} at most."
        )
    return parsed


def _sum(cursor: Cursor) -> Kernel:
    terms = [_product(cursor)]
    while cursor.accept("+"):
        terms.append(_product(cursor))
    if cursor.peek().text == "-":
        raise cursor.error(rules.NO_SUBTRACTION)
    return Sum(tuple(terms)) if terms[1:] else terms[0]


def _product(cursor: Cursor) -> Kernel:
    product = _power(cursor)
    while cursor.peek().text == "*":
        with cursor.blaming(cursor.take()):
            product = Product((product, _power(cursor)))
    if cursor.peek().text == "/":
        raise cursor.error(rules.NO_DIVISION)
    return product


def _power(cursor: Cursor) -> Kernel:
    base = _atom(cursor)
    if not cursor.accept("^"):
        return base
    with cursor.blaming(cursor.peek()):
        power = Power(base, _exponent(cursor))  # type: ignore[arg-type]
    if cursor.peek().text == "^":
        raise cursor.error("A power of a power can be read two ways. Add brackets: (K^2)^3.")
    return power


def _exponent(cursor: Cursor) -> float:
    """Reads an exponent, even one like (1/2), so a fraction is refused for the right reason."""
    is_bracketed = cursor.accept("(")
    if cursor.peek().kind == "name":
        raise cursor.error(rules.NO_KERNEL_EXPONENT)
    value = cursor.number()
    if is_bracketed:
        if cursor.accept("/"):
            divisor = cursor.number()
            value = value / divisor if divisor else math.inf
        cursor.expect(")")
    return value


def _atom(cursor: Cursor) -> Kernel:
    token = cursor.peek()
    if token.text == "-":
        raise cursor.error(rules.NO_NEGATION)
    if token.kind == "number":
        with cursor.blaming(token):
            return Constant(cursor.number())
    if cursor.accept("("):
        return _until_bracket(cursor)
    if cursor.accept("exp"):
        cursor.expect("(")
        return Exp(_until_bracket(cursor))
    if cursor.accept("warp"):
        cursor.expect("(")
        f = FormulaReader(cursor, ONE_POINT).read()
        cursor.expect(",")
        return Warp(f, _until_bracket(cursor))
    if cursor.accept("phi") or cursor.accept("φ"):
        return _feature_map(cursor)
    return _named(cursor)


def _feature_map(cursor: Cursor) -> Kernel:
    cursor.expect("(")
    reader = FormulaReader(cursor, ONE_POINT)
    formulas = [reader.read()]
    while cursor.accept(","):
        formulas.append(reader.read())
    if cursor.peek().kind in ("name", "number"):
        raise cursor.error(
            f"Found {cursor.peek()} after a whole coordinate. Multiply with *, as in 2*x1*x2, "
            "and part coordinates with commas."
        )
    cursor.expect(")")
    return Phi(tuple(formulas))


def _until_bracket(cursor: Cursor) -> Kernel:
    with cursor.nested():
        inside = _sum(cursor)
    cursor.expect(")")
    return inside


def _named(cursor: Cursor) -> Kernel:
    name, kinds = cursor.take(), {each.first.name: type(each.first) for each in FAMILIES}
    if re.match(r"x(\d|$)", name.text):
        raise cursor.error(
            f"Found {name} where a kernel belongs. Put the coordinates of a feature map inside "
            "phi( ), as in phi(x1, x1^2).",
            name,
        )
    if name.text not in kinds:
        raise cursor.error(
            f"Found {name} where a kernel belongs. "
            f"Use {', '.join(kinds)}, a number, exp(K), warp(f, K) or phi(x1, x1*x2).",
            name,
        )
    kind = kinds[name.text]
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
                kind(**values)
    return kind(**values)
