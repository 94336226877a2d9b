"""Makes the course that a site holds: the same steps, on extracts of the teacher's tables."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath

import numpy as np

from svm_core.errors import DataError, SVMError
from svm_core.files.formats.extract import write_extract
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import ReadOptions, Table
from svm_ui import compute
from svm_ui.compute import files
from svm_ui.compute.curves import chosen_columns, curve_points
from svm_ui.compute.groups import belonging_of_table, uses
from svm_ui.compute.other_files import other_table, twins_of
from svm_ui.lessons.mistakes import place_of
from svm_ui.lessons.revising import unique_name
from svm_ui.lessons.steps import (
    files_of,
    link_of,
    panel_of,
    regresses_a_table,
    roles_of_second,
    settings_of,
    with_files,
)
from svm_ui.lessons.used_columns import of_the_second, studies_of, used_columns
from svm_ui.pages import PAGES
from svm_ui.settings import DataSettings, Settings, Upload
from svm_ui.settings.course import Course, Step
from svm_ui.settings.values import ROLES, UPLOAD


def public_columns(course: Course) -> dict[str, list[str]]:
    """Returns each table's columns that a step uses or that the teacher has ticked."""
    return {
        file: [name for name, is_used in each.items() if is_used or (file, name) in course.public]
        for file, each in used_columns(course).items()
    }


def what_is_public(course: Course) -> str:
    said = [
        f"Of {quoted(file)}, it holds every row of "
        f"{listed(list(map(quoted, names)), 30) or 'no column'}."
        for file, names in public_columns(course).items()
    ]
    return " ".join(["The site is public, with its text, images and answers.", *said])


def published(course: Course) -> Course:
    """Raises if an extract would change a step's picture or its scores."""
    columns, held, extracts = public_columns(course), dict(course.files), dict[str, str]()
    for file, column in course.public:
        if file in columns and column not in columns[file]:
            raise DataError(
                f"{quoted(file)} has no column {quoted(column)} to make public. Correct that name."
            )
    lessons = []
    for lesson in course.lessons:
        steps = []
        for number, step in enumerate(lesson.steps, 1):
            try:
                steps.append(
                    _step(step, held, columns, extracts) if step.data or step.second else step
                )
            except DataError as error:
                raise DataError(f"{place_of(lesson, number)}, {error}") from None
        lessons.append(replace(lesson, steps=tuple(steps)))
    named = {name for each in lessons for step in each.steps for name in files_of(step, held)}
    images = {name: held[name] for name in held if name in named and name not in columns}
    return replace(
        course, lessons=tuple(lessons), files=tuple((images | extracts).items()), public=()
    )


def _step(
    step: Step, held: dict[str, str], columns: dict[str, list[str]], extracts: dict[str, str]
) -> Step:
    """Adds the step's files to `extracts`, which has their digests by name."""
    old, panel = settings_of(step, held), panel_of(step)

    def kept(name: str, table: Table) -> Upload:
        digest, path = files.keep_for_good(write_extract(table)), PurePosixPath(name)
        same = (
            each for each in extracts if extracts[each] == digest and each.startswith(path.stem)
        )
        taken = [*extracts, *(held.keys() - {name})]
        extracts[name := next(same, "") or unique_name(path.stem, path.suffix, taken)] = digest
        return Upload(name, digest)

    first = kept(step.data, _first(old, columns[step.data])) if step.data else None
    second = kept(step.second, _second(old, panel, columns[step.second])) if step.second else None
    new = with_files(old, first, second)
    new = new.with_evaluation(**{f"{role}_reading": ReadOptions() for role in ROLES})
    if first:
        new = _with_choices(old, new, panel)
    if _all_that_is_drawn(new, panel) != _all_that_is_drawn(old, panel):
        raise DataError(
            "the picture or its scores depend on columns that would not be published. Choose its "
            "two features yourself and retake the step, or make those columns public too."
        )
    return replace(
        step,
        link=link_of(new, panel if panel in PAGES else "playground"),
        data=first.name if first else "",
        second=second.name if second else "",
    )


def _first(settings: Settings, names: Collection[str]) -> Table:
    table, findings = compute.table(settings.data), {}
    with suppress(SVMError):  # a table for regression may have no classes
        found = vars(belonging_of_table(settings.data))
        findings = {
            name: np.broadcast_to(each, table.n_rows).astype(int) for name, each in found.items()
        }
    kept = tuple(each for each in table.columns if each.name in names)
    label, inputs = (
        table.label if table.label in names else None,
        tuple(n for n in table.inputs if n in names),
    )
    return replace(table, columns=kept, label=label, inputs=inputs, findings=findings)


def _second(settings: Settings, panel: str, names: Collection[str]) -> Table:
    role = roles_of_second(settings)[0]
    table, renamed, findings = other_table(settings, role), of_the_second(settings, panel), {}
    with suppress(SVMError):
        has_twin, twins = twins_of(settings, studies_of(settings, panel)[-1], role)
        findings = {"has_twin": has_twin.astype(int), "twins": twins}
    kept = (
        replace(each, name=renamed.get(each.name, each.name))
        for each in table.columns
        if each.name in names
    )
    return replace(table, columns=tuple(kept), label=None, inputs=(), findings=findings)


def _with_choices(old: Settings, new: Settings, panel: str) -> Settings:
    """Writes down what was guessed from the whole table, and names no column that is left out."""
    table = compute.table(new.data)
    if regresses_a_table(old, panel):
        names = (compute.table(old.data).numeric_names[place] for place in chosen_columns(old))
        across, up = map(table.numeric_names.index, names)
        data = DataSettings(UPLOAD, upload=new.data.upload, standardise=new.data.standardise)
        relatives = replace(new.relatives, columns=(across, up))
        return replace(new, data=data, relatives=relatives).without_users_values()
    if (pinned := old.view.pinned) and pinned.data.source == UPLOAD:
        new = new.with_view(pinned=replace(pinned, data=_chosen(pinned.data, new.data.upload)))
    typed = tuple(each for each in new.evaluation.typed if each[0] in table.names)
    return replace(new, data=_chosen(old.data, new.data.upload)).with_evaluation(typed=typed)


def _chosen(old: DataSettings, extract: Upload | None) -> DataSettings:
    new = replace(old, upload=extract, reading=ReadOptions(), label=compute.label_of(old), kinds=())
    names = compute.table(new).names
    new = replace(new, group=old.group if old.group in names else None)
    was, now = uses(old), uses(new)
    differing = {name: was[name].kind for name in now if now[name].kind != was[name].kind}
    chosen = {name: kind for name, kind in old.kinds if name in names}
    return replace(new, kinds=tuple((chosen | differing).items()))


def _all_that_is_drawn(settings: Settings, panel: str) -> object:
    if regresses_a_table(settings, panel):
        return curve_points(settings)[0].digest
    return [
        (
            each.class_names,
            [feature.name for feature in each.features],
            [part.tobytes() for part in (each.X, each.y, each.lines, each.is_held, each.groups)],
        )
        for each in studies_of(settings, panel)
    ]
