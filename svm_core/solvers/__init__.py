"""Solve a dual problem: cvxopt finds the roles, and an active-set method makes them exact."""

from svm_core.solvers.stages import solve

__all__ = ["solve"]
