"""Fit and score the model again. Made by SVM Playground, export format 2.

Install:  pip install FOLDER, for a clone of SVM Playground; or use its .venv-run
Score:    python reproduce.py
Predict:  python reproduce.py new.csv > predictions.csv

The new file needs a header with the names of the features in data.csv.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.metrics import accuracy_score, balanced_accuracy_score, confusion_matrix
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from svm_core.estimator import SVMClassifier

NUMBERS = 3  # so many features are numbers, and the rest are categories
THRESHOLD = 0.0  # on f, for two classes
REFIT = False  # whether predictions come from a fit to all rows
GAPS = {"", "?", "na", "n/a", "nan", "null"}

prepare = make_column_transformer(
    (
        make_pipeline(
            SimpleImputer(strategy="median", keep_empty_features=True),
            StandardScaler(with_mean=True, with_std=True),
        ),
        slice(NUMBERS),
    ),
    (OneHotEncoder(handle_unknown="ignore", sparse_output=False), slice(NUMBERS, None)),
)
svm = SVMClassifier(kernel='linear', lam=1.0, class_weight=None)
model = make_pipeline(prepare, svm)


def tidy(text):
    """Without case, spare spaces, or the apostrophes that keep a spreadsheet from running text."""
    text = " ".join(text.replace("'", "").casefold().split())
    return "" if text in GAPS else text


def features(cells, decimal="."):
    X = cells.map(tidy).to_numpy(dtype=object, copy=True)
    try:
        numbers = [[float(c.replace(decimal, ".") or "nan") for c in row] for row in X[:, :NUMBERS]]
    except ValueError as error:
        sys.exit(f"A column of numbers holds something else: {error}")
    X[:, :NUMBERS] = numbers
    return X


def predict(X):
    return model.predict(X) if len(names) > 2 else (model.decision_function(X) > THRESHOLD) * 1


# Its columns are the line, held out or not, the class's number and name, and then the features.
cells = pd.read_csv(Path(__file__).with_name("data.csv"), dtype=str, na_filter=False, header=None)
heads, cells = cells.iloc[0, 4:].map(tidy), cells[1:]
held, y, X = (cells[1] == "1").to_numpy(), cells[2].to_numpy(dtype=int), features(cells.iloc[:, 4:])
names = dict(zip(y, cells[3]))

if not sys.argv[1:]:
    model.fit(X[~held], y[~held])
    predicted = predict(X[held])
    print("support vectors:", len(svm.support_))
    print(f"accuracy: {accuracy_score(y[held], predicted):.6f}")
    print(f"balanced accuracy: {balanced_accuracy_score(y[held], predicted):.6f}")
    print("confusion:", confusion_matrix(y[held], predicted, labels=sorted(names)).tolist())
else:
    text = Path(sys.argv[1]).read_text(encoding="utf-8-sig")
    separator = max(",;\t", key=text.partition("\n")[0].count)
    new = pd.read_csv(sys.argv[1], sep=separator, dtype=str, na_filter=False)
    by_name = {tidy(name): name for name in new}
    if absent := [name for name in heads if name not in by_name]:
        sys.exit(f"The file has no column {', '.join(absent)}. Give it the header of data.csv.")
    chosen = new[[by_name[name] for name in heads]].fillna("")
    model.fit(X[~held | REFIT], y[~held | REFIT])
    predicted = [names[each] for each in predict(features(chosen, "," if separator == ";" else "."))]
    is_blank = chosen.map(tidy).eq("").all(axis=1)
    new.insert(new.shape[1], "predicted", np.where(is_blank, "", predicted), allow_duplicates=True)
    new.to_csv(sys.stdout, index=False, lineterminator="\n")
