"""A gamepad's ring of orders. The stick or the D-pad picks one, with no pointer to steer."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import Vector2 as V

from game.ui.render.gui import Act, Gui
from game.ui.render.theme import CHOSEN, CYAN, DIM, GOLD, INK, LINE, MUTED, RAISED, SHOT, TEXT, fade

RADIUS = 270
DISC = 38
FLICK = 0.55
"""How far the stick must be pushed to pick."""


class Spoke(NamedTuple):
    """One entry of the ring. It does `act`, or opens the ring that `more` makes."""

    label: str
    icon: str
    act: Act | None = None
    why: str = ""
    """Why it is greyed, if it is."""
    note: str = ""
    more: Callable[[], Sequence["Spoke"]] | None = None
    is_on: bool = False


def spokes_for(g: Gui, wanted: Mapping[str, tuple[str, str]]) -> list[Spoke]:
    """A spoke for each of these controls that is on screen. `wanted` has the label and icon for an id or a key."""
    controls = {name: each for each in g.controls for name in (each.key, each.id) if name in wanted and each.click}
    return [
        Spoke(label, icon, found.click, found.why, found.tip.rpartition("\n")[2])
        for name, (label, icon) in wanted.items()
        if (found := controls.get(name))
    ]


class RadialMenu:
    def __init__(self, spokes: Callable[[], Sequence[Spoke]]) -> None:
        """`spokes` is asked afresh each time, so that the ring never offers what the game has moved past."""
        self._spokes, self._path = spokes, list[str]()
        self.picked: int | None = None
        self.is_held = True
        """Whether the button that opened it is still down, so that letting go takes what is picked."""

    @property
    def spokes(self) -> Sequence[Spoke]:
        spokes = self._spokes()
        for label in self._path:
            spokes = next((each.more() for each in spokes if each.more and each.label == label), ())
        return spokes

    def point(self, push: V) -> None:
        if push.length() > FLICK and (count := len(self.spokes)):
            self.picked = round((push.angle + 90) / 360 * count) % count

    def step(self, way: int) -> None:
        self.picked = (0 if self.picked is None else self.picked + way) % max(len(self.spokes), 1)

    def take(self) -> Spoke | None:
        """The picked spoke. One that has more is opened instead."""
        spokes = self.spokes
        spoke = spokes[self.picked] if self.picked is not None and self.picked < len(spokes) else None
        if spoke and spoke.more and not spoke.why:
            self._path.append(spoke.label)
            self.picked = 0
            return None
        return spoke

    def back(self) -> bool:
        """Go out one ring. False if this is the outermost."""
        is_inner, self._path, self.picked = bool(self._path), self._path[:-1], None
        return is_inner

    def draw(self, g: Gui, colour: str) -> None:
        spokes, middle, radius = self.spokes, V(g.rect.center), min(RADIUS, g.rect.h / 2 - 2 * DISC)
        g.disc(middle, radius + 2 * DISC, fade(INK, 0.94), colour, 3)
        width = min(5.6 * radius / max(len(spokes), 1), 170)
        for k, spoke in enumerate(spokes):
            at, is_picked = middle + V(0, -radius).rotate(360 * k / len(spokes)) - (0, 10), k == self.picked
            ink = DIM if spoke.why else INK if is_picked else TEXT
            fill = INK if spoke.why else GOLD if is_picked else CHOSEN if spoke.is_on else RAISED
            g.disc(at, DISC, fill, TEXT if is_picked else CYAN if spoke.is_on else LINE, 3)
            g.icon(spoke.icon, at, DISC * 0.9, ink, 2.6)
            if spoke.more:
                g.icon("right", at + V(DISC - 10, 0), 10, ink, 2)
            g.text(spoke.label, at + V(0, DISC + 13), 18, DIM if spoke.why else TEXT, "bold", "center", fit=width)
        if self.picked is not None and self.picked < len(spokes):
            _explain(g, spokes[self.picked], middle, 2 * radius - 5 * DISC)


def _explain(g: Gui, spoke: Spoke, middle: V, width: float) -> None:
    lines = g.lines(spoke.why or spoke.note, width, 19) if spoke.why or spoke.note else ()
    top = middle.y - 13 * len(lines)
    g.text(spoke.label.upper(), (middle.x, top - 6), 28, GOLD, "head", "center", fit=width)
    for k, line in enumerate(lines, 1):
        g.text(line, (middle.x, top + 26 * k), 19, SHOT if spoke.why else MUTED, anchor="center")
