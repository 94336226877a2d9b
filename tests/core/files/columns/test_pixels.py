import numpy as np
import pytest
from sklearn.datasets import load_digits

from svm_core.files.columns.pixels import guess_width, pixel_columns
from svm_core.files.reading import read_table

DIGITS = load_digits().data[:120]
RANDOM = np.random.default_rng(0)
SPECTRA = RANDOM.normal(size=(120, 64)).cumsum(axis=1).round(2)
SIZES = (RANDOM.normal(size=(120, 1)) + 0.3 * RANDOM.normal(size=(120, 64))).round(2)


def table_of(X, name, first=()):
    head = [*first, *(name.format(i) for i in range(X.shape[1])), "label"]
    rows = ([*(n for _ in first), *row, "ab"[n % 2]] for n, row in enumerate(X.tolist()))
    return read_table("\n".join(",".join(map(str, row)) for row in (head, *rows)).encode())


@pytest.mark.parametrize(
    ("X", "name", "width"),
    [
        (DIGITS, "px{}", 8),
        (DIGITS, "v{}", 8),
        (DIGITS[:, :16], "pixel_{}", 4),
        (DIGITS[:, :60], "px{}", 0),
        (DIGITS[:, RANDOM.permutation(64)], "v{}", 0),
        (SPECTRA, "nm{}", 0),
        *((SIZES[:, :count], "x{}", 0) for count in (4, 9, 16, 25, 64)),
    ],
)
def test_only_images_are_taken_for_images(X, name, width):
    table = table_of(X, name)
    assert guess_width(table, pixel_columns(table, "label")) == width


def test_pixels_include_constant_columns_and_no_others():
    table = table_of(DIGITS, "px{}", first=("id", "writer_age"))
    assert pixel_columns(table, "label") == tuple(f"px{i}" for i in range(64))
