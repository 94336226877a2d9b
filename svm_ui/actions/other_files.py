"""Chooses the files that a model is tested on, predicts, or is tuned by."""

from dataclasses import replace

from svm_core.evaluation.study import FILE
from svm_core.files.table import ReadOptions
from svm_ui.actions.data import sent_file
from svm_ui.actions.registry import action
from svm_ui.settings import Settings
from svm_ui.settings.checks import digest, one_of, optional, text
from svm_ui.settings.values import ROLES, TO_TEST


@action(role=one_of(ROLES), name=text, digest=optional(digest))
def upload_other(settings: Settings, role: str, name: str, digest: str | None) -> Settings:
    chosen = settings.evaluation.with_file(role, sent_file(name, digest))
    return replace(settings, evaluation=replace(chosen, test=FILE) if role == TO_TEST else chosen)


@action(role=one_of(ROLES), value=text)
def use_part(settings: Settings, role: str, value: str) -> Settings:
    """Takes another sheet, or other arrays, of the role's file or else of the data's own."""
    file = settings.evaluation.file(role) or settings.data.upload
    chosen = settings.evaluation.with_file(role, file, ReadOptions(sheet=value))
    return replace(settings, evaluation=chosen)


@action(role=one_of(ROLES), value=one_of((".", ",")))
def choose_mark(settings: Settings, role: str, value: str) -> Settings:
    chosen = settings.evaluation
    reading = replace(chosen.reading(role), decimal=value)
    return replace(settings, evaluation=chosen.with_file(role, chosen.file(role), reading))


@action(role=one_of(ROLES))
def put_aside(settings: Settings, role: str) -> Settings:
    """Stops using a file in this role, where the same file is the data too."""
    return replace(settings, evaluation=settings.evaluation.with_file(role, None))
