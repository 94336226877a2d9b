"""The server's copies of users' files, by digest. It may forget any: the tab sends it again."""

import hashlib
import threading

import cachetools

_copies: cachetools.LRUCache[str, bytes] = cachetools.LRUCache(
    256 * 2**20, getsizeof=lambda content: len(content) + 1000
)
_lock = threading.Lock()


class MissingFileError(Exception):
    """No `SVMError`, so that it passes every view on its way to the tab."""

    def __init__(self, digest: str) -> None:
        super().__init__(digest)
        self.digest = digest


def keep(content: bytes) -> str:
    digest = f"sha256-{hashlib.sha256(content).hexdigest()}"
    with _lock:
        _copies[digest] = content
    return digest


def content(digest: str) -> bytes:
    with _lock:
        if digest not in _copies:
            raise MissingFileError(digest)
        found: bytes = _copies[digest]
    return found
