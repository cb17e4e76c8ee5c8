"""A visit to the game through WebDriver, with a screenshot and a check of each screen's layout."""

from collections.abc import Callable

from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tools.prepare import ROOT

SCREENSHOTS = ROOT / "build" / "screenshots"
FIND_FAULTS = (ROOT / "tests" / "browser" / "layout-faults.js").read_text()
WINDOWS = {"tall": (500, 900), "wide": (1366, 768)}  # Neither browser's goes much narrower.
TIMEOUT_SECONDS = 180
SETTLED = "body:not([data-phase=loading], [data-phase=wait])"
PICKED = "#hand [aria-pressed=true]"
CANCEL = "[...document.querySelectorAll('dialog[open]')].pop().dispatchEvent(new Event('cancel'))"
# The buttons on Home that open another screen without asking a question.
SCREEN_BUTTONS = "#page [data-action=open]"
TABS = "#dialog .tabs [data-action=open][aria-pressed=false]"
SETTINGS = '[data-action="open"][data-value="settings"]'
SETTINGS_BUTTONS = "#dialog nav [data-action=open]"
START_ADDRESS = """fetch(document.querySelector("link[rel=manifest]").href)
  .then((response) => response.json()).then((manifest) => arguments[0](manifest.start_url))"""


class TourError(Exception):
    """The game did something wrong that stops the tour."""


class Tour:
    """Drives one browser through the game, collecting screenshots and layout faults."""

    def __init__(self, driver: WebDriver, name: str) -> None:
        self.driver, self.name = driver, name
        self.faults: list[str] = []
        self.pictures = 0
        driver.set_script_timeout(TIMEOUT_SECONDS)
        driver.set_window_size(*WINDOWS["wide"])

    def data_values(self, selector: str, datum: str = "card") -> list[str]:
        """Return one `data-` attribute of every element that matches the selector."""
        script = (
            f"return [...document.querySelectorAll(arguments[0])].map((n) => n.dataset.{datum})"
        )
        return list(self.driver.execute_script(script, selector))

    def wait_for(self, selector: str) -> None:
        """Wait for an element to appear. Raises `TourError` if the page reports an error."""
        wanted = f"{selector}, body[data-phase=error]"
        WebDriverWait(self.driver, TIMEOUT_SECONDS, 0.1).until(
            lambda _: self.data_values(wanted), selector
        )
        if self.data_values("body[data-phase=error]"):
            raise TourError(self.driver.find_element("id", "boot-text").text)

    def click(self, selector: str) -> None:
        """Wait for an element, and click it."""
        self.wait_for(selector)
        self.driver.find_element("css selector", selector).click()

    def check_screen(self, screen: str) -> None:
        """Take a screenshot and check the layout at each window size, ending with the wide one."""
        frames = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        for shape, size in WINDOWS.items():
            self.driver.set_window_size(*size)
            self.driver.execute_async_script(frames)
            self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{shape}-{screen}.png")
            found = self.driver.execute_script(f"let found; found = {FIND_FAULTS}; return found")
            self.faults += [f"{self.name}, {shape} {screen}: {fault}" for fault in found]
        self.pictures += 1

    def open(self, address: str) -> None:
        """Open the game at the instant pace."""
        self.driver.get(f"{address}?pace=instant")

    def pick_before_python(self, address: str, let_python_in: Callable[[], None]) -> None:
        """Pick a card while Python is held back, and check that the pick survives start-up."""
        self.open(address)
        self.wait_for("#hand button")
        card = self.data_values("#hand button")[5]
        self.click(f'#hand [data-card="{card}"]')
        self.check_screen("loading")
        let_python_in()
        self.wait_for(SETTLED)
        if self.data_values(PICKED) != [card]:
            raise TourError("the card picked while loading was lost")
        self.click(PICKED)

    def play_a_hand(self, pictures: bool) -> None:
        """Play a hand by following the hints, with a reload halfway."""
        for turn in range(14):
            self.wait_for(SETTLED)
            if turn == 6:
                held = self.data_values("#hand button")
                self.driver.refresh()
                self.wait_for(SETTLED)
                if self.data_values("#hand button") != held:
                    raise TourError("the hand did not resume")
            self.click("#hint")
            self.wait_for("[data-hint]")
            if pictures and turn in (0, 5):
                self.check_screen(f"turn-{turn}")
            for card in self.data_values("[data-hint]"):
                self.click(f'#hand [data-card="{card}"]')
            if turn == 0:
                self.click("#pass")
        self.wait_for("body[data-phase=round-over]")

    def open_every_screen(self) -> None:
        """Open and check every screen, starting from the sheet of a finished hand."""
        self.check_screen("sheet")
        self.click("#review")
        self.wait_for("#page[open]")
        self.check_screen("review")
        self._go_home()
        self.check_screen("home")
        for door, screen in self._buttons(SCREEN_BUTTONS).items():
            self.click(f"#page {door}")
            self.check_screen(screen)
            for tab, part in self._buttons(TABS).items():
                self.click(f"#dialog {tab}")
                self.check_screen(part)
            self._go_home()
        self.click(f"#page {SETTINGS}")
        for door, screen in self._buttons(SETTINGS_BUTTONS).items():
            self.click(f"#dialog {door}")
            self.check_screen(screen)
            self.driver.execute_script(CANCEL)
        self._go_home()

    def move_progress(self) -> None:
        """Carry the match by its link into empty storage, as a person and as an installed app."""
        page = self.driver.current_url.partition("?")[0]
        self.driver.get(f"{page}?view=move")
        self.wait_for("#move-link")
        self.check_screen("move")
        totals = self.data_values("[data-seat]", "total")
        link = str(self.driver.find_element("id", "move-link").get_attribute("value"))
        link = link.replace("#", "?pace=instant#")
        addresses = [link]
        if self.driver.execute_script("return heartsBoot.appWouldStartEmpty"):
            self.wait_for("link[rel=manifest][href^='blob:']")
            addresses.append(self.driver.execute_async_script(START_ADDRESS))
        for address in addresses:
            self.driver.get(f"{page}LICENSE.txt")
            self.driver.execute_script("localStorage.clear()")
            self.driver.get(address)
            if address == link:
                self.wait_for("#confirm")
                self.check_screen("import")
                self.click("#confirm")
            self.wait_for("body[data-phase=round-over]")
            if self.data_values("[data-seat]", "total") != totals:
                raise TourError(f"the progress did not arrive by {address[:60]}")
        print(f"{self.name}: progress arrived by {len(addresses)} addresses", flush=True)

    def _buttons(self, selector: str) -> dict[str, str]:
        """Return the name of the screen that each matching button opens, by its own selector."""
        found = zip(
            self.data_values(selector, "action"), self.data_values(selector, "value"), strict=True
        )
        return {
            f'[data-action="{action}"]' + (f'[data-value="{value}"]' if value else ""): (
                value if action == "open" else f"{action}-{value or 'start'}"
            )
            for action, value in found
        }

    def _go_home(self) -> None:
        while self.data_values("dialog[open]"):
            self.driver.execute_script(CANCEL)
        self.click("#menu")
        self.wait_for("#page[open]")
