"""A textbook problem's known answer, beside the computed one."""

from collections.abc import Sequence

from svm_core.analysis.rounding import zeroed
from svm_core.datasets.textbook import TEXTBOOK, Answer
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import alike
from svm_ui.parts import (
    Part,
    caption,
    table,
)
from svm_ui.settings import Settings
from svm_ui.settings.notation import Notation


def known_answer(settings: Settings, scene: Scene) -> Part | None:
    data, model = settings.data, scene.model
    # In a lesson, it would give the question away.
    if data.source not in TEXTBOOK or (settings.is_compact and settings.lesson.name != "textbook"):
        return None
    answers = TEXTBOOK[data.source].answers
    answer = next((a for a in answers if (a.kernel, a.lam) == (str(scene.kernel), scene.lam)), None)
    if not scene.has_offset or (scene.weights != 1).any():
        return caption("The answer is known only for a model with an offset and equal weights.")
    if answer is None or model is None or data.edits or data.standardise:
        known = "; ".join(_setting(each, scene.say) for each in answers)
        return caption(f"The answer is known for these points as given, with: {known}.")
    parts = {
        "θ": (answer.theta, model.theta),
        "θ₀": ([answer.theta_0], [model.theta_0]),
        "‖θ‖²": ([answer.norm_squared], [model.norm**2]),
        "α": (answer.alpha, model.alpha),
    }
    columns = {
        scene.say(name): _compared(known, list(computed))
        for name, (known, computed) in parts.items()
        if computed is not None
    }
    return table("The known answer", {"": ["Known", "Computed"], **columns})


def _compared(known: Sequence[float] | None, computed: Sequence[float]) -> list[str]:
    shown = alike([*(known or ()), *zeroed(computed)], 6)
    return [", ".join(shown[: -len(computed)]) or "not unique", ", ".join(shown[-len(computed) :])]


def _setting(answer: Answer, say: Notation) -> str:
    return f"{answer.kernel}, " + (
        f"{say.knob} = {say.knob_at(answer.lam):g}" if answer.lam else "hard margin"
    )
