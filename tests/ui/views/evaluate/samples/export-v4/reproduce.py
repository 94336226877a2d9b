"""Fit and score the model again. Made by SVM Playground, export format 4.

Install:  pip install FOLDER, for a clone of SVM Playground; or use its .venv-run
Score:    python reproduce.py
Predict:  python reproduce.py new.csv > predictions.csv

The new file must be any table that the app reads.
notes.txt says what was done with the data, and names any classes that the model leaves out.
"""

import json
import re
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.metrics import accuracy_score, balanced_accuracy_score, confusion_matrix
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from svm_core import DataError, read_new_rows
from svm_core.estimator import SVMClassifier

ABOUT = json.loads(Path(__file__).with_name("columns.json").read_text(encoding="utf-8"))
NUMBERS = 2  # so many features are numbers, and the rest are categories
COMPONENTS = 0  # that PCA keeps, if there are so many; 0 for no PCA
THRESHOLD = 0.0  # on f, for two classes
REFIT = False  # whether predictions come from a fit to all rows
GAPS = {"", "?", "na", "n/a", "n.a.", "<na>", "nan", "null", "#n/a", "#div/0!", "#value!", "#ref!"}
# A sign, a currency, the number itself, and a unit.
WRITTEN = re.compile(r"([-+]?)([$€£¥₹]|[a-z]{3} )? ?([-+]?[\d.,][\d., ]*?(?:e[-+]?\d+)?) ?([^\d\s.,()-]*)")

prepare = make_column_transformer(
    (
        make_pipeline(
            SimpleImputer(strategy="median", keep_empty_features=True),
            StandardScaler(with_mean=True, with_std=True),
        ),
        list(range(NUMBERS)),
    ),
    (OneHotEncoder(handle_unknown="ignore", sparse_output=False), list(range(NUMBERS, 3))),
)
svm = SVMClassifier(kernel='linear', lam=1.0, class_weight=None)


def fitted(X, y):
    """Every step learns from these rows alone."""
    count = min(COMPONENTS, *prepare.fit_transform(X).shape)
    pca = PCA(count, svd_solver="full") if count else "passthrough"
    return make_pipeline(prepare, pca, svm).fit(X, y)


def tidy(text):
    """Without case, spare spaces, or the apostrophes that keep a spreadsheet from running text."""
    text = " ".join(text.replace("'", "").casefold().split())
    return "" if text in GAPS else text


def number(text, decimal):
    """Its value and its unit, such as $851.50, 1 234,5 kg, 12% or (3). None if it is no number."""
    text = re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", text.replace("−", "-"))
    thousands = "." if decimal == "," else ","
    form = rf"[-+]?(\d*|[1-9]\d{{0,2}}([{thousands} ]\d{{3}})+)([{decimal}]\d*)?(e[-+]?\d+)?"
    if not (found := WRITTEN.fullmatch(text)) or not re.fullmatch(form, found[3]):
        return None
    digits = found[1] + re.sub(f"[{thousands} ]", "", found[3]).replace(",", ".")
    try:
        return float(digits), (found[2] or "") + found[4]
    except ValueError:
        return None


def key(text):
    """2, 2.0 and 2,0 are one category."""
    found = number(text := tidy(text), ".") or number(text, ",")
    return repr(found[0]) if found and not found[1] else text


def features(columns):
    """Takes a list of numbers or of texts for each feature. A category's exact spelling counts first."""
    for place, known in enumerate(ABOUT["categories"], NUMBERS):
        spelt = {key(name): name for name in known if key(name)} | {inert(name): name for name in known}
        spelt |= {name: name for name in known}
        columns[place] = [spelt.get(cell, spelt.get(key(cell), key(cell))) for cell in columns[place]]
    return np.array(columns, dtype=object).T


def inert(text):
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    if re.fullmatch(r"[+-]?[.,]?\d[\d.,]*([eE][+-]?\d+)?", text):
        return text
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return "'" * is_formula + re.sub(r"([;\t\r\n]\s*)(?=[=+@-])", r"\1'", text)


def read_new(file):
    """Returns all of the file's cells, and a list for each feature."""
    wanted, first = ABOUT["features"], {"columns": ABOUT["columns"], "label": ABOUT["label"]}
    try:
        new = read_new_rows(file, wanted[:NUMBERS], wanted[NUMBERS:], header=ABOUT["has_header"], **first)
    except DataError as error:
        sys.exit(f"{file} cannot be predicted. {error}")
    print(*new.notes, sep="\n", file=sys.stderr)
    return pd.DataFrame(new.cells), new.features


def predict(X):
    return model.predict(X) if len(names) > 2 else (model.decision_function(X) > THRESHOLD) * 1


# Its columns are the line, held out or not, the class's number and name, and then the features.
cells = pd.read_csv(Path(__file__).with_name("data.csv"), dtype=str, na_filter=False, header=None)
cells, names = cells[1:], ABOUT["classes"]
held, y = (cells[1] == "1").to_numpy(), cells[2].to_numpy(dtype=int)
own = [list(cells[place]) for place in cells.columns[4:]]
X = features([[float(cell or "nan") for cell in each] for each in own[:NUMBERS]] + own[NUMBERS:])

if not sys.argv[1:]:
    model = fitted(X[~held], y[~held])
    print("support vectors:", len(svm.support_))
    print(f"training errors: {np.sum(predict(X[~held]) != y[~held])} of {np.sum(~held)}")
    if held.any():
        predicted = predict(X[held])
        print(f"test errors: {np.sum(predicted != y[held])} of {np.sum(held)}")
        print(f"accuracy: {accuracy_score(y[held], predicted):.6f}")
        print(f"balanced accuracy: {balanced_accuracy_score(y[held], predicted):.6f}")
        print("confusion:", confusion_matrix(y[held], predicted, labels=sorted(set(y))).tolist())
else:
    new, columns = read_new(sys.argv[1])
    rows = features(columns)
    model = fitted(X[~held | REFIT], y[~held | REFIT])
    predicted = [names[each] for each in predict(rows)]
    is_blank = (pd.isna(rows) | (rows == "")).all(axis=1)
    new.insert(new.shape[1], "predicted", np.where(is_blank, "", predicted), allow_duplicates=True)
    sys.stdout.reconfigure(encoding="utf-8")
    new.map(inert).rename(columns=inert).to_csv(sys.stdout, index=False, lineterminator="\n")