"""The Playground as a notebook widget. Jupyter's kernel answers in place of the server."""

from dataclasses import replace
from typing import Any

import anywidget
import numpy as np
import traitlets
from numpy.typing import ArrayLike, NDArray

from svm_core.arrays import Floats
from svm_core.errors import DataError
from svm_core.inputs import DEFAULT_LAM, as_names, as_penalty, as_points, as_signs, column_labels
from svm_core.kernels import Kernel, Linear, as_kernel
from svm_core.model import Model
from svm_ui import compute
from svm_ui.actions.request import Request
from svm_ui.encoding import encode
from svm_ui.frontend.assets import bundle
from svm_ui.notebook.slices import class_names
from svm_ui.respond import Page, message, respond
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.document import from_document, to_document, with_fields
from svm_ui.settings.edits import MAX_PLACED, Edits, Placed
from svm_ui.settings.values import BLANK


class Playground(anywidget.AnyWidget):
    """Lets the user drag and add points, and choose the model.

    `X`, `y` and `model` follow each change.

    X has two columns, and y two labels. Without them the canvas is blank, with the labels ±1.
    `kernel`, `lam`, `C` and `offset` are those of `svm_core.fit`; giving `C` shows C in place of λ.
    """

    _esm = bundle("widget.js")
    _css = bundle("widget.css")
    _work = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        X: ArrayLike | None = None,
        y: ArrayLike | None = None,
        kernel: Kernel | str = "linear",
        lam: float = DEFAULT_LAM,
        *,
        C: float | None = None,
        offset: bool = True,
    ) -> None:
        data, self._classes = _as_drawn(X, y, offset=offset)
        kernel, lam = as_kernel(kernel), as_penalty(lam, C)[0]
        fields = {"lam": lam or 1, "hard": not lam, "plain": 1, "wbc": C is not None}
        fields["origin"] = not offset
        bent = {} if kernel == Linear() else {"kernelised": 1, "kernel": str(kernel)}
        document = to_document(with_fields(Settings(data), fields | bent))
        self._names, self._settings = column_labels(X), from_document(document)
        shared = {"wbc": document.pop("wbc")} if C is not None else {}
        super().__init__(_work=encode({"own": document, "shared": shared}).decode())
        self.on_msg(self._hear)

    @property
    def X(self) -> Floats:
        return compute.points(self._settings.data).X.copy()

    @property
    def y(self) -> NDArray[Any]:
        return self._classes.take((compute.points(self._settings.data).signs > 0).astype(int))

    @property
    def model(self) -> Model | None:
        """Returns the fitted model, or None while the picture shows no boundary.

        The picture then says why.
        """
        model = compute.scene(self._settings).model
        return model and replace(model, classes=self._classes.copy(), feature_names=self._names)

    def __repr__(self) -> str:
        return f"<Playground of {len(self.X):,} points>"

    def _hear(self, _widget: object, asked: dict[str, Any], _buffers: object) -> None:
        if "script" in asked:
            from svm_ui.hosts.app.scripts import SCRIPTS

            content = SCRIPTS[asked["script"]]()
        else:
            request = Request.read(asked["request"])
            reply = respond(request)
            content = message(reply, request.number)
            if isinstance(reply, Page) and not request.gesture:
                self._settings, self._work = reply.settings, encode(reply.answer.work).decode()
        self.send({"id": asked["id"]}, [content])


def _as_drawn(
    X: ArrayLike | None, y: ArrayLike | None, *, offset: bool
) -> tuple[DataSettings, NDArray[Any]]:
    if X is None and y is None:
        return DataSettings(BLANK), np.array([-1, 1])
    if X is None or y is None:
        raise DataError("Give both X and y, or neither for a blank canvas.")
    points = as_points(X, "X")
    if points.shape[1] != 2 or len(points) > MAX_PLACED:
        raise DataError(
            f"X is {len(points):,} × {points.shape[1]}, and a Playground takes two columns of up "
            "to "
            f"{MAX_PLACED:,} rows. Choose those, or draw a fitted model with plot()."
        )
    classes, signs = as_signs(y, len(points), needs_both=offset)
    rows = zip(points.tolist(), signs.astype(int).tolist(), strict=True)
    placed = (Placed(number, x, up, sign) for number, ((x, up), sign) in enumerate(rows, 1))
    across, up = as_names(column_labels(X)) or ("x₁", "x₂")
    negative, positive = class_names(classes)
    data = DataSettings(BLANK, features=(across, up), positive=positive, negative=negative)
    return replace(data, edits=Edits().placing(placed)), classes
