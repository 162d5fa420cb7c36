"""What the benchmarks share."""

import math
import os
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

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


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(len(values) * share) - 1]
