"""What a model is tested on, and what the Evaluate page learns from."""

from svm_core.datasets.generators import GENERATORS
from svm_core.environment import has_library
from svm_core.evaluation.study import FILE, NOTHING, SHARE
from svm_core.files.limits import MAX_BYTES
from svm_ui.actions import act, setting
from svm_ui.actions.columns import choose_group
from svm_ui.actions.data import upload_test
from svm_ui.actions.model import set_width
from svm_ui.compute.groups import group_candidates
from svm_ui.compute.images import guessed_width, widths_that_fit
from svm_ui.parts import (
    Choice,
    Entry,
    Fold,
    Part,
    Uploader,
    caption,
    column,
)
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table

_TESTS = [(SHARE, "A share held out"), (FILE, "A second file"), (NOTHING, "Nothing")]


def fold_of_the_test(settings: Settings, *, is_tested: bool) -> Part:
    """Offers the choice of a test beside a picture of the plane."""
    is_generated, chosen = settings.data.source in GENERATORS, settings.evaluation
    if not (is_generated or is_tested or chosen.test):  # a few points have no test by default
        settings = settings.with_evaluation(test=NOTHING)
    is_fresh = is_generated and not chosen.test
    title = "Test: new points" if is_fresh else title_of_the_test(settings, is_tested=is_tested)
    return Fold(title, controls_of_the_test(settings, offers_fresh=is_generated), "more")


def title_of_the_test(settings: Settings, *, is_tested: bool) -> str:
    chosen = settings.evaluation
    if chosen.test == FILE and not chosen.second:
        return "Test: no file yet"
    if not is_tested:
        return "Test: nothing"
    return f"Test: {chosen.held_out}% held out" if chosen.holds_out else "Test: second file"


def controls_of_the_test(settings: Settings, *, offers_fresh: bool) -> Part:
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


def width_entry(settings: Settings) -> Part | None:
    """Returns the image width box, if the columns could make an image.

    Its hint is the guessed width.
    """
    width = settings.evaluation.image_width
    if not (width or widths_that_fit(settings.data)):
        return None
    guess = guessed_width(settings.data)
    hint = f"{guess}?" if guess else "none"
    return Entry("Image width, in pixels", width or None, act(set_width), "number inline", hint)


def gaps_choice(settings: Settings) -> Part:
    options = [(True, "Fill them in"), (False, "Drop their rows")]
    return Choice("Gaps", options, settings.evaluation.impute, setting("impute"), "select inline")
