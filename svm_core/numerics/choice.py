"""This is the one place that chooses between a library and its NumPy stand-in."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from svm_core.environment import has_library

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def stands_in_for(
    library: str, original: Callable[Arguments, Result]
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Decorates a stand-in, so that its calls go to `original` wherever `library` is installed.

    `original` must import the library only when it is called.
    """

    def decorate(stand_in: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @wraps(stand_in)
        def chosen(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
            return (original if has_library(library) else stand_in)(*arguments, **named)

        return chosen

    return decorate
