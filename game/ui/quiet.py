"""Keeps the system's sound and window libraries from writing to the terminal as SDL tries each in turn."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

STDERR = 2


@contextmanager
def quietly() -> Iterator[None]:
    try:
        kept = os.dup(STDERR)
    except OSError:
        # A program started without a console has no standard error.
        yield
        return
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), STDERR)
    try:
        yield
    finally:
        os.dup2(kept, STDERR)
        os.close(kept)
