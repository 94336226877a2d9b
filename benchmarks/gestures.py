"""Time the server's side of a gesture, from cold and from the frame before. Prints Markdown."""

from collections.abc import Callable
from dataclasses import replace
from secrets import token_hex
from statistics import median
from time import thread_time

import numpy as np
from threadpoolctl import threadpool_limits

from svm_ui import compute, views
from svm_ui.encoding import encode
from svm_ui.settings import Settings
from svm_ui.settings.edits import Edits, Placed
from svm_ui.settings.link import from_link

FRAMES = 40
MOONS = {
    "v": "1",
    "data": "moons",
    "n": "200",
    "noise": "0.7",
    "kernelised": "1",
    "kernel": "rbf(gamma=1)",
}
Move = Callable[[Settings, float], Settings]  # takes the share of the gesture that is done


def drag(settings: Settings, done: float) -> Settings:
    edits = Edits((Placed(1, 2 * done - 1, 1 - 1.5 * done, 1),))
    curve = replace(settings.curve, source="wave", size=200, edits=edits)
    return replace(settings.with_data(edits=edits), curve=curve)


MOVES: dict[str, Move] = {
    "drag": drag,
    "λ": lambda settings, done: settings.with_model(lam=10 ** (1 - 2 * done)),
    "γ": lambda settings, done: settings.with_model(kernel=f"rbf(gamma={10 ** (2 * done - 1)})"),
    "noise": lambda settings, done: settings.with_data(noise=0.2 + 0.4 * done),
    "ν": lambda settings, done: replace(
        settings, relatives=replace(settings.relatives, nu=0.4 + 0.3 * done)
    ),
}
GESTURES = [
    *(("playground", move) for move in ("drag", "λ", "γ", "noise")),
    ("nu", "drag"),
    ("nu", "ν"),
    ("losses", "drag"),
    ("losses", "λ"),
    ("regression", "drag"),
    ("one-class", "drag"),
]


def milliseconds(view: str, move: Move, *, is_warm: bool) -> float:
    """Returns the processor time of the median frame, in milliseconds."""
    page, name, times = "playground" if view == "playground" else "relatives", token_hex(), []
    settings = from_link(MOONS | {"relatives": view})
    settings = replace(settings, screen=replace(settings.screen, is_held=True))
    encode(views.draw(page, settings))
    for done in np.linspace(0, 1, FRAMES).tolist():
        start = thread_time()
        with compute.gesture(name if is_warm else token_hex()):
            encode(views.draw(page, move(settings, done)))
        times.append(thread_time() - start)
    return 1000 * median(times)


def main() -> None:
    print(
        "| View | Gesture | From cold, ms | From the frame before, ms | Ratio |\n"
        + "|---" * 5
        + "|"
    )
    for view, move in GESTURES:
        cold, warm = (milliseconds(view, MOVES[move], is_warm=each) for each in (False, True))
        print(f"| {view} | {move} | {cold:.1f} | {warm:.1f} | {warm / cold:.2f} |", flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
