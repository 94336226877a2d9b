"""The only home of caches. All visitors share them, keyed by content."""

from svm_ui.compute.data import (
    dataset,
    group_of,
    label_candidates,
    label_of,
    plane_table,
    points,
    read,
    surveyed,
    table,
)
from svm_ui.compute.evaluations import (
    calibration,
    errors_by_gamma,
    evaluation,
    evaluation_key,
    ranking,
)
from svm_ui.compute.fits import fitted, scene, unfitted
from svm_ui.compute.groups import uses
from svm_ui.compute.pictures import grid, job_result, lifted, remembered
from svm_ui.compute.store import gesture
from svm_ui.compute.studies import is_wide, study, study_key
from svm_ui.compute.trials import tested
