"""Measures `master`'s move and the judging of a hand in Chromium, compiled and not.

The baseline is the site beside, or else this site with its module stopped. The two take turns at
the same decisions, and are timed by the processor time of the page's thread.
"""

from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from tools.hosting import HIDE_STACK_SWITCHING, Host, chromium
from tools.page_python import PagePython

JOBS = Path(__file__).with_name("search_jobs.py")
VARIANTS = {
    "Partners": '{"partners": true}',
    "Black Maria": '{"scoring": "black-maria"}',
    "Spot": '{"scoring": "spot", "limit": 500}',
    "Three players": '{"players": 3}',
    "Five players": '{"players": 5}',
}
VARIANT_STRIDE = 2  # Every other decision, to keep the baseline short.
SEATS_JUDGED = (0, 1)
FETCH_VARIANTS = """async () => {
  heartsBoot.late.ask("variants");
  await heartsBoot.late.fetch();
}"""


class TimedPage:
    """A site's page that runs the functions of search_jobs.py, and times them."""

    def __init__(self, browser: Browser, site: Path) -> None:
        self._page = page = browser.new_page(service_workers="block")
        page.add_init_script(HIDE_STACK_SWITCHING)
        page.goto(f"{Host(site).address}?level=beginner")
        page.wait_for_selector("body[data-phase]:not([data-phase=loading])")
        self.python = PagePython(page.evaluate, JOBS)
        page.evaluate(FETCH_VARIANTS)
        self.python.run("import js, tools.benchmarks.search_jobs as jobs; js.jobs = jobs")
        self._session = page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def _thread_milliseconds(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(m["value"] for m in metrics if m["name"] == "ThreadTime"))

    def timed(self, call: str) -> tuple[object, float]:
        """Return the result of a call such as "move(3)", and its milliseconds."""
        before = self._thread_milliseconds()
        result = self._page.evaluate(f"jobs.{call}")
        return result, self._thread_milliseconds() - before


def _deal(pages: list[TimedPage], rules: str, stride: int) -> int:
    """Give both pages the same decisions, and return how many there are."""
    counts = {page.python.run(f"jobs.play_hand({rules!r}, {stride})") for page in pages}
    for page in pages:
        page.timed("warm_up()")
    (count,) = counts
    return int(count)


def _compare(title: str, pages: list[TimedPage], calls: list[str]) -> None:
    """Make each call in both pages, and print the times and how many results are the same."""
    ours, theirs, same = [], [], 0
    for call in calls:
        (our_result, our_time), (their_result, their_time) = (page.timed(call) for page in pages)
        ours.append(our_time)
        theirs.append(their_time)
        same += our_result == their_result
    steps = [1000 * page.python.run("jobs.longest_step") for page in pages]
    print(
        f"  {title}: median {median(ours):.1f} ms against {median(theirs):.0f}, "
        f"{median(theirs) / median(ours):.1f} times faster; most {max(ours):.0f} against "
        f"{max(theirs):.0f}; longest step {steps[0]:.0f} against {steps[1]:.0f}; "
        f"{same} of {len(calls)} the same",
        flush=True,
    )


def run(sites: dict[str, Path]) -> None:
    """Print the time of `master`'s move in each game, and of judging a hand, with the baseline."""
    with chromium() as browser:
        ours = TimedPage(browser, sites["hearts"])
        baseline = TimedPage(browser, sites.get("beside", sites["hearts"]))
        if "beside" not in sites:
            baseline.python.stop_module()
        if not ours.python.is_compiled():
            print("  The compiled search is not running.")
        pages = [ours, baseline]
        count = _deal(pages, "{}", 1)
        _compare("Classic", pages, [f"move({number})" for number in range(count)])
        _compare("Judging a hand", pages, [f"judge({seat})" for seat in SEATS_JUDGED])
        for name, rules in VARIANTS.items():
            count = _deal(pages, rules, VARIANT_STRIDE)
            _compare(name, pages, [f"move({number})" for number in range(count)])
