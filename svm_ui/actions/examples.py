"""A view loads its example when it is asked to, or for a visitor who has changed nothing."""

from svm_ui.actions.registry import Outcome, action, set_fields
from svm_ui.lessons.catalogue import view_of
from svm_ui.pages import PAGES, VIEWS
from svm_ui.settings import Settings
from svm_ui.settings.checks import one_of, text


@action(page=one_of(PAGES))
def arrive(settings: Settings, page: str) -> Outcome:
    example = view_of(page, settings).example if settings.view.untouched else None
    if example is None or (loaded := example.loaded(settings)) == settings:
        return Outcome(settings)
    return Outcome(settings, example=loaded)


@action(page=one_of(PAGES), value=text)
def choose_view(settings: Settings, page: str, value: str) -> Outcome:
    return arrive(set_fields(settings, {PAGES[page].setting: value}), page)


@action(view=one_of(VIEWS))
def load_example(settings: Settings, view: str) -> Settings:
    example = VIEWS[view].example
    return example.loaded(settings) if example else settings
