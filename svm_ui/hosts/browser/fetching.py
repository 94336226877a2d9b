"""The packages that a site carries, fetched once by the user's own npm and pip."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from svm_core.errors import SVMError

_PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))
_PATIENCE = 600  # seconds for one package


class BuildError(SVMError):
    pass


@dataclass(frozen=True)
class Package:
    tool: str  # npm or pip
    name: str
    version: str
    sha256: str


PACKAGES = {
    name: Package(tool, name, *pin) for tool in ("npm", "pip") for name, pin in _PINS[tool].items()
}


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "svm-playground"


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(f"--live needs {name}, which is not on PATH. Install Node.js, and try again.")


def archive_of(package: Package) -> Path:
    """Returns the package's file as it was published, checked against its hash."""
    kept = cache_folder() / f"{package.name}-{package.version}-{package.sha256[:12]}"
    if kept.is_file() and _hash(kept) == package.sha256:
        return kept
    print(f"Fetching {package.name} {package.version} with {package.tool}.", flush=True)
    kept.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=kept.parent) as folder:
        _download(package, folder)
        file = next(
            (each for each in Path(folder).iterdir() if _hash(each) == package.sha256), None
        )
        if file is None:
            raise BuildError(
                f"What {package.tool} fetched for {package.name} {package.version} has another "
                "hash than was pinned, so it is not used. Check which registry it is set to."
            )
        return file.replace(kept)


def _download(package: Package, folder: str) -> None:
    if package.tool == "npm":
        wanted = f"{package.name}@{package.version}"
        command = [program("npm"), "pack", wanted, "--ignore-scripts", "--pack-destination", folder]
        command.append("--fetch-retries=0")
    else:
        command = [sys.executable, "-m", "pip", "download", f"{package.name}=={package.version}"]
        command += ["--no-deps", "--only-binary=:all:", "--disable-pip-version-check", "-d", folder]
        command += [f"--python-version={_PINS['python']}", f"--platform={_PINS['platform']}"]
    try:
        subprocess.run(command, capture_output=True, check=True, timeout=_PATIENCE)
    except subprocess.SubprocessError as error:
        said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip().splitlines()
        raise BuildError(
            f"{package.tool} could not fetch {package.name} {package.version}. Check that it is "
            "installed and has a network, and try again. It said:\n" + "\n".join(said[-6:])
        ) from None


def _hash(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
