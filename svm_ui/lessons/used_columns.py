"""Finds the columns of a course's tables that its steps use. Only those are published."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from svm_core.errors import SVMError
from svm_core.evaluation.study import Study
from svm_ui import compute
from svm_ui.compute.curves import chosen_columns
from svm_ui.compute.other_files import matched_file, other_table
from svm_ui.compute.studies import has_made_axes, study_of_points
from svm_ui.compute.trials import plane_study
from svm_ui.lessons.steps import panel_of, regresses_a_table, roles_of_second, settings_of
from svm_ui.settings import Settings
from svm_ui.settings.course import Course, Step
from svm_ui.settings.values import UPLOAD

_SCORING = ("evaluate", "gamma")  # the panels that may use all features


def studies_of(settings: Settings, panel: str) -> list[Study]:
    """Returns all the rows that the panel draws, learns from or tests on."""
    found = [study_of_points(settings.data, [])]
    with suppress(SVMError):
        if panel in _SCORING or has_made_axes(settings.data):
            found.append(compute.study(settings))
        elif of_the_plane := plane_study(settings):
            found.append(of_the_plane[1])
    return found


def of_the_data(settings: Settings, panel: str) -> set[str]:
    """An id that keeps rows together is not among them, since an extract holds the groups."""
    data = settings.data
    if data.source != UPLOAD:
        return set()
    if regresses_a_table(settings, panel):
        return {compute.table(data).numeric_names[place] for place in chosen_columns(settings)}
    used = {each.name for study in studies_of(settings, panel) for each in study.features}
    if (pinned := settings.view.pinned) and pinned.data.source == UPLOAD:
        used |= of_the_data(
            replace(settings, data=pinned.data).with_view(pinned=None), "playground"
        )
    return (used | {compute.label_of(data)}) & set(compute.table(data).names)


def of_the_second(settings: Settings, panel: str) -> dict[str, str]:
    """Returns the name in the first file of each used column of the second."""
    with suppress(SVMError):
        study, role = studies_of(settings, panel)[-1], roles_of_second(settings)[0]
        wanted = of_the_data(settings, panel) or {"class", *(each.name for each in study.features)}
        found, own = matched_file(settings, study, role).columns, other_table(settings, role).names
        return {
            found[name].name: name for name in found if name in wanted and found[name].name in own
        }
    return {}


def used_columns(course: Course) -> dict[str, dict[str, bool]]:
    """Tells of each table's every column whether a step uses it."""
    found: dict[str, dict[str, bool]] = {}
    for step in (step for lesson in course.lessons for step in lesson.steps):
        for file, names, used in _of_step(step, course):
            known = found.setdefault(file, {})
            known |= {name: name in used or known.get(name, False) for name in names}
    return found


def _of_step(step: Step, course: Course) -> Iterator[tuple[str, tuple[str, ...], Collection[str]]]:
    settings, panel = settings_of(step, dict(course.files)), panel_of(step)
    if step.data:
        yield step.data, compute.table(settings.data).names, of_the_data(settings, panel)
    if step.second:
        names = other_table(settings, roles_of_second(settings)[0]).names
        yield step.second, names, of_the_second(settings, panel)
