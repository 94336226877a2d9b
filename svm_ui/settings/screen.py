"""The state of the browser is no part of the user's work."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from svm_core.analysis.grid import Box


@dataclass(frozen=True)
class Screen:
    """Describes what the browser shows now. It is sent with each request, and is never stored."""

    windows: Mapping[str, tuple[str, Box]] = field(default_factory=dict)  # a plot's revision, area
    unfolded: frozenset[str] = frozenset()
    address: str = ""  # of the page, without its query
    is_held: bool = False  # in the middle of a gesture
    is_alone: bool = False  # one view, with no app around it
    is_reel: bool = False  # fitted beforehand, so that no click or drag on a plot is answered
    is_notebook: bool = False
    is_private: bool = False  # only this machine can reach the app; the server alone says so
    unstored: frozenset[str] = frozenset()  # digests of files that the browser could not store
    own_work: Mapping[str, object] | None = None  # the tab's other document, while on Lessons
