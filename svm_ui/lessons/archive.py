"""A course's files, by name, from a folder or a zip. Only those beside `course.toml` count."""

import io
import re
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from svm_core.errors import DataError

MANIFEST = "course.toml"
MAX_MEGABYTES = 25
MAX_BYTES = MAX_MEGABYTES * 2**20
MOST_FILES = 200

_OF_THE_SYSTEM = re.compile(
    r"(^|/)(\.[^/]|__MACOSX/|~\$|(thumbs\.db|desktop\.ini)$)", re.IGNORECASE
)
_NO_MANIFEST = f'It has no {MANIFEST}. Put one beside the lessons, with the line: title = "…"'
_EPOCH = (1980, 1, 1, 0, 0, 0)  # so that one course always gives the same zip


def at_path(path: Path) -> dict[str, bytes]:
    """Reads a course's files, given the path of its folder, its `course.toml`, or a zip."""
    try:
        if path.is_dir() or path.name.lower() == MANIFEST:
            return in_folder(path if path.is_dir() else path.parent)
        with path.open("rb") as file:
            return unzipped(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise DataError(f"{error.strerror}. Name a course's folder, or a zip of one.") from None


def in_folder(folder: Path) -> dict[str, bytes]:
    files = [
        each for each in folder.iterdir() if each.is_file() and not _OF_THE_SYSTEM.match(each.name)
    ]
    if not any(each.name.lower() == MANIFEST for each in files):
        raise DataError(_NO_MANIFEST)
    for each in files:
        if each.resolve().parent != folder.resolve():
            raise DataError(f"“{each.name}” links to a file elsewhere. Put a copy in its place.")
    check_size([each.stat().st_size for each in files])
    return {each.name: each.read_bytes() for each in files}


def unzipped(content: bytes) -> dict[str, bytes]:
    """The course may be inside a folder of the zip, as when its folder was zipped."""
    check_size([len(content)])
    try:
        # macOS writes names in UTF-8 without saying so.
        archive = zipfile.ZipFile(io.BytesIO(content), metadata_encoding="utf-8")
        members = _beside_the_manifest(archive.infolist())
        check_size([each.file_size for each in members.values()])
        if any(each.compress_type > zipfile.ZIP_DEFLATED for each in members.values()):
            raise NotImplementedError  # the other methods unpack without a limit
        # Reading past the stated end makes zipfile check the content, even that of an empty file.
        return {name: archive.open(each).read(each.file_size + 1) for name, each in members.items()}
    except UnicodeDecodeError:
        raise DataError("A file's name in it is garbled. Rename it with plain letters.") from None
    except DataError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise DataError(
            "It is not a whole, ordinary zip file. Zip the course's folder again, with no password."
        ) from None


def zipped(files: Mapping[str, bytes], date: tuple[int, int, int, int, int, int] = _EPOCH) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, each in files.items():
            member = zipfile.ZipInfo(name, date)
            member.external_attr = 0o100644 << 16  # a web server must be able to read it
            archive.writestr(member, each, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def check_size(sizes: list[int]) -> None:
    if sum(sizes) > MAX_BYTES or len(sizes) > MOST_FILES:
        raise DataError(
            f"A course holds up to {MAX_MEGABYTES} MB, in up to {MOST_FILES} files. Take out what "
            "its steps do not use, or use smaller tables."
        )


def _beside_the_manifest(members: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    named = ((each.filename.replace("\\", "/"), each) for each in members)
    paths = {
        PurePosixPath(name): each
        for name, each in named
        if not name.endswith("/") and not _OF_THE_SYSTEM.search(name)
    }
    homes = [path.parent for path in paths if path.name.lower() == MANIFEST]
    if len(homes) != 1:
        raise DataError("It holds several courses. Zip only one." if homes else _NO_MANIFEST)
    return {path.name: each for path, each in paths.items() if path.parent == homes[0]}
