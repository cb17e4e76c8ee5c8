import argparse
from pathlib import Path

from tools.benchmarks import feel, friends, history, memory, startup, variants
from tools.site.assets import ROOT

BENCHMARKS = {
    "startup": startup.run,
    "feel": feel.run,
    "variants": variants.run,
    "memory": memory.run,
    "history": history.run,
    "friends": friends.run,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks")
    parser.add_argument("names", nargs="*", help=f"of {', '.join(BENCHMARKS)}; all by default")
    parser.add_argument("--beside", type=Path, metavar="SITE", help="another version's built site")
    asked = parser.parse_args()
    if asked.beside and not (asked.beside / "index.html").is_file():
        parser.error(f"{asked.beside} is not a built site: it has no index.html")
    sites = {"hearts": ROOT / "dist"} | ({"beside": asked.beside} if asked.beside else {})
    for name in asked.names or BENCHMARKS:
        if name not in BENCHMARKS:
            parser.error(f"there is no benchmark called {name!r}")
        print(f"\n{name}")
        BENCHMARKS[name](sites)
