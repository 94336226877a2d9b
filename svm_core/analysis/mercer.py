"""Mercer's test: is a Gram matrix symmetric and positive semidefinite, and if not, where not?"""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.errors import KernelError
from svm_core.kernels.candidate import Candidate

_ROUNDING = 1e-12  # relative to the largest eigenvalue, or entry


@dataclass(frozen=True, eq=False)
class Spectrum:
    eigenvalues: Floats  # the largest first
    noise: float  # anything smaller in size cannot be told from 0

    @property
    def rank(self) -> int:
        return int((np.abs(self.eigenvalues) > self.noise).sum())

    @property
    def negatives(self) -> int:
        return int((self.eigenvalues < -self.noise).sum())


@dataclass(frozen=True, eq=False)
class Asymmetry:
    """Records that k(x, z) ≠ k(z, x) for the two points `rows`."""

    rows: Indices


@dataclass(frozen=True, eq=False)
class NegativeDirection:
    """Shows that cᵀKc = eigenvalue < 0 on the points `rows`, for the unit vector c = `weights`."""

    rows: Indices
    weights: Floats
    eigenvalue: float


@dataclass(frozen=True, eq=False)
class Verdict:
    """Holds the result of testing a candidate.

    Without a witness it is not refuted, but may still not be a kernel.
    """

    gram: Floats
    spectrum: Spectrum | None  # an asymmetric matrix has none worth showing
    witness: Asymmetry | NegativeDirection | None


def spectrum(gram: Floats, entry_error: float = 0.0) -> Spectrum:
    """Returns the spectrum of a symmetric matrix whose entries may each be off by `entry_error`."""
    if np.abs(gram).max() > np.finfo(float).max / (2 * len(gram)):
        raise KernelError("The eigenvalues overflow on these points. Standardise the features.")
    eigenvalues = np.linalg.eigvalsh(gram)[::-1]
    noise = _ROUNDING * np.abs(eigenvalues).max() + len(gram) * entry_error
    return Spectrum(eigenvalues, float(noise))


def mercer_test(candidate: Candidate, X: Floats) -> Verdict:
    gram = candidate.gram(X)
    # A formula that cancels loses digits, and rounding must not pass for a refutation.
    error = 4 * float(np.abs(_shaken(candidate, X, gram) - gram).max())
    skew = np.abs(gram / 2 - gram.T / 2)
    if skew.max() > error + _ROUNDING * np.abs(gram).max():
        return Verdict(gram, None, Asymmetry(np.argwhere(skew == skew.max())[0]))
    found = spectrum(gram, error)
    return Verdict(gram, found, _few_witnesses(gram, found.noise) if found.negatives else None)


def _shaken(candidate: Candidate, X: Floats, gram: Floats) -> Floats:
    try:
        return candidate.gram(X, is_shaken=True)
    except KernelError:  # at the very edge of where the formula is defined
        return gram


def _few_witnesses(gram: Floats, noise: float) -> NegativeDirection:
    """Finds a witness of one or two points where that is enough, for checking by hand."""
    own = np.diag(gram)
    if own.min() < -noise:
        return _lowest(gram, np.array([own.argmin()]))
    of_pairs = (own[:, None] + own) / 2 - np.hypot((own[:, None] - own) / 2, gram)
    np.fill_diagonal(of_pairs, 0)
    if of_pairs.min() < -noise:
        return _lowest(gram, np.argwhere(of_pairs == of_pairs.min())[0])
    witness = _lowest(gram, np.arange(len(gram)))
    clear = max(noise, -1e-3 * witness.eigenvalue)
    for row in np.argsort(np.abs(witness.weights)):
        if len(witness.rows) > 3:
            fewer = _lowest(gram, witness.rows[witness.rows != row])
            witness = fewer if fewer.eigenvalue < -clear else witness
    return witness


def _lowest(gram: Floats, rows: Indices) -> NegativeDirection:
    values, vectors = np.linalg.eigh(gram[np.ix_(rows, rows)])
    weights = vectors[:, 0]
    return NegativeDirection(rows, weights if weights[0] >= 0 else -weights, float(values[0]))
