"""One page of HTML about a model, for someone who has not seen the app. It runs nothing."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

from svm_ui.figures.digits import short

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_MOST_RANKED = 12
_STYLE = """body { max-width: 46rem; margin: 2rem auto; font: 14px/1.4 sans-serif; }
h1 { font-size: 1.5rem; } h2 { margin: 1.2rem 0 0.3rem; font-size: 1.05rem; }
table { border-collapse: collapse; }
td { padding: 0.1rem 1.2rem 0.1rem 0; overflow-wrap: anywhere; }
td:first-child { color: #556; }
.verdict { padding: 0.7rem 1rem; background: #eeecfb; font-size: 1.1rem; }"""


def report(
    title: str,
    result: "Evaluation",
    facts: Iterable[Sequence[object]],
    ranked: Sequence[tuple[str, float]],
) -> bytes:
    names, top = result.study.class_names, max((size for _, size in ranked), default=0) or 1
    confusion = [
        ["true \\ predicted", *names],
        *([name, *row] for name, row in zip(names, result.confusion.tolist(), strict=True)),
    ]
    bars = [
        (name, short(size), "▇" * round(20 * size / top)) for name, size in ranked[:_MOST_RANKED]
    ]
    sections = {
        "The model and its scores": facts,
        "Test rows" if result.is_tested else "Training rows": confusion,
        "Features, by how much they move the decision value": bars,
        "What was done with the data": [[note] for note in result.study.notes],
    }
    body = "".join(f"<h2>{name}</h2>{_table(rows)}" for name, rows in sections.items() if rows)
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{_STYLE}</style><h1>{escape(title)}</h1>"
        f'<p class="verdict">{escape(str(result.verdict))}</p>{body}</html>'
    ).encode()


def _table(rows: Iterable[Sequence[object]]) -> str:
    lines = ("".join(f"<td>{escape(str(cell))}</td>" for cell in row) for row in rows)
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"
