"""The widget in a real JupyterLab, which may ask nothing of any other host."""

import os
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser import plots
from tests.browser.serving import running

CELLS = [
    """from svm_ui.notebook import Playground
p = Playground([[0, 0], [2, 2], [2, 0], [3, 0]], ["no", "no", "yes<b>", "yes<b>"])
p""",
    'print("read", len(p.X), p.X[3].round(1), p.y[-1], p.model.lam, p.model.kernel)',
    "Playground()",
]


@pytest.fixture
def lab(tmp_path, monkeypatch):
    cells = list(map(nbformat.v4.new_code_cell, CELLS))
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "try.ipynb")
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    token = os.urandom(16).hex()
    flags = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--IdentityProvider.token={token}"),
        *("--LabApp.news_url=", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]

    def command(port):
        return [sys.executable, "-m", "jupyterlab", f"--port={port}", *flags]

    with running(command, tmp_path, "/api") as server:
        yield f"{server.url}/doc/tree/try.ipynb?token={token}"


def run_cell(page, number):
    page.locator(".jp-Cell .cm-content").nth(number).click()
    page.keyboard.press("Control+Enter")


def test_the_next_cell_reads_what_the_hand_did(open_page, lab):
    page = open_page(lab, viewport={"width": 1366, "height": 1100})
    expect(page.get_by_text("Python 3 (ipykernel) | Idle")).to_be_visible()
    run_cell(page, 0)
    plots.wait_for_points(page, 4)
    expect(page.locator(".svm-legend")).to_contain_text("yes<b>")

    plots.drag(page, (3, 0), (2.5, 0.5), release=False)
    plots.wait_for_point_at(page, 2.5, 0.5)
    page.mouse.up()
    plots.settle(page)
    page.mouse.click(*plots.pixel(page, 3, 1))
    plots.wait_for_points(page, 5)
    plots.type_value(page, "λ", 0.25)
    plots.assert_is_exact(page, lam=0.25)
    plots.choose(page, "Kernel", "RBF")
    run_cell(page, 1)
    expect(page.get_by_text("read 5 [2.5 0.5] yes<b> 0.25 rbf(gamma=0.5)")).to_be_visible()

    run_cell(page, 2)
    expect(page.get_by_text("A blank canvas.")).to_be_visible()
