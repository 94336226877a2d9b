"""Turns a figure in three dimensions into the flat one that its camera sees."""

import numpy as np

from svm_core.arrays import Floats
from svm_ui.figures import theme
from svm_ui.figures.drawing.axes import Axis
from svm_ui.figures.theme import Figure, Trace

_HALF_VIEW = np.tan(np.pi / 8)  # of Plotly's camera, upward
_NARROWEST = 1.3  # a narrower plot is seen from further away, as in frontend/plot/view.js
_MESH_LINES = 9  # of a surface, each way


def as_seen(figure: Figure) -> Figure:
    scene = figure["layout"]["scene"]
    axes = [Axis.of(scene[f"{name}axis"], []) for name in "xyz"]
    sides, eye, centre = (
        np.array([each.get(name, 0) for name in "xyz"])
        for each in (
            scene["aspectratio"],
            scene["camera"]["eye"],
            scene["camera"].get("center", {}),
        )
    )
    ahead = (centre - eye) / np.linalg.norm(centre - eye)
    right = np.cross(ahead, [0, 0, 1]) / np.linalg.norm(ahead[:2])

    def seen(shares: Floats) -> dict[str, Floats]:
        offsets = (shares - 0.5) * sides - eye
        depths = offsets @ ahead
        return {"x": offsets @ right / depths, "y": offsets @ np.cross(right, ahead) / depths}

    floor = seen(np.array([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0], [0, 0, 0]]))
    traces: list[Trace] = [floor | {"mode": "lines", "line": {"color": theme.RULE, "width": 1}}]
    for trace in sorted(figure["data"], key=lambda each: "markers" in each.get("mode", "")):
        shares = np.stack(
            [axis.shares(trace[name]) for axis, name in zip(axes, "xyz", strict=True)], -1
        )
        if trace["type"] == "surface":
            look = {"mode": "lines", "line": {"color": theme.RULE, "width": 1}}
            shares = np.vstack([_mesh_lines(shares), _mesh_lines(shares.swapaxes(0, 1))])
        elif trace["type"] == "mesh3d":  # a convex polygon
            fill = f"color-mix(in srgb,{trace['color']} {trace['opacity']:.0%},transparent)"
            look = {"mode": "lines", "line": {"width": 0}, "fillcolor": fill}
        else:
            look = trace | {"type": "scatter"}
        traces.append(look | seen(shares))
    hidden = {"showgrid": False, "showticklabels": False}
    across = hidden | {"range": [-_NARROWEST * _HALF_VIEW, _NARROWEST * _HALF_VIEW]}
    up = hidden | {"range": [-_HALF_VIEW, _HALF_VIEW], "scaleanchor": "x"}
    return {
        "data": traces,
        "layout": {"xaxis": across, "yaxis": up, "margin": dict.fromkeys("trbl", 0)},
    }


def _mesh_lines(shares: Floats) -> Floats:
    rows = shares[np.linspace(0, len(shares) - 1, _MESH_LINES).astype(int)]
    return np.concatenate([rows, np.full_like(rows[:, :1], np.nan)], axis=1).reshape(-1, 3)
