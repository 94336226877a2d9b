"""Writes a site of either kind into a folder, in place of an earlier one."""

import re
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from svm_core.errors import DataError
from svm_core.files.phrases import listed, quoted

STATIC_SCRIPTS, _OF_A_STATIC_SITE = ("plotly.js", "typesetter.js", "reel.js"), b"svm-page svm-site"
_ASSETS = re.compile("playground-(stills-)?[0-9a-f]{12}")
_NAMED = re.compile(r"playground-((course|lessons)\.zip|start\.js|version\.json)")
# How a site's pages and its service worker begin. A file with a slider begins otherwise.
_BEGINNING = re.compile(
    rb'<!doctype html>\n<html lang="en" class="(svm-edition|svm-page svm-(site|embedded))[ "]'
    rb"|self\.SITE = "
)


def check_free(folder: Path, names: Iterable[str]) -> None:
    """Refuses to go on if one of these names is taken by a file that no site wrote."""
    tops = (folder / name for name in dict.fromkeys(name.partition("/")[0] for name in names))
    if taken := [quoted(each.name) for each in tops if each.exists() and not _is_of_a_site(each)]:
        raise DataError(
            f"{folder} has {listed(taken, 4)} of your own, which the site would replace. Nothing "
            "has changed. Choose another folder, or move those files."
        )


def publish(folder: Path, files: Mapping[str, bytes]) -> None:
    """What is left of an earlier site goes last, so the folder holds a whole site throughout."""
    check_free(folder, files)
    earlier = list(filter(_is_of_a_site, folder.glob("*")))
    for name, content in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        (partial := file.with_name(f"{file.name}.part")).write_bytes(content)
        partial.replace(file)
    # By the files themselves, since some systems respell a name.
    written = [folder / name for name in {name.partition("/")[0] for name in files}]
    for each in earlier:
        if not any(map(each.samefile, written)):
            if each.is_dir():
                shutil.rmtree(each)
            else:
                each.unlink()


def _is_of_a_site(path: Path) -> bool:
    if path.is_dir():
        return bool(_ASSETS.fullmatch(path.name))
    if path.name in STATIC_SCRIPTS and path.with_name("index.html").is_file():
        return _OF_A_STATIC_SITE in path.with_name("index.html").read_bytes()[:100]
    if path.is_file() and (path.suffix == ".html" or path.name == "offline.js"):
        with path.open("rb") as file:
            return bool(_BEGINNING.match(file.read(100)))
    return bool(_NAMED.fullmatch(path.name))
