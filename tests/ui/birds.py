"""A made-up spreadsheet with an ID, a category, a gap, three classes and hostile names."""

import numpy as np

from svm_ui.settings import DataSettings, Settings, presets
from tests.ui.driving import uploaded

NAMES = ("=finch", 'gull "a"', "None")


def birds_file(count=60):
    random, lines = np.random.default_rng(0), ["id,bill,wing,mass,@site,species"]
    for row in range(count):
        kind = row % 3
        bill, wing, mass = random.normal(
            [30 + 3 * kind, 90 + 6 * (kind == 1), 900 + 90 * kind], [2, 4, 80]
        )
        site = "" if row == 7 else ("North", "south", "NORTH ")[random.integers(3)]
        name = NAMES[kind].replace('"', '""')
        lines.append(f'{row + 1},{bill:.1f},{wing:.1f},{mass:.0f},{site},"{name}"')
    return "\n".join(lines).encode()


def birds(**evaluation):
    data = presets.from_upload(DataSettings(), uploaded("birds.csv", birds_file()))
    return Settings(data).with_data(features=("bill", "wing")).with_evaluation(**evaluation)
