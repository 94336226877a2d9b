"""Measurements, run by hand. Nothing here is installed."""
