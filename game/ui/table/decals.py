"""Shadows and washes that lie flat on the ground, pasted into copies of its squares so that a frame need not."""

from collections.abc import Sequence

from pygame import Rect, Surface

Decal = tuple[Surface, tuple[int, int]]
"""A picture, and its corner in pixels from the table's."""
KEPT = 12


class Decals:
    def __init__(self) -> None:
        self._decals: Sequence[Decal] = ()
        self._boxes: list[Rect] = []
        self._pasted: dict[Surface, tuple[Rect, Surface]] = {}

    def lay(self, decals: Sequence[Decal], squares_in_view: int) -> None:
        """These, from the bottom up, in place of the last."""
        if decals != self._decals:
            changed = [picture.get_rect(topleft=corner) for picture, corner in {*decals} ^ {*self._decals}]
            self._pasted = {bare: each for bare, each in self._pasted.items() if each[0].collidelist(changed) < 0}
            self._decals, self._boxes = decals, [picture.get_rect(topleft=corner) for picture, corner in decals]
        if len(self._pasted) > squares_in_view + KEPT:
            self._pasted = {}

    def on(self, bare: Surface, corner: tuple[int, int]) -> Surface:
        """The square of ground at that corner, with whatever lies on it."""
        if bare not in self._pasted:
            box, pasted = bare.get_rect(topleft=corner), bare
            if found := box.collidelistall(self._boxes):
                pasted = bare.copy()
                pasted.fblits([(self._decals[k][0], self._boxes[k].move(-box.x, -box.y)) for k in found])
            self._pasted[bare] = box, pasted
        return self._pasted[bare][1]
