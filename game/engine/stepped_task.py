"""Long work as a generator, so that whoever cannot wait for all of it can do it a step at a time."""

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T", covariant=True)
Steps = Generator[None, None, T]


class SteppedTask(Generic[T]):
    """A step should take no more than two or three milliseconds."""

    result: T

    def __init__(self, steps: Steps[T]) -> None:
        self._steps, self.is_done = steps, False

    def step(self) -> None:
        try:
            next(self._steps)
        except StopIteration as end:
            self.result, self.is_done = end.value, True

    def joined(self) -> Steps[T]:
        """What is left of it, as steps of another task. Several may share it."""
        while not self.is_done:
            self.step()
            yield
        return self.result

    def finish(self) -> T:
        while not self.is_done:
            self.step()
        return self.result
