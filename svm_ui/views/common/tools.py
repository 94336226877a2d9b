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
    """A sentence that asks for a click or a drag, to append where a plot still has its tool."""
    return "" if settings.screen.is_reel else f" {sentence}"


def editor(points: Points, handle: Action | None = None) -> Tool:
    """Adds, moves, flips and deletes points."""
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
    """With no class to choose or flip. `through` is an action that takes each `edit`."""
    edits = {name: through | {"edit": name} for name in ("add", "move", "delete") if through}
    return editor(points) | {"classes": [], "flip": None, **edits}


def picker(role: str, action: Action) -> Tool:
    """Sends the number of the trace's point that is clicked, or moves a `handle`."""
    return {"name": "picker", "role": role, "handle" if role == "handle" else "pick": action}


def cells(actions: Sequence[Action]) -> Tool:
    """Sends the action of the nearest `cell`."""
    return {"name": "picker", "role": "cell", "cells": actions}


def player(frames: Sequence[dict[str, Any] | None], start: int, milliseconds: int) -> Tool:
    """Each frame has a caption, and traces that go on top of the figure's own."""
    return {"name": "player", "frames": frames, "start": start, "milliseconds": milliseconds}


def raiser(rises: bool) -> Tool:
    """Lifts the points from the flat plane, at once if `rises`."""
    return {"name": "raiser", "rises": rises}
