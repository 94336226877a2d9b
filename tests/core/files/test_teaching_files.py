"""Made-up values in the layouts of well-known teaching files."""

import random

import pytest

from svm_core.files.reading import read_dataset

ROWS = 120


def values(chance, row):
    """`r` is real, `n` whole, `d` a digit, `b` 0 or 1, and `k` one of three classes."""
    return {
        "r": [f"{chance.uniform(0, 30):.3f}" for _ in range(9)],
        "n": [chance.randint(20, 90) for _ in range(9)],
        "d": [chance.choice([1, 1, 1, 1, 2, 3, 4, 5, 8, 10]) for _ in range(9)],
        "b": [chance.randint(0, 1) for _ in range(3)],
        "row": row + 1,
        "code": chance.randint(800_000, 9_000_000),
        "k": 1 + 3 * row // ROWS,
        "word": chance.choice("MB"),
        "sex": chance.choice(["male", "female"]),
        "gap": "?" if row % 17 == 3 else chance.randint(1, 10),
        "age": "" if row % 5 == 2 else chance.randint(1, 70),
        "tab": "\t" * (1 + (row % 19 == 4)),
    }


# The header, a row, the label, and the features. Columns without a name go by their number.
LAYOUTS = {
    "wdbc": ("", "{code},{word},{r[0]},{r[1]},{r[2]}", 2, [3, 4, 5]),
    "wisconsin": ("", "{code},{d[0]},{d[1]},{gap},{d[2]},{k}", 6, [2, 3, 4, 5]),
    "haberman": ("", "{n[0]},6{b[1]},{d[0]},{b[0]}", 4, [1, 2, 3]),
    "wine": ("", "{k},{r[0]},{r[1]},{n[0]}{d[0]}", 1, [2, 3, 4]),
    "glass": ("", "{row},{r[0]},{r[1]},{k}", 4, [2, 3]),
    "seeds": ("", "{r[0]}\t{r[1]}{tab}{r[2]}\t{k}", 4, [1, 2, 3]),
    "sonar": ("", "0.0{n[0]}0,0.{n[1]}00,{word}", 3, [1, 2]),
    "ionosphere": ("", "{b[0]},0,{r[0]},-{r[1]},{word}", 5, [1, 3, 4]),
    "pima": ("", "{d[0]},1{n[0]},{r[0]},{n[1]},{b[0]}", 5, [1, 2, 3, 4]),
    "ecoli": ("", "A{code}_ECOLI   {r[0]}  {r[1]}   {word}", 4, [2, 3]),
    "adult": ("|1x3 Cross validator\n", "{n[0]}, State-gov, {gap}, {sex}, <={b[0]}K.", 5, [1, 3]),
    "titanic": (
        "PassengerId,Survived,Pclass,Name,Sex,Age,Fare,Cabin,Embarked\n",
        '{row},{b[0]},{k},"Doe, Mr. ""J{code}""",{sex},{age},{r[0]},,{word}',
        "Survived",
        ["Pclass", "Age", "Fare"],
    ),
    "kaggle cancer": (
        '"id","diagnosis","radius","texture",\n',
        "{code},{word},{r[0]},{r[1]}",
        "diagnosis",
        ["radius", "texture"],
    ),
    "adverts": (
        "User ID,Gender,Age,Salary,Purchased\n",
        "{code},{sex},{n[0]},{n[1]}000,{b[0]}",
        "Purchased",
        ["Age", "Salary"],
    ),
    "R": ('"","u","v","type"\n', '"{row}",{r[0]},{r[1]},"{word}"', "type", ["u", "v"]),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_the_label_and_the_features_are_guessed(name):
    header, row, label, features = LAYOUTS[name]
    chance = random.Random(name)
    text = header + "\n".join(row.format(**values(chance, number)) for number in range(ROWS))
    data = read_dataset(text.encode())
    names = [key if isinstance(key, str) else f"column {key}" for key in (label, *features)]
    assert [data.label_name, *data.feature_names] == names
    assert len(data.y) >= 0.8 * ROWS
    assert not any("read as two" in note for note in data.notes)
