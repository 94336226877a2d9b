"""Makes the server give back the memory that it frees, which its allocators would keep."""

import ctypes
import os
import platform

_ARENA_MAX, _MMAP_THRESHOLD = -8, -3  # glibc's numbers for these options
_OWN_PAGES_FROM = 4 * 2**20  # bytes


def return_what_is_freed() -> None:
    """Arrow reads its variable at its first use, and workers inherit it."""
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_ARENA_MAX, 1)  # or each visitor's thread keeps a heap of its own
        libc.mallopt(_MMAP_THRESHOLD, _OWN_PAGES_FROM)
