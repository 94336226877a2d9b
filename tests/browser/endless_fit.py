"""The app, except that a fit with λ = 7 goes on until it is stopped."""

import time

from svm_core import fit
from svm_core.checkpoints import checkpoint
from svm_ui.compute import fits
from svm_ui.hosts.command import launcher


def endless_fit(X, signs, kernel, lam, *_):
    while lam == 7:
        checkpoint(0.4, foreseen=100)
        time.sleep(0.1)
    return fit(X, signs, kernel, lam)


def main():
    fits._fit = endless_fit
    launcher.main()


COMMAND = "from tests.browser.endless_fit import main; main()"
