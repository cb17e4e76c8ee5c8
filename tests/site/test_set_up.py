"""Tests what each make target installs, and when an installation is repeated or refused."""

import ast
import os
import re
import shlex
import subprocess
import sys
import tomllib

import pytest

from tests.support import ROOT
from tools import prepare

THIS_PYTHON = "{}.{}".format(*sys.version_info)
LARGE_PACKAGES = {"numba", "open-spiel", "selenium", "torch"}


def dry_run(target):
    """Return the commands that make would run for a target and its prerequisites."""
    return subprocess.check_output(["make", "--dry-run", target, "ARGS="], cwd=ROOT, text=True)


def packages_installed_by(target):
    """Return the packages that a make target and its prerequisites install into .venv."""
    prepared = re.findall(r"-m tools\.prepare (\S+)", dry_run(target))
    return {name for step in prepared for name in prepare.PACKAGES[step]}


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("play", set()),
        ("format", set()),
        ("lint", set()),
        ("package", set()),
        ("benchmark", set()),
        ("compiled-search", {"numba"}),
        ("check", set()),
        ("test", {"open-spiel"}),
        ("test-released", {"open-spiel"}),
        ("test-training", {"numba", "torch"}),
        ("test-browsers", {"selenium"}),
    ],
)
def test_a_target_installs_only_the_large_packages_that_it_uses(target, expected):
    assert packages_installed_by(target) & LARGE_PACKAGES == expected


def test_formatting_installs_only_the_formatter():
    assert packages_installed_by("format") == {"ruff"}


@pytest.mark.parametrize("target", prepare.PACKAGES)
def test_a_target_does_its_own_set_up(target):
    assert f"-m tools.prepare {target}\n" in dry_run(target)


def test_a_deployment_installs_neither_pytorch_nor_selenium():
    workflow = (ROOT / ".github" / "workflows" / "pages.yml").read_text()
    [target] = re.findall(r"run: make (\S+)", workflow)
    assert packages_installed_by(target).isdisjoint({"torch", "selenium"})


def test_the_pinned_packages_are_exactly_those_that_targets_install():
    installed = {name for names in prepare.PACKAGES.values() for name in names}
    assert installed == prepare.development_pins().keys()


def test_the_trainer_is_tested_with_the_versions_that_it_trains_with():
    assert prepare.training_pins().items() <= prepare.development_pins().items()


def test_the_fast_extra_is_the_wasmtime_that_is_tested():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    version = prepare.development_pins()["wasmtime"]
    assert project["optional-dependencies"]["fast"] == [f"wasmtime=={version}"]


def imported_libraries(file):
    """Return the names of the top-level packages that a Python file imports."""
    modules = []
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            modules.append(node.module)
    return {module.partition(".")[0] for module in modules}


def test_every_library_that_a_test_imports_is_pinned():
    """One that came only with another package would be missing from the smaller targets."""
    imported = {name for file in ROOT.glob("tests/**/*.py") for name in imported_libraries(file)}
    libraries = imported - sys.stdlib_module_names - {"hearts", "tests", "tools", "training"}
    packages = {"open-spiel" if name == "pyspiel" else name for name in libraries}
    assert packages <= prepare.development_pins().keys()


@pytest.mark.slow
@pytest.mark.parametrize("target", ["check", "test"])
def test_a_targets_tests_are_collected_without_the_packages_that_it_leaves_out(target, tmp_path):
    absent = LARGE_PACKAGES - packages_installed_by(target)
    for name in absent:
        module = "pyspiel" if name == "open-spiel" else name
        (tmp_path / f"{module}.py").write_text(f"raise ImportError('{name} is not installed')")
    [options] = re.findall(r"-m pytest (.*)", dry_run(target))
    command = [sys.executable, "-m", "pytest", *shlex.split(options), "--collect-only"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-2000:]


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """Record the commands that the set-up runs in an empty checkout, instead of running them."""
    recorded = []

    def record(*command):
        recorded.append(command)
        return True

    monkeypatch.setattr(prepare, "ROOT", tmp_path)
    monkeypatch.setattr(prepare, "run", record)
    return recorded


def fake_environment(folder, packages, python=THIS_PYTHON):
    """Write the files by which a virtual environment and its packages are recognised."""
    site_packages = folder / "lib" / f"python{python}" / "site-packages"
    site_packages.mkdir(parents=True)
    (folder / "pyvenv.cfg").write_text(f"version = {python}.0\n")
    for name, version in packages.items():
        info = site_packages / f"{name.replace('-', '_')}-{version}.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")


def test_a_missing_environment_is_created_and_filled(commands):
    prepare.install_python_packages("env", {"ruff": "1.0"})
    venv, pip = commands
    assert venv[1:] == ("-m", "venv", "env")
    assert pip[-1] == "ruff==1.0"


def test_switching_targets_installs_nothing_into_a_full_environment(tmp_path, commands):
    fake_environment(tmp_path / "env", {"ruff": "1.0", "open-spiel": "2.0", "torch": "3.0+cpu"})
    prepare.install_python_packages("env", {"ruff": "1.0"})
    prepare.install_python_packages("env", {"open-spiel": "2.0", "torch": "3.0"})
    prepare.install_python_packages("env", {"ruff": "1.0"})
    assert commands == []


@pytest.mark.parametrize(("name", "version"), [("ruff", "1.1"), ("mypy", "1.0")])
def test_a_new_version_or_package_is_added_to_the_environment(tmp_path, commands, name, version):
    fake_environment(tmp_path / "env", {"ruff": "1.0"})
    prepare.install_python_packages("env", {name: version})
    venv, pip = commands
    assert "--clear" not in venv
    assert pip[-1] == f"{name}=={version}"


def test_another_pythons_environment_is_made_afresh(tmp_path, commands):
    fake_environment(tmp_path / "env", {"ruff": "1.0"}, python="3.99")
    prepare.install_python_packages("env", {"ruff": "1.0"})
    venv, pip = commands
    assert "--clear" in venv
    assert pip[-1] == "ruff==1.0"


@pytest.mark.parametrize(
    ("version", "system", "machine", "reason"),
    [((3, 15), "linux", "x86_64", "3.11 to 3.14"), ((3, 12), "darwin", "x86_64", "Intel Mac")],
)
def test_a_machine_that_lacks_wheels_is_told_why(version, system, machine, reason):
    assert reason in prepare.why_no_wheels(version, system, machine)


def test_an_apple_silicon_mac_has_wheels():
    assert prepare.why_no_wheels((3, 14), "darwin", "arm64") is None


def test_missing_wheels_stop_only_the_targets_that_need_them(commands, monkeypatch):
    monkeypatch.setattr(prepare, "why_no_wheels", lambda *_: "An Intel Mac has none.")
    with pytest.raises(SystemExit, match="Intel Mac"):
        prepare.install_python_packages("env", {"numba": "1.0"})
    prepare.install_python_packages("env", {"ruff": "1.0"})
    assert commands[-1][-1] == "ruff==1.0"


def test_a_snap_and_a_stub_are_not_browsers(tmp_path, monkeypatch):
    scripts = {
        "chromium": "echo Chromium 131.0.6778.85 snap",
        "chromium-browser": "echo Command requires the chromium snap >&2; exit 1",
        "chrome": "echo Google Chrome 131.0.6778.85",
    }
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert prepare.installed_browser() == str(tmp_path / "chrome")
    (tmp_path / "chrome").unlink()
    assert prepare.installed_browser() is None
