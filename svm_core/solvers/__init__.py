"""State the dual, let cvxopt solve it, make the roles exact, and certify. Begin at `textbook`."""

from svm_core.solvers.solving import solve

__all__ = ["solve"]
