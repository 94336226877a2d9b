"""The files that run Python in a visitor's browser: Pyodide, the wheels and our own code."""

import json
import subprocess
import tarfile
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from svm_core.datasets import samples
from svm_ui.hosts.browser import engine
from svm_ui.hosts.browser.archives import compressed, with_compressed
from svm_ui.hosts.browser.engine import LISTING
from svm_ui.hosts.browser.fetching import PACKAGES, BuildError, archive_of, program
from svm_ui.hosts.browser.late_modules import split_up
from svm_ui.hosts.browser.recording import recorded_steps
from svm_ui.hosts.browser.stills import Still
from svm_ui.hosts.browser.taught import Taught

_UNUSED_FOLDERS = {"tests", "f2py", "include", "_examples", "_pyinstaller", "__pycache__"}
_UNUSED_ENDINGS = {".pyi", ".a", ".pxd", ".h", ".c", ".pc", ".ini"}
_OUR_FILES = (
    "svm_core/**/*.py",
    "svm_ui/**/*.py",
    "svm_ui/lessons/texts/*",
    "svm_ui/frontend/plot/palettes.json",
    "svm_ui/frontend/built/reel.js",
    "svm_ui/frontend/built/offline.js",
    "svm_ui/frontend/built/start.js",
    "svm_ui/frontend/built/edition*.css",
    "svm_ui/views/evaluate/downloads/*.txt",
)
_NOT_IN_A_BROWSER = ("svm_ui/hosts/app", "svm_ui/hosts/site", "svm_ui/notebook", "svm_ui/_app")


@dataclass(frozen=True)
class Runtime:
    files: dict[str, bytes]  # by their paths in the site's folder of assets
    stills: dict[str, Still]


def runtime(shared: Mapping[str, int], taught: Taught) -> Runtime:
    """`shared` has the settings that a visitor starts with. `taught` is being served."""
    node, archives = program("node"), {each.name: archive_of(each) for each in PACKAGES.values()}
    with TemporaryDirectory() as temporary:
        pyodide, code, output = (Path(temporary, name) for name in ("pyodide", "code", "output"))
        _write(pyodide, _pyodide(archives["pyodide"]))
        for package in (each.name for each in PACKAGES.values() if each.tool == "pip"):
            _write(code, _wheel(archives[package]))
        _write(code, _our_code() | samples.files_for_browser() | recorded_steps())
        _write(output, {**taught, LISTING: b"[]", "shared.json": json.dumps(dict(shared)).encode()})
        print("Solving the still pictures.", flush=True)
        _rehearse(node, pyodide, code, output)
        found = json.loads((output / "found.json").read_bytes())
        paths = (each for each in code.rglob("*") if each.is_file())
        modules = {each.relative_to(code).as_posix(): each.read_bytes() for each in paths}
        files = split_up(modules, set(found["early"]), set(found["used"])) | _for_any_host(pyodide)
        files["stdlib.bin"] = compressed((output / "python_stdlib.zip").read_bytes())
        return Runtime(files, {name: Still(*each) for name, each in found["stills"].items()})


def _pyodide(archive: Path) -> dict[str, bytes]:
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
    return {name: in_package(archive, name) for name in (*names, "python_stdlib.zip")}


def in_package(archive: Path, name: str) -> bytes:
    """Returns one file of an npm package."""
    with tarfile.open(archive) as package:
        file = package.extractfile(f"package/{name}")
        return file.read() if file else b""


def _for_any_host(pyodide: Path) -> dict[str, bytes]:
    """Some hosts do not serve `.mjs` as a script, or `.wasm` as WebAssembly."""
    files = {file.name: file.read_bytes() for file in pyodide.iterdir()}
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}  # those are on another host
    return {
        "pyodide.js": files["pyodide.mjs"],
        "pyodide-lock.json": json.dumps(lock).encode(),
        "pyodide.asm.wasm.bin": compressed(files["pyodide.asm.wasm"]),
        **with_compressed({"pyodide.asm.js": files["pyodide.asm.mjs"]}),
    }


def _wheel(archive: Path) -> dict[str, bytes]:
    def is_used(path: PurePosixPath) -> bool:
        # A package may read its own version from METADATA.
        is_metadata = path.parts[0].endswith((".dist-info", ".data")) and path.name != "METADATA"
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
