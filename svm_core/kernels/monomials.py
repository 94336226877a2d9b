"""The explicit feature map of a power: (u·v)^d = Σ (multinomial) Π uᵢ Π vᵢ."""

import math
from collections import Counter
from itertools import combinations_with_replacement

import numpy as np

from svm_core.arrays import Floats


def count_monomials(n_variables: int, degree: int) -> int:
    return math.comb(n_variables + degree - 1, degree)


def monomials(n_variables: int, degree: int) -> list[tuple[int, Counter[int]]]:
    """Lists each monomial as its multinomial coefficient and its variables' powers, with pure
    powers first.
    """
    choices = map(Counter, combinations_with_replacement(range(n_variables), degree))
    return [
        (math.factorial(degree) // math.prod(map(math.factorial, powers.values())), powers)
        for powers in sorted(choices, key=len)
    ]


def power_features(U: Floats, degree: int) -> Floats:
    """Returns rows whose dot products are those of U's rows raised to `degree`."""
    terms = monomials(U.shape[1], degree)
    columns = np.empty((len(terms), len(U)), dtype=U.dtype)
    for column, (coefficient, powers) in zip(columns, terms, strict=True):
        column[:] = np.sqrt(U.dtype.type(coefficient))
        for variable in powers.elements():
            np.multiply(column, U[:, variable], out=column)
    return columns.T


def raised(values: Floats, degree: int) -> Floats:
    """Computes values ** degree by squaring, which is many times faster than the general power."""
    if degree == 1:
        return values
    half = raised(values * values, degree // 2)
    return half * values if degree % 2 else half
