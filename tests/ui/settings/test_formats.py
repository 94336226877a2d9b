import base64
import json
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_core import DataError
from svm_ui import compute
from svm_ui.compute import files
from svm_ui.settings import DataSettings, Settings, link, saved
from svm_ui.settings.document import FIELDS, from_document
from svm_ui.settings.edits import Edits, Placed
from svm_ui.settings.values import Pinned
from tests.ui.settings.examples import EVERY_PAGE, LINKED, SAVED

SAMPLES = Path(__file__).parent / "samples"

coordinates = st.floats(-1e9, 1e9)
placed = st.builds(Placed, st.integers(1, 200), coordinates, coordinates, st.sampled_from([-1, 1]))
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=8), inner),
    max_leaves=8,
)


def drawn(count, decimals=17):
    X = np.random.default_rng(0).normal(size=(count, 2)).round(decimals).tolist()
    edits = Edits().placing(Placed(i + 1, x, y, i % 2 * 2 - 1) for i, (x, y) in enumerate(X))
    return Settings(DataSettings("blank", edits=edits))


@pytest.mark.parametrize("version", [1, 2])
def test_stored_links_open_whole(version):
    queries = (SAMPLES / f"link-v{version}.txt").read_text().split()
    opened = [link.from_link(dict(parse_qsl(query))) for query in queries]
    assert opened == [LINKED, EVERY_PAGE]
    assert [len(compute.points(each.data)) for each in opened] == [30, 90]


@pytest.mark.parametrize("version", [1, 2])
def test_a_saved_file_opens_whole(version):
    opened, page, *_ = saved.from_saved(
        (SAMPLES / f"saved-v{version}.json").read_bytes(), files.keep
    )
    assert ("big5hkscs" in (opened.data.reading.code_pages or ())) == (version == 1)
    reading = replace(opened.data.reading, code_pages=None)
    assert (replace(opened.data, reading=reading), opened.model, page) == (
        SAVED.data,
        SAVED.model,
        "lift",
    )
    assert (opened.view, opened.evaluation) == (SAVED.view, SAVED.evaluation)
    assert compute.points(opened.data).X.tolist() == [[0, 0.5], [2, 2], [0, 2], [0, 3], [1, 1]]


@given(st.lists(placed), st.floats(1e-4, 1e4), st.text(st.characters(codec="utf-8"), max_size=9))
def test_links_and_files_round_trip(points, lam, name):
    data = DataSettings("blank", positive=name, edits=Edits().placing(points))
    settings = Settings(data).with_model(lam=lam)
    query = urlencode(link.to_link(settings).query)
    assert link.from_link(dict(parse_qsl(query, keep_blank_values=True))) == settings
    assert saved.from_saved(saved.to_saved(settings, "data", files.content), files.keep)[:2] == (
        settings,
        "data",
    )


def test_a_link_holds_its_stated_number_of_points_and_says_when_it_cannot():
    assert link.from_link(link.to_link(drawn(500, decimals=4)).query) == drawn(500, decimals=4)
    assert "not in the link" in link.to_link(drawn(501, decimals=1)).left_out


def test_nothing_of_a_file_enters_a_link():
    assert link.to_link(SAVED).query == {"v": "2", "data": "upload", "hard": "1"}


@given(st.sampled_from([*FIELDS, "pin"]), json_values)
def test_any_value_gives_settings_or_a_data_error(name, value):
    with suppress(DataError):
        assert isinstance(from_document({"data": "moons", name: value}), Settings)


@given(st.sampled_from([*FIELDS, "pin", "v"]), st.text())
def test_any_query_gives_settings_or_a_data_error(name, written):
    with suppress(DataError):
        assert isinstance(link.from_link({"v": "1", "data": "moons", name: written}), Settings)


def test_an_oversized_link_is_refused_before_it_is_unpacked(monkeypatch):
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 10**7 + b"[[],[],null]")).decode()
    with pytest.raises(DataError, match="too large"):
        link.from_link({"v": "1", "data": "blank", "edits": bomb})
    monkeypatch.delattr(zlib, "decompressobj")
    with pytest.raises(DataError, match="longer than the limit"):
        link.from_link({"v": "1", "data": "blank", "edits": bomb * 3})


def test_a_newer_version_is_named():
    with pytest.raises(DataError, match="update this one"):
        saved.from_saved(json.dumps({"format": "svm-playground", "version": 3}).encode(), str)


def test_no_link_passes_15_000_characters_but_longer_released_ones_open(monkeypatch):
    settings = drawn(500)
    settings = settings.with_view(pinned=Pinned(drawn(300).data, settings.model))
    made = link.to_link(settings)
    assert len(urlencode(made.query)) < 15_000
    assert made.left_out
    monkeypatch.setattr(link, "MAX_LENGTH", 24_000)
    released = link.to_link(settings).query
    assert len(urlencode(released)) > 15_000
    assert link.from_link(released) == settings
