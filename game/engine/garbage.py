"""When Python's garbage collector may do a full collection, which takes longer than a whole H-SEC Phase."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

THRESHOLDS = 20_000, 1, 1_000_000
"""The collector's own, with which it sees only to young objects, a few milliseconds at a time."""
A_LONG_GAME = 500_000
"""More new objects than one mission leaves."""
DUE = 20
"""Collections of young objects after which a full one is worth its time."""


@contextmanager
def full_collections_put_off(young: int = THRESHOLDS[0]) -> Iterator[None]:
    before = gc.get_threshold()
    gc.set_threshold(young, *THRESHOLDS[1:])
    try:
        yield
    finally:
        gc.set_threshold(*before)


@contextmanager
def collected_afterwards() -> Iterator[None]:
    """Put off collections until a bot's game has ended, and then do a full one if it is due."""
    with full_collections_put_off(A_LONG_GAME):
        yield
        gc.collect(2 if gc.get_count()[2] >= DUE else 1)
