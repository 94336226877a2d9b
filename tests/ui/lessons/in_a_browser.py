"""Does every step in the browser edition. `test_doing.py` runs it, in a Python of its own."""

import json
import sys
import traceback
from pathlib import Path

from svm_ui.views.lessons import experiments
from tests.ui.as_browser import install
from tests.ui.lessons import deeds, deeds_of_digits, deeds_of_newcomers, deeds_of_relatives  # noqa: F401  # they register
from tests.ui.lessons.doing import DEEDS, do_step
from tests.ui.lessons.student import AtLivePage

FEW_TRIALS = 3  # of Cover's experiment, whose answer comes from the formula


def fault_of(name, number):
    try:
        do_step(name, number, AtLivePage(name, number, wbc=False))
    except Exception:  # noqa: BLE001  # the test of that step reports it
        return traceback.format_exc()
    return ""


if __name__ == "__main__":
    install(Path(sys.argv[1]))
    experiments.TRIALS = FEW_TRIALS
    json.dump({f"{name} {number}": fault_of(name, number) for name, number in DEEDS}, sys.stdout)
