"""The views of the Kernels page."""
