"""A model of many features, seen along its own direction or on two principal components."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from svm_core.files.phrases import quoted
from svm_core.kernels import Linear
from svm_core.scaling import Scaler
from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.compute.scene import Points
from svm_ui.figures.charts import round_reach
from svm_ui.figures.digits import percent
from svm_ui.figures.theme import Figure, shortened
from svm_ui.parts import Choice, Part
from svm_ui.settings import Settings
from svm_ui.views.common.plane import cover
from svm_ui.views.evaluate import projection_figures
from svm_ui.views.evaluate.slicing import scores_over

if TYPE_CHECKING:
    from svm_core.analysis.grid import Box
    from svm_core.evaluation.projections import Pair, Projection
    from svm_core.evaluation.scoring import Evaluation

_LONGEST_NAME = 10  # of a class, in an axis's title
_FAR_OUT = 8  # times the height within which most rows lie


class _Stretched(Points):
    """Holds points that may be stretched to fill the plot, since only horizontal distances are
    read, in units of f.
    """

    @property
    def scale_ratio(self) -> None:
        return None


def chosen_pair(settings: Settings, result: "Evaluation") -> "Pair":
    """Returns the pair whose model is shown: that of a selected mistake, the chosen pair, or the
    most alike pair.
    """
    from svm_core.evaluation.projections import most_alike

    pairs, chosen = list(result.models), settings.evaluation
    if len(pairs) == 1:
        return pairs[0]
    key = "most alike", compute.study_key(settings), result.learner.standardise
    named = [pair for pair in pairs if result.names_of(pair) == chosen.pair]
    pair = named[0] if named else compute.remembered(key, partial(most_alike, result))
    if chosen.row and chosen.row <= len(result.study.y):
        true, said = (int(each[chosen.row - 1]) for each in (result.study.y, result.predicted))
        if true not in pair and (confused := (min(true, said), max(true, said))) in pairs:
            return confused
    return pair


def pair_title(result: "Evaluation", pair: "Pair") -> str:
    return " / ".join(result.names_of(pair))


def pair_choice(settings: Settings, result: "Evaluation") -> Part:
    options = [
        (str(pair), pair_title(result, pair), sets(pair=result.names_of(pair), row=None))
        for pair in result.models
    ]
    return Choice("Pair", options, str(chosen_pair(settings, result)), style="select inline")


def direction(settings: Settings, result: "Evaluation", key: str) -> tuple[Points, Figure, "Box"]:
    pair = chosen_pair(settings, result)
    found = _along_direction(settings, result, pair)
    negative, positive = shortened(result.names_of(pair), _LONGEST_NAME)
    across = "f(x)" if len(result.models) == 1 else f"f(x) of {positive} against {negative}"
    plane = _as_points(settings, found, (across, "principal axis of the rest"), pair)
    # The frame holds the margins and the threshold, even where no point reaches them.
    levels = [-1, 1, result.threshold if result.scores.ndim == 1 else 0]
    marks = np.column_stack([levels, np.full(len(levels), plane.X[0, 1])])
    home = replace(plane, X=np.vstack([plane.X, marks])).frame
    # f changes its scale with λ. The axes follow in steps, and stand still in between.
    origin = f"{plane.origin} {round_reach(home.width)} {round_reach(home.height)}"
    plane = _Stretched(**vars(replace(plane, home=home, origin=origin)))
    box = cover(settings, key, plane)
    return plane, projection_figures.direction_figure(result, pair, plane, box), box


def components(
    settings: Settings, result: "Evaluation", key: str
) -> tuple[Points, Figure, "Box | None"]:
    from svm_core.evaluation.projections import sees_only_a_plane

    found = _on_components(settings, result)
    names = [f"principal component {i} ({percent(s)})" for i, s in enumerate(_shares(found), 1)]
    plane = _as_points(settings, found, tuple(names), result.learner.standardise)
    box = cover(settings, key, plane) if sees_only_a_plane(result) else None
    grids = scores_over(settings, result, box, of_components=True) if box else {}
    return plane, projection_figures.components_figure(result, plane, grids), box


def describe_direction(settings: Settings, result: "Evaluation") -> str:
    pair = chosen_pair(settings, result)
    if not result.models[pair].norm:
        said = settings.say("Here θ = 0: f is the same for every row, and there is no boundary.")
    else:
        said = "Across is f itself, so the lines are exact. Height only spreads the rows apart."
    heights = np.abs(_along_direction(settings, result, pair).places[:, 1])
    is_magnified = result.learner.standardise and result.learner.kernel == Linear()
    if is_magnified and heights.max() > max(1, _FAR_OUT * np.percentile(heights, 95)):
        said += " Standardising can throw a few rows this far out, if a column seldom varies."
    if len(result.models) == 1:
        return said
    negative, positive = map(quoted, result.names_of(pair))
    return (
        f"This is the model of {positive} against {negative}, one of {len(result.models):,} that "
        f"vote. {said}"
    )


def describe_components(settings: Settings, result: "Evaluation") -> str:
    from svm_core.evaluation.projections import sees_only_a_plane

    if sees_only_a_plane(result):
        return "The model sees only these two components, so the boundary is exact."
    share = percent(round(sum(_on_components(settings, result).shares), 9))
    return (
        f"These two directions hold {share} of the training variance. No boundary is drawn, "
        "since rows that meet here may differ in other directions."
    )


def _shares(found: "Projection") -> list[float]:
    return [round(share, 9) for share in found.shares]


def _along_direction(settings: Settings, result: "Evaluation", pair: "Pair") -> "Projection":
    from svm_core.evaluation.projections import along_direction

    key = "direction", compute.evaluation_key(settings), pair
    return compute.job_result(key, "Projecting the rows", partial(along_direction, result, pair))


def _on_components(settings: Settings, result: "Evaluation") -> "Projection":
    from svm_core.evaluation.projections import on_components

    learner = result.learner
    key = "components", compute.study_key(settings), learner.standardise, learner.components
    return compute.job_result(key, "Projecting the rows", partial(on_components, result))


def _as_points(
    settings: Settings, found: "Projection", names: tuple[str, ...], variant: object
) -> Points:
    points = compute.points(settings.data)
    return replace(
        points,
        X=found.places,
        signs=np.ones(len(found.rows)),
        ids=found.rows + 1,
        feature_names=names,
        scaler=Scaler.identity(2),
        origin=f"{points.origin} {len(found.rows)} {names} {variant}",
        home=None,
    )
