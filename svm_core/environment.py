"""Whether this is the browser edition, which has NumPy but no other compiled library of ours."""

import os
import sys
from functools import cache
from importlib.util import find_spec

# Set to 1, it makes an ordinary Python behave as the browser's does: for tests and still pictures.
AS_BROWSER_VARIABLE = "SVM_PLAYGROUND_AS_BROWSER"
IN_BROWSER = sys.platform == "emscripten" or os.environ.get(AS_BROWSER_VARIABLE) == "1"


@cache
def has_library(name: str) -> bool:
    """Tells whether a library is installed, without importing it. See `numerics.choice`."""
    try:
        return not IN_BROWSER and find_spec(name) is not None
    except ImportError:
        return False
