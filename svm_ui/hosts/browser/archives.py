"""Packs many files as one: a line of JSON with their sizes, and then the files, all gzipped.

Unlike a zip, it compresses as a whole. `frontend/edition/archive.js` reads it too.
"""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path

_GZIP = 31  # zlib's code for that wrapper


def compressed(content: bytes) -> bytes:
    return zlib.compress(content, 9, _GZIP)


def with_compressed(scripts: Mapping[str, bytes]) -> dict[str, bytes]:
    """Adds a compressed copy of each. The plain one stays, since some hosts forbid the other."""
    return {**scripts, **{f"{name}.bin": compressed(each) for name, each in scripts.items()}}


def archive(files: Mapping[str, bytes]) -> bytes:
    head = json.dumps([(name, len(content)) for name, content in files.items()]).encode()
    return compressed(b"".join([head, b"\n", *files.values()]))


def unpack(content: bytes, folder: Path) -> None:
    head, _, rest = zlib.decompress(content, _GZIP).partition(b"\n")
    start = 0
    for name, size in json.loads(head):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(rest[start : (start := start + size)])
