"""Checks the golden moves and hints in Chromium, Firefox and WebKit, compiled and interpreted."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from selenium.webdriver.support.wait import WebDriverWait

from tools.hosting import Host, chromium
from tools.other_browsers import BROWSERS, restart_with_display
from tools.page_python import GOLDEN_FILES, Evaluate, PagePython
from tools.prepare import ROOT

NAMES = ("chromium", *BROWSERS)
STARTED = "body[data-phase]:not([data-phase=loading])"
PATIENCE_SECONDS = 110  # Selenium gives up on its driver after 120.


@contextmanager
def open_page(name: str, address: str) -> Iterator[Evaluate]:
    """Open the game in the named browser, and yield a way to run JavaScript there."""
    if name == "chromium":
        with chromium() as browser:
            page = browser.new_page()
            page.goto(address)
            page.wait_for_selector(STARTED)
            yield page.evaluate
        return
    with BROWSERS[name]() as driver:

        def evaluate(function: str, argument: Any) -> Any:
            return driver.execute_script(f"return ({function})(arguments[0])", argument)

        driver.set_script_timeout(PATIENCE_SECONDS)
        driver.get(address)
        wait = WebDriverWait(driver, PATIENCE_SECONDS)
        wait.until(lambda _: driver.find_elements("css selector", STARTED))
        yield evaluate


def faults_in(name: str, address: str) -> list[str]:
    """Return what is wrong with the golden answers in the named browser."""
    with open_page(name, address) as evaluate:
        python = PagePython(evaluate, *GOLDEN_FILES)
        faults = []
        if python.is_compiled():
            faults += [f"{each} differs when compiled" for each in python.wrong_golden_answers()]
        if not python.is_compiled():  # It may also have failed on the way.
            faults.append("the compiled search did not run")
        python.stop_module()
        faults += [f"{each} differs when interpreted" for each in python.wrong_golden_answers()]
    print(f"{name}: {len(faults)} faults in the golden answers", flush=True)
    return [f"{name}: {fault}" for fault in faults]


def main() -> None:
    """Check each browser, and exit with an error if any answer differs."""
    parser = argparse.ArgumentParser(prog="python -m tools.golden_in_browsers", description=__doc__)
    parser.add_argument("--only", choices=NAMES)
    only = parser.parse_args().only
    names = [only] if only else NAMES
    if "webkit" in names:
        restart_with_display(__spec__.name)
    address = f"{Host(ROOT / 'dist').address}?level=beginner"
    sys.exit("\n".join(fault for name in names for fault in faults_in(name, address)) or None)


if __name__ == "__main__":
    main()
