"""What the hand does on a plot. Each tool has its other half in `frontend/plot/`."""

from collections.abc import Sequence
from typing import Any

from svm_ui.actions import Action, act, editing
from svm_ui.compute.scene import Points
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.theme import shortened
from svm_ui.settings import Settings

Tool = dict[str, Any]


def invitation(settings: Settings, sentence: str) -> str:
    """Gives a sentence to append that asks for a click or drag, if the plot still has its tool."""
    return "" if settings.screen.is_reel else f" {sentence}"


def editor(points: Points, handle: Action | None = None) -> Tool:
    """Returns the tool that adds, moves, flips and deletes points."""
    changes = (editing.add, editing.move, editing.flip, editing.delete)
    actions = {each.__name__: act(each, revision=points.origin) for each in changes}
    return {
        "name": "editor",
        "classes": shortened(points.class_names, 14),
        "tints": [colour.faded(1) for colour in class_colours(points.class_names)],
        "handle": handle,
        **actions,
    }


def classless_editor(points: Points, through: Action | None = None) -> Tool:
    """Returns the editor tool with no class to choose or flip.

    `through` is an action that takes each `edit`.
    """
    edits = {name: through | {"edit": name} for name in ("add", "move", "delete") if through}
    return editor(points) | {"classes": [], "flip": None, **edits}


def picker(role: str, action: Action) -> Tool:
    """Gives the tool that sends the number of the clicked point in a trace, or moves a `handle`."""
    return {"name": "picker", "role": role, "handle" if role == "handle" else "pick": action}


def cells(actions: Sequence[Action]) -> Tool:
    """Returns the tool that sends the action of the nearest `cell`."""
    return {"name": "picker", "role": "cell", "cells": actions}


def player(frames: Sequence[dict[str, Any] | None], start: int, milliseconds: int) -> Tool:
    """Returns the tool that plays frames.

    Each has a caption, and traces that go on top of the figure's own.
    """
    return {"name": "player", "frames": frames, "start": start, "milliseconds": milliseconds}


def raiser(rises: bool) -> Tool:
    """Returns the tool that lifts the points from the flat plane.

    It does so at once if `rises` is true.
    """
    return {"name": "raiser", "rises": rises}
