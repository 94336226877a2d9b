"""What we need of SciPy and scikit-learn, each with a stand-in for where there is only NumPy."""
