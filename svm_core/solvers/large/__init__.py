"""Size changes which points cvxopt is given, and how its Newton step is factorised."""
