import argparse

from tools.benchmarks import feel, memory, startup

BENCHMARKS = {"startup": startup.run, "feel": feel.run, "memory": memory.run}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks")
    parser.add_argument("names", nargs="*", help=f"of {', '.join(BENCHMARKS)}; all by default")
    for name in parser.parse_args().names or BENCHMARKS:
        if name not in BENCHMARKS:
            parser.error(f"there is no benchmark called {name!r}")
        print(f"\n{name}")
        BENCHMARKS[name]()
