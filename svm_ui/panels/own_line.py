"""A line placed by hand, measured against the optimum."""

from dataclasses import replace
from typing import Any

import numpy as np
import streamlit as st

from svm_core.analysis.own_line import Line
from svm_core.arrays import Floats
from svm_core.kernels import Linear
from svm_ui import compute, session, words
from svm_ui.canvas.channel import number
from svm_ui.canvas.slider import Scale, slider
from svm_ui.controls.editing import edit
from svm_ui.figures.own_line import own_line_traces
from svm_ui.notation import short, vector
from svm_ui.panels.boundary import Picture, boundary_picture, cover
from svm_ui.panels.editor import editor_behaviour
from svm_ui.scene import Points, Scene
from svm_ui.settings import Settings, ViewSettings
from svm_ui.settings.values import LINE_SCALE_RANGE

_SCALE = Scale(*LINE_SCALE_RANGE, 0.01, log=True)


def line_switch(points: Points) -> None:
    frame = points.frame
    ends = frame.corners[0] + np.array([[0.2, 0.6], [0.8, 0.4]]) * [frame.width, frame.height]
    start = tuple(float(f"{value:.12g}") for value in ends.ravel())
    st.toggle(
        "Try your own line",
        **session.setting(
            "own_line",
            session.settings().view.line is not None,
            lambda s, on: s.with_view(line=start if on else None, line_scale=1.0, reveal=False),
        ),
    )


def measured_line(points: Points, view: ViewSettings) -> Line:
    """At a scale of 1, ‖θ‖ is the power of ten that suits the data's units."""
    unit = 10.0 ** -round(np.log10(points.frame.width / points.scaler.scale[0] / 6))
    ends = points.scaler.to_fitted(np.reshape(np.array(view.line), (2, 2)))
    return Line.through(ends, unit * view.line_scale, points.fitted, points.signs)


class OwnLine:
    """Always compared with the linear SVM at the present λ."""

    def __init__(self, scene: Scene) -> None:
        self._view, points = session.settings().view, scene.points
        self._best = compute.fitted(points, Linear(), scene.lam)
        self._ends: Floats = np.reshape(np.array(self._view.line), (2, 2))
        self._line = measured_line(points, self._view)

    def picture(self, key: str, height: str) -> Picture:
        points = self._best.points
        shown = self._best if self._view.reveal else replace(self._best, model=None, error=None)
        traces = own_line_traces(points, self._line, self._ends, cover(key, points))
        return boundary_picture(key, shown, over=traces, height=height, **editor_behaviour(points))

    def numbers(self) -> list[words.Number]:
        line, lam, best = self._line, self._best.lam, self._best.model
        objective = line.objective(lam)
        rows = [
            ("Functional margin, least y·f", short(line.functional_margin), ""),
            ("Geometric margin, y·f/‖θ‖", short(line.geometric_margin), ""),
            (
                "Objective " + ("λ‖θ‖²/2 + Σξ" if lam else "‖θ‖²/2"),
                short(objective) if np.isfinite(objective) else "needs y·f ≥ 1",
                "" if np.isfinite(objective) else "at every point",
            ),
            ("Your θ", vector(line.theta), f"θ₀ = {short(line.theta_0)}"),
        ]
        if self._view.reveal and best:
            least = best.margins.min() / best.norm if best.norm else 0.0
            optimum = best.certificate.primal * (lam or 1)
            rows.append(
                ("The optimum's objective", short(optimum), f"geometric margin {short(least)}")
            )
        elif self._view.reveal:
            rows.append(("The optimum", "none", str(self._best.error)))
        return rows

    def controls(self) -> None:
        view, least = self._view, self._line.functional_margin
        slider(
            "line_scale",
            "Scale θ, θ₀",
            view.line_scale,
            _SCALE,
            lambda s, v: s.with_view(line_scale=v),
        )
        canonical = view.line_scale / least if least > 0 else 0.0
        st.button(
            "Scale to y·f = 1",
            disabled=not _SCALE.low <= canonical <= _SCALE.high,
            width="stretch",
            on_click=session.update,
            args=(lambda s: s.with_view(line_scale=canonical),),
        )
        st.toggle(
            "Reveal the optimum",
            **session.setting("reveal", view.reveal, lambda s, on: s.with_view(reveal=on)),
        )

    def describe(self) -> str:
        wrong = int(np.sum(self._line.margins <= 0))
        verdict = f"has {wrong:,} on the wrong side" if wrong else "separates the classes"
        return (
            f"Your line {verdict}. Drag its two handles, or scale θ and θ₀ together and watch "
            "which margin changes."
        )


def on_gesture(visit: session.Visit, operation: dict[str, Any]) -> None:
    if operation.get("action") == "handle":
        place = [number(operation, "x"), number(operation, "y")]
        visit.change(_with_handle(visit.settings, int(number(operation, "id") > 0), place))
    else:
        edit(visit, operation)


def _with_handle(settings: Settings, handle: int, place: list[float]) -> Settings:
    if settings.view.line is None:
        return settings
    ends = [list(settings.view.line[:2]), list(settings.view.line[2:])]
    ends[handle] = place
    return settings if ends[0] == ends[1] else settings.with_view(line=(*ends[0], *ends[1]))
