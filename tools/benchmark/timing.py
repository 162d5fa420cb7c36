"""What the benchmarks share."""

import math
import os
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

IN_STEP = 1.5
"""Leaves room for the noise of a shared machine, and for the caches that a larger input overflows."""
now = time.process_time if os.environ.get("BENCHMARK_CPU_TIME") else time.perf_counter
"""Seconds. Processor time is for profiling on a busy machine."""


class Result(NamedTuple):
    what: str
    value: float
    unit: str
    target: float | None = None

    def __str__(self) -> str:
        verdict = "" if self.target is None else f"{self.target:g}{'' if self.value <= self.target else ' MISSED'}"
        return f"| {self.what} | {float(f'{self.value:.3g}'):g} {self.unit} | {verdict} |"


def milliseconds(act: Callable[[], object]) -> float:
    began = now()
    act()
    return (now() - began) * 1000


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(len(values) * share) - 1]


def growth(unit: str, seconds: Mapping[int, float]) -> Result:
    """How much more one unit costs at the largest size than at the smallest. In step with size, that is 1."""
    least, most = min(seconds), max(seconds)
    ratio = seconds[most] / most / (seconds[least] / least)
    return Result(f"The time for {unit} among {most:,}, against that among {least:,}", ratio, "times", IN_STEP)
