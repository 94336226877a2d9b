"""The views of the Dual page."""
