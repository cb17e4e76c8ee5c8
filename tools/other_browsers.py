"""Plays in Firefox and in WebKit, hosted and from disk, and opens every screen at two sizes.

Screenshots go to build/screenshots/.
"""

import argparse
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.webkitgtk import options, service, webdriver

from tools.hosting import Host
from tools.prepare import ROOT, find_or_install_geckodriver
from tools.tour import SCREENSHOTS, Tour


def start_firefox() -> WebDriver:
    """Start a headless Firefox, and return its driver."""
    settings = FirefoxOptions()
    settings.add_argument("-headless")
    found = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    settings.binary_location = found or ""
    return Firefox(settings, FirefoxService(find_or_install_geckodriver()))


def start_webkit() -> WebDriver:
    """Start WebKitGTK's MiniBrowser, and return its driver."""
    settings = options.Options()
    settings.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    settings.add_argument("--automation")
    return webdriver.WebDriver(settings, service.Service(shutil.which("WebKitWebDriver") or ""))


BROWSERS: dict[str, Callable[[], WebDriver]] = {"firefox": start_firefox, "webkit": start_webkit}


def restart_with_display(module: str) -> None:
    """Run this command again on a virtual screen if there is none, since WebKit needs one."""
    if not os.environ.get("DISPLAY"):
        screen = ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24"]
        again = [*screen, sys.executable, "-m", module, *sys.argv[1:]]
        sys.exit(subprocess.run(again, check=False).returncode)


def tour_in(name: str) -> list[str]:
    """Tour the game in the named browser, and return the layout faults that were found."""
    host = Host(ROOT / "dist")
    python_allowed = threading.Event()
    host.faults["pyscript"] = lambda request, body: request.reply(body, hurry=python_allowed)
    with BROWSERS[name]() as driver:
        tour = Tour(driver, name)
        tour.pick_before_python(host.address, python_allowed.set)
        tour.play_a_hand(pictures=True)
        tour.open_every_screen()
        tour.move_progress()
        tour.open((ROOT / "dist" / "index.html").as_uri())
        tour.play_a_hand(pictures=False)
        version = driver.capabilities["browserVersion"]
        print(f"{name} {version}: {len(tour.faults)} faults on {tour.pictures} screens", flush=True)
    return tour.faults


def main() -> None:
    """Tour the game in each browser, and exit with an error if any screen has a fault."""
    parser = argparse.ArgumentParser(prog="python -m tools.other_browsers", description=__doc__)
    parser.add_argument("--only", choices=BROWSERS)
    only = parser.parse_args().only
    if only != "firefox":
        restart_with_display(__spec__.name)
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    faults = [fault for name in ([only] if only else BROWSERS) for fault in tour_in(name)]
    print(f"Screenshots are in {SCREENSHOTS}")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
