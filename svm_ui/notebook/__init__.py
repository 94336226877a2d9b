"""The app's pictures and its Playground, for Jupyter and Colab."""

from typing import Any

from svm_ui.notebook.plots import plot, plot_dual, plot_lift

__all__ = ["Playground", "plot", "plot_dual", "plot_lift"]


def __getattr__(name: str) -> Any:
    """Imports the widget on demand.

    It is an optional extra, and says how to install it only when it is used.
    """
    if name != "Playground":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        from svm_ui.notebook.widget import Playground
    except ModuleNotFoundError as error:
        if error.name != "anywidget":
            raise
        return _not_installed
    return Playground


def _not_installed(*_: object, **__: object) -> None:
    raise ImportError(
        "Playground needs anywidget. Run `%pip install anywidget`, or "
        '`pip install ".[notebook]"` in a clone, and then reload the notebook\'s page.'
    )
