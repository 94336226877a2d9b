"""The duality gap of any solver's answer, computed without the package's kernels or certificate."""

import numpy as np
from sklearn.metrics.pairwise import pairwise_kernels

from benchmarks.cases import Case
from svm_core.arrays import Floats

_BLOCK = 500


def kernel_matrix(case: Case, A: Floats, B: Floats) -> Floats:
    values: Floats = pairwise_kernels(
        A, B, metric=case.family, filter_params=True, gamma=case.gamma, degree=3, coef0=1
    )
    return values


def relative_gap(case: Case, alpha: Floats, theta_0: float) -> float:
    """Returns |primal − dual| / primal, for θ = Σ αy φ(x)."""
    X, signs = case.data()
    beta = alpha * signs
    scores = _scores(case, X, beta)
    norm_squared = beta @ scores
    primal = norm_squared / 2 + np.maximum(0, 1 - signs * (scores + theta_0)).sum() / case.lam
    dual = alpha.sum() - norm_squared / 2
    return float(abs(primal - dual) / primal)


def _scores(case: Case, X: Floats, beta: Floats) -> Floats:
    """Returns Kβ. It uses φ where that is short, since K has 10¹⁰ entries at the largest size."""
    if case.family == "linear":
        return X @ (beta @ X)
    if case.family == "poly" and case.n_features <= 4:
        padded = np.column_stack([np.sqrt(case.gamma) * X, np.ones(len(X))])
        phi: Floats = np.einsum("ni,nj,nk->nijk", padded, padded, padded).reshape(len(X), -1)
        return phi @ (beta @ phi)
    support, weights = X[beta != 0], beta[beta != 0]
    blocks = np.split(X, range(_BLOCK, len(X), _BLOCK))
    return np.concatenate([kernel_matrix(case, block, support) @ weights for block in blocks])
