"""That a fit is certified, or why there is none."""

from svm_core.fitted import Fitted
from svm_ui.canvas.parts import Part, caption, notice
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import short


def certified(model: Fitted) -> Part:
    return caption(f"✓ Certified: gap {short(abs(model.certificate.gap), 1)}")


def why_no_fit(scene: Scene, error: Exception) -> Part:
    if not len(scene.points):
        return notice("A blank canvas. Click the plot to add some points.", calm=True)
    return notice(scene.say(str(error)))
