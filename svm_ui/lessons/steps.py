"""What a step means: the view that it shows, and the settings that it begins with."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode, urlsplit

from svm_core.errors import DataError
from svm_core.evaluation.study import FILE
from svm_ui import compute
from svm_ui.compute.curves import curve_of, curve_points
from svm_ui.lessons.prose import image_named, image_sources
from svm_ui.lessons.questions import check_question
from svm_ui.pages import PANELS, VIEWS, chosen_view
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.course import Step
from svm_ui.settings.link import from_link, to_link
from svm_ui.settings.old_forms import asks_for_example
from svm_ui.settings.values import TO_PREDICT, TO_TEST, TO_VALIDATE, UPLOAD, LessonSettings, Upload


def panel_of(step: Step) -> str:
    page = urlsplit(step.link).path.rpartition("/")[2].removesuffix(".html")
    return step.panel or ("playground" if page in ("", "index") else page)


def settings_of(step: Step, files: Mapping[str, str]) -> Settings:
    """Returns a step's settings.

    `files` has the digests of the course's data, by name. An error's text is written to follow “In
    step 2, ”.
    """
    try:
        query = dict(parse_qsl(urlsplit(step.link).query))
        settings = from_link(query, has_files=True, page=panel_of(step))
    except ValueError as error:
        raise DataError(f"the link is damaged. {error}") from None
    if settings.data.source == UPLOAD and not step.data:
        raise DataError(
            "the link lacks its file. In a course, name it on a line such as “Data: newts.csv”."
        )
    if asks_for_example(query) and panel_of(step) in PANELS:
        settings = with_example_as_linked(settings, panel_of(step))
    return with_files(settings, _file(step.data, files), _file(step.second, files))


def with_example_as_linked(settings: Settings, page: str) -> Settings:
    """Loads the view's example, but keeps any points that a link chose."""
    example = VIEWS[chosen_view(page, settings)].example
    is_chosen = settings.data != DataSettings()
    return example.loaded(settings, keeps_points=is_chosen) if example else settings


def with_files(settings: Settings, upload: Upload | None, second: Upload | None) -> Settings:
    if pinned := settings.view.pinned:
        settings = settings.with_view(
            pinned=replace(pinned, data=replace(pinned.data, upload=upload))
        )
    files = dict.fromkeys(roles_of_second(settings), second)
    return settings.with_data(upload=upload).with_evaluation(**files)


def second_file(settings: Settings) -> Upload | None:
    """Returns the one other file that a step or a link can name: the one that its view uses."""
    return next(filter(None, map(settings.evaluation.file, roles_of_second(settings))), None)


def roles_of_second(settings: Settings) -> list[str]:
    chosen = settings.evaluation
    if chosen.view == "tune" and chosen.scheme == FILE:
        return [TO_VALIDATE]
    if chosen.test != FILE:
        return [TO_PREDICT]
    return [TO_PREDICT, TO_TEST] if chosen.view == "predict" else [TO_TEST]


def as_opened(settings: Settings) -> Settings:
    """Makes the data a draft if it gives no two classes.

    Regression can use it; other views say why they cannot.
    """
    try:
        compute.points(settings.data)
    except DataError:
        return replace(settings, data=DataSettings(), draft=settings.data)
    return settings


def data_shown(settings: Settings, page: str) -> DataSettings:
    """Returns the data that the page shows.

    Regression also shows a table without two classes, which stays a draft.
    """
    return settings.wanted if regresses_a_table(settings, page) else settings.data


def link_of(settings: Settings, page: str) -> str:
    """Returns a step's link to this view, with all that was chosen for its files."""
    view = replace(settings, data=data_shown(settings, page), lesson=LessonSettings(), draft=None)
    link = to_link(view.seen_as(Settings()), has_files=True)
    if link.left_out:
        raise DataError(
            "This view has more edits or settings than a step can hold. Download its points as "
            "CSV, upload that file, and add the view again."
        )
    return f"/{'' if page == 'playground' else page}?{urlencode(link.query, safe='()[],=:')}"


def check_step(step: Step, files: Mapping[str, str]) -> None:
    """Raises `DataError` if the step is not valid.

    The error's text is written to follow “In step 2, ”.
    """
    asked = {"Predict": step.predict, "Answer": step.answer} if step.is_asked else {}
    for label, written in ({"Link": step.link} | asked).items():
        if not written:
            raise DataError(f"add a line that begins with “{label}:”.")
    check_question(step)
    if settings_of(step, files).data.source != UPLOAD and step.data:
        raise DataError(f"the link does not use “{step.data}”. Put data=upload in it.")
    if (panel := panel_of(step)) not in PANELS:
        raise DataError(f"there is no panel “{panel}”. Use one of {', '.join(PANELS)}.")


def check_data(step: Step, files: Mapping[str, str]) -> None:
    """Checks the step's points by reading them, which may be slow.

    An error's text is written to follow “In step 2, ”.
    """
    settings = settings_of(step, files)
    try:
        if regresses_a_table(settings, panel_of(step)):
            curve_points(settings)
        else:
            compute.points(settings.data)
    except DataError as error:
        name = f"“{step.data}”" if step.data else "the link's data"
        raise DataError(f"{name} cannot be shown. {error}") from None


def regresses_a_table(settings: Settings, page: str) -> bool:
    is_regression = (page, settings.relatives.view) == ("relatives", "regression")
    return is_regression and curve_of(settings) is None


def _file(name: str, files: Mapping[str, str]) -> Upload | None:
    if name and name not in files:
        raise DataError(
            f"the course has no file “{name[:80]}”. Put it beside the lesson, and give its name "
            "alone."
        )
    return Upload(name, files[name]) if name else None


def files_of(step: Step, names: Collection[str]) -> list[str]:
    """Returns the names of the step's tables, and of those of `names` that are its images."""
    images = (image_named(each, names) for words in step.words for each in image_sources(words))
    return list(filter(None, [step.data, step.second, *images]))
