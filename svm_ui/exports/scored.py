"""A scored model as files to take away. Rows are known by their line in the user's file."""

import io
import zipfile
from collections.abc import Iterator
from typing import TYPE_CHECKING

from svm_core.model import Role
from svm_ui.exports.spreadsheet import columns_csv, to_csv
from svm_ui.settings.notation import Notation

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

# Users' text is only ever in data.csv. The script finds columns by position.
_SCRIPT = '''"""Fit and score the model again. Made by SVM Playground, export format 1."""

from pathlib import Path

import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.metrics import accuracy_score, balanced_accuracy_score, confusion_matrix
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from svm_core.estimator import SVMClassifier

# Its columns are the line, held out or not, the class's number and name, and then the features.
cells = pd.read_csv(Path(__file__).with_name("data.csv"), dtype=str, na_filter=False).to_numpy()
held, y, X = cells[:, 1] == "1", cells[:, 2].astype(int), cells[:, 4:]
numbers, categories = list(range({numbers})), list(range({numbers}, X.shape[1]))
X[:, numbers] = X[:, numbers].astype(float)

prepare = make_column_transformer(
    (StandardScaler(with_mean={standardise}, with_std={standardise}), numbers),
    (OneHotEncoder(handle_unknown="ignore", sparse_output=False), categories),
)
svm = SVMClassifier(kernel={kernel!r}, {knob}, class_weight={class_weight!r})
model = make_pipeline(prepare, svm).fit(X[~held], y[~held])

predicted = model.predict(X[held])
print("support vectors:", len(svm.support_))
print(f"accuracy: {{accuracy_score(y[held], predicted):.6f}}")
print(f"balanced accuracy: {{balanced_accuracy_score(y[held], predicted):.6f}}")
print("confusion:", confusion_matrix(y[held], predicted, labels=range({classes})).tolist())
'''


def script(result: "Evaluation", say: Notation) -> str:
    learner, study = result.learner, result.study
    return _SCRIPT.format(
        numbers=sum(not feature.categories for feature in study.features),
        standardise=learner.standardise,
        kernel=str(learner.kernel),
        knob=f"C={1 / learner.lam!r}" if say.uses_c and learner.lam else f"lam={learner.lam!r}",
        class_weight="balanced" if learner.balanced else None,
        classes=len(study.class_names),
    )


def script_with_data(result: "Evaluation", say: Notation) -> bytes:
    study = result.study
    header = ["line", "held out", "class number", "class", *(each.name for each in study.features)]
    rows = (
        [
            line,
            int(held),
            y,
            study.class_names[y],
            *(f.shown(v) for f, v in zip(study.features, x, strict=True)),
        ]
        for line, held, y, x in zip(study.lines, result.is_held, study.y, study.X, strict=True)
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("reproduce.py", script(result, say))
        archive.writestr("data.csv", to_csv(header, rows))
    return file.getvalue()


def predictions_csv(result: "Evaluation") -> bytes:
    study, names = result.study, result.study.class_names
    columns: dict[str, list[object]] = {
        "line": study.lines.tolist(),
        "part": ["held out" if held else "training" for held in result.is_held],
        "class": [names[y] for y in study.y],
        "predicted": [names[y] for y in result.predicted],
    }
    if result.scores.ndim == 1:
        columns["f"] = result.scores.tolist()
    return columns_csv(columns)


def alpha_csv(result: "Evaluation") -> bytes:
    return to_csv(
        ["line", "class -1", "class +1", "y", "alpha", "yf", "slack", "role"], _alpha_rows(result)
    )


def _alpha_rows(result: "Evaluation") -> Iterator[list[object]]:
    study = result.study
    for (pair, model), rows in zip(result.models.items(), result.model_rows, strict=True):
        names = [study.class_names[position] for position in pair]
        facts = (
            study.lines[rows],
            model.signs.astype(int),
            model.alpha,
            model.margins,
            model.slack,
            model.roles,
        )
        for line, *numbers, role in zip(*(column.tolist() for column in facts), strict=True):
            yield [line, *names, *numbers, Role(role).name.lower()]
