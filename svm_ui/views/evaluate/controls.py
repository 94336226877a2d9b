"""These controls choose what the Evaluate page learns from."""

from svm_core.errors import SVMError
from svm_core.evaluation.study import MAX_CLASSES
from svm_ui import compute
from svm_ui.actions import setting
from svm_ui.controls.columns import class_choices, label_choice
from svm_ui.controls.evaluation import (
    controls_of_the_test,
    gaps_choice,
    title_of_the_test,
    width_entry,
)
from svm_ui.figures.digits import counted
from svm_ui.figures.theme import shortened
from svm_ui.parts import Button, Entry, Fold, Part, Switch, bar, caption, column
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table

_LONGEST_NAME = 10  # of a class, in a button


def evaluation_controls(settings: Settings) -> Part:
    """Builds two folds of controls, whose titles say which settings are in use."""
    return bar(
        is_table(settings.data) and _learning_fold(settings),
        Fold(
            title_of_the_test(settings, is_tested=_is_tested(settings)),
            controls_of_the_test(settings, offers_fresh=False),
            "floating",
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
        label_choice(data, style="select inline"),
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
    title.append(f"for {shortened([compute.label_of(data)], 2 * _LONGEST_NAME)[0]}")
    return Fold(", ".join(title), controls, "floating")


def refit_switch(settings: Settings) -> Part:
    help_ = "Predictions and downloads then learn from the held-out rows too. The scores do not."
    return Switch("Refit on all rows", settings.evaluation.refit, setting("refit"), help_)


def with_controls(settings: Settings, tabs: Part | None, view: Part) -> list[Part]:
    return [bar(tabs, evaluation_controls(settings)), view]


def _is_tested(settings: Settings) -> bool:
    try:
        return bool(compute.study(settings).is_held.any())
    except SVMError:
        return False
