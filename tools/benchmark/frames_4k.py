"""Frames with 40 models at 3840 × 2160, against the time that the machine takes to copy 1920 × 1080 pixels once."""

from collections.abc import Iterator

from tools.benchmark.frames import against_copy
from tools.benchmark.player import ULTRA_HD
from tools.benchmark.timing import Result


def measure() -> Iterator[Result]:
    return against_copy(ULTRA_HD, 10, 18)
