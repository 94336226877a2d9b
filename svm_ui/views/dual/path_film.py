"""The exact fit at every λ, as a film."""

from dataclasses import replace

import numpy as np

from svm_core.analysis.path import Path
from svm_core.arrays import Floats
from svm_core.model import Model
from svm_ui.compute.scene import Scene
from svm_ui.figures import theme
from svm_ui.figures.charts import on_panel, plane_with_panels
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.digits import counted, short
from svm_ui.figures.markers import Markers
from svm_ui.figures.theme import Trace
from svm_ui.figures.traces import line
from svm_ui.views.dual.films import Film, bare_points, curves, fitted_lattice


def path_film(scene: Scene, path: Path) -> Film:
    models, points = path.models, scene.points
    say, is_alpha = scene.say, scene.say.multipliers == "alpha"
    lams = np.array([say.knob_at(model.lam) for model in models])
    series, (penalty, slack) = _path_series(scene, models), scene.symbols.cost_terms
    shares = np.array([model.alpha * (1 if is_alpha else model.lam) for model in models]).T
    traces = bare_points(scene)
    for side, own in enumerate(class_colours(points.class_names)):
        chosen = shares[((points.signs > 0) == side) & shares.any(axis=1)]
        chosen = np.where((chosen == 0) & is_alpha, np.nan, chosen)  # α has a logarithmic axis
        runs = np.column_stack([chosen, np.full(len(chosen), np.nan)]).ravel()
        strokes = np.column_stack([np.tile(np.append(lams, np.nan), len(chosen)), runs])
        traces.append(
            on_panel(
                2,
                line("alpha", strokes.astype(np.float32), own.solid, 1, opacity=0.6),
            )
        )
    for panel, values, colour, name in (
        (3, series["width"], theme.INK, {}),
        (4, series["support"], theme.INK, {}),
        (5, series["penalty"], theme.INK, {"name": penalty}),
        (5, series["slack"], theme.ALERT, {"name": slack}),
    ):
        traces.append(
            on_panel(panel, line("path", np.column_stack([lams, values]), colour, 2, **name))
        )

    spans = [
        _span(shares.max(axis=0), log=True) / [100, 1]
        if is_alpha
        else np.array([-0.03, 1.03]) * scene.weights.max(),
        _span(series["width"], log=True),
        _span(np.append(series["support"], 0)),
        _span(np.concatenate([series["penalty"], series["slack"]]), log=True),
    ]

    def uprights(role: str, lam: float, colour: str, dash: str, **name: str) -> list[Trace]:
        return [
            on_panel(
                2 + i,
                line(
                    role,
                    np.column_stack([[lam, lam], span]),
                    colour,
                    2,
                    dash,
                    **({} if i else name),
                ),
            )
            for i, span in enumerate(spans)
        ]

    if path.hard_below and lams[0] <= (limit := say.knob_at(path.hard_below)) <= lams[-1]:
        way = say("left", "right")
        traces += uprights("hard", limit, theme.MUTED, "dot", name=f"soft = hard to the {way}")
    titles = (
        "each α" if is_alpha else say("each a = λα", "each a = α/C"),
        "band width",
        "support vectors",
        "objective's terms",
    )
    ups = [
        theme.axis(title, type="log", range=np.log10(span), dtick=_decades(span))
        if i % 2 or (is_alpha and not i)
        else theme.axis(title, range=span)
        for i, (title, span) in enumerate(zip(titles, spans, strict=True))
    ]
    across = theme.axis(say.knob, type="log", range=np.log10(lams[[0, -1]]), dtick=2)
    markers, lattice = Markers(scene, points.X), fitted_lattice(points)
    frames = [
        {
            "caption": f"{say.knob} = {short(say.knob_at(model.lam), 2)}: band "
            f"{short(model.band_width)}, " + counted(len(model.support), "support vector"),
            "traces": [
                *curves(points, model.decision_function(lattice) if model.norm else None),
                *markers.support(model),
                markers.mistakes(model),
                *uprights("cursor", say.knob_at(model.lam), theme.ACCENT, "solid"),
            ],
        }
        for model in models
    ]
    return Film(plane_with_panels(points, traces, [(across, up) for up in ups], columns=2), frames)


def _path_series(scene: Scene, models: tuple[Model, ...]) -> dict[str, Floats]:
    """Returns the series to plot along the path.

    NaN stands for zeros and infinities, which a log axis cannot show.
    """
    units = np.array([replace(scene.symbols, lam=model.lam).cost(1) for model in models])
    return {
        "width": np.array([model.band_width if model.norm else np.nan for model in models]),
        "support": np.array([len(model.support) for model in models], dtype=float),
        "penalty": units * np.array([model.lam * model.norm**2 / 2 or np.nan for model in models]),
        "slack": units
        * np.array(
            [
                model.slack @ scene.weights if model.slack.max() > 1e-9 else np.nan
                for model in models
            ]
        ),
    }


def _span(values: Floats, *, log: bool = False) -> Floats:
    known = values[np.isfinite(values)]
    low, high = (known.min(), known.max()) if len(known) else (1, 1)
    return np.array([low / 2, high * 2] if log else [low - 0.03 * high, 1.03 * high])


def _decades(span: Floats) -> int:
    return 1 + int(np.log10(span[1] / span[0])) // 5
