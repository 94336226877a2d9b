"""Links to views of the course's own files. Every visitor has those, so a link can name them."""

from collections.abc import Mapping
from dataclasses import replace

from svm_ui.lessons.serving import is_served, own_lessons, served
from svm_ui.lessons.steps import as_opened, second_file, with_files
from svm_ui.settings import Settings, Upload
from svm_ui.settings.link import Link, from_link, to_link


def link_naming_files(settings: Settings) -> Link:
    """If any file in use is the user's own, this is the ordinary link, which names none."""
    data = settings.wanted.upload if settings.uses_a_file else None
    named = {"file": data, "second": second_file(settings)}
    used = {name: file for name, file in named.items() if file}
    if not used or not all(map(is_served, used.values())):
        return to_link(settings)
    link = to_link(replace(settings, data=settings.wanted, draft=None), has_files=True)
    return replace(link, query=link.query | {name: file.name for name, file in used.items()})


def from_link_naming_files(query: Mapping[str, str], page: str) -> Settings | None:
    """Gives the link's settings, or None unless the link names files that the course has."""
    files = {name: Upload(name, digest) for name, digest in served().files}
    data, second = query.get("file", ""), query.get("second", "")
    if not (data or second) or not {data, second} <= {"", *files}:
        return None
    settings = from_link(query, has_files=True, page=page, own_lessons=own_lessons())
    return as_opened(with_files(settings, files.get(data), files.get(second)))
