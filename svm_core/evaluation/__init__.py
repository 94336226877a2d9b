"""Honest scores for a model. These modules import scikit-learn, except `study`."""
