"""The app's own routes, on a real server."""

import json
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from svm_ui.frontend.assets import scripts_path
from svm_ui.hosts.app.requests import MOST_BYTES
from tests.browser.serving import serve


def live(server, **more):
    return connect(f"{server.replace('http', 'ws')}/svm/live", proxy=None, max_size=None, **more)


def request(lam, gesture="", **own):
    action = {"do": "set_field", "name": "lam", "value": lam}
    work = {"own": {"data": "blobs"} | own}
    return json.dumps({"page": "playground", "work": work, "actions": [action], "gesture": gesture})


def ask(socket, sent):
    socket.send(sent)
    while "waiting" in (reply := json.loads(socket.recv(timeout=60))):
        pass
    return reply


def fetch(server, path, method="GET", body=None, **headers):
    connection = HTTPConnection(urlsplit(server).netloc, timeout=60)
    connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    return response, response.read()


def test_a_reply_depends_only_on_its_request_whatever_carries_it(server):
    with live(server) as first, live(server, origin=server) as second:
        assert ask(first, request(3)) != ask(first, request(30))
        assert ask(first, request(3)) == (reply := ask(second, request(3)))
    assert json.loads(fetch(server, "/svm/live", "POST", request(3))[1].splitlines()[-1]) == reply


@pytest.mark.parametrize(
    "own",
    [
        {"n": 20_000, "kernelised": 1},
        {"data": "upload", "file": ["lost.csv", "sha256-" + "0" * 64]},
    ],
)
def test_what_is_not_light_is_left_for_the_release(server, own):
    with live(server) as socket:
        assert "main" not in ask(socket, request(3, "held", **own))
        assert ask(socket, request(3, "held"))["main"]


@pytest.mark.parametrize("wrong", ["[", "[]", b"\xff", request(3).replace("playground", "other")])
def test_a_wrong_request_is_told_so_and_the_next_is_answered(server, wrong):
    with live(server) as socket:
        assert "could not read" in ask(socket, wrong)["failure"]
        assert ask(socket, request(3))["main"]


def test_a_request_past_the_limit_is_refused(server):
    assert b"too large" in fetch(server, "/svm/live", "POST", b" " * (MOST_BYTES + 1))[1]


def test_other_origins_and_hosts_are_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        live(server, origin="http://stranger.invalid")
    for header in ({"Origin": "http://stranger.invalid"}, {"Host": "stranger.invalid"}):
        assert fetch(server, "/svm/files", "POST", b"a", **header)[0].status == 403


def test_behind_a_proxy_that_changes_the_host_streamlits_flag_serves_us_too():
    command = [sys.executable, "-m", "svm_ui.hosts.command.launcher", "--server.enableCORS=false"]
    with serve(command) as proxied, live(proxied.url, origin="https://course.invalid") as socket:
        script = fetch(proxied.url, f"/{scripts_path()}/app.js", Origin="https://course.invalid")
        assert script[0].status == 200
        assert ask(socket, request(3))["main"]


def test_a_name_that_is_not_allowed_is_told_the_flag(server):
    response, page = fetch(server, "/dual", Host="<lectern>:8501", Accept="text/html")
    assert response.status == 403
    assert b"--server.allowedHosts &lt;lectern&gt;</code>" in page


def test_scripts_are_compressed_and_kept_by_the_browser(server):
    response, _ = fetch(server, f"/{scripts_path()}/plotly.js", Accept_Encoding="gzip")
    assert response.getheader("Content-Encoding") == "gzip"
    assert "immutable" in response.getheader("Cache-Control")
    assert f"{scripts_path()}/app.js".encode() in fetch(server, "/", Accept="text/html")[1]


def test_a_file_comes_back_sealed_and_opens_only_with_its_key(server):
    content = b"secret_x,secret_y\n" * 9
    digest = fetch(server, "/svm/files", "POST", content)[1].decode()
    sealed = fetch(server, f"/svm/files/{digest}")[1]
    assert len(sealed) == len(content)
    assert b"secret" not in sealed
    assert fetch(server, f"/svm/files?digest={digest}", "POST", sealed)[1].decode() == digest
    assert fetch(server, "/svm/files", "POST", Content_Length=str(2**30))[0].status == 413
