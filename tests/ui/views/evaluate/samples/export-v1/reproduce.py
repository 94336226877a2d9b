"""Fit and score the model again. Made by SVM Playground, export format 1."""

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
numbers, categories = list(range(3)), list(range(3, X.shape[1]))
X[:, numbers] = X[:, numbers].astype(float)

prepare = make_column_transformer(
    (StandardScaler(with_mean=True, with_std=True), numbers),
    (OneHotEncoder(handle_unknown="ignore", sparse_output=False), categories),
)
svm = SVMClassifier(kernel="linear", lam=1.0, class_weight=None)
model = make_pipeline(prepare, svm).fit(X[~held], y[~held])

predicted = model.predict(X[held])
print("support vectors:", len(svm.support_))
print(f"accuracy: {accuracy_score(y[held], predicted):.6f}")
print(f"balanced accuracy: {balanced_accuracy_score(y[held], predicted):.6f}")
print("confusion:", confusion_matrix(y[held], predicted, labels=range(3)).tolist())
