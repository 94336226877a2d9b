"""The pinned files agree with pyproject.toml. When one of these fails, run scripts/lock."""

import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DECLARED = {
    "requirements.txt": PROJECT["dependencies"],
    "requirements-test.txt": PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"],
}

each_file = pytest.mark.parametrize("file", DECLARED)


def lines(file):
    text = (ROOT / file).read_text(encoding="utf-8")
    return [code for line in text.splitlines() if (code := line.partition("#")[0].strip())]


def applies(requirement, extras=()):
    marker = requirement.marker
    return marker is None or any(marker.evaluate({"extra": extra}) for extra in ("", *extras))


def pinned_here(file):
    pins = filter(applies, map(Requirement, lines(file)))
    return {canonicalize_name(pin.name): next(iter(pin.specifier)).version for pin in pins}


def closure(declared):
    """Every requirement that the declared ones lead to, by the installed packages' metadata."""
    found, pending = set(), list(filter(applies, map(Requirement, declared)))
    while pending:
        requirement = pending.pop()
        if requirement not in found:
            found.add(requirement)
            needs = map(Requirement, metadata.requires(requirement.name) or ())
            pending += [need for need in needs if applies(need, requirement.extras)]
    return found


@each_file
def test_every_line_is_an_exact_version_from_no_particular_index(file):
    for line in lines(file):
        assert [clause.operator for clause in Requirement(line).specifier] == ["=="], line


@each_file
def test_the_pins_are_what_the_project_needs_and_no_more(file):
    needed = {canonicalize_name(requirement.name) for requirement in closure(DECLARED[file])}
    assert set(pinned_here(file)) == needed


@each_file
def test_the_pins_satisfy_every_requirement(file):
    pins = pinned_here(file)
    for requirement in closure(DECLARED[file]):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier, requirement


def test_the_tests_run_on_the_versions_that_users_get():
    assert set(lines("requirements.txt")) <= set(lines("requirements-test.txt"))
