"""Choosing by a validation file and by leave-one-out, against scikit-learn."""

import io

import numpy as np
import pytest
from scipy.io import savemat
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.svm import SVC

from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.views.evaluate import validation_plans
from tests.ui.driving import Tab


def searched(tab):
    assert "tuning" not in tab.figures
    plan, run = validation_plans.tuning(tab.press("Run").settings)
    return plan.summary(run.results)


def test_a_validation_file_may_be_other_arrays_of_the_same_file_and_a_grid_may_be_in_sigma():
    X = np.random.default_rng(0).normal(size=(120, 2))
    y, file = (np.hypot(*X.T) > 1.1) * 1, io.BytesIO()
    savemat(file, {"X": X[:70], "y": y[:70], "Xval": X[70:], "yval": y[70:]})
    tab = Tab("evaluate").upload(file.getvalue())
    tab.send(sets(evaluate="tune", kernelised=1, standardise=0, test_on="nothing", lams=[0.1, 3]))
    tab.set("Choose by", "file").set("Or a part", tab.part("Or a part").options[0][0])
    tuning = searched(tab.set("Width as", True).set("σ to try", "0.3, 2"))
    known = [
        [
            SVC(C=C, gamma=0.5 / sigma**2).fit(X[:70], y[:70]).score(X[70:], y[70:])
            for C in (10, 1 / 3)
        ]
        for sigma in (2, 0.3)
    ]
    np.testing.assert_allclose(tuning.mean, known)
    assert "50 validation rows" in tab.text
    assert tab.part("σ to try").value == "0.3, 2"


def test_leave_one_out_stands_beside_its_bound():
    tab = Tab(
        "evaluate", v=2, data="overlap", n=40, evaluate="tune", test_on="nothing", lams="[0.5]"
    )
    tuning, study = searched(tab.set("Choose by", "one")), compute.study(tab.settings)
    svc = SVC(C=2, kernel="linear", tol=1e-8)
    wrong = np.sum(1 - cross_val_score(svc, study.X, study.y, cv=LeaveOneOut()))
    assert 40 * (1 - tuning.mean.item()) == pytest.approx(wrong)
    bound = len(svc.fit(study.X, study.y).support_)
    assert (
        f"{wrong:.0f} of 40 rows. The bound from the support vectors is {bound}, since" in tab.text
    )
    assert "up to 500 training rows" in tab.send(sets(n=600)).text
