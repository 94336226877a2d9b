"""From cvxopt's answer, which has no exact zeros, to the exact optimum."""
