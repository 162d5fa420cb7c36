"""Long work that tells how far it has come, and that writes its file whole or not at all."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from game.renaming import move

T = TypeVar("T")
Work = Generator[float, None, T]
"""Yields the share that is done, from 0 to 1, and returns the result."""


def finish(work: Work[T], report: Callable[[float], object] = lambda share: None) -> T:
    while True:
        try:
            report(next(work))
        except StopIteration as end:
            result: T = end.value
            return result


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the file's place once it is whole. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{path.name}")
    try:
        yield draft
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)
