"""Drawing a figure so that its zoom and camera survive a change of its content."""

import base64
from typing import Any

import numpy as np

from svm_core.analysis.grid import Box
from svm_ui import session
from svm_ui.canvas import channel
from svm_ui.canvas.component import mount
from svm_ui.figures.theme import Figure

Drawing = dict[str, Any]

FULL_HEIGHT = "clamp(340px, calc(100vh - 200px), 1100px)"

_PACK_FROM = 4000  # longer arrays travel as bytes, which is far quicker than decimal text


def drawing(
    figure: Figure, description: str, *, height: str = FULL_HEIGHT, **behaviour: object
) -> Drawing:
    """`description` is read out by screen readers; `behaviour` goes to figure.js as it is."""
    shown = {"figure": figure, "description": description, "height": height, **behaviour}
    plain: Drawing = _plain(shown)
    return plain | {"midGesture": session.visit().mid_gesture}


def draw(
    key: str,
    figure: Figure,
    description: str,
    *,
    listener: session.Listener | None = None,
    **more: Any,
) -> None:
    show(key, drawing(figure, description, **more), listener)


def show(key: str, shown: Drawing, listener: session.Listener | None = None) -> None:
    def on_operation(visit: session.Visit, operation: dict[str, Any]) -> None:
        if operation.get("action") == "view":
            box = Box(*(channel.number(operation, side) for side in Box.__annotations__))
            if box.width > 0 and box.height > 0:
                visit.viewports[key] = (str(operation.get("revision")), box)
        elif listener:
            listener(visit, operation)

    channel.listen(key, on_operation)
    mount("figure", key, shown)


def viewport(key: str, revision: str) -> Box | None:
    """What the browser last said it shows, if that was not within the shaded area."""
    seen_revision, box = session.visit().viewports.get(key, ("", None))
    return box if seen_revision == revision else None


def _plain(value: Any) -> Any:
    """The value as JSON, which has no arrays and no NaN."""
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, np.ndarray):
        if value.size >= _PACK_FROM:
            packed = base64.b64encode(value.astype("<f8").tobytes()).decode()
            return {"packed": packed, "shape": value.shape}
        finite = np.isfinite(value)
        return (value if finite.all() else np.where(finite, value, np.array(None))).tolist()
    if isinstance(value, float):
        return float(value) if np.isfinite(value) else None
    return value.item() if isinstance(value, np.generic) else value
