"""The `svm-playground` command: `streamlit run app.py`, from any folder."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from svm_ui.hosts.app import blas

PACKAGE = Path(__file__).resolve().parents[2]
CLASSROOM = "--classroom"
COMMANDS = ("site", "sheet", "key", "bank")


def main(flags: Sequence[str] | None = None) -> None:
    """Starts the app. All `flags` (by default, the command line's) except ours go to Streamlit."""
    blas.default_to_one_thread()

    from svm_ui.hosts.app import internals

    internals.disable_address_lookups()
    flags = sys.argv[1:] if flags is None else flags
    if flags and flags[0] in COMMANDS:
        from svm_ui.hosts.command import commands

        commands.run(flags)
        return
    flags = _without_course(flags)
    if "--help" in flags:
        print(f"For teachers, there are also these commands: {', '.join(COMMANDS)}.")
        print("--course PATH teaches a course, from its folder or a zip of it.")
        print(f"{CLASSROOM} opens the app to the local network. Streamlit takes the rest.\n")
    elif CLASSROOM in flags:
        flags = [*_open_classroom(), *flags]  # first, so that the user's own have the last word
    # Streamlit reads the theme and the loopback address from .streamlit/ beside the script.
    internals.run_command(["run", str(find_app(PACKAGE)), *(f for f in flags if f != CLASSROOM)])


def find_app(package: Path) -> Path:
    """Gives the checkout's app.py when `package` is in a checkout, or else the wheel's copy."""
    checkout = package.parent
    # An app.py alone proves nothing: another distribution may have left one in site-packages.
    if (checkout / "app.py").is_file() and (checkout / ".streamlit" / "config.toml").is_file():
        return checkout / "app.py"
    return package / "_app" / "app.py"


def _without_course(flags: Sequence[str]) -> list[str]:
    """Takes up a course that the flags name. A step that cannot be shown stops the start."""
    parser = argparse.ArgumentParser("svm-playground", add_help=False, allow_abbrev=False)
    parser.add_argument("--course", type=Path, metavar="PATH")
    given, others = parser.parse_known_args(flags)
    if given.course:
        from svm_core.errors import DataError
        from svm_ui.lessons.courses import teachable
        from svm_ui.lessons.mistakes import mistakes_of
        from svm_ui.lessons.serving import COURSE_VARIABLE, served

        os.environ[COURSE_VARIABLE] = str(given.course.absolute())
        try:
            print(f"“{teachable(served()).title}” is on the Lessons page.")
        except DataError as error:
            sys.exit(f"error: {error}")
        for mistake in mistakes_of(served()):
            print(f"Mend this before you publish. {mistake}", flush=True)
    return others


def _open_classroom() -> list[str]:
    from svm_ui.hosts.app.classroom import Classroom
    from svm_ui.settings.link import ADDRESS_VARIABLE

    room = Classroom.here()
    if not room.interfaces:
        sys.exit("This computer is on no network. Join the room's, or start a hotspot, and retry.")
    os.environ.setdefault(ADDRESS_VARIABLE, room.address)
    return room.flags


if __name__ == "__main__":
    main()
