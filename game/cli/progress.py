"""A progress bar, for a terminal only."""

import sys
from typing import TypeVar

from game.content.work import Work, finish

T = TypeVar("T")
WIDTH = 30


def show(done: int, total: int, label: str = "") -> None:
    if sys.stderr.isatty():
        bar = f"\r{label}[{'#' * (WIDTH * done // total):{WIDTH}}] {done:>{len(str(total))}}/{total}"
        print(bar, end="\n" if done == total else "", file=sys.stderr, flush=True)


def follow(work: Work[T]) -> T:
    """Do the work, with a bar that counts to 100."""
    result = finish(work, lambda share: show(min(int(share * 100), 99), 100))
    show(100, 100)
    return result
