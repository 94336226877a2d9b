"""What the Evaluate page learns from, and what it holds out."""

from svm_ui import compute
from svm_ui.actions import setting
from svm_ui.canvas.parts import Choice, Entry, Fold, Part, Switch, bar, caption, column
from svm_ui.compute import studies
from svm_ui.controls.model import weights_switch
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table


def evaluation_controls(settings: Settings) -> Part:
    data, choices = settings.data, settings.evaluation
    further, has_more_classes = [], False
    if is_table(data):
        further = compute.remembered(
            ("columns", repr(data.plane)),
            lambda: studies.further_columns(settings, compute.table(data), compute.points(data)),
        )
        has_more_classes = len(compute.dataset(data).class_names) > 2
    split = column(
        Entry("Per cent held out, of each class", choices.held_out, setting("held"), "number"),
        Entry("Seed of the split and the folds", choices.seed, setting("split"), "number"),
    )
    names = [(name, name) for name in further]
    left_out = Choice("Columns to leave out", names, choices.left_out, setting("without"), "list")
    return bar(
        bool(further) and Switch("All features", choices.all_features, setting("wide")),
        has_more_classes and Switch("All classes", choices.all_classes, setting("multiclass")),
        choices.balanced and weights_switch(True),
        Fold(f"Hold out {choices.held_out}%", split, "floating"),
        bool(further and choices.all_features) and Fold("Leave out…", left_out, "floating"),
        bool(data.edits and is_table(data) and choices.is_wide)
        and caption("Edits by hand apply to two features and two classes only."),
    )
