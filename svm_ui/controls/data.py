"""The sidebar's choice of data."""

from contextlib import suppress
from dataclasses import replace

import streamlit as st

from svm_core.data.generators import GENERATORS, MAX_SIZE, MIN_SIZE
from svm_core.data.samples import SAMPLES
from svm_core.data.textbook import TEXTBOOK
from svm_core.errors import DataError
from svm_ui import compute, session, words
from svm_ui.canvas.slider import Scale, slider
from svm_ui.controls import data_changes
from svm_ui.controls.columns import column_choices
from svm_ui.controls.data_changes import choice
from svm_ui.controls.upload import uploader
from svm_ui.settings import DataSettings
from svm_ui.settings.presets import SOURCES, from_source, is_table, with_source
from svm_ui.settings.values import MAX_SEED, UPLOAD

_SIZE = Scale(MIN_SIZE, MAX_SIZE, 0.01, log=True, whole=True)
_NOISE = Scale(0, 1, 0.01)


def data_controls(live: bool) -> None:
    data = session.settings().data
    titles = {key: title for key, title in SOURCES.items() if key != UPLOAD}
    if data.upload:
        titles[UPLOAD] = f"File: {data.upload.name}"
    st.selectbox(
        "Data",
        list(titles),
        format_func=titles.__getitem__,
        label_visibility="collapsed",
        **session.bound(
            f"source_{session.visit().uploads}",
            data.source,
            _choose_source,
        ),
    )
    with st.container():
        if data.source in GENERATORS:
            _generator_controls(data, live)
        elif is_table(data):
            _table_controls(data)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.toggle(
            "Standardise",
            help="Fit on features of mean 0 and standard deviation 1. The axes keep your units.",
            **session.setting(
                "standardise", data.standardise, lambda s, on: s.with_data(standardise=on)
            ),
        )
        if not session.visit().in_lessons:
            uploader("sidebar", labelled=False)


def _choose_source(source: str) -> None:
    if source in TEXTBOOK:
        session.update(lambda settings: with_source(settings, source))
    else:
        data_changes.propose(from_source(session.settings().data, source))


def _generator_controls(data: DataSettings, live: bool) -> None:
    slider(
        "size",
        "Points",
        data.size,
        _SIZE,
        lambda s, n: s.with_data(size=n, sample_size=None),
        live=False,
    )
    slider("noise", "Noise", data.noise, _NOISE, lambda s, v: s.with_data(noise=v), live=live)
    if data.sample_size:
        _sample_switch(data.sample_size)
    _seed_control(data)


def _table_controls(data: DataSettings) -> None:
    wanted = data_changes.wanted()
    # A draft of another file has its controls on the Data page; these stay with the picture.
    if (wanted.source, wanted.upload) == (data.source, data.upload):
        with suppress(DataError), st.popover("Columns and classes", width="stretch"):
            column_choices(wanted, compute.table(wanted), "sidebar")
    if data.sample_size:
        _sample_switch(data.sample_size)
        _seed_control(data)
    if data.source in SAMPLES:
        words.caption(SAMPLES[data.source].credit)
    else:
        words.caption("Your file is not in the link. “Share and save” can keep it.")


def _sample_switch(size: int) -> None:
    st.toggle(
        f"A sample of {size:,}",
        **choice("sampled", True, lambda old, _: replace(old, sample_size=None)),
    )


def _seed_control(data: DataSettings) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="seed_row"):
        words.sentence("Seed")
        st.number_input(
            "Seed",
            0,
            MAX_SEED,
            label_visibility="collapsed",
            width=140,
            **session.setting("seed", data.seed, lambda s, seed: s.with_data(seed=seed)),
        )
