"""A Gram matrix and its eigenvalues."""

import numpy as np

from svm_core.analysis.mercer import Spectrum
from svm_core.arrays import Floats
from svm_ui.compute.scene import Points
from svm_ui.figures import theme
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import scatter

# Apart from the classes' colours, since the sign of K is not a class.
POSITIVE_TINT, NEGATIVE_TINT = theme.ACCENT_TINT, (217, 72, 95)
_IN_NUMBERS_UP_TO = 10


def gram_figure(points: Points, gram: Floats) -> Figure:
    """Draws the Gram matrix. `points` are in the matrix's order, which is class by class."""
    count, top = len(points), float(np.abs(gram).max()) or 1.0
    is_signed = gram.min() < 0
    clear, full = (f"rgba{(*POSITIVE_TINT, opacity)}" for opacity in (0, 1))
    below = [[0, f"rgba{(*NEGATIVE_TINT, 1)}"], [0.5, f"rgba{(*NEGATIVE_TINT, 0)}"]]
    numbers = [f"#{each}" for each in points.ids]
    heat = {
        "type": "heatmap",
        "meta": "gram",
        "x": numbers,
        "y": numbers,
        "z": theme.in_single_precision(gram),
        "zmin": -top if is_signed else 0,
        "zmax": top,
        "colorscale": [*below, [0.5, clear], [1, full]] if is_signed else [[0, clear], [1, full]],
        "colorbar": {"thickness": 10, "outlinewidth": 0, "len": 0.7, "exponentformat": "power"},
        "hovertemplate": "K(%{y}, %{x}) = %{z:.4~g}<extra></extra>",
    }
    if count <= _IN_NUMBERS_UP_TO:
        heat |= {"texttemplate": "%{z:.3~g}", "textfont": {"color": theme.INK, "size": 15}}
    split = int((points.signs < 0).sum())
    blocks = [
        ((start + end - 1) / 2, name)
        for name, start, end in zip(
            theme.as_texts(points.class_names, 18), (0, split), (split, count), strict=True
        )
        if end > start
    ]
    axis = theme.axis(
        "",
        type="category",
        tickvals=[middle for middle, _ in blocks],
        ticktext=[f"class {name}" for _, name in blocks],
        showgrid=False,
        constrain="domain",
    )
    ends, at = (-0.5, count - 0.5), (split - 0.5,) * 2
    rule = {"type": "line", "line": {"color": theme.INK, "width": 1}}
    dividers = [
        rule | {"x0": xs[0], "x1": xs[1], "y0": ys[0], "y1": ys[1]}
        for xs, ys in ((ends, at), (at, ends))
    ]
    layout = theme.layout(
        points.digest,
        xaxis=axis,
        yaxis=axis | {"autorange": "reversed", "scaleanchor": "x", "tickangle": -90},
        shapes=dividers if 0 < split < count else [],
        margin={"l": 24, "r": 8, "t": 4, "b": 28},
    )
    return {"data": [heat], "layout": layout}


def spectrum_figure(spectrum: Spectrum) -> Figure:
    """Draws the sizes of the eigenvalues on a log scale, where one small negative eigenvalue still
    shows.
    """
    values, floor = spectrum.eigenvalues, spectrum.noise or 1e-12
    places = np.column_stack([np.arange(1, len(values) + 1), np.maximum(np.abs(values), floor)])
    kinds = (
        (values > floor, "positive", theme.ACCENT, "circle"),
        (np.abs(values) <= floor, "0 within rounding", theme.MUTED, "circle-open"),
        (values < -floor, "negative", theme.ALERT, "diamond"),
    )
    traces: list[Trace] = [
        scatter(
            "eigenvalues",
            places[chosen],
            name=name,
            marker={"color": colour, "symbol": symbol, "size": 7},
            customdata=values[chosen],
            hoverinfo="all",
            hovertemplate="%{customdata:.4~g}<extra></extra>",
        )
        for chosen, name, colour, symbol in kinds
        if chosen.any()
    ]
    layout = theme.layout(
        str(values[0]),
        xaxis=theme.axis("Eigenvalues in order"),
        yaxis=theme.axis("Size", type="log"),
    )
    return {"data": traces, "layout": layout}
