"""Replies as JSON, with and without orjson, and shading as PNG."""

import base64
import io
import json
from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image

from svm_core.numerics import choice
from svm_ui import encoding, parts
from svm_ui.figures import png


class Pair(NamedTuple):
    low: float
    high: float


@pytest.fixture(params=[True, False], ids=["orjson", "json"])
def decoded(request, monkeypatch):
    monkeypatch.setattr(choice, "has_library", lambda _: request.param)
    return lambda message: json.loads(encoding.encode(message), parse_constant=pytest.fail)


def test_what_is_not_finite_becomes_null_except_in_text(decoded):
    words = ["NaN", 'a "NaN\\', "-Infinity λ"]
    numbers = [np.nan, np.float64("inf"), np.float32("nan"), -np.inf]
    message = {"NaN": [*words, *numbers], "array": np.array([[0.1, np.nan], [-np.inf, 1e-300]])}
    assert decoded(message) == {"NaN": words + [None] * 4, "array": [[0.1, None], [None, 1e-300]]}


def test_arrays_and_numpy_numbers_become_plain(decoded):
    grid = np.arange(4).reshape(2, 2)
    message = [grid.T, grid[0] > 0, np.array(["a"]), np.int64(3), np.True_, Pair(0.5, 2), grid[:0]]
    assert decoded(message) == [[[0, 2], [1, 3]], [False, True], ["a"], 3, True, [0.5, 2], []]


def test_a_part_names_its_kind_and_leaves_out_its_functions(decoded):
    sent = decoded(parts.Download("Save", "a.csv", bytes))
    assert sent == {"kind": "Download", "label": "Save", "name": "a.csv"}


def test_pillow_reads_the_same_picture_from_our_png():
    random = np.random.default_rng(0)
    pixels = random.integers(97, size=(5, 7), dtype=np.uint8)
    palette = random.integers(256, size=(97, 4), dtype=np.uint8)
    address = png.write_png(pixels, palette, compression=2)
    file = base64.b64decode(address.removeprefix(png.PREFIX))
    Image.open(io.BytesIO(file)).verify()
    assert np.array_equal(Image.open(io.BytesIO(file)).convert("RGBA"), palette[pixels])
    assert all(map(np.array_equal, png.read_png(address), (pixels, palette)))
