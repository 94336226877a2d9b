import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ENVIRONMENT = Path(__file__).resolve().parents[1] / "scripts" / "environment.sh"


def pretend(folder, name, version):
    """A `python` that runs `-c` code as if it had that version."""
    code = shlex.quote(f"import sys; sys.version_info = {version}; exec(sys.argv[2])")
    (folder / name).write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -c {code} "$@"\n')
    (folder / name).chmod(0o755)


def find_python(folder):
    script = f"source {shlex.quote(str(ENVIRONMENT))}; PATH={folder} PYTHON= find_python"
    command = [shutil.which("bash"), "-c", script]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("default", [(3, 10, 4), (3, 15, 0)])
def test_a_python_without_wheels_is_passed_over(tmp_path, default):
    pretend(tmp_path, "python3", default)
    assert "Python 3.11 to 3.14 is needed" in find_python(tmp_path).stderr
    pretend(tmp_path, "python3.13", (3, 13, 1))
    assert find_python(tmp_path).stdout.strip() == "python3.13"
