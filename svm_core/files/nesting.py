"""A guard for JSON from outside."""

import re
from itertools import accumulate

from svm_core.environment import IN_BROWSER

_NOT_BRACKETS = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)++')
_DEEPEST_IN_BROWSER = 100


def shallow(text: str) -> str:
    """Raises RecursionError, as `json` would. In a browser its stack would overflow first."""
    if IN_BROWSER:
        steps = (1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", text))
        if max(accumulate(steps), default=0) > _DEEPEST_IN_BROWSER:
            raise RecursionError
    return text
