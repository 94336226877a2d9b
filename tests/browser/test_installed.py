"""The built wheel, installed and started far from the checkout."""

import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from ipaddress import ip_address
from pathlib import Path

import psutil
import pytest
from PIL import ImageColor

from tests.browser.serving import ROOT, serve

THEME = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text(encoding="utf-8"))["theme"]

HAS_BOUNDARY = """() => [...document.querySelectorAll('.js-plotly-plot')]
    .some(plot => plot.data?.some(trace => trace.meta === 'boundary'))"""

USES_COLOUR = """colour => [...document.querySelectorAll('.stApp *')]
    .map(node => getComputedStyle(node))
    .some(style => style.accentColor === colour)"""


def run_module(*arguments):
    subprocess.run([sys.executable, "-m", *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run_module("build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    prefix = tmp_path_factory.mktemp("venv")
    venv.create(prefix, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", vars={"base": prefix, "platbase": prefix})
    run_module("pip", "--python", prefix, "install", "--no-deps", "--no-index", wheel)
    # Borrow the dependencies. An editable install there stays unseen: .pth files do not nest.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    command = [Path(paths["scripts"], "svm-playground")]
    with serve(command, cwd=tmp_path_factory.mktemp("elsewhere")) as server:
        yield server


def test_the_wheel_ships_every_file_of_the_packages_and_pages(wheel):
    places = {"svm_core": "", "svm_ui": "", "pages": "svm_ui/_app/"}
    expected = {
        place + path.relative_to(ROOT).as_posix()
        for folder, place in places.items()
        for path in (ROOT / folder).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert expected - set(archive.namelist()) == set()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_draws_a_boundary_in_the_systems_theme(installed, open_page, theme):
    page = open_page(installed.url, theme=theme)
    primary = "rgb({}, {}, {})".format(*ImageColor.getrgb(THEME[theme]["primaryColor"]))
    assert page.wait_for_function(HAS_BOUNDARY)
    assert page.wait_for_function(USES_COLOUR, arg=primary)


def test_listens_on_loopback_only(installed):
    server = psutil.Process(installed.pid)
    addresses = [
        connection.laddr.ip
        for process in (server, *server.children(recursive=True))
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    ]
    assert addresses
    assert all(ip_address(address).is_loopback for address in addresses)
