"""The files to keep: predictions, a report, a script, and what the model rests on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from svm_core.errors import DataError
from svm_core.evaluation.study import BY_HAND
from svm_core.files.phrases import listed
from svm_core.kernels import Linear
from svm_ui import compute
from svm_ui.compute.other_files import first_file, twins_of
from svm_ui.figures.digits import short
from svm_ui.parts import (
    Download,
    Fold,
    Part,
    Plot,
    Text,
    bar,
    caption,
    column,
    find,
    heading,
    row,
    table,
)
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table
from svm_ui.settings.screen import Screen
from svm_ui.settings.values import SOURCES, TO_TEST, UPLOAD
from svm_ui.views.evaluate.controls import refit_switch
from svm_ui.views.evaluate.downloads import scored, script
from svm_ui.views.evaluate.downloads.predictions import beside_its_table, predictions
from svm_ui.views.evaluate.downloads.report import report
from svm_ui.views.evaluate.galleries import weights_as_images
from svm_ui.views.evaluate.picture import describe, kind_of_picture, picture
from svm_ui.views.evaluate.predicting import predicted_rows
from svm_ui.views.evaluate.region_figures import looks_of
from svm_ui.views.evaluate.result import conditions, needing_a_result, options, score_numbers
from svm_ui.views.evaluate.score_figures import ranking_figure, roc_figure

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation


@needing_a_result
def ranking_and_files_view(settings: Settings, result: "Evaluation") -> Part:
    final, ranked = compute.evaluation(settings, final=True), []
    try:
        ranked = compute.ranking(settings)
        ranks: Part = Plot("ranking", ranking_figure(ranked), "Features by influence")
    except DataError as error:
        ranks = caption(str(error))
    files = bar(
        Download("Report", "report.html", partial(_report, settings, result, ranked)),
        Download("Predictions", "predictions.csv", partial(_predictions, settings, final)),
        Download(
            "Script and data", "model.zip", partial(script.scripts_with_data, result, settings)
        ),
        result.study.tests_on_file
        and Download(
            "Test predictions", "test-predictions.csv", partial(_of_the_test, settings, result)
        ),
        Download("α table", "alpha.csv", partial(scored.alpha_csv, final)),
        bool(ranked) and Download("Ranking", "ranking.csv", partial(_ranking_csv, final, ranked)),
        refit_switch(settings),
    )
    side = column(
        weights_as_images(settings, final),
        _weights(settings, final)
        if final.learner.kernel == Linear()
        else caption("Only the linear kernel has a weight for each feature."),
        Fold("The script", Text(script.scripts(result, settings)["reproduce.py"], "code")),
    )
    return column(
        conditions(settings, result),
        files,
        row(column(heading("How much each feature moves f"), ranks), side),
        caption(
            "Rows go by their line in your file. The script prints this page's scores, and "
            "predicts a new file."
        ),
    )


def _ranking_csv(result: "Evaluation", ranked: list[tuple[str, float]]) -> bytes:
    names, sizes = zip(*ranked, strict=True)
    return scored.result_csv(result, [("feature", names), ("influence", sizes)])


def _predictions(settings: Settings, result: "Evaluation") -> bytes:
    study, calibration = result.study, compute.calibration(settings, final=True)
    predict = partial(
        predictions, result, impute=settings.evaluation.impute, calibration=calibration
    )
    if is_table(settings.data) and BY_HAND not in study.lines:
        rows = compute.table(settings.data)
        X = np.column_stack([each.read(rows.column(each.name)) for each in study.features])
        added = predict(X) | scored.parts_played(result, rows.lines.tolist())
        return scored.result_csv(result, beside_its_table(rows, added).items())
    columns: list[tuple[str, Sequence[object]]] = [
        ("line", study.places),
        *scored.values_of(result, np.arange(len(study.y))),
        ("class", [study.class_names[y] for y in study.y]),
        *predict(study.X).items(),
        ("part", np.where(study.is_held, "held out", "training").tolist()),
    ]
    return scored.result_csv(result, columns)


def _of_the_test(settings: Settings, result: "Evaluation") -> bytes:
    found, added = predicted_rows(settings, TO_TEST, final=False)
    has_twin = twins_of(settings, result.study, TO_TEST)[0]
    is_scored = np.isin(found.table.lines, result.study.lines[result.study.is_held])
    parts = np.select([is_scored, has_twin], ["test", "twin of a training row"], "not scored")
    return scored.result_csv(
        result, beside_its_table(found.table, added | {"part": parts.tolist()}).items()
    )


def _report(settings: Settings, result: "Evaluation", ranked: list[tuple[str, float]]) -> bytes:
    data, say, learner, study = settings.data, settings.say, result.learner, result.study
    source = data.upload.name if data.upload and data.source == UPLOAD else SOURCES[data.source]
    margin = f"{say.knob} = {short(say.knob_at(learner.lam))}" if learner.lam else "hard margin"
    source_of_test = ", from a second file" if study.tests_on_file else ""
    held, refit = int(study.is_held.sum()), "; then refitted on all" * settings.evaluation.refit
    facts = [
        ("Predicts", f"{first_file(settings, study).label}: {listed(study.class_names, 20, 'or')}"),
        (
            "Model",
            ", ".join(
                [f"SVM with the kernel {learner.kernel}", margin, *options(settings, result)]
            ),
        ),
        ("Rows", f"{len(study.y) - held:,} to train and {held:,} to test{source_of_test}{refit}"),
        *((name.capitalize(), value) for name, value in scored.scope_of(result).items()),
        ("Features", f"{len(study.features):,}: {listed([f.name for f in study.features], 12)}"),
        *(
            (name, f"{value} ({remark})" if remark else value)
            for name, value, remark in score_numbers(result).values()
        ),
    ]
    return report(f"A classifier for {source}", result, facts, ranked, _figures(settings, result))


def _figures(settings: Settings, result: "Evaluation") -> list[tuple[Plot, str]]:
    drawn = (
        picture(replace(settings, screen=Screen()), result)
        if kind_of_picture(settings, result)
        else None
    )
    roc = roc_figure(result.roc_curves(), result.study.class_names, looks_of(result))
    said = "The ROC curve: how many of a class are found, against how many others are taken for it."
    return [
        *((plot, describe(settings, result)) for plot in find(drawn, Plot)),
        (Plot("roc", roc, "ROC"), said),
    ]


def _weights(settings: Settings, result: "Evaluation") -> Part:

    weights, names = (
        result.pipeline.weights_in_original_units(result.study.features),
        result.study.class_names,
    )
    columns: dict[str, list[Any]] = {"term": [*list(weights)[:-1], settings.say("(offset θ₀)")]}
    for index, (negative, positive) in enumerate(result.models):
        columns[f"{names[positive]} against {names[negative]}"] = [
            each[index] for each in weights.values()
        ]
    return column(
        heading("Weights in your own units; f > 0 means the class named first"),
        table("Weights", columns),
        bar(
            Download("Weights", "weights.csv", partial(scored.result_csv, result, columns.items()))
        ),
    )
