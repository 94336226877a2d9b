"""Where a user's file and work are kept, and how to take them elsewhere."""

from svm_core.environment import IN_BROWSER
from svm_ui.compute import files
from svm_ui.lessons.catalogue import view_name
from svm_ui.lessons.serving import is_served
from svm_ui.parts import Download, Part, bar, caption, column, notice
from svm_ui.settings import Settings, Upload, saved


def where_kept(settings: Settings, file: Upload) -> Part:
    if is_served(file):
        return caption("This file comes with the course.")
    if file.digest in settings.screen.unstored:
        return notice(
            "This browser’s storage is blocked or full, so a reload may lose your file.", calm=True
        )
    where = "It never leaves this device." if IN_BROWSER else "It is not in the link."
    return caption(f"This browser keeps your file for a reload or a reopened tab. {where}")


def saved_work(settings: Settings, page: str) -> Download:
    panel = view_name(page, settings).partition("/")[0] if page == "lessons" else ""
    return Download(
        "Save everything",
        "svm-playground.json",
        lambda: saved.to_saved(settings, page, files.content, panel),
    )


def only_in_the_app(settings: Settings, page: str, need: str) -> Part:
    """`need` names a view and the library that it needs."""
    lack = f"{need}, which this browser edition lacks."
    if settings.is_compact:
        return notice(f"{lack} The installed SVM Playground app has it.", calm=True)
    remedy = (
        "To carry on, save your work here, and open that file in the installed SVM Playground "
        "app, under “Share and save”."
    )
    return column(notice(f"{lack} {remedy}", calm=True), bar(saved_work(settings, page)))
