"""The only home of caches. They are shared by all visitors, keyed by content, and bounded."""

from svm_ui.compute.data import dataset, points, table
from svm_ui.compute.evaluations import evaluation, evaluation_key, study, tuning
from svm_ui.compute.fits import Progress, fitted, scene, unfitted
from svm_ui.compute.pictures import grid, lifted, remembered
from svm_ui.compute.turns import Report, watched

__all__ = [
    "Progress",
    "Report",
    "dataset",
    "evaluation",
    "evaluation_key",
    "fitted",
    "grid",
    "lifted",
    "points",
    "remembered",
    "scene",
    "study",
    "table",
    "tuning",
    "unfitted",
    "watched",
]
