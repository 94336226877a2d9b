"""The one function that answers every request."""

import json

import numpy as np
import pytest

from svm_ui.actions import sets
from svm_ui.actions.request import Request
from svm_ui.pages import PAGES
from svm_ui.respond import NoPage, message, respond
from svm_ui.views.playground import boundary
from tests.ui.driving import Tab, figures, places, text


def request(page="playground", **more):
    work = {"own": {"data": "moons", "kernelised": 1}}
    return Request.read({"page": page, "work": work, "actions": [sets(lam=0.3)], **more})


@pytest.mark.parametrize("page", ["playground", "lift", "dual", "data"])
def test_a_held_step_and_its_release_give_the_same_page(page):
    held, released = respond(request(page, gesture=page)), respond(request(page))
    assert held.answer == released.answer
    assert held.sidebar == released.sidebar
    key = {"playground": page}.get(page, f"{page}_plane")
    curves = (places(figures(reply.main)[key], "boundary") for reply in (held, released))
    np.testing.assert_allclose(*curves, atol=1e-4)


@pytest.mark.parametrize("page", PAGES)
def test_a_view_alone_has_no_sidebar_and_offers_no_file(page):
    reply = json.loads(message(respond(request(page, alone=True)), 5))
    assert (reply["number"], reply["sidebar"]) == (5, None)
    assert '"Download"' not in json.dumps(reply)


def test_a_download_follows_the_line_of_json():
    sent = message(respond(request(unfolded=["sharing"], download="points.csv")), 1)
    head, _, file = sent.partition(b"\n")
    assert json.loads(head)["hasFile"]
    assert len(file.splitlines()) == 61


def test_a_fault_is_a_sentence_on_the_page_and_a_traceback_in_the_log(monkeypatch, caplog):
    monkeypatch.setattr(boundary, "playground", lambda _: 1 / 0)
    assert respond(request()) == NoPage(
        failure="A fault in the app stopped that. Your work is as it was before."
    )
    assert "ZeroDivisionError" in caplog.text


def test_a_file_that_the_browser_could_not_store_is_not_said_to_be_kept():
    tab = Tab().upload(b"a,b,c\n0,0,x\n2,2,x\n2,0,y\n3,0,y\n")
    sent = {"page": "playground", "work": tab.work, "actions": []}
    unstored = {"unstored": [tab.settings.data.upload.digest]}
    said = text(respond(Request.read(sent | unstored)).sidebar)
    assert "keeps your file" in tab.text
    assert "a reload may lose your file" in said
    assert "keeps your file" not in said
