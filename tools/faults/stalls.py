"""Noticing that a game has stopped getting anywhere."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


class Stall(BaseException):
    """The game has stopped answering. It is no Exception, so that no guard in the game can swallow it."""


@contextmanager
def watchdog(seconds: float) -> Iterator[None]:
    """Breaks an endless loop after so much processor time, on the systems that can count it."""

    def bark(*_: object) -> None:
        raise Stall(f"it was still busy after {seconds} seconds")

    if not hasattr(signal, "setitimer"):
        yield
        return
    before = signal.signal(signal.SIGVTALRM, bark)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
