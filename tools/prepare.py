"""Installs whatever a make target needs and lacks: python -m tools.prepare TARGET."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable, Mapping
from importlib.metadata import distributions
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_NODE = 20
# These have no wheels for an Intel Mac, or for a Python newer than NEWEST_PYTHON.
PACKAGES_WITH_FEW_WHEELS = ("numba", "open-spiel", "torch")
NEWEST_PYTHON = (3, 14)
GECKODRIVER = "geckodriver=0.37.1"
FIREFOX_AND_WEBKIT = ("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth")
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SITE_ONLY = "site only"  # Begins the stamp of a node_modules that lacks the development packages.

_PACKAGING = ("build", "hatchling")
# The tests search through Wasmtime, and those of the arena check its statistics against SciPy.
_QUICK_TESTS = ("grimp", "hypothesis", "numpy", "pytest", "pytest-xdist", "scipy", "wasmtime")
_COMPILER = ("llvmlite", "numba", "numpy")
_ALL_TESTS = (*_QUICK_TESTS, *_PACKAGING, "open-spiel", "playwright")
# The Python packages that each make target installs into .venv, as requirements-dev.txt pins them.
PACKAGES: dict[str, tuple[str, ...]] = {
    "format": ("ruff",),
    # mypy reads the types of the last four.
    "lint": ("import-linter", "mypy", "ruff", "hatchling", "numpy", "playwright", "wasmtime"),
    "package": _PACKAGING,
    "check": _QUICK_TESTS,
    "test": _ALL_TESTS,
    "test-released": _ALL_TESTS,
    "test-training": (*_QUICK_TESTS, *_COMPILER, "torch"),
    "compiled-search": _COMPILER,
    "test-browsers": ("playwright", "selenium"),
    "benchmark": ("playwright",),
}


def run(*command: str | Path) -> bool:
    """Run a command at the repository's root, and return whether it succeeded."""
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def _find_npm() -> str:
    """Return the path of npm, or exit with advice if Node is missing or too old."""
    needed = f"Building Hearts needs Node {OLDEST_NODE} or later, with npm"
    if not shutil.which("node"):
        sys.exit(f"{needed}, and node is not on PATH.")
    if not (npm := shutil.which("npm")):
        sys.exit(f"{needed}, and npm is not on PATH.")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"{needed}; this is Node {version}.")
    return npm


def install_node_packages(development: bool = False) -> None:
    """Install the npm packages that the site is built from, unless they are up to date.

    With `development`, the linter's and the tests' packages are installed too, and then they stay.
    """
    npm = _find_npm()
    lock = (ROOT / "package-lock.json").read_text()
    stamp = ROOT / "node_modules" / ".installed"
    installed = stamp.read_text() if stamp.exists() else ""
    if development or (installed and not installed.startswith(SITE_ONLY)):
        wanted, option = lock, "--include=dev"
    else:
        wanted, option = f"{SITE_ONLY} {lock}", "--omit=dev"
    if installed == wanted:
        return
    if stamp.parent.is_symlink():  # npm would empty the other checkout's folder.
        stamp.parent.unlink()
    if not run(npm, "ci", option):
        sys.exit("npm could not install the packages.")
    stamp.write_text(wanted)


def _parse_pins(lines: Iterable[str]) -> dict[str, str]:
    pins = (line.partition("==") for line in lines if line and not line.startswith("#"))
    return {name: version for name, _, version in pins}


def development_pins() -> dict[str, str]:
    """Return the version of each package in requirements-dev.txt, by name."""
    return _parse_pins((ROOT / "requirements-dev.txt").read_text().splitlines())


def training_pins() -> dict[str, str]:
    """Return the version of each package in pyproject.toml's `train` extra, by name."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    return _parse_pins(project["optional-dependencies"]["train"])


def why_no_wheels(version: tuple[int, int], system: str, machine: str) -> str | None:
    """Return why Numba, OpenSpiel and PyTorch cannot be installed there, or None if they can."""
    if version > NEWEST_PYTHON:
        return "They need Python 3.11 to {}.{}: make PYTHON=python3.12 ...".format(*NEWEST_PYTHON)
    return "An Intel Mac has none." if (system, machine) == ("darwin", "x86_64") else None


def _is_installed(environment: Path, name: str, version: str) -> bool:
    folders = [str(folder) for folder in environment.glob("lib/python*/site-packages")]
    # A build's label does not matter: PyTorch 2.13.0+cpu is 2.13.0.
    versions = (found.version.partition("+")[0] for found in distributions(name=name, path=folders))
    return version in versions


def install_python_packages(folder: str, pins: Mapping[str, str]) -> None:
    """Add the packages that a virtual environment lacks, and create it first if need be.

    Nothing is removed, unless another version of Python made the environment.
    """
    environment = ROOT / folder
    config = environment / "pyvenv.cfg"
    this_python = "version = {}.{}.".format(*sys.version_info)
    is_for_another_python = config.exists() and this_python not in config.read_text()
    missing = {
        name: version
        for name, version in pins.items()
        if is_for_another_python or not _is_installed(environment, name, version)
    }
    if not missing:
        return
    reason = why_no_wheels(sys.version_info[:2], sys.platform, platform.machine())
    if reason and any(name in missing for name in PACKAGES_WITH_FEW_WHEELS):
        sys.exit(f"The tests' and the trainer's packages have no wheels here. {reason}")
    options = ["--clear"] if is_for_another_python else []
    if not run(sys.executable, "-m", "venv", *options, folder):
        sys.exit("Python's venv module is missing. On Debian, install python3-venv.")
    print(f"Installing into {folder}: {', '.join(missing)}", flush=True)
    # Compiling every module ahead would take far longer than the rest.
    pip = (environment / "bin" / "python", "-m", "pip", "install", "-q", "--no-compile")
    if not run(*pip, *(f"{name}=={version}" for name, version in pins.items())):
        sys.exit("pip could not install the packages.")


def _is_usable_browser(path: str) -> bool:
    """Return whether the tests can drive a browser.

    Ubuntu's Chromium is a stub, or a snap that cannot read the temporary folder.
    """
    result = subprocess.run([path, "--version"], capture_output=True, text=True, check=False)
    return result.returncode == 0 and "snap" not in result.stdout.split()


def installed_browser() -> str | None:
    """Return the path of a usable Chromium or Chrome on PATH, or None."""
    paths = (shutil.which(name) for name in CHROMIUM_NAMES)
    return next((path for path in paths if path and _is_usable_browser(path)), None)


def install_debian_packages(*packages: str) -> bool:
    """Install packages with apt-get, and return whether that worked. Only root can."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not is_root or not shutil.which("apt-get"):
        return False
    install = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq")
    return run("apt-get", "update", "-qq") and run(*install, *packages)


def install_chromium() -> None:
    """Install Chromium if there is none: Debian's package, or else Playwright's download."""
    if installed_browser():
        return
    if install_debian_packages("chromium") and installed_browser():
        return
    if not run(ROOT / ".venv" / "bin" / "python", "-m", "playwright", "install", "chromium"):
        sys.exit("The tests need Chromium or Chrome on PATH. On Debian: sudo apt install chromium")


def find_or_install_geckodriver() -> str | None:
    """Return the path of Firefox's driver, which comes from conda-forge since Debian has none.

    Given None instead, Selenium downloads Mozilla's.
    """
    folder = ROOT / "build" / "geckodriver"
    search = os.pathsep.join([str(folder / "bin"), os.environ.get("PATH", "")])
    conda = shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda")
    if conda and not shutil.which("geckodriver", path=search):
        run(conda, "create", "-q", "-y", "-p", folder, "-c", "conda-forge", GECKODRIVER)
    return shutil.which("geckodriver", path=search)


def install_firefox_and_webkit() -> None:
    """Install Debian's Firefox, WebKit and virtual display, unless all three are there."""
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    if firefox and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"):
        return
    if not install_debian_packages(*FIREFOX_AND_WEBKIT):
        command = f"sudo apt install {' '.join(FIREFOX_AND_WEBKIT)}"
        sys.exit(f"Install Firefox and WebKit. On Debian: {command}")


def prepare(target: str) -> None:
    """Install the packages and browsers that a make target needs."""
    if target in PACKAGES:
        pins = development_pins()
        install_python_packages(".venv", {name: pins[name] for name in PACKAGES[target]})
    if target == "train":
        install_python_packages(".venv-train", training_pins())
    if target == "site":
        install_node_packages()
    if target in ("format", "lint", "benchmark"):  # For Biome, and for the MQTT broker.
        install_node_packages(development=True)
    if target in ("test", "test-released", "test-browsers", "benchmark"):
        install_chromium()
    if target == "test-browsers":
        install_firefox_and_webkit()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.prepare", description=__doc__)
    parser.add_argument("target", choices=["site", "train", *PACKAGES])
    prepare(parser.parse_args().target)
