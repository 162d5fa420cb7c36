"""The single dice of the war (W4, W5)."""

from collections.abc import Hashable

from game.engine.machine import Faces, Roll


def d6(d12: int) -> int:
    """Half of a d12, rounded up."""
    return (d12 + 1) // 2


class D6(Roll):
    def dice(self) -> Faces:
        return (12,)

    def branch(self, faces: Faces) -> Hashable:
        return d6(faces[0])


class D10(Roll):
    def dice(self) -> Faces:
        return (10,)
