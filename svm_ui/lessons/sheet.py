"""Exercises to print, two to a page, with no answer in the file."""

from svm_core.datasets.exercises import exercise
from svm_core.datasets.textbook import Problem
from svm_ui.figures.drawing.fixed import NAMESPACE
from svm_ui.lessons.marking import statement
from svm_ui.settings.notation import Notation
from svm_ui.settings.values import MAX_SEED

_STYLE = """body { font: 11pt sans-serif; margin: 0 auto; max-width: 180mm; }
section { display: flex; gap: 8mm; height: 115mm; padding-top: 6mm; break-inside: avoid; }
section > div { flex: 1; } svg { width: 80mm; height: 95mm; } h2 { margin: 0; }
table { border-collapse: collapse; } td, th { border: 1px solid #999; padding: 1mm 2mm; }
td { text-align: right; } p.blank { border-bottom: 1px dotted #999; margin: 6mm 0 0; }"""
_CELL = 24  # the units of the picture in one of the plane


def seeds_from(first: int, count: int) -> range:
    return range(first, min(first + count, MAX_SEED + 1))


def sheet_html(seeds: range, say: Notation, kind: str = "hard") -> bytes:
    sections = "\n".join(_section(exercise(seed, kind), say) for seed in seeds)
    head = f'<meta charset="utf-8"><title>SVM exercises</title><style>{_STYLE}</style>'
    return f'<!doctype html><html lang="en">{head}\n{sections}</html>'.encode()


def table_of(problem: Problem) -> str:
    numbers = range(1, len(problem.rows) + 1)
    rows = zip(("#", "x₁", "x₂", "y"), (numbers, *zip(*problem.rows, strict=True)), strict=True)
    table = "".join(f"<tr><th>{name}" + "".join(f"<td>{v}" for v in cells) for name, cells in rows)
    return f'<table cellpadding="6">{table.replace("-", "−")}</table>'


def _section(problem: Problem, say: Notation) -> str:
    answer = problem.answers[0]
    asked = ["Name:", *["θ =", "Support vectors:"] * bool(answer.theta), "θ₀ =", "α ="]
    blanks = "".join(f'<p class="blank">{say(each)}</p>' for each in asked)
    return (
        f"<section><div><h2>{problem.title}</h2><p>{say(statement(answer))}</p>"
        f"{table_of(problem)}{blanks}</div>{picture_of(problem)}</section>"
    )


def picture_of(problem: Problem) -> str:
    """Draws the problem's points on squared paper, with class +1 filled."""
    xs, ys, _ = zip(*problem.rows, strict=True)
    across, up = range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2)
    left, right, top, bottom = (_CELL * v for v in (across[0], across[-1], -up[-1], -up[0]))
    squares = "".join(f"M{_CELL * x} {top}V{bottom}" for x in across) + "".join(
        f"M{left} {-_CELL * y}H{right}" for y in up
    )
    labels = [
        *((_CELL * x, bottom + 13, f"{x}") for x in across),
        *((left - 11, 3 - _CELL * y, f"{y}") for y in up),
        *((_CELL * x + 11, -_CELL * y - 5, f"#{n}") for n, (x, y, _) in enumerate(problem.rows, 1)),
    ]
    texts = (f'<text x="{x}" y="{y}">{text.replace("-", "−")}</text>' for x, y, text in labels)
    dots = (
        f'<circle cx="{_CELL * x}" cy="{-_CELL * y}" r="3.5" stroke="#000" '
        f'fill="{"#000" if sign > 0 else "#fff"}"/>'
        for x, y, sign in problem.rows
    )
    frame = f"{left - 22} {top - 6} {right - left + 32} {bottom - top + 24}"
    return (
        f'<svg xmlns="{NAMESPACE}" width="340" viewBox="{frame}" style="background:#fff" '
        'font-size="8" text-anchor="middle" '
        f'preserveAspectRatio="xMidYMin"><path d="{squares}" stroke="#ccc" stroke-width="0.6"/>'
        f"{''.join(dots)}{''.join(texts)}</svg>"
    )
