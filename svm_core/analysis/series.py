"""RBF from the rules: exp(−γ‖x − z‖²) = f(x) Σ (2γ x·z)ⁱ/i! f(z), with f(x) = exp(−γ‖x‖²)."""

import math

import numpy as np

from svm_core.arrays import Floats
from svm_core.kernels import RBF, Kernel, Linear
from svm_core.kernels.algebra import Constant, Product, Sum, Warp
from svm_core.kernels.formula import Call, Chain, Name, Negative, Number, Raised
from svm_core.kernels.powers import Power


def truncated(rbf: RBF, terms: int) -> Kernel:
    """Returns the series up to i = terms − 1.

    Its map is finite, and it is a kernel at every length.
    """
    squared_norm = Raised(Name("norm"), Number(2))
    f = Call("exp", (Chain(Negative(Number(rbf.gamma)), (("*", squared_norm),)),))
    scaled = Product((Constant(2 * rbf.gamma), Linear()))
    later = [Product((Constant(1 / math.factorial(i)), Power(scaled, i))) for i in range(1, terms)]
    return Warp(f, Sum((Constant(1), *later)) if later else Constant(1))


def largest_errors(rbf: RBF, X: Floats, most_terms: int) -> Floats:
    """Returns the largest |truncated − RBF| over pairs of rows, for 1 to `most_terms` terms.

    The remainder is a kernel too, so it is largest on the diagonal. There it is the tail of a
    Poisson distribution with the mean 2γ‖x‖², which grows with ‖x‖.
    """
    with np.errstate(over="ignore"):
        mean = 2 * rbf.gamma * (X**2).sum(axis=1).max()
    # The smaller side is summed, so that no digit is lost. Later chances are below rounding.
    counts = np.arange(1, 2 * most_terms + 60)
    with np.errstate(divide="ignore"):
        mean = min(mean, np.finfo(float).max)
        chances = np.exp(np.append(0, np.cumsum(np.log(mean / counts))) - mean)
    below, tails = np.cumsum(chances)[:most_terms], np.cumsum(chances[::-1])[::-1]
    return np.where(below < 0.5, 1 - below, tails[1 : most_terms + 1])
