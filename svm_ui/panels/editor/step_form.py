"""The form for one step: its words, its question, and what it shows by the picture."""

from collections.abc import Callable
from functools import partial

from svm_core.errors import DataError
from svm_ui.actions import Action, act, authoring, writing
from svm_ui.lessons.archive import MAX_BYTES
from svm_ui.lessons.catalogue import settings_at, view_of
from svm_ui.lessons.mistakes import in_the_picture
from svm_ui.lessons.questions import target_of
from svm_ui.lessons.revising import with_view
from svm_ui.lessons.steps import panel_of
from svm_ui.lessons.unfinished import gaps
from svm_ui.pages import ON_REQUEST
from svm_ui.parts import (
    Button,
    Choice,
    Fold,
    Part,
    Switch,
    Text,
    Uploader,
    Writing,
    bar,
    caption,
    column,
    group,
)
from svm_ui.settings import Settings
from svm_ui.settings.course import Step
from svm_ui.settings.manuscript import Manuscript

Acting = Callable[..., Action]  # `act`, with the step's place filled in

_SHOWN = "editor shown"
_MOST_CHOICES = 8


def step_form(settings: Settings, manuscript: Manuscript) -> Part:
    lesson, index = manuscript.at
    lessons = [
        (at, f"{at + 1}. {each.title}", act(authoring.edit_step, lesson=at, step=0))
        for at, each in enumerate(manuscript.course.lessons)
    ]
    choice = Choice("Lesson being edited", lessons, lesson, style="select bare")
    if (step := manuscript.step) is None:
        return group("column step-form", choice)
    here = partial(act, lesson=lesson, step=index)
    return group(
        "column step-form",
        len(lessons) > 1 and choice,
        _outline(manuscript, step, here),
        # Another step gets new boxes, so that the browser's own undo cannot mix their texts.
        group("column", *_boxes(settings, manuscript, step, here), key=f"{lesson} {index}"),
    )


def picture_tools(settings: Settings, manuscript: Manuscript, step: Step) -> Part:
    """Builds the picture's toolbar.

    It keeps its height, so that the picture does not jump while it is used.
    """
    here, panel = partial(act, lesson=manuscript.at[0], step=manuscript.at[1]), panel_of(step)
    retaking: list[Part] = [caption("Below is what students see. You can change the picture here.")]
    if (mistake := next(in_the_picture(step), "")) or _is_changed(settings, manuscript, panel):
        retaking = [
            caption(mistake or "The picture has changed."),
            Button("Retake the step", here(authoring.retake_step, panel=panel), style="primary"),
            Button("Put it back", here(authoring.edit_step)),
        ]
    ticks = _ticks(settings, step, here) if _SHOWN in settings.screen.unfolded else None
    return group("bar offer", Fold("Numbers and controls", ticks, "floating", _SHOWN), *retaking)


def _is_changed(settings: Settings, manuscript: Manuscript, panel: str) -> bool:
    start = settings_at(settings.lesson)
    try:
        return with_view(manuscript, settings, panel) != with_view(manuscript, start, panel)
    except DataError:  # too much for a step, which retaking it says
        return True


def _outline(manuscript: Manuscript, step: Step, here: Acting) -> Part:
    (lesson, index), course = manuscript.at, manuscript.course
    steps = manuscript.lesson.steps
    numbers = [
        (at, str(at + 1), act(authoring.edit_step, lesson=lesson, step=at))
        for at in range(len(steps))
    ]
    is_first = manuscript.at == (0, 0)
    is_last = manuscript.at == (len(course.lessons) - 1, len(steps) - 1)
    add = act(authoring.add_step, panel=panel_of(step))
    return group(
        "bar apart",
        group(
            "bar signs",
            Choice("Step", numbers, index, style="pills bare"),
            Button("+", add, style="sign", help="Add this picture as a new step"),
        ),
        group(
            "bar signs",
            Button(
                "←",
                None if is_first else here(authoring.move_step, by=-1),
                style="sign",
                help="Move the step earlier",
            ),
            Button(
                "→",
                None if is_last else here(authoring.move_step, by=1),
                style="sign",
                help="Move the step later",
            ),
            Button("×", here(authoring.delete_step), style="sign", help="Delete the step"),
        ),
    )


def _boxes(settings: Settings, manuscript: Manuscript, step: Step, here: Acting) -> list[Part]:
    lacking = gaps(step, manuscript.course)
    kind = writing.question_of(step, settings.lesson.asking)
    if kind == writing.NUMBER and not step.number:
        lacking["number"] = "Without a number, this stays an open question."

    def box(label: str, name: str, lines: int = 1, hint: str = "") -> Part:
        action, remark = here(writing.write_step, name=name), lacking.get(name, "")
        return Writing(label, getattr(step, name), action, lines=lines, hint=hint, remark=remark)

    kinds = list(writing.QUESTIONS.items())
    boxes = [
        box("Title", "title"),
        box("Text", "text", 4, "What is there to see? **Bold**, lists and $x^2$ work here."),
        bar(Uploader("Add an image", here(writing.add_image), MAX_BYTES, "quiet")),
        Choice("Kind of question", kinds, kind, here(writing.choose_question), "tabs"),
    ]
    if kind == writing.NONE:
        return boxes
    boxes.append(box("Question", "predict", 2, "What should students predict, and then try?"))
    if kind == writing.NUMBER:
        boxes.append(box("Right number, with any tolerance", "number", hint="1.85 +- 0.05"))
        boxes.append(caption("" if "number" in lacking else _accepted(step, settings)))
    if kind == writing.CHOICES:
        boxes.append(_choices(step, here, lacking.get("choices", "")))
    if kind == writing.GOAL:
        boxes.append(
            box("Goal, in the numbers by the picture", "goal", hint="errors = 0 and test < 8%")
        )
    if step.number or step.choices or step.goal or step.hint:
        boxes.append(box("Hint, if you like", "hint", hint="It comes after a wrong try"))
    return [*boxes, box("Answer", "answer", 2, "What happens, and why")]


def _accepted(step: Step, settings: Settings) -> str:
    target = target_of(step.number, settings.say)
    low, high = (target.value + sign * target.tolerance for sign in (-1, 1))
    return f"From {low:.10g} to {high:.10g}{'%' if target.is_percent else ''} counts as right."


def _choices(step: Step, here: Acting, remark: str) -> Part:
    rows = [
        group(
            "bar unbroken option",
            Writing(
                f"Choice {at + 1}",
                text,
                here(writing.write_choice, index=at),
                hint=f"Choice {at + 1}",
                style="bare",
            ),
            Switch(f"{at + 1} is right", is_right, here(writing.mark_choice, index=at)),
            Button(
                "×",
                here(writing.write_choice, index=at),
                style="sign",
                help=f"Delete choice {at + 1}",
            ),
        )
        for at, (text, is_right) in enumerate(step.choices)
    ]
    add = here(writing.write_choice, index=len(rows), value="")
    more = Button("Add a choice", add if len(rows) < _MOST_CHOICES else None, style="quiet")
    reasons = (
        Writing(f"Why {at + 1} is wrong", step.reason(at), here(writing.write_reason, index=at))
        for at, (_, is_right) in enumerate(step.choices)
        if not is_right
    )
    why = Fold("Say why a choice is wrong", column(*reasons), "more", starts_open=any(step.reasons))
    return column(*rows, bar(more, Text(remark, "remark")), why)


def _ticks(settings: Settings, step: Step, here: Acting) -> Part:
    offered = view_of("lessons", settings).offers
    if not offered:
        return caption("This view has none that can be hidden.")
    ticked = tuple(
        name
        for name in offered
        if (name not in ON_REQUEST if step.shown is None else name in step.shown)
    )
    choose = here(writing.choose_shown, offered=list(offered))
    return Choice("Shown in this step", list(offered.items()), ticked, choose, "list")
