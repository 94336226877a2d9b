"""The browser edition's runner and builder, without a browser."""

import json
import subprocess
from pathlib import Path

import pytest

from svm_core.checkpoints import checkpoint
from svm_core.errors import TimeBudgetError
from svm_ui.compute import jobs
from svm_ui.hosts.browser import engine, fetching
from svm_ui.hosts.command import commands
from svm_ui.slides.document import html_page


def endless():
    while True:
        checkpoint(0.5)


def test_a_job_reports_until_it_is_no_longer_wanted(monkeypatch):
    monkeypatch.setattr(engine, "_LOOK_EVERY", 0)
    told, kept = [], []
    run = engine.within_budget(told.append, lambda: len(told) < 3)
    with pytest.raises(jobs.LeftError):
        run("key", "Fitting", endless, kept.append)
    assert (json.loads(told[-1]), kept) == ({"text": "Fitting…", "done": 0.5}, [])


def test_a_job_has_a_time_budget(monkeypatch):
    monkeypatch.setattr(engine, "TIME_BUDGET", 0.01)
    outcome = engine.within_budget(len, lambda: True)("key", "Fitting", endless, id)
    assert isinstance(outcome, TimeBudgetError)


def no_network(command, **_):
    raise subprocess.CalledProcessError(1, command, stderr=b"network is unreachable")


def other_content(command, **_):
    Path(command[command.index("--pack-destination") + 1], "other.tgz").touch()


@pytest.mark.parametrize(
    ("tool", "run", "cause"),
    [
        (None, None, "needs node, which is not on PATH"),
        ("npm", no_network, "(?s)npm could not fetch plotly.*network is unreachable"),
        ("npm", other_content, "another hash than was pinned"),
    ],
)
def test_a_failed_build_says_why_and_leaves_an_earlier_site(
    tool, run, cause, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(fetching.shutil, "which", lambda _: tool)
    monkeypatch.setattr(fetching.subprocess, "run", run)
    (site := tmp_path / "site").mkdir()
    (site / "index.html").write_text(earlier := html_page("Earlier", "", style="svm-edition"))
    with pytest.raises(SystemExit, match=cause):
        commands.run(["site", str(site), "--live"])
    assert [(file.name, file.read_text()) for file in site.iterdir()] == [("index.html", earlier)]
