"""A class on one laptop. Run it with `python -m benchmarks.classroom`."""
