"""A card that floats over the page while its visitor waits for a turn, or for a long fit."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from svm_ui import compute, session
from svm_ui.canvas.channel import invite_interruption
from svm_ui.scene import Scene

PATIENCE = 0.5  # seconds; a bar for a shorter fit would only flicker


class _Card:
    def __init__(self) -> None:
        self._slot = st.container(key="progress").empty()
        self._bar: DeltaGenerator | None = None
        self._showings = 0  # a key may be used only once in a run

    def show(self, fraction: float, text: str) -> None:
        if self._bar is None:
            self._showings += 1
            with self._slot.container(key=f"progress_card_{self._showings}"):
                self._bar = st.empty()
                invite_interruption(f"card_{self._showings}")
        # If a control has changed, Streamlit raises here, and that ends the outdated work.
        self._bar.progress(fraction, text)

    def hide(self) -> None:
        if self._bar is not None:
            self._bar = None
            self._slot.empty()

    @contextmanager
    def waiting(self) -> Iterator[compute.Report]:
        yield lambda ahead: self.show(0, _reason(ahead))
        self.hide()


_card: ContextVar[_Card] = ContextVar("card")


@contextmanager
def progress_card() -> Iterator[None]:
    """Around a page's layout. The card floats, so that it moves nothing."""
    card = _Card()
    token = _card.set(card)
    try:
        with compute.watched(card.waiting):
            yield
    finally:
        _card.reset(token)


def current_scene() -> Scene:
    settings, card, start = session.settings(), _card.get(), time.monotonic()

    def show(fraction: float) -> None:
        if time.monotonic() - start >= PATIENCE:
            card.show(fraction, f"Fitting {len(compute.points(settings.data)):,} points…")

    scene = compute.scene(settings, show)
    card.hide()
    return scene


def _reason(ahead: int) -> str:
    if not ahead:
        return "Waiting for the same result as another visitor…"
    return f"Waiting for a turn, behind {ahead} large {'job' if ahead == 1 else 'jobs'}…"
