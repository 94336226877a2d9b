"""The scene of the present settings, with a progress bar while a long fit runs."""

import time

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from svm_ui import compute, session
from svm_ui.canvas.channel import invite_interruption
from svm_ui.scene import Scene

PATIENCE = 0.5  # seconds; a bar for a shorter fit would only flicker


def current_scene() -> Scene:
    """Call once, first on a page. The bar floats, so that it moves nothing."""
    settings = session.settings()
    slot = st.container(key="progress").empty()
    bar: DeltaGenerator | None = None
    start = time.monotonic()

    def show(fraction: float) -> None:
        nonlocal bar
        if time.monotonic() - start < PATIENCE:
            return
        if bar is None:
            with slot.container(key="progress_card"):
                bar = st.empty()
                invite_interruption()
        # If a control has changed, Streamlit raises here, and that ends the outdated fit.
        bar.progress(fraction, f"Fitting {len(compute.points(settings.data)):,} points…")

    scene = compute.scene(settings, show)
    if bar is not None:
        slot.empty()
    return scene
