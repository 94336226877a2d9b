"""The only home of caches and of the queue. All visitors share them, keyed by content."""

from svm_ui.compute.data import dataset, points, read, surveyed, table
from svm_ui.compute.evaluations import errors_by_gamma, evaluation, evaluation_key, study, tuning
from svm_ui.compute.fits import fitted, scene, unfitted
from svm_ui.compute.pictures import grid, lifted, remembered, worked_out
from svm_ui.compute.queue import watched
from svm_ui.compute.trials import tested

__all__ = [
    "dataset",
    "errors_by_gamma",
    "evaluation",
    "evaluation_key",
    "fitted",
    "grid",
    "lifted",
    "points",
    "read",
    "remembered",
    "scene",
    "study",
    "surveyed",
    "table",
    "tested",
    "tuning",
    "unfitted",
    "watched",
    "worked_out",
]
