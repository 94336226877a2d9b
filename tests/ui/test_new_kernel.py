"""A new kernel is its class and one row."""

from dataclasses import dataclass
from urllib.parse import parse_qsl

import numpy as np
import pytest

from svm_core import KernelError
from svm_core.estimator import SVMClassifier
from svm_core.evaluation.tuning import Search
from svm_core.kernels import as_kernel
from svm_core.kernels.families import FAMILIES, Family
from svm_core.kernels.named import Named, Parameter, parameter
from svm_core.kernels.parameters import positive
from svm_core.kernels.rules import Rule
from svm_ui import parts
from tests.ui.driving import Tab, traces


@dataclass(frozen=True)
class Cauchy(Named):
    width: float = parameter(1.0, Parameter("Width", positive, (0.1, 9, 0.1), tried=(1, 2)))
    name = "cauchy"
    rule = Rule("Cauchy", "A mixture of RBFs.")

    def _matrix(self, A, B):
        return 1 / (1 + ((A[:, None] - B) ** 2).sum(axis=2) / self.width**2)

    def _diagonal(self, A):
        return np.ones(len(A), dtype=A.dtype)

    is_stationary = True

    def dimension(self, n_features):
        return None

    def latex(self):
        return "k"


@pytest.fixture(autouse=True)
def its_row():
    FAMILIES.append(Family(Cauchy(), "Cauchy", "1/(1 + ‖x − z‖²/s²)", "k"))
    yield
    FAMILIES.pop()


def test_it_is_read_from_text_and_checked():
    assert as_kernel("3 * cauchy(width=2)")([0, 0], [2, 0]) == pytest.approx(1.5)
    with pytest.raises(KernelError, match="width is 0"):
        as_kernel("cauchy(width=0)")


def test_it_has_a_menu_entry_a_slider_a_link_a_slide_and_help():
    tab = Tab().set("Model", "Kernel").set("Kernel", "Cauchy").set("Width", 2)
    linked = Tab(**dict(parse_qsl(tab.query))).unfold("sharing")
    assert linked.settings.model.problem[0] == Cauchy(2)
    assert traces(linked.figures["playground"], "boundary")
    assert linked.part("Width", parts.Download).name == "svm-width.html"
    assert "cauchy(width=1)" in linked.go("kernels").set("View", "build").text


def test_it_can_be_tuned():
    assert Search.around(Cauchy()).kernels == (Cauchy(1), Cauchy(2))
    assert SVMClassifier(kernel="cauchy").set_params(kernel__width=3).kernel == Cauchy(3)


@pytest.mark.parametrize("fact", ["is_stationary", "dimension"])
def test_it_cannot_leave_out_a_fact_that_sentences_rely_on(fact):
    members = {
        name: each for name, each in vars(Cauchy).items() if name[:2] != "__" and name != fact
    }
    with pytest.raises(TypeError, match=fact):
        type("Forgetful", (Named,), members)()


def test_one_class_says_that_it_closes_around_the_points():
    tab = Tab("relatives", v=2, data="moons", relatives="one-class", kernelised=1, kernel="cauchy")
    assert "depends on where 0 lies" not in tab.text
