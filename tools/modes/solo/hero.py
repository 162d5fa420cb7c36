"""The reader's own miniature: a Ronin with what a book gives in place of the rifle."""

from collections.abc import Callable
from functools import partial

from tools.art.agents import ronin
from tools.art.anatomy import pistol
from tools.art.paints import BLACK, STEEL
from tools.art.sculpt import ORIGIN, Model, cyl, limb, prism

HAND = ORIGIN.sub(0.07, 0.5, 1.12, pitch=4, yaw=10)


def with_pistol() -> Model:
    m = ronin(has_rifle=False)
    pistol(m, HAND)
    m.add(HAND, cyl((0, 0.22, 0.075), (0, 0.38, 0.075), 0.026), BLACK)
    return m


def with_blade() -> Model:
    m, grip = ronin(has_rifle=False), HAND.sub(pitch=35)
    m.add(grip, limb((0, -0.07, 0), (0, 0.08, 0), 0.024), BLACK)
    m.add(grip, prism([(0.07, 0.035), (0.42, 0.025), (0.32, -0.04), (0.07, -0.04)], 0.01), STEEL)
    return m


HEROES: dict[str, Callable[[], Model]] = {
    "pistol": with_pistol,
    "blade": with_blade,
    "unarmed": partial(ronin, has_rifle=False),
}
