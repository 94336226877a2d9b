"""A course's files, by name, from a folder or a zip. Those beside `course.toml` count, and
images in its subfolders that a lesson names.
"""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import accumulate
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from svm_core.errors import DataError

MANIFEST = "course.toml"
MAX_MEGABYTES = 25
MAX_BYTES = MAX_MEGABYTES * 2**20
MOST_FILES = 200
IN_A_SITE = "playground-course.zip"
MAX_ZIP_BYTES = 2 * MAX_BYTES  # since it may be a whole site, with its solver
IMAGE_TYPES = {
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp")},
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
}
_UTF_8 = 0x800  # the flag by which a zip says that a name is in that encoding

_OF_THE_SYSTEM = re.compile(
    r"(^|/)(\.[^/]|__MACOSX/|~\$|(thumbs\.db|desktop\.ini)$)", re.IGNORECASE
)
_NO_MANIFEST = f'It has no {MANIFEST}. Put one beside the lessons, with the line: title = "…"'
_EPOCH = (1980, 1, 1, 0, 0, 0)  # so that one course always gives the same zip


def at_path(path: Path) -> dict[str, bytes]:
    """Reads a course's files, given the path of its folder, its `course.toml`, or a zip."""
    try:
        path = path / IN_A_SITE if (path / IN_A_SITE).is_file() else path
        if path.is_dir() or path.name.lower() == MANIFEST:
            return in_folder(path if path.is_dir() else path.parent)
        with path.open("rb") as file:
            return unzipped(file.read(MAX_ZIP_BYTES + 1))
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
    found = {each.name: each.read_bytes() for each in files}
    deeper = {
        each.relative_to(folder).as_posix(): each
        for each in folder.glob("*/**/*.*")
        if each.is_file() and each.resolve().is_relative_to(folder.resolve())
    }
    sizes = {name: each.stat().st_size for name, each in deeper.items()}
    return found | {name: deeper[name].read_bytes() for name in _named_images(sizes, found)}


def unzipped(content: bytes) -> dict[str, bytes]:
    """The course may be inside a folder of the zip, as when its folder was zipped, or in
    a site.
    """
    check_size([len(content) if len(content) > MAX_ZIP_BYTES else 0])
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        inner = [each for path, each in _members(archive).items() if path.name == IN_A_SITE]
        if len(inner) == 1:
            archive = zipfile.ZipFile(io.BytesIO(_read(archive, {"": inner[0]})[""]))
        members = _under_the_manifest(_members(archive))
        found = _read(archive, {name: each for name, each in members.items() if "/" not in name})
        sizes = {name: each.file_size for name, each in members.items() if "/" in name}
        return found | _read(archive, {name: members[name] for name in _named_images(sizes, found)})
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


def same_name(one: str, other: str) -> bool:
    """Tells whether two file names are the same, as Windows and macOS compare them."""
    return _folded(one) == _folded(other)


def spelt_as(name: str, names: Iterable[str]) -> str:
    """Returns the one of `names` that `name` means, if any."""
    return min((each for each in names if same_name(each, name)), key=name.__ne__, default="")


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def _members(archive: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    members = {}
    for each in archive.infolist():
        name = each.filename.replace("\\", "/")
        if not each.flag_bits & _UTF_8:  # Windows then means cp437, but macOS still means UTF-8
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        if not name.endswith("/") and not _OF_THE_SYSTEM.search(name):
            members[PurePosixPath(name)] = each
    return members


def _under_the_manifest(
    paths: Mapping[PurePosixPath, zipfile.ZipInfo],
) -> dict[str, zipfile.ZipInfo]:
    homes = [path.parent for path in paths if path.name.lower() == MANIFEST]
    if len(homes) != 1:
        raise DataError("It holds several courses. Zip only one." if homes else _NO_MANIFEST)
    inside = (
        path
        for path in paths
        if path.is_relative_to(homes[0]) and ".." not in path.parts[len(homes[0].parts) :]
    )
    return {str(path.relative_to(homes[0])): paths[path] for path in inside}


def _read(archive: zipfile.ZipFile, members: Mapping[str, zipfile.ZipInfo]) -> dict[str, bytes]:
    check_size([each.file_size for each in members.values()])
    if any(each.compress_type > zipfile.ZIP_DEFLATED for each in members.values()):
        raise NotImplementedError  # the other methods unpack without a limit
    # Reading past the stated end makes zipfile check the content, even that of an empty file.
    return {name: archive.open(each).read(each.file_size + 1) for name, each in members.items()}


def _named_images(sizes: Mapping[str, int], found: Mapping[str, bytes]) -> list[str]:
    """Returns those of these paths that a lesson mentions, as far as the course has room."""
    texts = b"".join(each for name, each in found.items() if name.lower().endswith(".md"))
    mentions, room = (
        _folded(unquote(texts.decode(errors="replace"))),
        MAX_BYTES - sum(map(len, found.values())),
    )
    images = [name for name in sorted(sizes) if PurePosixPath(name).suffix.lower() in IMAGE_TYPES]
    named = [
        name for name in images[: 10 * MOST_FILES] if _folded(PurePosixPath(name).name) in mentions
    ]
    totals = zip(named, accumulate(map(sizes.__getitem__, named)), strict=True)
    return [name for name, total in totals if total <= room][: MOST_FILES - len(found)]
