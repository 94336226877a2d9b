"""What `svm-playground` does for a teacher, besides starting the app."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from svm_core.datasets.exercises import KINDS
from svm_core.errors import DataError, SVMError
from svm_ui.compute import files
from svm_ui.handouts.banks import FORMATS
from svm_ui.handouts.course_questions import course_bank
from svm_ui.handouts.exercise_questions import exercise_bank
from svm_ui.hosts.app.scripts import SCRIPTS
from svm_ui.hosts.browser.building import write_site
from svm_ui.hosts.browser.taught import taught_from, teaching
from svm_ui.hosts.site.folder import STATIC_SCRIPTS, check_free, publish
from svm_ui.hosts.site.pages import site_files
from svm_ui.lessons.archive import at_path
from svm_ui.lessons.catalogue import places_of
from svm_ui.lessons.courses import checked, read_course
from svm_ui.lessons.marking import key_csv
from svm_ui.lessons.publishing import what_is_public
from svm_ui.lessons.serving import COURSE_VARIABLE, FOLDER_VARIABLE, served
from svm_ui.lessons.sheet import seeds_from, sheet_html
from svm_ui.settings import Settings
from svm_ui.settings.course import Course
from svm_ui.settings.notation import Notation
from svm_ui.settings.values import MAX_SEED, MOST_EXERCISES


def run(words: Sequence[str]) -> None:
    parser = argparse.ArgumentParser("svm-playground")
    notation = argparse.ArgumentParser(add_help=False)
    notation.add_argument("--wbc", action="store_true", help="write w, b and C for θ, θ₀ and λ")
    seeds = argparse.ArgumentParser(add_help=False)
    seeds.add_argument("--kind", choices=KINDS, default="hard")
    seeds.add_argument("--first", type=int, default=1, metavar="SEED")
    seeds.add_argument("--count", type=int, default=40)
    commands = parser.add_subparsers(required=True)

    site = commands.add_parser(
        "site",
        parents=[notation],
        description="Write the lessons, or the whole playground, as a site.",
    )
    site.add_argument("folder", type=Path, help="made if need be; other files in it are kept")
    site.add_argument(
        "--course",
        type=Path,
        default=os.environ.get(COURSE_VARIABLE) or None,
        metavar="PATH",
        help="a course's folder or zip, to publish in place of the bundled lessons",
    )
    site.add_argument(
        "--lessons",
        type=Path,
        default=os.environ.get(FOLDER_VARIABLE) or None,
        metavar="FOLDER",
        help="of your own lessons, to add",
    )
    site.add_argument(
        "--app", default="", metavar="URL", help="of a live app, to link each step to"
    )
    site.add_argument(
        "--live",
        action="store_true",
        help="write the whole playground, solved in the visitor's browser; needs npm and pip",
    )
    site.set_defaults(command=_site)

    for name, make, what in (
        ("sheet", sheet_html, "Print exercises, one for each seed, as a web page."),
        ("key", key_csv, "Print the answers to the exercises, as CSV."),
    ):
        command = commands.add_parser(name, parents=[notation, seeds], description=what)
        command.set_defaults(command=partial(_exercises, make))

    bank = commands.add_parser(
        "bank",
        parents=[notation, seeds],
        description="Write questions to import into Moodle or Canvas.",
    )
    bank.add_argument("file", type=Path, help="to write: .xml for Moodle, .zip for Canvas")
    bank.add_argument("--format", choices=FORMATS, default="moodle")
    bank.add_argument(
        "--course", type=Path, metavar="PATH", help="its questions, in place of exercises"
    )
    bank.set_defaults(command=_bank)
    given = parser.parse_args(words)
    try:
        given.command(given, Settings().with_view(uses_c=given.wbc))
    except (SVMError, OSError) as error:
        sys.exit(f"error: {error}")


def _exercises(
    make: Callable[[range, Notation, str], bytes], given: argparse.Namespace, reader: Settings
) -> None:
    sys.stdout.buffer.write(make(_seeds(given), reader.say, given.kind))


def _bank(given: argparse.Namespace, reader: Settings) -> None:
    if given.course:
        course = _course(given.course)
        bank = course_bank(replace(course, notation="wbc") if given.wbc else course)
    else:
        bank = exercise_bank(_seeds(given), reader.say, given.kind)
    given.file.write_bytes(FORMATS[given.format].write(bank))
    print(f"{given.file} holds the answers, so keep it from students.")


def _seeds(given: argparse.Namespace) -> range:
    if not (0 <= given.first <= MAX_SEED and 1 <= given.count <= MOST_EXERCISES):
        sys.exit(
            f"error: give --first from 0 to {MAX_SEED}, and --count from 1 to {MOST_EXERCISES}."
        )
    return seeds_from(given.first, given.count)


def _site(given: argparse.Namespace, reader: Settings) -> None:
    if given.lessons and not any(given.lessons.glob("*.md")):
        sys.exit(f"error: {given.lessons} holds no lesson. Name a folder of .md files.")
    if given.app and not given.app.startswith(("http://", "https://")):
        sys.exit("error: --app takes a whole address, such as https://svm.example.org.")
    course = _course(given.course) if given.course else None
    if course and course.notation:
        reader = reader.with_view(uses_c=True)
    if course:
        print(what_is_public(course))
    if given.live:
        write_site(given.folder, reader, given.lessons, given.app.rstrip("/"), course)
        print(f"Copy the folder to a web host, or try: python -m http.server -d {given.folder}")
        return
    libraries, made = {name: SCRIPTS[name]() for name in ("plotly.js", "typesetter.js")}, {}
    with teaching(taught_from(course, given.lessons)):
        pages = (f"{each.name}-{each.step}.html" for each in places_of(checked(served())))
        check_free(given.folder, ["index.html", *STATIC_SCRIPTS, *pages])
        for name, content in site_files(reader, libraries, given.app):
            made[name] = content
            print(f"{len(content) / 1000:6,.0f} kB  {name}", flush=True)
    publish(given.folder, made)
    print(f"Open {given.folder / 'index.html'}, or copy the folder to any web host.")


def _course(path: Path) -> Course:
    try:
        course = read_course(at_path(path), files.keep_for_good)
    except DataError as error:
        raise DataError(f"The course {path} cannot be read. {error}") from None
    return checked(course)
