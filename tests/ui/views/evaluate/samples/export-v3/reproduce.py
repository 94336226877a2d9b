"""Fit and score the model again. Made by SVM Playground, export format 3.

Install:  pip install FOLDER, for a clone of SVM Playground; or use its .venv-run
Score:    python reproduce.py
Predict:  python reproduce.py new.csv > predictions.csv

The new file must be a text table in UTF-8, whose first line names the features of data.csv.
notes.txt says what was done with the data, and names any classes that the model leaves out.
"""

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
from svm_core.estimator import SVMClassifier

NUMBERS = 2  # so many features are numbers, and the rest are categories
COMPONENTS = 0  # that PCA keeps, if there are so many; 0 for no PCA
THRESHOLD = 0.0  # on f, for two classes
REFIT = False  # whether predictions come from a fit to all rows
GAPS = {"", "?", "na", "n/a", "n.a.", "<na>", "nan", "null", "#n/a", "#div/0!", "#value!", "#ref!"}
GAPS_AMONG_NUMBERS = {"", "-", "--", "–", "—", ".", "..", "none", "missing", "inf", "-inf"}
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


def numbers(name, cells, separator):
    """A column, with the one decimal mark under which all of it is numbers."""
    written = list(dict.fromkeys(cell for cell in cells if cell not in GAPS_AMONG_NUMBERS))
    point, comma = ({cell: number(cell, mark) for cell in written} for mark in ".,")
    fitting = [each for each in (point, comma) if all(each.values())]
    need = "Write plain numbers there, such as 1234.5, and leave gaps empty."
    if not fitting:
        likelier = max(point, comma, key=lambda each: sum(map(bool, each.values())))
        sys.exit(f"The column {name!r} has {next(c for c in written if not likelier[c])!r}. {need}")
    for cell in written if len(fitting) == 2 else []:
        if point[cell] != comma[cell] and ("," in cell or separator == ";"):
            sys.exit(f"In the column {name!r}, the mark in {cell!r} may be decimal or not. {need}")
    if len(units := {unit for _, unit in fitting[0].values()}) > 1:
        sys.exit(f"The column {name!r} mixes the units {sorted(units)}. {need}")
    return [fitting[0][cell][0] if cell in fitting[0] else np.nan for cell in cells]


def category(text):
    """2, 2.0 and 2,0 are one category."""
    found = number(text, ".") or number(text, ",")
    return repr(found[0]) if found and not found[1] else text


def features(cells, separator=","):
    X = cells.map(tidy).to_numpy(dtype=object, copy=True)
    for place, name in enumerate(heads):
        is_number = place < NUMBERS
        column = X[:, place]
        X[:, place] = numbers(name, column, separator) if is_number else list(map(category, column))
    return X


def read_new(file):
    try:
        first_line = Path(file).read_text(encoding="utf-8-sig").lstrip().partition("\n")[0]
        separator = max(",;\t|", key=first_line.count)
        lines = pd.read_csv(file, sep=separator, dtype=str, na_filter=False, header=None)
    except (OSError, ValueError) as error:
        sys.exit(f"{file} cannot be read: {error}\nSave it as CSV in UTF-8, with the names on its first line.")
    return lines[1:].set_axis(list(lines.iloc[0]), axis=1), separator


def predict(X):
    return model.predict(X) if len(names) > 2 else (model.decision_function(X) > THRESHOLD) * 1


# Its columns are the line, held out or not, the class's number and name, and then the features.
cells = pd.read_csv(Path(__file__).with_name("data.csv"), dtype=str, na_filter=False, header=None)
heads, cells = cells.iloc[0, 4:].map(tidy), cells[1:]
held, y, X = (cells[1] == "1").to_numpy(), cells[2].to_numpy(dtype=int), features(cells.iloc[:, 4:])
names = dict(zip(y, cells[3]))

if not sys.argv[1:]:
    model = fitted(X[~held], y[~held])
    print("support vectors:", len(svm.support_))
    print(f"training errors: {np.sum(predict(X[~held]) != y[~held])} of {np.sum(~held)}")
    if held.any():
        predicted = predict(X[held])
        print(f"test errors: {np.sum(predicted != y[held])} of {np.sum(held)}")
        print(f"accuracy: {accuracy_score(y[held], predicted):.6f}")
        print(f"balanced accuracy: {balanced_accuracy_score(y[held], predicted):.6f}")
        print("confusion:", confusion_matrix(y[held], predicted, labels=sorted(names)).tolist())
else:
    new, separator = read_new(sys.argv[1])
    by_name = {tidy(name): place for place, name in enumerate(new)}
    if absent := [name for name in heads if name not in by_name]:
        sys.exit(f"The file has no column {', '.join(absent)}. Name them on its first line.")
    rows = features(new.iloc[:, [by_name[name] for name in heads]].fillna(""), separator)
    model = fitted(X[~held | REFIT], y[~held | REFIT])
    predicted = [names[each] for each in predict(rows)]
    is_blank = (pd.isna(rows) | (rows == "")).all(axis=1)
    new.insert(new.shape[1], "predicted", np.where(is_blank, "", predicted), allow_duplicates=True)
    new.to_csv(sys.stdout, index=False, lineterminator="\n")
