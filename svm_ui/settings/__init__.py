"""Everything that a visitor has chosen, as frozen plain values."""

from svm_ui.settings.values import (
    DataSettings,
    ModelSettings,
    Settings,
    Upload,
    ViewSettings,
)

__all__ = ["DataSettings", "ModelSettings", "Settings", "Upload", "ViewSettings"]
