"""A view whose idea needs a kernel has an example, which it can load into the settings."""

from dataclasses import dataclass, replace

from svm_ui.settings import presets
from svm_ui.settings.values import Settings


@dataclass(frozen=True)
class Example:
    kernel: str
    title: str
    has_circles: bool = False  # whether it brings its own points
    on_a_line: "Example | None" = None  # takes its place for points with one feature

    def suited_to(self, settings: Settings) -> "Example":
        return self.on_a_line if self.on_a_line and settings.data.is_on_a_line else self

    def loaded(self, settings: Settings, *, keeps_points: bool = False) -> Settings:
        example = self.suited_to(settings)
        if example.has_circles and not keeps_points:
            settings = replace(presets.circles_cut_by_a_plane(settings), draft=settings.draft)
        return settings.with_model(use_kernel=True, kernel=example.kernel)


BUMPS = Example("rbf(gamma=0.5)", "the RBF kernel")
CIRCLES_WITH_BUMPS = Example(BUMPS.kernel, "two circles with the RBF kernel", has_circles=True)
BOWL = Example(
    presets.PARABOLOID,
    "two circles lifted into a bowl",
    has_circles=True,
    on_a_line=Example(presets.PARABOLA, "a lift onto a parabola"),
)
