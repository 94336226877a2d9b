"""A page's idea, for a newcomer whose model is still linear. Their settings stay as they are."""

from collections.abc import Callable
from functools import wraps

from svm_ui.actions import sets
from svm_ui.parts import Button, Part, Text, column, group
from svm_ui.settings import DataSettings, Settings, presets

Draw = Callable[[Settings], Part]


def with_example(kernel: str, name: str, *, swaps_points: bool = True) -> Callable[[Draw], Draw]:
    def decorate(view: Draw) -> Draw:
        @wraps(view)
        def draw(settings: Settings) -> Part:
            if not settings.view.examples or settings.model.use_kernel:
                return view(settings.with_view(examples=False))
            is_untouched = swaps_points and settings.data == DataSettings()
            example = presets.circles_cut_by_a_plane(settings) if is_untouched else settings
            points = {"data": "circles", "n": 80, "noise": 0.3} if is_untouched else {}
            whose = (
                "two circles" if is_untouched else "your points" if swaps_points else "these points"
            )
            offer = group(
                "bar example",
                Text(f"An example: {whose} with {name}. Your own model is still linear."),
                Button("Use this", sets(kernelised=1, kernel=kernel, **points), style="primary"),
                Button("Show mine", sets(examples=0)),
            )
            return column(offer, view(example.with_model(use_kernel=True, kernel=kernel)))

        return draw

    return decorate
