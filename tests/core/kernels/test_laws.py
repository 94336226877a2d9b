"""Laws that hold for every tree that the rules can build."""

import pickle
from contextlib import suppress

import numpy as np
from hypothesis import given, reject
from hypothesis import strategies as st

from svm_core import RBF, KernelError, Laplacian, Polynomial
from svm_core.kernels import as_kernel
from svm_core.kernels.algebra import Constant, Product, Sum, Warp
from svm_core.kernels.candidate import Candidate
from svm_core.kernels.families import FAMILIES
from svm_core.kernels.powers import Exp, Power
from svm_ui import compute
from svm_ui.compute.scene import Scene
from svm_ui.settings import DataSettings

X = np.random.default_rng(0).uniform(-0.8, 0.8, size=(9, 2))
WARPS = ["x1", "-x2^2", "exp(-norm^2/2)", "1 - (x1 - x2)", "(-2)^2/max(x1, 1)", "2^-x1"]
COORDINATES = [*WARPS, "1", "sqrt(2)*x1*x2", "0.3*x2^3", "pi*x1"]
WORDS = "linear rbf poly laplacian exp warp phi gamma degree x1 z2 dot norm min 0 2 .5 20 1e999"


def built(kind, *arguments):
    try:
        return kind(*arguments)
    except KernelError:  # past the limit on degree
        reject()


def branches(parts):
    several = st.lists(parts, min_size=2, max_size=3).map(tuple)
    formulas = st.sampled_from([as_kernel(f"warp({f}, 1)").f for f in WARPS])
    return st.one_of(
        several.map(Sum),
        st.builds(built, st.just(Product), several),
        st.builds(built, st.just(Power), parts, st.integers(1, 3)),
        parts.map(Exp),
        st.builds(Warp, formulas, parts),
    )


numbers = st.floats(0.01, 2)
leaves = st.one_of(
    st.sampled_from([each.first for each in FAMILIES]),
    st.builds(Constant, numbers | st.just(0)),
    st.builds(Polynomial, st.integers(1, 3), numbers, numbers | st.just(0)),
    st.builds(RBF, numbers),
    st.builds(Laplacian, numbers),
    st.lists(st.sampled_from(COORDINATES), min_size=1, max_size=3).map(
        lambda each: as_kernel(f"phi({', '.join(each)})")
    ),
)
trees = st.recursive(leaves, branches, max_leaves=6)


def gram(kernel, points=X):
    try:
        values = kernel(points, points)
    except KernelError:  # towers of exp overflow
        reject()
    return values, np.abs(values).max() or 1


@given(trees)
def test_every_gram_matrix_is_symmetric_and_semidefinite(kernel):
    K, size = gram(kernel)
    np.testing.assert_allclose(K / size, K.T / size, atol=1e-12)
    np.testing.assert_allclose(kernel.diagonal(X) / size, np.diag(K) / size, atol=1e-12)
    assert np.linalg.eigvalsh(K / size).min() > -1e-10


@given(trees)
def test_text_and_pickles_read_back(kernel):
    assert as_kernel(str(kernel)) == kernel == pickle.loads(pickle.dumps(kernel))
    assert all(node.rule.reason and node.latex() for node in kernel.derivation())


@given(trees.filter(lambda kernel: (kernel.dimension(2) or np.inf) < 500))
def test_the_explicit_map_gives_the_kernel(kernel):
    K, size = gram(kernel)
    phi = kernel.features(X)
    assert phi.shape[1] == kernel.dimension(2) == len(kernel.coordinates(2))
    np.testing.assert_allclose(phi @ phi.T / size, K / size, atol=1e-12)


@given(trees.filter(lambda kernel: kernel.allows_centring))
def test_a_kernel_that_allows_centring_gives_the_same_dual_anywhere(kernel):
    (here, size), (there, _) = gram(kernel), gram(kernel, X + 0.5)
    change = (here - there) / size
    balanced = np.eye(len(X)) - 1 / len(X)  # onto Σαy = 0
    seen = change if kernel.is_stationary else balanced @ change @ balanced
    np.testing.assert_allclose(seen, 0, atol=1e-10)


@given(trees, trees)
def test_different_kernels_never_share_a_cached_fit(first, second):
    points = compute.points(DataSettings(size=10, standardise=True))
    scenes = [compute.fitted(Scene(points, kernel, 1.0)) for kernel in (first, second)]
    assert (scenes[0].key == scenes[1].key) == (first == second)
    assert all(scene.model.kernel == scene.kernel for scene in scenes if scene.model)


@given(st.text() | st.lists(st.sampled_from([*WORDS.split(), *"()+-*/^,="])).map(" ".join))
def test_any_text_gives_a_kernel_or_a_kernel_error(text):
    for read in (as_kernel, Candidate.read):
        with suppress(KernelError):
            read(text)


@given(trees)
def test_a_kernel_that_claims_to_be_stationary_ignores_a_shift(kernel):
    with suppress(KernelError):
        if kernel.is_stationary:
            np.testing.assert_allclose(kernel(X + 0.5, X + 0.5), kernel(X, X), rtol=1e-8)


def test_each_family_says_rightly_whether_it_is_stationary():
    for kernel in (each.first for each in FAMILIES):
        assert kernel.is_stationary == np.allclose(kernel(X + 0.5, X + 0.5), kernel(X, X)), kernel
