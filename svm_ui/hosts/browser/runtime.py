"""The files that run Python in a visitor's browser: Pyodide, the wheels and our own code."""

import gzip
import io
import json
import shutil
import subprocess
import tarfile
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from svm_core.datasets import samples
from svm_ui.hosts.browser import engine
from svm_ui.hosts.browser.assembling import LISTING
from svm_ui.hosts.browser.fetching import PACKAGES, BuildError, archive_of, program
from svm_ui.hosts.browser.taught import Taught
from svm_ui.slides import prefitting
from svm_ui.views.common.prefitted import FOLDER

_UNUSED_FOLDERS = {"tests", "f2py", "include", "_examples", "_pyinstaller", "__pycache__"}
_UNUSED_ENDINGS = {".pyi", ".a", ".pxd", ".h", ".c", ".pc", ".ini"}
_OUR_FILES = (
    "svm_core/**/*.py",
    "svm_ui/**/*.py",
    "svm_ui/lessons/texts/*",
    "svm_ui/frontend/plot/palettes.json",
    "svm_ui/frontend/built/reel.js",
    "svm_ui/frontend/built/offline.js",
)
_NOT_IN_A_BROWSER = ("svm_ui/hosts/app", "svm_ui/hosts/site", "svm_ui/notebook", "svm_ui/_app")


@dataclass(frozen=True)
class Runtime:
    files: dict[str, bytes]  # by their paths in the site's folder of assets
    stills: dict[str, str]  # packed, by the name of the page that holds them


def runtime(shared: Mapping[str, int], taught: Taught) -> Runtime:
    """`shared` has the settings that a visitor starts with. `taught` is being served."""
    node, archives = program("node"), {each.name: archive_of(each) for each in PACKAGES}
    with TemporaryDirectory() as temporary:
        pyodide, code, output = (Path(temporary, name) for name in ("pyodide", "code", "output"))
        _write(pyodide, _pyodide(archives["pyodide"]))
        for package in (each.name for each in PACKAGES if each.tool == "pip"):
            _write(code, _wheel(archives[package]))
        print("Fitting the lessons' steps that a browser cannot.", flush=True)
        prefitted = prefitting.files_for_browser()
        fits = code / FOLDER.relative_to(engine.HOME)
        _write(code, _our_code() | samples.files_for_browser())
        _write(fits, prefitted)
        _write(output, {**taught, LISTING: b"[]", "shared.json": json.dumps(dict(shared)).encode()})
        print("Solving the still pictures.", flush=True)
        _rehearse(node, pyodide, code, output)
        # What few visitors need stays out of the archive. See `frontend.assets.fetched`.
        files = {f"{name}.zip": _taken_out(code, name) for name in engine.LATE_PACKAGES}
        files |= prefitted
        shutil.rmtree(fits)  # the archive holds nothing of a course, so any other can use it
        library = gzip.compress((output / "python_stdlib.zip").read_bytes(), mtime=0)
        files |= _for_any_host(pyodide) | {"python.bin": _archive(code), "stdlib.bin": library}
        return Runtime(files, json.loads((output / "stills.json").read_bytes()))


def _pyodide(archive: Path) -> dict[str, bytes]:
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
    return {name: in_package(archive, name) for name in (*names, "python_stdlib.zip")}


def in_package(archive: Path, name: str) -> bytes:
    """Returns one file of an npm package."""
    with tarfile.open(archive) as package:
        file = package.extractfile(f"package/{name}")
        return file.read() if file else b""


def _for_any_host(pyodide: Path) -> dict[str, bytes]:
    """Some hosts do not serve `.mjs` as a script. The lock file lists packages on another host."""
    files = {file.name: file.read_bytes() for file in sorted(pyodide.iterdir())}
    del files["python_stdlib.zip"]
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    return {f"pyodide/{name.replace('.mjs', '.js')}": content for name, content in files.items()}


def _wheel(archive: Path) -> dict[str, bytes]:
    def is_used(path: PurePosixPath) -> bool:
        is_metadata = path.parts[0].endswith((".dist-info", ".data"))
        is_test = "_tests." in path.name
        return not (
            is_metadata
            or is_test
            or path.suffix in _UNUSED_ENDINGS
            or _UNUSED_FOLDERS & set(path.parts)
        )

    with zipfile.ZipFile(archive) as wheel:
        names = (each.filename for each in wheel.infolist() if not each.is_dir())
        return {name: wheel.read(name) for name in names if is_used(PurePosixPath(name))}


def _our_code() -> dict[str, bytes]:
    files = (file for pattern in _OUR_FILES for file in engine.HOME.glob(pattern))
    named = ((file.relative_to(engine.HOME).as_posix(), file) for file in files)
    return {
        name: file.read_bytes() for name, file in named if not name.startswith(_NOT_IN_A_BROWSER)
    }


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _rehearse(node: str, *folders: Path) -> None:
    script = Path(__file__).with_name("rehearse.mjs")
    done = subprocess.run([node, script, *folders], capture_output=True, check=False)
    if done.returncode:
        said = "\n".join(
            line[:200] for line in done.stderr.decode(errors="replace").splitlines()[-30:]
        )
        raise BuildError(f"Pyodide failed under Node.js, of which it needs 20 or later:\n{said}")


def _taken_out(code: Path, package: str) -> bytes:
    """Removes a package from the code, and gives it as a zip."""
    folder, zipped = code.joinpath(*package.split(".")), io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for file in sorted(each for each in folder.rglob("*") if each.is_file()):
            entry = zipfile.ZipInfo(file.relative_to(code).as_posix())  # with no date
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    shutil.rmtree(folder)
    return zipped.getvalue()


def _archive(folder: Path) -> bytes:
    """Packs the folder in the format that `frontend/edition/archive.js` reads."""
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    sizes = [(file.relative_to(folder).as_posix(), file.stat().st_size) for file in files]
    head = json.dumps(sizes).encode() + b"\n"
    return gzip.compress(head + b"".join(file.read_bytes() for file in files), mtime=0)
