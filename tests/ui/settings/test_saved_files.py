from dataclasses import replace
from pathlib import Path

import pytest

from svm_core.errors import DataError
from svm_core.files.limits import MAX_MEGABYTES
from svm_ui.compute import files
from svm_ui.settings import DataSettings, Settings, Upload, saved
from svm_ui.settings.values import Pinned

CONTENTS = [f"x,y,kind\n{number},2,a\n".encode() for number in range(6)]


def work_with_a_file_in_every_place():
    uploads = [Upload(f"{n}.csv", files.keep(content)) for n, content in enumerate(CONTENTS)]
    shown, draft, pinned, left = (DataSettings("upload", upload=each) for each in uploads[:4])
    aside = Settings(left).with_evaluation(second=uploads[4])
    settings = replace(Settings(shown), draft=draft, aside=(aside,))
    return settings.with_view(pinned=Pinned(pinned, settings.model)).with_evaluation(
        second=uploads[5]
    )


def test_saved_work_holds_every_file_that_it_names():
    settings, kept = work_with_a_file_in_every_place(), []
    content = saved.to_saved(settings, "data", files.content)
    opened, *_ = saved.from_saved(content, lambda file: kept.append(file) or files.keep(file))
    assert (opened, sorted(kept)) == (settings, CONTENTS)


def test_work_too_large_to_open_is_not_saved(monkeypatch):
    monkeypatch.setattr(saved, "MAX_MEGABYTES", 0)
    with pytest.raises(DataError, match="Remove a file"):
        saved.to_saved(work_with_a_file_in_every_place(), "data", files.content)


def test_the_limit_holds_four_of_the_largest_files_and_is_the_same_everywhere():
    assert saved.MAX_MEGABYTES > 4 * MAX_MEGABYTES * 4 / 3
    root, most = Path(saved.__file__).parents[2], saved.MAX_MEGABYTES
    for path, text in {
        "svm_ui/frontend/host/host.js": f"MOST_SAVED_BYTES = {most} * 2 ** 20",
        "docs/hosting.md": f"client_max_body_size {most}m",
    }.items():
        assert text in (root / path).read_text(encoding="utf-8")
