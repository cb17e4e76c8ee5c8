"""Measures `master`'s move and the judging of a hand in Chromium, compiled and not.

The baseline is the site beside, or else this site with its module stopped. The two take turns at
the same decisions, and are timed by the processor time of the page's thread. The baseline's
`master` always has the old settings, and ours is timed with those and with the ones that ship.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import eq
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


@dataclass
class Timings:
    """The results of one job's calls in one page, and their times in milliseconds."""

    results: list[object] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)
    longest_step: float = 0.0

    def add(self, page: TimedPage, call: str) -> None:
        """Make a call in the page, and record it."""
        result, milliseconds = page.timed(call)
        self.results.append(result)
        self.milliseconds.append(milliseconds)
        step = 1000 * page.python.run("jobs.take_longest_step()")
        self.longest_step = max(self.longest_step, step)


def _deal(pages: list[TimedPage], rules: str, stride: int) -> int:
    """Give both pages the same decisions, and return how many there are."""
    counts = {page.python.run(f"jobs.play_hand({rules!r}, {stride})") for page in pages}
    for page in pages:
        page.timed("warm_up()")
    (count,) = counts
    return int(count)


def _compare(titles: dict[str, str], pages: list[TimedPage], numbers: Sequence[int]) -> None:
    """Time some jobs in our page, and print each one's row against the first in the baseline.

    `titles` has the title for each job's name. Each job is called with each of the numbers.
    """
    ours, baseline = pages
    rows = {job: Timings() for job in titles}
    theirs, first_job = Timings(), next(iter(titles))
    for number in numbers:
        for job, timings in rows.items():
            timings.add(ours, f"{job}({number})")
        theirs.add(baseline, f"{first_job}({number})")
    for job, timings in rows.items():
        _print_row(titles[job], timings, theirs)


def _compare_moves(game: str, pages: list[TimedPage], count: int) -> None:
    """Print `master`'s time with the old settings and the shipped, against the baseline's old."""
    titles = {"move": f"{game}, old settings", "shipped_move": f"{game}, shipped settings"}
    _compare(titles, pages, range(count))


def _print_row(title: str, ours: Timings, theirs: Timings) -> None:
    our_median, their_median = median(ours.milliseconds), median(theirs.milliseconds)
    same = sum(map(eq, ours.results, theirs.results))
    print(
        f"  {title}: median {our_median:.1f} ms against {their_median:.0f}, "
        f"{their_median / our_median:.1f} times faster; most {max(ours.milliseconds):.0f} against "
        f"{max(theirs.milliseconds):.0f}; longest step {ours.longest_step:.0f} against "
        f"{theirs.longest_step:.0f}; {same} of {len(ours.results)} the same",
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
        _compare_moves("Classic", pages, _deal(pages, "{}", 1))
        _compare({"judge": "Judging a hand"}, pages, SEATS_JUDGED)
        for name, rules in VARIANTS.items():
            _compare_moves(name, pages, _deal(pages, rules, VARIANT_STRIDE))
