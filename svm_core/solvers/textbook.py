"""The dual as it is written on the board, and the call that solves it.

    maximise   Σ αᵢ − ½ ΣΣ αᵢαⱼyᵢyⱼK(xᵢ, xⱼ)   with   0 ≤ αᵢ ≤ Cᵢ,   Σ αᵢyᵢ = 0
    minimise   ½ αᵀPα + qᵀα                     with   Gα ≤ h,        Aα = b

To classify, each point's target for f is its label and the total is 0, so q = −1 and b = 0.
"""

from typing import Any, NamedTuple

import numpy as np

from svm_core.arrays import Floats

# The roles are clear at this gap. A hard margin that does not exist would use any number of steps.
OPTIONS = {"show_progress": False, "abstol": 0.0, "reltol": 1e-8, "maxiters": 40}


class Programme(NamedTuple):
    P: Floats
    q: Floats
    G: Floats
    h: Floats
    A: Floats
    b: Floats


def programme(K: Floats, y: Floats, caps: Floats, targets: Floats, total: float = 0) -> Programme:
    n = len(y)
    P = np.outer(y, y) * K
    q = -y * targets
    G, h = np.diag(-np.ones(n)), np.zeros(n)  # −α ≤ 0
    if np.isfinite(caps).all():  # α ≤ C, unless the margin is hard
        G, h = np.vstack([G, np.eye(n)]), np.append(h, caps)
    A, b = y[None], np.array([float(total)])
    return Programme(P, q, G, h, A, b)


def solve_programme(qp: Programme) -> dict[str, Any]:
    """Gives cvxopt's answer, in which "x" is α, "y" is θ₀ and "z" has the multipliers of Gα ≤ h."""
    from cvxopt import matrix, solvers, sparse

    P, q, G, h, A, b = map(matrix, qp)
    return dict(solvers.qp(P, q, sparse(G), h, A, b, options=OPTIONS))
