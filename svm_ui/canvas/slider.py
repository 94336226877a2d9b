"""A slider that reports while it is held, with a box to type its value in."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from svm_ui import session
from svm_ui.canvas import channel
from svm_ui.canvas.component import mount
from svm_ui.settings import Settings


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    step: float  # of the value, or of its logarithm to base 10
    log: bool = False
    whole: bool = False


def slider(
    key: str,
    label: str,
    value: float,
    scale: Scale,
    change: Callable[[Settings, Any], Settings],
    *,
    live: bool = True,
    reciprocal: str = "",
) -> None:
    """`reciprocal` names 1/value, to show beside it. Unless `live`, it reports on release."""

    def listener(visit: session.Visit, operation: dict[str, Any]) -> None:
        picked = min(max(channel.number(operation, "value"), scale.low), scale.high)
        visit.change(change(visit.settings, round(picked) if scale.whole else picked))

    channel.listen(key, listener)
    shown = {"label": label, "value": value, "live": live, "reciprocal": reciprocal}
    mount("slider", key, shown | asdict(scale))
