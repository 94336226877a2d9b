"""The form for the whole course: its title and lessons, and how to take it away."""

from functools import partial
from itertools import islice

from svm_core.environment import IN_BROWSER
from svm_core.errors import SVMError
from svm_core.files.phrases import listed, quoted
from svm_ui.actions import act, authoring, writing
from svm_ui.compute import files
from svm_ui.figures.digits import counted
from svm_ui.handouts.banks import bank_downloads
from svm_ui.handouts.course_questions import course_bank
from svm_ui.lessons import archive
from svm_ui.lessons.catalogue import PRACTICE
from svm_ui.lessons.courses import MAX_KILOBYTES, MOST_STEPS, bundled, checked
from svm_ui.lessons.prose import in_notation
from svm_ui.lessons.revising import name_for
from svm_ui.lessons.unfinished import unfinished
from svm_ui.lessons.writing import course_files
from svm_ui.panels.site_download import public_choices, site_download
from svm_ui.parts import (
    Button,
    Choice,
    Download,
    Fold,
    Part,
    Text,
    Uploader,
    Writing,
    bar,
    caption,
    column,
    group,
    heading,
    notice,
)
from svm_ui.settings import Settings
from svm_ui.settings.course import Course
from svm_ui.settings.manuscript import Manuscript

_NOTATIONS = (("", "θ, θ₀ and λ"), ("wbc", "w, b and C"))
_MOST_LISTED = 6
_KEPT = (
    "This device keeps your course for your next visit, until you delete it. To keep an unfinished "
    "one elsewhere, use “Save everything”, under “Share and save”. A course holds up to "
    f"{MOST_STEPS} steps, {MAX_KILOBYTES} kB of text and {archive.MAX_MEGABYTES} MB in all."
)


def course_form(settings: Settings, manuscript: Manuscript) -> Part:
    course = manuscript.course
    ours = [(each.name, in_notation(each.title, settings.say)) for each in bundled().lessons]
    copy = [("", "Copy a bundled lesson…"), *ours]
    include = Choice(
        "Included",
        [*ours, *PRACTICE.items()],
        course.include,
        act(writing.include_lessons),
        "list bare",
    )
    written = column(
        Writing(
            "Course title", course.title, act(writing.name_course), remark=_untitled(course.title)
        ),
        Choice(
            "Students' notation", _NOTATIONS, course.notation, act(writing.choose_notation), "tabs"
        ),
        heading("Lessons"),
        *(_lesson_row(course, at) for at in range(len(course.lessons))),
        bar(
            Button("Add a lesson", act(authoring.add_lesson)),
            Choice("Copy a bundled lesson", copy, "", act(authoring.copy_lesson), "select bare"),
        ),
        Fold(f"Bundled lessons that follow yours ({len(course.include) or 'none'})", include),
    )
    kept = group(
        "column card",
        heading("Keep it, or open another"),
        caption(_KEPT),
        group(
            "bar apart",
            Uploader("Open a course", act(authoring.open_course), archive.MAX_ZIP_BYTES),
            Button("Delete the course", act(authoring.delete_course), style="quiet"),
        ),
        caption(
            "The zip of a course or of its site replaces this one. A lesson's .md file joins it."
        ),
    )
    publishing = group(
        "column card", heading("Publish it"), _lacking(course) or _downloads(settings, course)
    )
    return group("row course-form", written, column(publishing, kept))


def _untitled(title: str) -> str:
    return "" if title.strip() else "Give it a title."


def _lesson_row(course: Course, at: int) -> Part:
    lesson, number = course.lessons[at], at + 1
    is_last = number == len(course.lessons)

    def mover(sign: str, by: int, way: str, is_at_the_end: bool) -> Part:
        move = None if is_at_the_end else act(authoring.move_lesson, lesson=at, by=by)
        return Button(sign, move, style="sign", help=f"Move lesson {number} {way}")

    delete = act(authoring.delete_lesson, lesson=at) if len(course.lessons) > 1 else None
    rename = act(writing.name_lesson, lesson=at)
    return group(
        "bar unbroken option",
        Writing(
            f"Title of lesson {number}",
            lesson.title,
            rename,
            remark=_untitled(lesson.title),
            style="bare",
        ),
        Button(
            counted(len(lesson.steps), "step"),
            act(authoring.edit_step, lesson=at, step=0),
            style="count",
            help="Edit them",
        ),
        mover("↑", -1, "up", at == 0),
        mover("↓", 1, "down", is_last),
        Button("×", delete, style="sign", help=f"Delete lesson {number}"),
    )


def _lacking(course: Course) -> Part | None:
    """Lists the unfinished steps, if any.

    A course is downloaded only when it could be opened again.
    """
    rows = [
        bar(
            Button(
                f"Lesson {lesson + 1}"
                + (f", step {step + 1}" if course.lessons[lesson].steps else ""),
                act(authoring.edit_step, lesson=lesson, step=step),
            ),
            caption(said),
        )
        for lesson, step, said in islice(unfinished(course), _MOST_LISTED)
    ]
    return column(Text("Finish these first."), *rows) if rows else None


def _downloads(settings: Settings, course: Course) -> Part:
    name = f"{name_for(course.title, ())}.zip"
    download = Download(
        "Download the course",
        name,
        lambda: archive.zipped(course_files(checked(course), files.content)),
    )
    names = [quoted(each) for each, _ in course.files]
    data = f", and all rows and columns of {listed(names, 4)}" if names else ""
    zipped = column(bar(download), caption(f"A zip of its lessons as text{data}."))
    try:
        public = public_choices(course)
    except SVMError as error:  # the download names the step
        public = notice(str(error))
    banks = bar(*bank_downloads(name.removesuffix(".zip"), partial(course_bank, course)))
    quiz = Fold("Its questions, for graded homework", banks, "more")
    if IN_BROWSER:
        return column(public, site_download(settings, course), zipped, quiz)
    return column(
        zipped,
        quiz,
        public,
        caption("To make a site of it, for any web space:"),
        Text(f"svm-playground site FOLDER --live --course {name}", "code"),
    )
