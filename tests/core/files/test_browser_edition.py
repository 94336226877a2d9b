"""The reader as the browser edition has it: fewer formats, lower limits, and no second process."""

import gzip
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from svm_core.environment import AS_BROWSER_VARIABLE, IN_BROWSER
from svm_core.errors import DataError
from svm_core.files.reading import read_table
from svm_core.files.survey import survey
from svm_core.files.table import ReadOptions

as_browser = pytest.mark.skipif(not IN_BROWSER, reason="The first test here runs it.")


@pytest.fixture(autouse=True)
def skipping_what_needs_the_app():
    """Replaces the fixture of that name, since the refusals are what is tested here."""


@pytest.mark.skipif(IN_BROWSER, reason="This is that run.")
def test_the_readers_tests_pass_as_the_browser():
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-qx",
        "-p",
        "no:cacheprovider",
        Path(__file__).parent,
    ]
    env = os.environ | {AS_BROWSER_VARIABLE: "1"}
    run = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr


def npz(**arrays):
    np.savez(file := io.BytesIO(), **arrays)
    return file.getvalue()


ONLY_IN_APP = {
    "parquet": b"PAR1\x15",
    "packed parquet": gzip.compress(b"PAR1\x15"),
    "sparse npz": npz(data=[1], shape=[2, 2], format="csr"),
}


@as_browser
@pytest.mark.parametrize("kind", ONLY_IN_APP)
def test_a_format_that_needs_the_app_says_so_and_starts_no_process(kind, monkeypatch):
    monkeypatch.delattr(subprocess, "Popen")
    with pytest.raises(DataError, match="need the installed app, but a table saved as CSV works"):
        read_table(ONLY_IN_APP[kind])
    assert not survey(ONLY_IN_APP[kind], ReadOptions()).top


LONG = "a" * 100_000
SPARSE = "# name: X{}\n# type: sparse matrix\n# rows: 2000\n# columns: 1000\n1 1 1\n"
TOO_LARGE = {
    "plain": (lambda: bytes(5 * 2**20 + 1), "limit of 5 MB"),
    "gzip": (lambda: gzip.compress(bytes(6 * 2**20)), "Unpacked, the file .* 5 MB"),
    "libsvm": (lambda: "1 4000:1\n" * 1000, "3,000,000 cells"),
    "deep JSON": (lambda: "[" * 101 + "]" * 101, "nested too deeply"),
    "long outer key": (lambda: json.dumps([{LONG: dict.fromkeys(range(2000))}]), "100 MB"),
    "long absent value": (lambda: f"@attribute a {{{LONG},b}}\n@data\n" + "{}\n" * 2000, "100 MB"),
    "many sparse matrices": (lambda: "".join(map(SPARSE.format, range(50))), "100 MB"),
}


@as_browser
@pytest.mark.parametrize("kind", TOO_LARGE)
def test_a_file_that_stands_for_too_much_is_refused(kind):
    make, cause = TOO_LARGE[kind]
    content = make()
    with pytest.raises(DataError, match=cause):
        read_table(content.encode() if isinstance(content, str) else content)


def test_brackets_in_a_json_string_are_no_nesting():
    cell = '"' + "[" * 200 + "\\"
    assert read_table(json.dumps([{"a": cell}] * 2).encode()).column("a").cells == [cell] * 2
