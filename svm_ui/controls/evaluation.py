"""What a model is tested on, and what the Evaluate page learns from."""

from svm_core.datasets.generators import GENERATORS
from svm_core.environment import has_library
from svm_core.evaluation.study import FILE, MAX_CLASSES, NOTHING, SHARE
from svm_core.files.limits import MAX_BYTES
from svm_ui import compute
from svm_ui.actions import act, setting
from svm_ui.actions.columns import choose_group
from svm_ui.actions.data import upload_test
from svm_ui.actions.model import set_width
from svm_ui.compute.groups import group_candidates
from svm_ui.compute.images import guessed_width, widths_that_fit
from svm_ui.controls.columns import class_choices
from svm_ui.figures.digits import counted
from svm_ui.figures.theme import shortened
from svm_ui.parts import (
    Button,
    Choice,
    Entry,
    Fold,
    Part,
    Switch,
    Uploader,
    bar,
    caption,
    column,
)
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table

_TESTS = [(SHARE, "A share held out"), (FILE, "A second file"), (NOTHING, "Nothing")]
_LONGEST_NAME = 10  # of a class, in a button


def evaluation_controls(settings: Settings) -> Part:
    """Two folds, whose titles say what is in force."""
    return bar(
        is_table(settings.data) and _learning_fold(settings),
        Fold(_test_title(settings), _test_controls(settings, offers_fresh=False), "floating"),
    )


def fold_of_the_test(settings: Settings) -> Part:
    """The same choice, beside a picture of the plane."""
    is_generated = settings.data.source in GENERATORS
    is_fresh = is_generated and not settings.evaluation.test
    title = "Test: new points" if is_fresh else _test_title(settings)
    return Fold(title, _test_controls(settings, offers_fresh=is_generated), "more")


def _test_title(settings: Settings) -> str:
    chosen = settings.evaluation
    if chosen.holds_out:
        return f"Test: {chosen.held_out}% held out"
    if chosen.test == FILE:
        return "Test: second file" if chosen.second else "Test: no file yet"
    return "Test: nothing"


def _test_controls(settings: Settings, *, offers_fresh: bool) -> Part:
    data, chosen = settings.data, settings.evaluation
    options = [("", "New points"), *_TESTS] if offers_fresh else _TESTS
    test = chosen.test if offers_fresh else chosen.test or SHARE
    ids = [(name, name) for name in group_candidates(data)] if is_table(data) else []
    return column(
        Choice("Test on", options, test, setting("test_on")),
        not test
        and has_library("sklearn")
        and caption(f"Evaluate holds out {chosen.held_out}% instead."),
        test == FILE and Uploader("Upload the test file", act(upload_test), MAX_BYTES),
        test == FILE and chosen.second and caption(chosen.second.name),
        test == SHARE
        and Entry("Per cent held out, of each class", chosen.held_out, setting("held"), "number"),
        test and Entry("Seed of the split and the folds", chosen.seed, setting("split"), "number"),
        ids
        and Choice(
            "Keep together rows with the same",
            [(None, "(no column)"), *ids],
            data.group,
            act(choose_group),
        ),
    )


def _learning_fold(settings: Settings) -> Part:
    data, chosen, is_wide = settings.data, settings.evaluation, compute.is_wide(settings)
    has_columns, count = (
        len(compute.table(data).columns) > 3,
        len(compute.dataset(data).class_names),
    )
    title = ["All features" if is_wide else counted(1 if data.is_on_a_line else 2, "feature")]
    if is_wide and chosen.pca:
        title.append("PCA")
    if count > 2 and chosen.all_classes:
        title.append(f"all {count} classes")
    elif count > 2:
        negative, positive = shortened(compute.points(data).class_names, _LONGEST_NAME)
        title.append(f"{positive} against {negative}")
    can_use_all = count > 2 and (count <= MAX_CLASSES or chosen.all_classes)
    controls = column(
        has_columns and Switch("All features", is_wide, setting("wide")),
        can_use_all and Switch("All classes", chosen.all_classes, setting("multiclass")),
        count > MAX_CLASSES and caption(f"{count} classes are over the limit of {MAX_CLASSES}."),
        not chosen.all_classes and column(*class_choices(data)),
        Switch("Standardise", data.standardise, setting("standardise")),
        is_wide
        and Entry(
            "Principal components (PCA)", chosen.pca or None, setting("pca"), "number inline", "off"
        ),
        width_entry(settings),
        gaps_choice(settings),
        Button("Choose columns on the Data page", None, page="data"),
    )
    return Fold(", ".join(title), controls, "floating")


def width_entry(settings: Settings) -> Part | None:
    """Where the columns could make an image. Its hint is the guess."""
    width = settings.evaluation.image_width
    if not (width or widths_that_fit(settings.data)):
        return None
    guess = guessed_width(settings.data)
    hint = f"{guess}?" if guess else "none"
    return Entry("Image width, in pixels", width or None, act(set_width), "number inline", hint)


def gaps_choice(settings: Settings) -> Part:
    options = [(True, "Fill them in"), (False, "Drop their rows")]
    return Choice("Gaps", options, settings.evaluation.impute, setting("impute"), "select inline")


def refit_switch(settings: Settings) -> Part:
    help_ = "Predictions and downloads then learn from the held-out rows too. The scores do not."
    return Switch("Refit on all rows", settings.evaluation.refit, setting("refit"), help_)
