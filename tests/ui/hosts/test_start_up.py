import subprocess
import sys

from tests.ui.driving import APP

PROBE = """
import sys
from tests.ui.driving import Tab
assert Tab().figures
print([*{"sklearn", "clevercsv", "python_calamine", "segno"} & sys.modules.keys()])
"""


def test_the_first_picture_waits_for_no_heavy_import():
    printed = subprocess.check_output([sys.executable, "-c", PROBE], cwd=APP.parent, text=True)
    assert printed.strip() == "[]"
