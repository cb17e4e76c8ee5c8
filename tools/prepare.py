"""Sets up what is missing: python -m tools.prepare STEP..., of those listed at the end."""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NODE_VERSION = 20
NEWEST_PYTHON = (3, 14)  # That Numba, PyTorch and OpenSpiel have wheels for, as pinned.
GECKODRIVER = "geckodriver=0.37.1"
OTHER_BROWSERS = ("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth")
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def run(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def once(stamp: Path, wanted: str, install: Callable[[], bool], failure: str) -> None:
    """Installs again only when what is wanted has changed."""
    if not stamp.exists() or stamp.read_text() != wanted:
        if not install():
            sys.exit(failure)
        stamp.write_text(wanted)


def node(tools: bool = False) -> None:
    """What the site is built from, and with `tools` what only the checks need too."""
    needed = f"Building Hearts needs Node {NODE_VERSION} or later, with npm"
    npm = shutil.which("npm")
    if not shutil.which("node") or not npm:
        sys.exit(f"{needed}, and {'node' if not shutil.which('node') else 'npm'} is not on PATH.")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < NODE_VERSION:
        sys.exit(f"{needed}; this is Node {version}.")
    lock, stamp = (ROOT / "package-lock.json").read_text(), ROOT / "node_modules" / ".installed"
    tools = tools or (stamp.exists() and not stamp.read_text().startswith("site only"))
    wanted, option = (lock, "--include=dev") if tools else (f"site only {lock}", "--omit=dev")

    def install() -> bool:
        if stamp.parent.is_symlink():  # npm would empty the other checkout's folder.
            stamp.parent.unlink()
        return run(npm, "ci", option)

    once(stamp, wanted, install, "npm could not install the packages.")


def node_tools() -> None:
    node(tools=True)


def missing_wheels(version: tuple[int, int], system: str, machine: str) -> str | None:
    if version > NEWEST_PYTHON:
        return "They need Python 3.11 to {}.{}: make PYTHON=python3.12 ...".format(*NEWEST_PYTHON)
    return "An Intel Mac has none." if (system, machine) == ("darwin", "x86_64") else None


def environment(name: str, requirements: list[str]) -> None:
    config, stamp = ROOT / name / "pyvenv.cfg", ROOT / name / ".installed"
    ours = "version = {}.{}.".format(*sys.version_info)
    another_python = config.exists() and ours not in config.read_text()

    def install() -> bool:
        if why := missing_wheels(sys.version_info[:2], sys.platform, platform.machine()):
            sys.exit(f"The checks' and the trainer's packages have no wheels here. {why}")
        if not run(sys.executable, "-m", "venv", *["--clear"] * another_python, name):
            sys.exit("Python's venv module is missing. On Debian, install python3-venv.")
        # Compiling every module ahead would take far longer than the rest.
        pip = (ROOT / name / "bin" / "python", "-m", "pip", "install", "-q", "--no-compile")
        return run(*pip, *requirements)

    if another_python:
        stamp.unlink(missing_ok=True)
    once(stamp, str(requirements), install, "pip could not install the packages.")


def test() -> None:
    lines = (ROOT / "requirements-test.txt").read_text().splitlines()
    environment(".venv", [line for line in lines if line and not line.startswith("#")])


def train() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    environment(".venv-train", project["optional-dependencies"]["train"])


def _usable(browser: str) -> bool:
    """Ubuntu's is a stub, or a snap that cannot read the temporary folder."""
    asked = subprocess.run([browser, "--version"], capture_output=True, text=True, check=False)
    return asked.returncode == 0 and "snap" not in asked.stdout.split()


def installed_browser() -> str | None:
    return next(filter(_usable, filter(None, map(shutil.which, BROWSERS))), None)


def debian_install(*packages: str) -> bool:
    able = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    install = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq")
    return bool(able) and run("apt-get", "update", "-qq") and run(*install, *packages)


def browser() -> None:
    download = (ROOT / ".venv" / "bin" / "python", "-m", "playwright", "install", "chromium")
    if not (
        installed_browser()
        or (debian_install("chromium") and installed_browser())
        or run(*download)
    ):
        sys.exit("The tests need Chromium or Chrome on PATH. On Debian: sudo apt install chromium")


def geckodriver() -> str | None:
    """Debian has none, so it comes from conda-forge. With None, Selenium fetches Mozilla's."""
    folder = ROOT / "build" / "geckodriver"
    search = os.pathsep.join([str(folder / "bin"), os.environ.get("PATH", "")])
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda and not shutil.which("geckodriver", path=search):
        run(conda, "create", "-q", "-y", "-p", folder, "-c", "conda-forge", GECKODRIVER)
    return shutil.which("geckodriver", path=search)


def other_browsers() -> None:
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    present = firefox and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")
    if not (present or debian_install(*OTHER_BROWSERS)):
        sys.exit(
            f"Install Firefox and WebKit. On Debian: sudo apt install {' '.join(OTHER_BROWSERS)}"
        )


if __name__ == "__main__":
    steps: dict[str, Callable[[], None]]
    steps = {
        step.__name__: step for step in (node, node_tools, test, train, browser, other_browsers)
    }
    for argument in sys.argv[1:]:
        steps[argument]()
