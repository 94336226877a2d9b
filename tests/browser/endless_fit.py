"""The app, except that a fit with λ = 7 goes on until it is aborted."""

import time

from svm_core import fit
from svm_ui import launcher
from svm_ui.compute import fits


def endless_fit(*data, lam, progress, **more):
    while lam == 7:
        progress(0.4)
        time.sleep(0.1)
    return fit(*data, lam=lam, progress=progress, **more)


if __name__ == "__main__":
    fits.fit = endless_fit
    launcher.main()
