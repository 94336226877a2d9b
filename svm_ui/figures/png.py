"""Palette images as PNG data addresses."""

import base64
import struct
import zlib

import numpy as np
from numpy.typing import NDArray

PREFIX = "data:image/png;base64,"
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DEPTH, _PALETTE_TYPE = 8, 3

Bytes = NDArray[np.uint8]


def write_png(pixels: Bytes, palette: Bytes, compression: int) -> str:
    """Each pixel, top row first, picks a row of `palette`: red, green, blue and opacity."""
    height, width = pixels.shape
    rows = np.zeros((height, 1 + width), np.uint8)  # each begins with its filter: 0, for none
    rows[:, 1:] = pixels
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", width, height, _DEPTH, _PALETTE_TYPE),
        b"PLTE": palette[:, :3].tobytes(),
        b"tRNS": palette[:, 3].tobytes(),
        b"IDAT": zlib.compress(rows.tobytes(), compression),
        b"IEND": b"",
    }
    file = _SIGNATURE + b"".join(
        len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4)
        for name, data in chunks.items()
    )
    return PREFIX + base64.b64encode(file).decode()


def read_png(address: str) -> tuple[Bytes, Bytes]:
    """Returns the pixels and palette of an image that `write_png` made."""
    rest, chunks = base64.b64decode(address.removeprefix(PREFIX))[len(_SIGNATURE) :], {}
    while rest:
        end = 8 + int.from_bytes(rest[:4])
        chunks[rest[4:8]], rest = rest[8:end], rest[end + 4 :]
    height = int.from_bytes(chunks[b"IHDR"][4:8])
    rows = np.frombuffer(zlib.decompress(chunks[b"IDAT"]), np.uint8).reshape(height, -1)
    colours, opacities = (np.frombuffer(chunks[name], np.uint8) for name in (b"PLTE", b"tRNS"))
    return rows[:, 1:], np.column_stack([colours.reshape(-1, 3), opacities])
