"""Labels under models in a crowd."""

from pygame import FRect
from pygame import Vector2 as V

from game.ui.render.canvas import Canvas


class Labels:
    """Gives each label of a frame a place where it hides no other."""

    def __init__(self) -> None:
        self._taken: list[FRect] = []

    def place(self, size: tuple[float, float], top: V) -> FRect:
        """A free place for a label, as near as it can be to hanging from that point."""
        box = FRect(top - (size[0] / 2, 0), size)
        for index in box.collidelistall(self._taken)[:1]:
            other = self._taken[index]
            moves = [V(other.left - box.right - 2, 0), V(other.right - box.left + 2, 0)]
            moves += [V(0, other.bottom - box.top + 2), V(0, other.top - box.bottom - 2)]
            free = (box.move(by) for by in sorted(moves, key=V.length))
            box = next((each for each in free if each.collidelist(self._taken) < 0), box)
        self._taken.append(box)
        return box

    def tag(self, g: Canvas, words: str, top: V, colour: str, size: float) -> None:
        g.tag(words, self.place(g.tag_size(words, size), top).center, colour, size, solid=True)
