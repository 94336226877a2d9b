"""Reading a formula from text, against an allow-list of names and functions."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

from svm_core.kernels.formula import (
    FUNCTIONS,
    Call,
    Chain,
    Formula,
    Name,
    Negative,
    Number,
    Raised,
)
from svm_core.kernels.tokens import Cursor


@dataclass(frozen=True)
class Vocabulary:
    pattern: str
    described: str


ONE_POINT = Vocabulary(r"x[1-9][0-9]{0,3}|norm|pi", "x1, x2, …, norm")
TWO_POINTS = Vocabulary(r"[xz][1-9][0-9]{0,3}|dot|dist|pi", "x1, x2, z1, z2, dot, dist")


@dataclass(frozen=True)
class FormulaReader:
    cursor: Cursor
    vocabulary: Vocabulary

    def read(self) -> Formula:
        return self._chain(("+", "-"), lambda: self._chain(("*", "/"), self._signed))

    def _chain(self, symbols: tuple[str, str], operand: Callable[[], Formula]) -> Formula:
        first, rest = operand(), []
        while self.cursor.peek().text in symbols:
            rest.append((self.cursor.take().text, operand()))
        return Chain(first, tuple(rest)) if rest else first

    def _signed(self) -> Formula:
        if self.cursor.accept("-"):
            with self.cursor.nested():
                return Negative(self._signed())
        base = self._atom()
        if self.cursor.accept("^"):
            with self.cursor.nested():
                return Raised(base, self._signed())
        return base

    def _atom(self) -> Formula:
        token = self.cursor.take()
        if token.kind == "number":
            if math.isinf(float(token.text)):
                raise self.cursor.error(f"{token} is too large. Use less than 1e308.", token)
            return Number(float(token.text))
        if token.text == "(":
            return self._arguments(1)[0]
        if token.text in FUNCTIONS:
            self.cursor.expect("(")
            return Call(token.text, self._arguments(2 if token.text in ("min", "max") else 1))
        if re.fullmatch(self.vocabulary.pattern, token.text):
            return Name(token.text)
        raise self.cursor.error(
            f"Found {token} where a value belongs. {self._advice(token.text)}", token
        )

    def _advice(self, word: str) -> str:
        """Returns advice on an unknown word.

        Books write x and x₁x₂, so those get their own advice.
        """
        if word == "x":
            return "Give the feature its number: x1 is the first, and x1^2 is its square."
        factors = re.findall(self.vocabulary.pattern, word)
        if len(factors) > 1 and "".join(factors) == word:
            return f"Multiply with *, as in {'*'.join(factors[:4])}."
        return f"Use a number, {self.vocabulary.described}, or a function: {', '.join(FUNCTIONS)}."

    def _arguments(self, count: int) -> tuple[Formula, ...]:
        arguments = []
        with self.cursor.nested():
            for closer in [*[","] * (count - 1), ")"]:
                arguments.append(self.read())
                self.cursor.expect(closer)
        return tuple(arguments)
