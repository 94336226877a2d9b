"""Publishing a course, without Pyodide: its mistakes, the site's files, and the folder."""

import io
import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from svm_core.errors import DataError
from svm_core.files.reading import read_table
from svm_ui.compute import files
from svm_ui.hosts.browser import building, copying, stills
from svm_ui.hosts.browser.pages import START, VERSION_FILE
from svm_ui.hosts.browser.taught import COURSE
from svm_ui.hosts.command import commands
from svm_ui.hosts.site.folder import publish
from svm_ui.lessons.archive import in_folder, unzipped
from svm_ui.lessons.courses import bundled, read_course
from svm_ui.lessons.serving import served
from svm_ui.panels.site_download import public_choices
from svm_ui.slides.document import html_page
from tests.ui.driving import text

SAMPLE = Path(__file__).parents[1] / "lessons" / "samples" / "course-v1"
ASSETS = ["pyodide.asm.wasm.bin", "pyodide.asm.js.bin", "stdlib.bin", "python.bin"]
ROWS = b"x,z,kind\n0,0,a\n0,1,a\n3,2,b\n4,2,b\n"


def course_of(data=ROWS, name="rows.csv", link="/?v=1&data=upload", manifest='title = "Rows"'):
    lesson = f"# Mine\n## Look\nLink: {link}\nData: {name}\n"
    return {"course.toml": manifest.encode(), "mine.md": lesson.encode(), name: data}


def written(folder, course):
    publish(folder, course)
    return str(folder)


@pytest.fixture
def download(monkeypatch):
    """Of a site whose assets hold their own names. Only Lessons has stills, to be quick."""
    monkeypatch.setattr(stills, "PAGES", ["lessons"])

    def download_(course, assets=ASSETS, report=lambda *_: None):
        course = read_course(course, files.keep)
        site = zipfile.ZipFile(io.BytesIO(copying.site_zip(course, assets, str.encode, report)))
        return {name: site.read(name) for name in site.namelist()}

    return download_


def facts(page):
    return json.loads(re.search(rb'id="site">(.*?)</script>', page)[1])


def test_a_downloaded_site_has_its_course(download):
    manifest = 'title = "<b>Rows</b>"\nnotation = "wbc"\ninclude = ["support"]'
    course, told = course_of(manifest=manifest) | {"marks.csv": b"private"}, []
    site = download(course, ASSETS, lambda _, done: told.append(done))

    index = facts(site["index.html"])
    assert (index["page"], index["shared"]) == ("lessons", {"wbc": 1})
    assert b"<title>&lt;b&gt;Rows&lt;/b&gt;</title>" in site["index.html"]
    assert b"<b>Rows" not in site["index.html"]
    assert set(unzipped(site[COURSE])) == {"course.toml", "1-mine.md", "rows.csv"}
    assert read_table(unzipped(site[COURSE])["rows.csv"]).head(9) == read_table(ROWS).head(9)
    assets = {name.partition("/")[2] for name in site if name.startswith(index["assets"])}
    assert assets == {*ASSETS, "files.json"}
    assert set(json.loads(site[f"{index['assets']}/files.json"])) == {*ASSETS}
    assert told == sorted(told)
    assert 0.5 < told[-1] < 1
    assert served() == bundled()


def test_another_course_is_stored_afresh_but_its_solver_is_not_fetched_again(download):
    sites = download(course_of()), download(course_of(ROWS + b"5,5,b\n"))
    one, other = (facts(each["index.html"]) for each in sites)
    assert one["assets"] == other["assets"]
    assert one["taught"] != other["taught"]
    kept = [json.loads(re.match(rb"self.SITE = (.*);", each["offline.js"])[1]) for each in sites]
    assert kept[0]["version"] != kept[1]["version"]
    renamed, start = {"offline.js", COURSE, START, VERSION_FILE}, f"{START}?{one['version']}"
    assert set(kept[0]["files"]) == sites[0].keys() - renamed | {*one["taught"], start}


def test_a_course_with_a_mistake_is_not_downloaded(download):
    with pytest.raises(DataError, match=r"step 1 of “Mine”.*rows\.csv"):
        download(course_of(link="/?v=1&data=upload&label=gone"))


def test_the_teacher_is_told_what_becomes_public():
    said = text(public_choices(read_course(in_folder(SAMPLE), files.keep)))
    assert re.search(r"public.*newts\.csv.*'length'.*found\.csv", said)


def many_rows():
    rows = "".join(f"{n % 97},{n % 89},{'ab'[n % 2]}\n" for n in range(2001))
    return course_of(f"x,z,kind\n{rows}".encode(), link="/?v=1&data=upload&label=kind")


@pytest.mark.parametrize(
    ("course", "said"),
    [
        (lambda: course_of(link="/?v=1&data=upload&label=gone"), r"rows\.csv.*gone"),
        (many_rows, r"rows\.csv.*2,001 points.*2,000.*sample"),
    ],
)
def test_what_a_browser_cannot_show_is_reported_before_the_build(
    course, said, tmp_path, monkeypatch
):
    monkeypatch.setattr(building, "runtime", None)
    path = written(tmp_path / "course", course())
    with pytest.raises(SystemExit, match=rf"step 1 of “Mine” \(mine\.md\).*{said}"):
        commands.run(["site", str(tmp_path / "site"), "--live", "--course", path])
    assert not (tmp_path / "site").exists()


def test_a_static_site_has_one_course_and_replaces_all_of_an_earlier_site(tmp_path):
    own = {"slide.html": html_page("A slide", "").encode(), "notes.txt": b"", "course.zip": b""}
    earlier = {
        "gone-1.html": html_page("A step", "", style="svm-page svm-site").encode(),
        "lift.html": html_page("A page", "", style="svm-edition").encode(),
        "offline.js": b"self.SITE = {};",
        "playground-0123456789ab/python.bin": b"",
        COURSE: b"",
    }
    site = tmp_path / "site"
    publish(site, own | earlier)
    folder = written(tmp_path / "course", course_of(link="/lift?v=1&data=upload"))
    commands.run(["site", str(site), "--course", shutil.make_archive(folder, "zip", folder)])
    ours = {"index.html", "mine-1.html", "plotly.js", "typesetter.js", "reel.js"}
    assert {each.name for each in site.iterdir()} == ours | own.keys()
    assert "<title>Rows</title>" in (site / "index.html").read_text("utf-8")
    assert served() == bundled()


@pytest.mark.parametrize(
    ("name", "flags"), [("index.html", []), ("plotly.js", []), ("data.html", ["--live"])]
)
def test_a_users_own_file_is_never_replaced(name, flags, tmp_path, monkeypatch):
    monkeypatch.setattr(building, "runtime", None)
    monkeypatch.setattr(commands, "site_files", None)
    (tmp_path / name).write_text("mine")
    with pytest.raises(SystemExit, match=f"has '{name}' of your own"):
        commands.run(["site", str(tmp_path), *flags])
    assert [each.read_text() for each in tmp_path.iterdir()] == ["mine"]
