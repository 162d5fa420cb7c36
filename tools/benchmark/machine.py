"""How fast the machine itself is just now, since a shared one varies from minute to minute."""

import statistics
import time
from collections.abc import Callable, Iterator

import numpy as np

from tools.benchmark.timing import Result, milliseconds


def _paced(act: Callable[[], object]) -> float:
    times = []
    for _ in range(60):
        time.sleep(0.012)
        times.append(milliseconds(act))
    return statistics.median(times)


def screen_copy() -> float:
    """Milliseconds to copy 1920 × 1080 pixels once."""
    source, target = np.ones((2, 1080, 1920), np.uint32)
    return _paced(lambda: np.copyto(target, source))


def measure() -> Iterator[Result]:
    yield Result("The machine: copying 1920 × 1080 pixels", screen_copy(), "ms")
    yield Result(
        "The machine: Python making a dict of 20,000", _paced(lambda: {k: str(k) for k in range(20_000)}), "ms"
    )
