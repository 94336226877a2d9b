"""The app's own routes, on a real server."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from svm_ui.frontend.assets import scripts_path
from svm_ui.hosts.app.live import MOST_CHARACTERS


def live(server, **more):
    return connect(f"{server.replace('http', 'ws')}/svm/live", proxy=None, max_size=None, **more)


def ask(socket, lam, **own):
    action = {"do": "set_field", "name": "lam", "value": lam, "page": "playground"}
    socket.send(json.dumps({"work": {"own": {"data": "blobs"} | own}, "actions": [action]}))
    return json.loads(socket.recv(timeout=60))


def fetch(server, path, method="GET", body=None, **headers):
    connection = HTTPConnection(urlsplit(server).netloc, timeout=60)
    connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    return response, response.read()


def test_a_frame_depends_only_on_its_question(server):
    with live(server) as first, live(server, origin=server) as second:
        assert ask(first, 3) != ask(first, 30)
        assert ask(first, 3) == ask(second, 3)


@pytest.mark.parametrize(
    "own",
    [
        {"n": 20_000, "kernelised": 1},
        {"data": "upload", "file": ["lost.csv", "sha256-" + "0" * 64]},
    ],
)
def test_what_is_not_light_is_left_for_the_release(server, own):
    with live(server) as socket:
        assert ask(socket, 3, **own) is None
        assert ask(socket, 3)


@pytest.mark.parametrize(
    ("message", "code"),
    [(" " * (MOST_CHARACTERS + 1), 1009), ("[", 1007), ("[]", 1007), (b"bytes", 1007)],
    ids=["too long", "not JSON", "no request", "not text"],
)
def test_a_wrong_message_closes_the_socket(server, message, code):
    with live(server) as socket:
        socket.send(message)
        with pytest.raises(ConnectionClosed) as caught:
            socket.recv(timeout=60)
    assert caught.value.rcvd.code == code


def test_other_origins_and_hosts_are_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        live(server, origin="http://stranger.invalid")
    for header in ({"Origin": "http://stranger.invalid"}, {"Host": "stranger.invalid"}):
        assert fetch(server, "/svm/files", "POST", b"a", **header)[0].status == 403


def test_a_name_that_is_not_allowed_is_told_the_flag(server):
    response, page = fetch(server, "/dual", Host="<lectern>:8501", Accept="text/html")
    assert response.status == 403
    assert b"--server.allowedHosts &lt;lectern&gt;</code>" in page


def test_scripts_are_compressed_and_kept_by_the_browser(server):
    response, _ = fetch(server, f"/{scripts_path()}/plotly.js", Accept_Encoding="gzip")
    assert response.getheader("Content-Encoding") == "gzip"
    assert "immutable" in response.getheader("Cache-Control")
    assert f"{scripts_path()}/tab.js".encode() in fetch(server, "/", Accept="text/html")[1]


def test_a_file_comes_back_sealed_and_opens_only_with_its_key(server):
    content = b"secret_x,secret_y\n" * 9
    digest = fetch(server, "/svm/files", "POST", content)[1].decode()
    sealed = fetch(server, f"/svm/files/{digest}")[1]
    assert len(sealed) == len(content)
    assert b"secret" not in sealed
    assert fetch(server, f"/svm/files?digest={digest}", "POST", sealed)[1].decode() == digest
    assert fetch(server, "/svm/files", "POST", Content_Length=str(2**30))[0].status == 413
