"""Copies of users' files, by digest. Any may be forgotten: the tab then sends it again.

What a browser stores outlives the tab, and over plain HTTP it has no cryptography of its own. So
the copy that it stores is sealed here, with the digest as the key. Only the tab knows that.
"""

import hashlib
import threading

import cachetools
import numpy as np

_copies: cachetools.LRUCache[str, bytes] = cachetools.LRUCache(
    256 * 2**20, getsizeof=lambda content: len(content) + 1000
)
_for_good: dict[str, bytes] = {}
_lock = threading.Lock()


class MissingFileError(Exception):
    """Reports a missing file. It is not an `SVMError`, so it passes every view on its way to the
    tab.
    """

    def __init__(self, digest: str) -> None:
        super().__init__(digest)
        self.digest = digest


def keep(content: bytes, sealed_with: str = "") -> str:
    """Gives the digest. A copy that the browser had stored comes with the key to it."""
    content = _sealed(content, sealed_with) if sealed_with else content
    digest = f"sha256-{hashlib.sha256(content).hexdigest()}"
    with _lock:
        _copies[digest] = content
    return digest


def keep_for_good(content: bytes) -> str:
    """Keeps a course's file permanently, because no tab could send it again."""
    digest = keep(content)
    _for_good[digest] = content
    return digest


def content(digest: str) -> bytes:
    with _lock:
        found: bytes | None = _copies.get(digest, _for_good.get(digest))
    if found is None:
        raise MissingFileError(digest)
    return found


def sealed_copy(digest: str) -> bytes:
    return _sealed(content(digest), digest)


def _sealed(content: bytes, digest: str) -> bytes:
    """Encrypts or decrypts the content.

    A key is used only for the one content that it is the digest of.
    """
    stream = hashlib.shake_256(digest.encode()).digest(len(content))
    return (np.frombuffer(content, np.uint8) ^ np.frombuffer(stream, np.uint8)).tobytes()
