"""A cursor over the tokens of a formula. Text is only ever matched, never evaluated."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from svm_core.errors import KernelError

MAX_LENGTH = 1000
MAX_DEPTH = 20

_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)"
    r"|(?P<name>[A-Za-z_][A-Za-z0-9_]*)"
    r"|(?P<symbol>\*\*|\S)"
)
_SPELLINGS = {"**": "^", "−": "-", "·": "*", "×": "*"}


@dataclass(frozen=True)
class Token:
    kind: str
    text: str
    position: int

    def __str__(self) -> str:
        return "the end" if self.kind == "end" else f"“{self.text[:30]}”"


class Cursor:
    def __init__(self, text: str) -> None:
        self._text = text
        if len(text) > MAX_LENGTH:
            raise KernelError(
                f"The text has {len(text):,} characters. Shorten it to {MAX_LENGTH:,} at most."
            )
        self._tokens = [
            Token(str(found.lastgroup), _SPELLINGS.get(found[0], found[0].lower()), found.start())
            for found in _TOKEN.finditer(text)
        ]
        self._tokens.append(Token("end", "", len(text)))
        self._index = 0
        self._depth = 0

    def peek(self, ahead: int = 0) -> Token:
        return self._tokens[min(self._index + ahead, len(self._tokens) - 1)]

    def take(self) -> Token:
        token = self.peek()
        self._index += 1
        return token

    def accept(self, symbol: str) -> bool:
        found = self.peek().text == symbol
        self._index += found
        return found

    def expect(self, symbol: str) -> None:
        if not self.accept(symbol):
            raise self.error(f"Found {self.peek()} where “{symbol}” belongs.")

    def expect_end(self) -> None:
        if self.peek().kind != "end":
            raise self.error(f"Found {self.peek()} after a whole formula. Join parts by + or *.")

    def number(self) -> float:
        sign = -1 if self.accept("-") else 1
        if self.peek().kind != "number":
            raise self.error(f"Found {self.peek()} where a number belongs.")
        return sign * float(self.take().text)

    def error(self, message: str, token: Token | None = None) -> KernelError:
        position = (token or self.peek()).position
        return KernelError(
            f"At character {position + 1}: {message}", text=self._text, position=position
        )

    @contextmanager
    def blaming(self, token: Token) -> Iterator[None]:
        """Gives the position of `token` to an error that has none."""
        try:
            yield
        except KernelError as error:
            if error.position is not None:
                raise
            raise self.error(str(error), token) from None

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise self.error(f"This nests more than {MAX_DEPTH} deep. Simplify it.")
        yield
        self._depth -= 1
