"""A script that makes the model again, with its data. Users' text never enters the script."""

import io
import json
import zipfile
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING

from svm_core.kernels import Kernel
from svm_core.kernels.families import family_of
from svm_ui.compute.other_files import first_file
from svm_ui.exports.spreadsheet import to_csv
from svm_ui.settings import Settings
from svm_ui.views.evaluate.downloads.scored import scope_of

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_HARD = 1e8  # SVC has no hard margin, so it gets this C


def scripts(result: "Evaluation", settings: Settings) -> dict[str, str]:
    """Returns scripts by file name: one for the exact model, and one for scikit-learn's own if
    `SVC` can fit it.
    """
    learner, chosen = result.learner, settings.evaluation
    weights = f"class_weight={learner.class_weight!r}"
    offset = "" if learner.has_offset else ", fit_intercept=False"
    C = 1 / learner.lam if learner.lam else _HARD
    knob = f"C={C!r}" if settings.say.uses_c and learner.lam else f"lam={learner.lam!r}"
    forms = {
        "reproduce.py": {
            "install": "pip install FOLDER, for a clone of SVM Playground; or use its .venv-run",
            "imports": "from svm_core import DataError, read_new_rows\n"
            "from svm_core.estimator import SVMClassifier",
            "files": "any table that the app reads",
            "reader": _text("script_reader.txt"),
            "svm": f"SVMClassifier(kernel={str(learner.kernel)!r}, {knob}, {weights}{offset})",
        }
    }
    if learner.has_offset and (kernel := _as_svc(learner.kernel)):
        forms["plain_sklearn.py"] = {
            "install": "pip install pandas scikit-learn",
            "imports": "from sklearn.svm import SVC",
            "files": "a text table in UTF-8, whose first line names the features of data.csv",
            "reader": _text("script_plain_reader.txt"),
            "svm": f"SVC({kernel}, C={C!r}, {weights}, tol=1e-6, break_ties=True)",
        }
    template = Template(_text("script.txt"))
    common = {
        "numbers": sum(not feature.categories for feature in result.study.features),
        "features": len(result.study.features),
        "standardise": learner.standardise,
        "components": learner.components,
        "threshold": chosen.threshold,
        "refit": chosen.refit,
        "blank": "all" if chosen.impute else "any",
    }
    return {name: template.substitute(common | form, name=name) for name, form in forms.items()}


def _text(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8").rstrip()


def scripts_with_data(result: "Evaluation", settings: Settings) -> bytes:
    study = result.study
    header = ["line", "held out", "class number", "class", *(each.name for each in study.features)]
    rows = (
        [
            place,
            int(held),
            y,
            study.class_names[y],
            *(f.shown(v) for f, v in zip(study.features, x, strict=True)),
        ]
        for place, held, y, x in zip(study.places, study.is_held, study.y, study.X, strict=True)
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in scripts(result, settings).items():
            archive.writestr(name, text)
        archive.writestr("data.csv", to_csv(header, rows))
        described = {
            "features": [each.name for each in study.features],
            "categories": [each.categories for each in study.features if each.categories],
            "classes": study.class_names,
            **vars(first_file(settings, study)),
        }
        archive.writestr("columns.json", json.dumps(described, ensure_ascii=False, indent=1))
        scope = [f"{name.capitalize()}: {value}" for name, value in scope_of(result).items()]
        archive.writestr("notes.txt", "".join(f"{note}\n" for note in (*scope, *study.remarks)))
    return file.getvalue()


def _as_svc(kernel: Kernel) -> str | None:
    family = family_of(kernel)
    if not family or not family.in_svc:
        return None
    parameters = (f", {name}={value!r}" for name, value in vars(kernel).items())
    return f"kernel={family.in_svc!r}{''.join(parameters)}"
