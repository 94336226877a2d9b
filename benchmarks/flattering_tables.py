"""Makes tables whose labels are coin flips, in the ways that let a careless score look good."""

import io
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd


@dataclass
class Case:
    """`whose` says which of the independent originals each row is a copy of."""

    random: np.random.Generator
    table: Any
    whose: Any
    features: list[str]
    other: dict[str, Any] = field(default_factory=dict)  # a table to "test" on or to "predict"


def coin_flips(seed: int, originals: int = 60, width: int = 30) -> Case:
    random, names = np.random.default_rng(seed), [f"m{i}" for i in range(width)]
    table = pd.DataFrame(random.normal(size=(originals, width)).round(3), columns=names)
    table["class"] = random.choice(["ill", "well"], originals)
    return Case(random, table, np.arange(originals), names)


def _take(case: Case, rows: Any) -> None:
    case.table, case.whose = case.table.iloc[rows].reset_index(drop=True), case.whose[rows]


def _copy(case: Case) -> None:
    if len(set(case.whose)) == len(case.whose):
        counts = case.random.integers(2, 7, len(case.whose))
        _take(case, np.repeat(np.arange(len(counts)), counts))


def jitter(case: Case, size: float = 0.03) -> None:
    _copy(case)
    noise = size * case.random.normal(size=case.table[case.features].shape)
    case.table[case.features] = (case.table[case.features] + noise).round(3)


def patients(case: Case, name: str = "patient", form: str = "P{:03}") -> None:
    jitter(case, 0.7)
    case.table.insert(0, name, [form.format(each) for each in case.whose])


def visits(case: Case) -> None:
    _copy(case)
    case.table.insert(0, "visit", pd.Series(case.whose).groupby(case.whose).cumcount() + 1)


def dates(case: Case) -> None:
    _copy(case)
    case.table.insert(0, "seen", case.random.integers(45_000, 46_000, len(case.whose)))


def rising(case: Case, name: str = "timestamp") -> None:
    _take(case, np.argsort(case.table["class"].to_numpy(), kind="stable"))
    case.table.insert(1, name, 10_000 + case.random.integers(1, 60, len(case.whose)).cumsum())


def binary(case: Case, width: int = 7) -> None:
    case.table = case.table.drop(columns=case.features[width:])
    case.features = case.features[:width]
    case.table[case.features] = (case.table[case.features] > 0).astype(int)
    _copy(case)


def narrow(case: Case) -> None:
    case.table, case.features = case.table.drop(columns=case.features[3:]), case.features[:3]


def shuffled(case: Case) -> None:
    _take(case, case.random.permutation(len(case.whose)))


def coded(case: Case) -> None:
    case.table.insert(0, "state", (case.table["class"] == "ill") * 3 + 1)


def batches(case: Case) -> None:
    days = (case.table["class"] == "ill") * 10 + case.random.integers(1, 4, len(case.whose))
    case.table.insert(0, "date", [f"2024-03-{day:02}" for day in days])


def again(case: Case, role: str = "test", decimals: int = 3, share: float = 1) -> None:
    case.other[role] = case.table.round(decimals).sample(frac=share, random_state=0)


def halved(case: Case) -> None:
    """Splits the rows into two files at random, as if they were independent."""
    is_test = case.random.random(len(case.whose)) < 0.4
    case.other["test"] = case.table[is_test]
    _take(case, np.flatnonzero(~is_test))


def to_csv(table: Any) -> bytes:
    table.to_csv(file := io.BytesIO(), index=False)
    return file.getvalue()


ROUTES: dict[str, list[Callable[[Case], None]]] = {
    "Independent rows": [],
    "Patients, with ids": [patients],
    "Patients, with numbers under another name": [lambda c: patients(c, "who", "{}"), shuffled],
    "Jittered copies": [jitter, shuffled],
    "Jittered copies, three features": [narrow, lambda case: jitter(case, 0.01), shuffled],
    "Copies with a visit number": [visits],
    "Copies with a visit number, three features": [narrow, visits],
    "Copies with a date": [dates, shuffled],
    "Sorted, with a timestamp": [rising],
    "Sorted, with a rising patient": [narrow, lambda case: rising(case, "patient")],
    "Sorted, with an unnamed counter": [narrow, lambda case: rising(case, "k")],
    "The test file is the training file": [again],
    "The test file is a rounded copy": [lambda case: again(case, decimals=1)],
    "The test file is a rounded half": [narrow, lambda case: again(case, decimals=1, share=0.5)],
    "Predict is given the training rows": [lambda case: again(case, "predict")],
    "Repeated binary rows": [binary, shuffled],
    "The label's code": [coded],
    "Each class has its own dates": [narrow, batches],
    "Jitter, a visit and a date": [jitter, visits, dates],
    "Jitter, sorted with a timestamp": [jitter, rising],
    "Patients, sorted with a timestamp": [patients, rising],
    "Patients in both files": [patients, halved],
    "Jittered copies in both files": [jitter, halved],
    "Binary rows with a visit number": [lambda case: binary(case, 20), visits],
    "Binary rows, tested on themselves": [binary, again],
}


def made(route: str, seed: int) -> Case:
    case = coin_flips(seed)
    for step in ROUTES[route]:
        step(case)
    return case
