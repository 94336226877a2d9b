"""What `svm-playground` does for a teacher, besides starting the app."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from svm_core.errors import SVMError
from svm_ui.lessons.reading import FOLDER_VARIABLE
from svm_ui.server.scripts import SCRIPTS
from svm_ui.settings import Settings
from svm_ui.standalone.site import site_files


def run(words: Sequence[str]) -> None:
    parser = argparse.ArgumentParser("svm-playground")
    notation = argparse.ArgumentParser(add_help=False)
    notation.add_argument("--wbc", action="store_true", help="write w, b and C for θ, θ₀ and λ")
    commands = parser.add_subparsers(required=True)

    site = commands.add_parser(
        "site", parents=[notation], description="Write the lessons as a site."
    )
    site.add_argument("folder", type=Path, help="made if need be; other files in it are kept")
    site.add_argument("--lessons", type=Path, metavar="FOLDER", help="of your own lessons, to add")
    site.add_argument(
        "--app", default="", metavar="URL", help="of a live app, to link each step to"
    )
    site.set_defaults(command=_site)

    given = parser.parse_args(words)
    try:
        given.command(given, Settings().with_view(uses_c=given.wbc))
    except (SVMError, OSError) as error:
        sys.exit(f"error: {error}")


def _site(given: argparse.Namespace, reader: Settings) -> None:
    if given.lessons:
        if not any(given.lessons.glob("*.md")):
            sys.exit(f"error: {given.lessons} holds no lesson. Name a folder of .md files.")
        os.environ[FOLDER_VARIABLE] = str(given.lessons)
    if given.app and not given.app.startswith(("http://", "https://")):
        sys.exit("error: --app takes a whole address, such as https://svm.example.org.")
    libraries = {name: SCRIPTS[name]() for name in ("plotly.js", "typesetter.js")}
    for name, content in site_files(reader, libraries, given.app):
        given.folder.mkdir(parents=True, exist_ok=True)
        (given.folder / name).write_bytes(content)
        print(f"{len(content) / 1000:6,.0f} kB  {name}", flush=True)
    print(f"Open {given.folder / 'index.html'}, or copy the folder to any web host.")
