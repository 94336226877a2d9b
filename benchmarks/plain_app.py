"""The baseline: the same sidebar and gestures, with none of the measures that make them quick.

Every gesture reruns the whole script at Streamlit's default settings, solves by the textbook call,
and draws Plotly's own contour.
"""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from benchmarks import textbook
from svm_core.analysis.grid import Box, places
from svm_ui import compute, session
from svm_ui.canvas.channel import open_channel
from svm_ui.canvas.component import serve_scripts
from svm_ui.canvas.figure import show
from svm_ui.controls.data import data_controls
from svm_ui.controls.editing import edit
from svm_ui.controls.model import model_controls
from svm_ui.controls.opening import follow_address
from svm_ui.figures.plane import plane_figure
from svm_ui.panels.boundary import plane_drawing
from svm_ui.panels.editor import editor_behaviour

st.set_page_config(layout="wide")
serve_scripts()
follow_address()
with st.sidebar:
    data_controls(live=True)
    model_controls(live=True)

points = compute.points(session.settings().data)
kernel, lam = session.settings().model.problem
X, signs = points.X, points.signs
alpha, theta_0 = textbook.solve(kernel(X, X), signs, lam)
support = alpha > 1e-5
xs, ys = Box.around(X).grown(1, 1).lattice(200, 200)
f = kernel(places(xs, ys), X[support]) @ (alpha * signs)[support] + theta_0

levels = {"start": -1, "end": 1, "size": 1}
contour = go.Contour(z=f.reshape(200, 200), x=xs, y=ys, contours=levels, showscale=False)
traces = [contour.to_plotly_json()]
for sign, colour in ((-1, "orange"), (1, "blue")):
    rows = signs == sign
    facts = np.column_stack([points.ids, alpha])[rows]
    dots = go.Scatter(x=X[rows, 0], y=X[rows, 1], customdata=facts, meta="points", mode="markers")
    traces.append(dots.update(marker_color=colour).to_plotly_json())
figure = plane_figure(points, traces)
drawing = plane_drawing(points, figure, None, **editor_behaviour(points))
show("playground", drawing | {"midGesture": False}, edit)
st.metric("Support vectors", int(support.sum()))
open_channel()
