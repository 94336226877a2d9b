import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn.svm import SVC

from svm_core.datasets.generators import GENERATORS, generate
from svm_core.errors import DataError

quick = settings(derandomize=True, deadline=None, max_examples=30)
sizes, noises, seeds = st.integers(4, 300), st.floats(0, 1), st.integers(0, 2**32)


def separable(X, y):
    rows = -y[:, None] * np.column_stack([X, np.ones(len(y))])
    return linprog(np.zeros(rows.shape[1]), rows, -np.ones(len(y)), bounds=(None, None)).success


@pytest.mark.parametrize("key", GENERATORS)
@pytest.mark.parametrize("size", [4, 5, 100_000])
def test_clouds_have_both_classes_and_stay_in_view(key, size):
    data = generate(key, size, 1, seed=3)
    assert data.X.shape == (size, 1 if key == "line" else 2)
    assert data.class_names == ("-1", "1")
    assert np.abs(data.X).max() < 4.5
    assert np.array_equal(data.X, data.X.round(4))


@pytest.mark.parametrize("key", GENERATORS)
def test_points_glide_as_the_noise_changes(key):
    clouds = [generate(key, 60, noise, seed=5) for noise in np.linspace(0, 1, 51)]
    assert 0 < np.abs(np.diff([cloud.X for cloud in clouds], axis=0)).max() < 0.1
    assert np.array_equal(clouds[0].y, clouds[-1].y)


def test_points_are_pinned_because_links_depend_on_them():
    sums = {key: np.abs(generate(key, 20, 0.3, seed=1).X).sum() for key in GENERATORS}
    assert sums == pytest.approx(
        {
            "blobs": 42.8425,
            "line": 24.2600,
            "overlap": 26.1732,
            "outlier": 41.7964,
            "imbalanced": 23.5498,
            "offset": 35.9016,
            "circles": 39.8665,
            "moons": 38.5043,
            "xor": 52.207,
            "spirals": 46.4913,
            "checkerboard": 53.2111,
        },
        abs=1e-6,
    )


@quick
@given(st.sampled_from(["blobs", "outlier"]), sizes, noises, seeds)
def test_blobs_are_always_separable(key, size, noise, seed):
    data = generate(key, size, noise, seed)
    assert separable(data.X, data.y)


@quick
@given(sizes, seeds)
def test_circles_are_separable_by_their_radius(size, seed):
    data = generate("circles", size, GENERATORS["circles"].default_noise, seed)
    radius = np.hypot(*data.X.T)
    assert radius[data.y > 0].max() < radius[data.y < 0].min()


@pytest.mark.parametrize("seed", range(5))
def test_the_outlier_tilts_and_squeezes_the_hard_margin(seed):
    data = generate("outlier", 80, GENERATORS["outlier"].default_noise, seed)
    clean, pulled = (
        complex(*SVC(kernel="linear", C=1e5).fit(data.X[:end], data.y[:end]).coef_[0])
        for end in (79, 80)
    )
    assert abs(pulled / clean) > 3
    assert abs(np.angle(pulled / clean, deg=True)) > 10


@pytest.mark.parametrize("arguments", [("cubes", 10, 0), ("xor", 3, 0), ("xor", 10, np.nan)])
def test_bad_settings_are_refused(arguments):
    with pytest.raises(DataError):
        generate(*arguments, seed=0)


def test_generating_needs_no_slow_imports():
    script = (
        "import sys, svm_core.files.reading, svm_core.datasets.samples\n"
        "from svm_core.datasets.generators import generate\n"
        "generate('moons', 10, 0.1, 0)\n"
        "assert not {'pandas', 'clevercsv', 'chardet', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[3])
