"""Icons as polylines in a box 20 across, and the dice as flat silhouettes."""

from collections.abc import Sequence

from pygame import Surface
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.caches import scene_cache
from game.ui.render.growth_icons import BOLT, EYE, GROWTH_ICONS, SHIELD, box
from game.ui.render.shapes import arc, figure

_QUARTERS = range(0, 360, 90)
_UNDO: list[list[Point]] = [[(-8, -3), *arc((2, 3), 6, -90, 90), (-4, 9)], [(-3, -8), (-8, -3), (-3, 2)]]
ICONS: dict[str, Sequence[Sequence[Point]]] = {
    "bulb": [[*arc((0, -3), 7, 130, 410), (3.5, 6), (-3.5, 6), (-4.5, 2.4)], [(-3, 10), (3, 10)]],
    "move": [[(-8, 8), (-8, 2), (1, 2), (1, -5), (9, -5)], [(5, -9), (9, -5), (5, -1)], arc((-8, 8), 1.4)],
    "shoot": [arc((0, 0), 7), arc((0, 0), 0.8), *([V(4, 0).rotate(a), V(10.5, 0).rotate(a)] for a in _QUARTERS)],
    "melee": [[(-5, 2), (5, -8), (9, -9), (8, -5), (-2, 5)], [(-7, 0), (0, 7)], [(-4, 4), (-9, 9)]],
    "chip": [
        box(-6, -6, 6, 6),
        box(-1.8, -1.8, 1.8, 1.8),
        *([V(6, o).rotate(a), V(9.5, o).rotate(a)] for a in _QUARTERS for o in (-3, 3)),
    ],
    "shield": [*SHIELD, [(0, -5), (0, 5)]],
    "plus": [[V(p).rotate(a) for a in range(0, 450, 90) for p in ((-3, -8.5), (3, -8.5), (3, -3))][:13]],
    "grenade": [
        arc((0, 3), 6.5),
        [(-2.5, -3.5), (-2.5, -8), (3, -8), (8, -3)],
        [(2.5, -8), (2.5, -3.5)],
        [(-6, 3), (6, 3)],
    ],
    "interact": [arc((0, 1), 8, -55, 235), [(0, -10), (0, 0)]],
    "ammo": [[(x - 3, 9), (x - 3, -3), (x, -9), (x + 3, -3), (x + 3, 9), (x - 3, 9)] for x in (-5, 5)],
    "patch": [[V(p).rotate(-45) for p in box(-9, -4, 9, 4)], [V(0, -4).rotate(-45), V(0, 4).rotate(-45)]],
    "drone": [*(arc(V(8.5, 0).rotate(a + 45), 3.4) for a in _QUARTERS), [(-4, -4), (4, 4)], [(4, -4), (-4, 4)]],
    "eye": EYE,
    "bolt": BOLT,
    "link": [arc((-4, 0), 5.5), arc((4, 0), 5.5)],
    "lock": [box(-7, -1, 7, 9), [(-4, -1), *arc((0, -5), 4, 180, 360), (4, -1)]],
    "case": [box(-9, -4, 9, 8), [(-4, -4), (-4, -8), (4, -8), (4, -4)]],
    "frame": [[V(p).rotate(a) for p in ((-9, -4), (-9, -9), (-4, -9))] for a in _QUARTERS],
    "warning": [[(0, -9), (10, 8), (-10, 8), (0, -9)], [(0, -2), (0, 2)], [(0, 5), (0, 5.2)]],
    "signal": [arc((0, 7), 1.2), *(arc((0, 7), radius, 225, 315) for radius in (6, 11, 16))],
    "diamond": [[(0, -8), (8, 0), (0, 8), (-8, 0), (0, -8)]],
    "star": [[V(0, -10 if k % 2 == 0 else -4.4).rotate(36 * k) for k in range(11)]],
    "medal": [arc((0, 4), 6), [(-3, -1.2), (-7, -10), (-2.5, -10), (0, -4.5), (2.5, -10), (7, -10), (3, -1.2)]],
    "calendar": [box(-9, -7, 9, 9), [(-9, -2), (9, -2)], [(-4, -10), (-4, -5)], [(4, -10), (4, -5)]],
    "page": [box(-7, -9, 7, 9), *([(-3.5, y), (3.5, y)] for y in (-4, 0, 4))],
    "up": [[(-8, 3), (0, -4), (8, 3)]],
    "undo": _UNDO,
    "redo": [[(-p[0], p[1]) for p in stroke] for stroke in _UNDO],
    "tick": [[(-7, 0), (-2, 6), (8, -6)]],
    "cross": [[(-6, -6), (6, 6)], [(6, -6), (-6, 6)]],
    "add": [[(-7, 0), (7, 0)], [(0, -7), (0, 7)]],
    "minus": [[(-7, 0), (7, 0)]],
    "next": [[(x - 3, -8), (x + 4, 0), (x - 3, 8)] for x in (-4, 4)],
    "left": [[(3, -8), (-4, 0), (3, 8)]],
    "right": [[(-3, -8), (4, 0), (-3, 8)]],
    "down": [[(-8, -3), (0, 4), (8, -3)]],
    "flame": [[(0, -10), (5, -3), *arc((0, 3), 6.5, -20, 200), (-4, -5), (-2, -2), (0, -10)]],
    "hammer": [[V(p).rotate(40) for p in each] for each in (box(-7, -9, 7, -3), [(0, -3), (0, 11)])],
    "flag": [[(-6, 10), (-6, -9), (8, -5), (-6, 1)]],
    "jump": [arc((0, 7), 9, 180, 335), [(2, 2), (8, 4), (10, -2)]],
    "menu": [[(-9, y), (9, y)] for y in (-6, 0, 6)],
    **GROWTH_ICONS,
}
DIE_OUTLINES: dict[int, Sequence[Point]] = {
    4: [(0, -1.25), (1.2, 0.8), (-1.2, 0.8)],
    6: [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    8: [(0, -1.05), (0.9, -0.52), (0.9, 0.52), (0, 1.05), (-0.9, 0.52), (-0.9, -0.52)],
    10: [(0, -1.12), (1.12, -0.08), (1.06, 0.32), (0, 1.02), (-1.06, 0.32), (-1.12, -0.08)],
    12: [(corner.x, corner.y) for corner in arc((0, 0), 1.1, -90, 234, 9)],
}


@scene_cache(256)
def icon_picture(name: str, size: float, colour: str, width: float) -> tuple[Surface, V]:
    outlines = tuple(tuple((p[0] * size / 20, p[1] * size / 20) for p in stroke) for stroke in ICONS[name])
    return figure(outlines, None, colour, width)
