"""What a model is tested on, and what the Evaluate page learns from."""

from svm_core.evaluation.study import FILE, NOTHING, SHARE
from svm_ui.actions import act, sets, setting
from svm_ui.actions.columns import choose_group
from svm_ui.actions.model import set_width
from svm_ui.compute.groups import group_candidates
from svm_ui.compute.images import guessed_width, widths_that_fit
from svm_ui.compute.trials import has_fresh_points
from svm_ui.controls.other_files import file_controls
from svm_ui.parts import (
    Button,
    Choice,
    Entry,
    Fold,
    Part,
    caption,
    column,
)
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import TO_TEST

_TESTS = [(SHARE, "A share held out"), (FILE, "A second file"), (NOTHING, "Nothing")]


def fold_of_the_test(settings: Settings, *, is_tested: bool) -> Part:
    """Offers the choice of a test beside a picture of the plane."""
    has_fresh, chosen = has_fresh_points(settings.data), settings.evaluation
    if not (has_fresh or is_tested or chosen.test):  # a few points have no test by default
        settings = settings.with_evaluation(test=NOTHING)
    is_fresh = has_fresh and not chosen.test
    title = "Test: new points" if is_fresh else title_of_the_test(settings, is_tested=is_tested)
    return Fold(title, controls_of_the_test(settings, offers_fresh=has_fresh), "more")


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
    return column(
        Choice("Test on", options, test, setting("test_on")),
        not test and caption(f"Evaluate holds out {chosen.held_out}% instead."),
        test == FILE and file_controls(settings, TO_TEST, "Upload the test file"),
        test == SHARE
        and Entry("Per cent held out, of each class", chosen.held_out, setting("held"), "number"),
        test and Entry("Seed of the split and the folds", chosen.seed, setting("split"), "number"),
        (is_table(data) or chosen.splits_twins) and _together(settings),
    )


def _together(settings: Settings) -> Part:
    data = settings.data
    ids = group_candidates(data) if is_table(data) else []
    options = [
        ("guess", "Copies, and rows with one id", act(choose_group)),
        *((f"by {n}", f"Rows with the same {n}", act(choose_group, value=n)) for n in ids),
        ("none", "No rows", sets(apart=1)),
    ]
    chosen = f"by {data.group}" if data.group else "guess"
    return Choice("Keep together", options, "none" if settings.evaluation.splits_twins else chosen)


def overruling(settings: Settings) -> Button:
    """Reverses what is done with rows that belong together."""
    is_apart = settings.evaluation.splits_twins
    label = "Keep them together" if is_apart else "Split them anyway"
    return Button(label, sets(apart=int(not is_apart)), style="quiet", key="apart")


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
