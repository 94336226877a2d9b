"""The one list of named kernels. The parser, the menu, the help and the exports all read it."""

from dataclasses import dataclass

from svm_core.kernels.base import Kernel
from svm_core.kernels.named import Named
from svm_core.kernels.standard import RBF, Laplacian, Linear, Polynomial


@dataclass(frozen=True)
class Family:
    first: Named  # the member that the menu begins with
    title: str
    text: str  # K(x, z), with letters for its parameters
    latex: str
    in_svc: str = ""  # its name in scikit-learn's SVC, if that takes the same parameters


FAMILIES = [
    Family(Linear(), "Linear (straight)", "x·z", r"x\cdot z", "linear"),
    Family(RBF(), "RBF", "exp(−γ‖x − z‖²)", r"\exp(-\gamma\,\lVert x-z\rVert^2)", "rbf"),
    Family(Polynomial(coef0=1), "Polynomial", "(γ x·z + c)ᵈ", r"(\gamma\,x\cdot z + c)^d", "poly"),
    Family(Laplacian(), "Laplacian", "exp(−γ‖x − z‖₁)", r"\exp(-\gamma\,\lVert x-z\rVert_1)"),
]


def family_of(kernel: Kernel) -> Family | None:
    return next((each for each in FAMILIES if type(each.first) is type(kernel)), None)
