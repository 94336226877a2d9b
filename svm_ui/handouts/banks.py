"""The platforms that a bank can be written for."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import NamedTuple

from svm_ui.handouts.questions import Bank
from svm_ui.parts import Download


class Format(NamedTuple):
    platform: str
    suffix: str
    writer: str  # as "module:function", since few visitors need it

    def write(self, bank: Bank) -> bytes:
        return bytes(resolve_name(f"svm_ui.handouts.{self.writer}")(bank))


FORMATS = {
    "moodle": Format("Moodle", "-moodle.xml", "moodle:moodle_xml"),
    "qti": Format("Canvas", "-canvas.zip", "qti:qti_zip"),
}


def bank_downloads(stem: str, bank: Callable[[], Bank]) -> list[Download]:
    def written(form: Format) -> bytes:
        return form.write(bank())

    return [
        Download(f"Questions for {each.platform}", stem + each.suffix, partial(written, each))
        for each in FORMATS.values()
    ]
