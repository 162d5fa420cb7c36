import argparse
import importlib
import os

from tools.scratch import scratch_home

SCREEN = ("frames", "frames_4k", "sharpening", "pointer", "autopilot", "battle", "idle")
PARTS = (
    "machine",
    *SCREEN,
    "briefing",
    "maps",
    "large_table",
    "long_book",
    "rules",
    "launch",
    "memory",
    "saves",
    "wesnoth",
)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure speed and memory, on one core.")
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all of them by default"
    )
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    # A player's Python compiles the game once, and not at every launch.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print("| What | Measured | Target |\n|---|---|---|")
    for part in parts:
        with scratch_home():
            for result in importlib.import_module(f"tools.benchmark.{part}").measure():
                print(result, flush=True)


if __name__ == "__main__":
    main()
