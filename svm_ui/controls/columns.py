"""Choosing a table's features, its label and its two classes."""

from svm_core.errors import DataError
from svm_ui import compute
from svm_ui.actions import act
from svm_ui.actions import columns as actions
from svm_ui.compute import recipe
from svm_ui.parts import Choice, Part, column, group
from svm_ui.settings import DataSettings

_ON_A_LINE = (None, "(none: a line)")


def column_choices(data: DataSettings) -> Part:
    """Offers every choice of columns, even while the present choice gives no picture."""
    table = compute.table(data)
    features = actions.shown_features(data)
    order = {name: place for place, name in enumerate(table.names)}
    numeric = [
        (name, name)
        for name in sorted(features, key=lambda name: (order.get(name, len(order)), name))
    ]
    axes = _axis_choices(numeric, features[: 1 if data.is_on_a_line else 2]) if features else []
    return column(group("fields", *axes, label_choice(data), *class_choices(data)))


def label_choice(data: DataSettings, title: str = "Label", style: str = "select") -> Choice:
    names = [(name, name) for name in compute.label_candidates(data)]
    return Choice(title, names, actions.present_columns(data)[0], act(actions.choose_label), style)


def _axis_choices(numeric: list[tuple[str, str]], chosen: list[str]) -> list[Part]:
    across, up = [*chosen, None][:2]
    others = [each for each in numeric if up or each[0] != across]
    return [
        Choice("Across", numeric, across, act(actions.choose_feature, position=0)),
        Choice("Up", [*others, _ON_A_LINE], up, act(actions.choose_feature, position=1)),
    ]


def class_choices(data: DataSettings) -> list[Part]:
    try:
        dataset = compute.dataset(data)
        negative, positive = recipe.chosen_classes(data, dataset)
    except DataError:
        return []
    names = [(name, name) for name in dataset.class_names]
    rest = [(None, f"({recipe.REST})")] * (len(names) > 2)
    others = [*(each for each in names if each[0] != positive), *rest]
    against = None if data.against_rest and rest else negative
    return [
        Choice("Class +1", names, positive, act(actions.choose_positive)),
        Choice("Class −1", others, against, act(actions.choose_negative)),
    ]
