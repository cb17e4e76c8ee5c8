"""Plays a hand in Firefox and in WebKit, hosted and from disk. Needs a display or Xvfb."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk import options, service, webdriver

from tools.hosting import Host
from tools.prepare import ROOT, debian_install

PACKAGES = ("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth")
PATIENCE_SECONDS = 90


def firefox() -> WebDriver:
    settings = FirefoxOptions()
    settings.add_argument("-headless")
    settings.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    return Firefox(settings, FirefoxService(shutil.which("geckodriver")))


def webkit() -> WebDriver:
    settings = options.Options()
    settings.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    settings.add_argument("--automation")
    return webdriver.WebDriver(settings, service.Service(shutil.which("WebKitWebDriver") or ""))


def play_a_hand(driver: WebDriver, address: str) -> None:
    """With a hint for every move, and a reload halfway."""

    def find(selector: str) -> list[str]:
        script = "return [...document.querySelectorAll(arguments[0])].map((n) => n.dataset.card)"
        return list(driver.execute_script(script, selector))

    def wait_for(selector: str) -> None:
        WebDriverWait(driver, PATIENCE_SECONDS, 0.05).until(lambda _: find(selector))

    def click(selector: str) -> None:
        driver.find_element("css selector", selector).click()

    settled = "body:not([data-phase=loading], [data-phase=wait])"
    driver.get(f"{address}?pace=instant")
    for turn in range(14):
        wait_for(settled)
        if find("body[data-phase=error]"):
            sys.exit(f"{address}: {driver.find_element('id', 'boot-text').text}")
        if turn == 6:
            held = find("#hand button")
            driver.refresh()
            wait_for(settled)
            if find("#hand button") != held:
                sys.exit(f"{address}: the hand did not resume")
        click("#hint")
        wait_for("[data-hint]")
        for card in find("[data-hint]"):
            click(f'#hand [data-card="{card}"]')
        if turn == 0:
            click("#pass")
    wait_for("body[data-phase=round-over]")


def prepare() -> None:
    programs = (
        "WebKitWebDriver",
        "xvfb-run",
        "firefox-esr" if not shutil.which("firefox") else "firefox",
    )
    if not all(map(shutil.which, programs)) and not debian_install(*PACKAGES):
        sys.exit(f"Install Firefox and WebKit. On Debian: sudo apt install {' '.join(PACKAGES)}")
    if not shutil.which("geckodriver"):
        sys.exit("Put geckodriver on PATH. It is in conda-forge, and in Mozilla's releases.")
    if not os.environ.get("DISPLAY"):
        again = [
            "xvfb-run",
            "-a",
            "-s",
            "-screen 0 1400x900x24",
            sys.executable,
            "-m",
            __spec__.name,
        ]
        sys.exit(subprocess.run(again, check=False).returncode)


def main() -> None:
    prepare()
    os.environ["SE_OFFLINE"] = "true"
    launchers: list[Callable[[], WebDriver]] = [firefox, webkit]
    places = {
        "hosted": Host(ROOT / "dist").address,
        "from disk": (ROOT / "dist/index.html").as_uri(),
    }
    for launch in launchers:
        for place, address in places.items():
            with launch() as driver:
                play_a_hand(driver, address)
                version = driver.capabilities["browserVersion"]
                print(
                    f"{launch.__name__} {version}, {place}: played and resumed a hand", flush=True
                )


if __name__ == "__main__":
    main()
