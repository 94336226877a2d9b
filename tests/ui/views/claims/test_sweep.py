"""Every claim on screen is recomputed, over a seeded sweep. `CLAIMS_SWEEP=3000` runs it wide."""

import os
import random
import re

import numpy as np
import pytest

from svm_ui import parts
from svm_ui.pages import PAGES, VIEWS
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.document import with_fields
from svm_ui.settings.edits import Edits, Placed
from tests.ui.driving import Tab
from tests.ui.views.claims.sentences import CLAIMS, GENERAL
from tests.ui.views.claims.truth import KERNELS, Truth

SWEPT = [
    *(name for name in VIEWS if name.partition("/")[0] in PAGES and "evaluate" not in name),
    *("playground", "own line", "lift"),
]


def drawn(chance):
    X = np.random.default_rng(chance.randrange(99)).integers(-3, 6, (7, 2)) * [1, 3]
    rows = np.unique(X, axis=0).tolist()
    placed = (Placed(i + 1, x, y, 1 if i % 3 else -1) for i, (x, y) in enumerate(rows))
    return DataSettings("blank", edits=Edits().placing(placed))


def case(seed):
    chance, view = random.Random(seed), SWEPT[seed % len(SWEPT)]
    pick = chance.choice
    source = pick(["overlap", "xor", "moons", "circles", "line", "four", "xor4", "iris", "blank"])
    data = drawn(chance) if source == "blank" else DataSettings(source, pick([12, 30]), seed=seed)
    page, _, tab = view.replace("own line", "playground").partition("/")
    kernel = "linear" if view == "own line" else pick(list(KERNELS))
    chosen = {
        "standardise": pick([0, 0, 1]),
        "kernelised": kernel != "linear",
        "kernel": kernel,
        "hard": pick([0, 0, 1]),
        "lam": pick([0.1, 1, 2, 30]),
        **pick([{}, {}, {"weighted": 1}, {"ratio": 5}]),
        "origin": pick([0, 0, 0, 1]),
        "wbc": pick([0, 1]),
        "plain": pick([0, 1]),
        "multipliers": pick(["alpha", "a"]),
        "method": pick(["interior", "smo", "pegasos", "perceptron"]),
        PAGES[page].setting: tab,
    }
    if view == "own line":
        chosen |= {"theta": "1" if source == "line" else "1, -1/2", "theta_0": "1/4", "reveal": 1}
    return page, with_fields(Settings(data), chosen)


def statements(view):
    """Yields each sentence, and each number with its label, and whether it must be listed."""
    for text in parts.find(view, parts.Text):
        if text.style not in ("heading", "code"):
            sentences = re.split(
                r"(?<=[^ ]\.) (?=[A-ZΣθφν\d]|w |[αa] )", re.sub(r"^\d\. ", "", text.text)
            )
            yield from ((each.strip(), True) for each in sentences if each.strip())
    for numbers in parts.find(view, parts.Numbers):
        yield from ((f"{name}: {value}; {remark}", False) for name, value, remark in numbers.rows)


@pytest.mark.parametrize("seed", range(int(os.environ.get("CLAIMS_SWEEP", "120"))))
def test_every_claim_is_listed_and_true(seed):
    page, settings = case(seed)
    tab = Tab(page, settings)
    truth = Truth(tab.settings)
    for said, must_be_listed in statements(tab.view):
        found = [
            (match, is_true)
            for pattern, is_true in CLAIMS.items()
            if (match := pattern.search(said))
        ]
        assert found or not must_be_listed or said.startswith(GENERAL), f"UNLISTED {said}"
        for match, is_true in found:
            assert is_true(truth, *match.groups()), f"FALSE {said} {tab.query}"
