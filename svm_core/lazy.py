"""Attributes that are computed on first use."""

import functools
from contextlib import nullcontext
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property(functools.cached_property):
        """Caches a property without the lock of Python 3.11, under which one slow instance blocks
        all others.
        """

        def __init__(self, func: object) -> None:
            super().__init__(func)
            self.lock = nullcontext()


__all__ = ["cached_property"]
