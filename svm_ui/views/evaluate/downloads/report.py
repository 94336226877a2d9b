"""One page of HTML about a model, for someone who has not seen the app. It runs nothing."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

from svm_ui.figures.digits import short
from svm_ui.parts import Plot
from svm_ui.views.common.opening import on_paper

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_MOST_RANKED = 12
_WORDS = {
    "SVM": "A support vector machine. It separates the classes with as wide a band as it can.",
    "Kernel": "How the model compares two rows. The linear one gives a straight boundary.",
    "λ or C": "How mistakes are traded for a wider band. C is 1/λ, and a large C allows few.",
    "Held out": "Rows that the model did not learn from. They show how it does on new ones.",
    "95% interval": "The range of true scores that could well have given the measured one.",
    "Balanced accuracy": "The mean, over the classes, of the share of each that is found.",
    "Majority baseline": "The best accuracy that giving the same answer to every row can have.",
    "Decision value f": "The number whose sign decides between two classes.",
    "Support vectors": "The training rows that the boundary rests on.",
    "Duality gap": "How far the fit can be from the best possible one. Near 0, it is exact.",
}
_STYLE = """body { max-width: 46rem; margin: 2rem auto; font: 14px/1.4 sans-serif; }
h1 { font-size: 1.5rem; } h2 { margin: 1.2rem 0 0.3rem; font-size: 1.05rem; }
table { border-collapse: collapse; }
td { padding: 0.1rem 1.2rem 0.1rem 0; overflow-wrap: anywhere; }
figure { margin: 1.2rem 0; break-inside: avoid; } figure > svg { max-width: 100%; height: auto; }
td:first-child { color: #556; }
.verdict { padding: 0.7rem 1rem; background: #eeecfb; font-size: 1.1rem; }"""


def report(
    title: str,
    result: "Evaluation",
    facts: Iterable[Sequence[object]],
    ranked: Sequence[tuple[str, float]],
    figures: Sequence[tuple[Plot, str]],
) -> bytes:
    """Each of `figures` comes with its caption."""
    names, top = result.study.class_names, max((size for _, size in ranked), default=0) or 1
    confusion = [
        ["", *(f"predicted {name}" for name in names)],
        *(
            [f"truly {name}", *row]
            for name, row in zip(names, result.confusion.tolist(), strict=True)
        ),
    ]
    bars = [
        (name, short(size), "▇" * round(20 * size / top)) for name, size in ranked[:_MOST_RANKED]
    ]
    sections = {
        "The model and its scores": facts,
        f"{'Test' if result.is_tested else 'Training'} rows by class": confusion,
        "Features, by how much they move the decision value": bars,
        "What was done with the data": [[note] for note in result.study.remarks],
        "The words in this report": _WORDS.items(),
    }
    first, *others = (f"<h2>{name}</h2>{_table(rows)}" for name, rows in sections.items() if rows)
    drawn = (
        f"<figure>{on_paper(plot, plot.key)}<figcaption>{escape(caption)}</figcaption></figure>"
        for plot, caption in figures
    )
    body = "".join([first, *drawn, *others])
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{_STYLE}</style><h1>{escape(title)}</h1>"
        f'<p class="verdict">{escape(str(result.verdict))}</p>{body}</html>'
    ).encode()


def _table(rows: Iterable[Sequence[object]]) -> str:
    lines = ("".join(f"<td>{escape(str(cell))}</td>" for cell in row) for row in rows)
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"
