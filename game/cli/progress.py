"""A progress bar, for a terminal only."""

import sys

WIDTH = 30


def show(done: int, total: int, label: str = "") -> None:
    if sys.stderr.isatty():
        bar = f"\r{label}[{'#' * (WIDTH * done // total):{WIDTH}}] {done:>{len(str(total))}}/{total}"
        print(bar, end="\n" if done == total else "", file=sys.stderr, flush=True)
