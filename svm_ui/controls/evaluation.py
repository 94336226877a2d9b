"""What the Evaluate page learns from, and what it holds out."""

from svm_ui import compute
from svm_ui.actions import setting
from svm_ui.controls.model import weights_switch
from svm_ui.parts import Button, Choice, Entry, Fold, Part, Switch, bar, column
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table


def evaluation_controls(settings: Settings) -> Part:
    data, chosen = settings.data, settings.evaluation
    has_columns = is_table(data) and len(compute.table(data).columns) > 3
    has_classes = is_table(data) and len(compute.dataset(data).class_names) > 2
    rows = column(
        Entry("Per cent held out, of each class", chosen.held_out, setting("held"), "number"),
        Entry("Seed of the split and the folds", chosen.seed, setting("split"), "number"),
        is_table(data) and gaps_choice(settings),
        is_table(data) and Button("Choose columns on the Data page", None, page="data"),
    )
    return bar(
        has_columns and Switch("All features", compute.is_wide(settings), setting("wide")),
        has_classes and Switch("All classes", chosen.all_classes, setting("multiclass")),
        chosen.balanced and weights_switch(True),
        Fold(f"Hold out {chosen.held_out}%", rows, "floating"),
    )


def gaps_choice(settings: Settings) -> Part:
    options = [(True, "Fill them in"), (False, "Drop their rows")]
    return Choice("Gaps", options, settings.evaluation.impute, setting("impute"), "select inline")


def refit_switch(settings: Settings) -> Part:
    help_ = "Predictions and downloads then learn from the held-out rows too. The scores do not."
    return Switch("Refit on all rows", settings.evaluation.refit, setting("refit"), help_)
