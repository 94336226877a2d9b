"""The states that the version 1 samples hold."""

from svm_core.files.table import ReadOptions
from svm_ui.settings import DataSettings, ModelSettings, Settings, ViewSettings
from svm_ui.settings.edits import Edits, Placed
from svm_ui.settings.values import EvaluationSettings, LessonSettings, Pinned
from tests.ui.driving import uploaded

SAVED_FILE = "a;b;y\n0,5;0;ü\n2;2;ü\n2;0;k\n3;0;k\n".encode()
EDITS = Edits((Placed(2, 0.5, -1.25, -1), Placed(31, 2.0, 2.0, 1)), removed=(3,))
MOONS = DataSettings("moons", 30, 0.25, 7, standardise=True, edits=EDITS)
LINKED = Settings(
    MOONS,
    ModelSettings("poly(degree=3, gamma=0.5, coef0=1)", use_kernel=True, lam=0.25),
    ViewSettings(True, False, Pinned(MOONS, ModelSettings()), (0.0, 1.0, 2.0, 3.0), 2.0, True),
)
EVERY_PAGE = Settings(
    DataSettings(
        "iris",
        features=("sepal length (cm)", "petal width (cm)"),
        label="species",
        positive="setosa",
        negative="virginica",
        against_rest=True,
        sample_size=90,
        kinds=(("sepal width (cm)", "unused"),),
    ),
    ModelSettings("linear + warp(norm^2, 1)", hard=True),
    ViewSettings(
        present=True,
        dual_view="path",
        kernel_view="gram",
        selected=4,
        probes=(5.0, 1.0, 6.0, 2.0),
        series_terms=7,
        mercer="min(x1, z1)",
    ),
    EvaluationSettings(True, True, 40, 9, "tune"),
    LessonSettings("rbf", 2, 31),
)
SAVED = Settings(
    DataSettings(
        "upload",
        upload=uploaded("größe.csv", SAVED_FILE),
        reading=ReadOptions(decimal=",", header=True),
        features=("b", "a"),
        label="y",
        positive="k",
        edits=Edits((Placed(9, 1.0, 1.0, 1),)),
    ),
    ModelSettings(hard=True),
)
