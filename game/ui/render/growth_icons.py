"""The icons of ranks, signature actions, perks and loot, each under its term's slug. `icons` draws them."""

from collections.abc import Sequence

from pygame import Vector2 as V
from pygame.typing import Point

from game.ui.render.shapes import arc

Strokes = list[Sequence[Point]]


def _closed(*corners: Point) -> list[Point]:
    return [*corners, corners[0]]


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return _closed((left, top), (right, top), (right, bottom), (left, bottom))


def _arrow(start: Point, end: Point, head: float = 4) -> Strokes:
    back = (V(start) - V(end)).normalize() * head
    return [[start, end], [V(end) + back.rotate(40), end, V(end) + back.rotate(-40)]]


def _rays(at: Point, inner: float, outer: float, angles: Sequence[int]) -> Strokes:
    return [[V(at) + V(inner, 0).rotate(angle), V(at) + V(outer, 0).rotate(angle)] for angle in angles]


def _cross(at: Point, size: float) -> Strokes:
    return _rays(at, -size, size, (0, 90))


def _sight(at: Point, size: float) -> Strokes:
    return [arc(at, size), *_rays(at, size * 0.55, size * 1.45, range(0, 360, 90))]


def _person(x: float, y: float, size: float) -> Strokes:
    return [arc((x, y - size * 0.55), size * 0.42), arc((x, y + size), size * 0.85, 180, 360)]


def _placed(strokes: Strokes, at: Point = (0, 0), scale: float = 1, turn: float = 0) -> Strokes:
    return [[V(at) + V(point).rotate(turn) * scale for point in stroke] for stroke in strokes]


def _chevrons(count: int) -> Strokes:
    return [[(-8, y + 2.5), (0, y - 2.5), (8, y + 2.5)] for y in (6 * k - 3 * (count - 1) for k in range(count))]


_BLADE: Strokes = [[(-4, -2), (7, -2), (11, 0), (7, 2), (-4, 2)], [(-4, -5), (-4, 5)], [(-4, 0), (-10, 0)]]
BOLT: Strokes = [_closed((3, -10), (-6, 2), (-1, 2), (-3, 10), (6, -2), (1, -2))]
_BULLET: Strokes = [_closed((-3, 9), (-3, -3), (0, -9), (3, -3), (3, 9))]
EYE: Strokes = [arc((0, 6), 11.5, 211, 329), arc((0, -6), 11.5, 31, 149), arc((0, 0), 2.4)]
_HEART: Strokes = [[(0, 9), *arc((-4.6, -3), 4.8, 135, 345), *arc((4.6, -3), 4.8, 195, 405), (0, 9)]]
SHIELD: Strokes = [_closed((0, -9), (8, -6), (7.5, 2), (4.5, 6.5), (0, 10), (-4.5, 6.5), (-7.5, 2), (-8, -6))]
_SKULL: Strokes = [
    _closed(*arc((0, -2), 8, 135, 405), (4, 9), (-4, 9)),
    arc((-3.2, -1), 1),
    arc((3.2, -1), 1),
    [(0, 5.5), (0, 9)],
]

GROWTH_ICONS: dict[str, Strokes] = {
    "recruit": [[(-7, 0), (7, 0)]],
    "runner": _chevrons(1),
    "operator": _chevrons(2),
    "veteran": _chevrons(3),
    "legend": [
        *_placed([[V(0, -7 if k % 2 == 0 else -3).rotate(36 * k) for k in range(11)]], (0, -4)),
        [(-9, 10), (0, 6), (9, 10)],
    ],
    "fallen": [arc((-7, 2), 3), [(-3, 5), *arc((3.5, 5), 6.5, 200, 360)], [(-10, 8), (10, 8)]],
    # Signature actions
    "pin-down": [*(s for x in (-6, 6) for s in _arrow((x, -10), (x, 3))), [(-10, 8), (10, 8)]],
    "lunge": [*_placed(_BLADE, (2, 0), 0.85), [(-10, -7), (-3, -7)], [(-10, 7), (-3, 7)]],
    "remote-hack": [box(-9, 1, -1, 9), *(arc((-3, 3), radius, 270, 360) for radius in (8, 13))],
    "revive": [*_HEART, *_arrow((0, 4), (0, -2), 3)],
    # The Ronin's perks
    "run-and-gun": [*_sight((4, 0), 4.5), *([(-10, y), (-5 + abs(y) / 3, y)] for y in (-6, 0, 6))],
    "sentry": [*_placed(EYE, (0, -4)), [(-6, 10), (0, 3), (6, 10)]],
    "steady-aim": [*_sight((0, -3), 5), [(-7, 10), (0, 4), (7, 10)]],
    "point-blank": [*_placed(_BULLET, (-4, 0), 0.7, 90), *_rays((1, 0), 5, 10, (-65, -25, 25, 65))],
    "fan-fire": [s for end in ((-9, -5), (0, -10), (9, -5)) for s in _arrow((0, 9), end)],
    "suppression": [*(s for x in (-7, 0, 7) for s in _placed(_BULLET, (x, -3), 0.6, 180)), [(-10, 8), (10, 8)]],
    "chain-fire": [*_placed(_BULLET, scale=0.55), arc((0, 0), 9.5, -50, 230), [(-10, -8), (-6, -7.5), (-6, -3)]],
    "return-fire": [*_arrow((9, -5), (-9, -5)), *_arrow((-9, 5), (9, 5))],
    # The Razor's
    "pounce": [arc((-1, 8), 9, 180, 330), [(2, 3), (7.5, 4.5), (9, -1)], *_rays((-1, 8), 13, 17, (240, 270, 300))],
    "throwing-knives": [s for at in ((-3, -4), (3, 5)) for s in _placed(_BLADE, at, 0.72, -30)],
    "vanish": [arc((0, -4), 4), *(arc((0, 10), 8, start, start + 28) for start in (180, 231, 282, 332))],
    "draw-fire": [
        arc((0, 0), 2),
        *(s for a in range(45, 360, 90) for s in _arrow(V(13, 0).rotate(a), V(5, 0).rotate(a))),
    ],
    "cleave": [*_placed(_BLADE, (-2, 2), 0.8, -45), arc((-3, 3), 13, 250, 380)],
    "terror": _SKULL,
    "executioner": [*_placed(_BLADE, (0, -2), 0.85, 90), [(-10, 9), (-4, 9)], [(4, 9), (10, 9)]],
    "deflect": [*_placed(_BLADE, (5, 0), 0.9, -90), [(-9, 8), (0, 0)], *_arrow((0, 0), (-9, -8))],
    # The Splicer's
    "short-circuit": [box(-9, -9, 9, 9), *_placed(BOLT, scale=0.6)],
    "blind": [*EYE, [(-8, 9), (8, -9)]],
    "multithread": [*_arrow((-10, 0), (10, 0), 3), [(-5, 0), (0, -7), (7, -7)], [(-5, 0), (0, 7), (7, 7)]],
    "zero-day": [_closed(*arc((0, -3), 6.5, 180, 360), *arc((0, 3), 6.5, 0, 180)), [(-4, 6), (4, -6)]],
    "paint-target": [_closed((0, -10), (10, 0), (0, 10), (-10, 0)), arc((0, 0), 2.5)],
    "low-profile": [arc((0, 1), 5, 160, 380), box(-10, 3, 10, 9)],
    "blackout": [*_placed(BOLT, scale=0.6), *(arc((0, 0), 10, start, start + 55) for start in range(17, 360, 90))],
    "turncoat": [
        box(-2.5, -2.5, 2.5, 2.5),
        *(
            s
            for turn in (0, 180)
            for s in _placed([arc((0, 0), 9, 190, 330), [(3, -4), (8, -4.5), (9, -9)]], turn=turn)
        ),
    ],
    # The Sawbones'
    "dart-gun": _placed(
        [box(-6, -3, 4, 3), [(4, 0), (12, 0)], [(-6, 0), (-11, 0)], [(-11, -3), (-11, 3)]], turn=-45
    ),
    "inoculate": [*SHIELD, *_cross((0, 0), 3.5)],
    "steady-hands": [
        [(-9, 0), *arc((0, 3), 6.5, 160, 0), (6.5, -6)],
        *([(x, 1), (x, y)] for x, y in ((-4, -7), (-0.5, -10), (3, -9))),
    ],
    "pacesetter": [[(x - 2.5, -7), (x + 2.5, 0), (x - 2.5, 7)] for x in (-7, 0, 7)],
    "rally": [_closed((-9, -3), (3, -8), (3, 8), (-9, 3)), *_rays((1, 0), 6, 10, (-35, 0, 35))],
    "huddle": [*_person(-5, 3, 5.5), *_person(5, 3, 5.5), arc((0, 3), 12, 215, 325)],
    "nanite-cloud": [*_cross((-4, 3), 5), *_cross((5, -6), 3), *_cross((7, 5), 2)],
    "open-channel": [[(0, 10), (0, -2)], *(arc((0, -3), r, a - 45, a + 45) for r in (5, 10) for a in (0, 180))],
    # Loot
    "tungsten-rounds": [*_placed(_BULLET, turn=90), [(1, -10), (1, -6)], [(1, 6), (1, 10)]],
    "ablative-vest": [
        _closed((-6, -9), (-3, -9), (0, -4), (3, -9), (6, -9), (8, -1), (8, 9), (-8, 9), (-8, -1)),
        [(-8, 3), (8, 3)],
    ],
    "spring-heels": [
        _closed((-7, -10), (-1, -10), (0, -5), (9, -2), (9, 1), (-7, 1)),
        [(-6, 1), (0, 4), (-6, 7), (0, 10)],
    ],
    "coprocessor": [box(-9, -9, 3, 3), box(-3, -3, 9, 9)],
    "shock-gloves": [
        _closed((-5, 10), (-8, 2), (-8, -6), (-5, -9), (6, -9), (8, -6), (8, 2), (5, 10)),
        [(2, -5), (-2, 0), (2, 0), (-2, 6)],
    ],
    "lucky-coin": [arc((0, 0), 9.5), box(-3, -3, 3, 3)],
    "defibrillator": [[(-10, 1), (-5, 1), (-2, -9), (2, 9), (5, 1), (10, 1)]],
    "trauma-patch": [box(-9, -7, 9, 7), *_cross((0, 0), 3.5)],
    "seeker": _placed(
        [
            _closed((-6, -3), (5, -3), (11, 0), (5, 3), (-6, 3)),
            [(-2, -3), (-8, -7)],
            [(-2, 3), (-8, 7)],
            [(-9, 0), (-12, 0)],
        ],
        turn=-45,
    ),
    "skeleton-key": [arc((-5.5, 0), 4.5), [(-1, 0), (10, 0), (10, 5)], [(5, 0), (5, 4)]],
    "holo-cloak": [
        _closed(*arc((0, -4), 6, 180, 360), (9, 10), (3, 7), (0, 10), (-3, 7), (-9, 10)),
        arc((0, -3), 2),
    ],
    "second-wind": [[(-10, -2), *arc((4, -6), 4, 90, -160)], [(-10, 3), *arc((6, 6.5), 3.5, -90, 160)]],
}
