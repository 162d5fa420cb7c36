"""The cars of the street. They face north (+y)."""

from functools import partial

import numpy as np

from tools.art.lettering import glyphs
from tools.art.paints import BLACK, DARK, GLASS, STEEL
from tools.art.sculpt import ORIGIN, SIDES, Array, Model, Paint, box, cyl, prism


def _spokes(axle: float, p: Array) -> Array:
    return np.asarray(np.sin(np.arctan2(p[1] - axle, p[2] - 0.32) * 5) > 0.4)


def car(colour: str, roof: str, taxi: bool = False) -> Model:
    m, body = Model(), Paint(colour, gloss=1, metal=0.35, grime=0.5)
    shell = prism(
        [(-1.9, 0.22), (-1.95, 0.72), (-1.3, 0.8), (0.8, 0.76), (1.8, 0.6), (1.98, 0.42), (1.9, 0.2)], 0.86, 0.12
    )
    for y in (-1.2, 1.2):
        shell -= cyl((-1, y, 0.3), (1, y, 0.3), 0.4) & box((0, y, 0), (1, 1, 0.62))
        for s in SIDES:
            m.add(ORIGIN, cyl((s * 0.55, y, 0.32), (s * 0.88, y, 0.32), 0.33, r=0.06), BLACK)
            m.add(
                ORIGIN,
                cyl((s * 0.8, y, 0.32), (s * 0.9, y, 0.32), 0.2, 0.17),
                STEEL,
                (partial(_spokes, y), DARK),
            )
    m.add(
        ORIGIN,
        shell,
        body,
        (lambda p: p[2] < 0.32, DARK),
        (lambda p: (abs(abs(p[0]) - 0.6) < 0.012) & ((p[1] > 0.95) | (p[1] < -1.45)), DARK),
        (lambda p: (abs(p[0]) > 0.75) & ((abs(p[1] + 0.2) < 0.012) | (abs(p[1] - 0.72) < 0.012)), DARK),
        (lambda p: (abs(abs(p[0]) - 0.17) < 0.09) & (p[2] > 0.5), Paint(roof, gloss=1)),
    )
    cabin = prism([(-1.5, 0.7), (-0.85, 1.14), (0.25, 1.16), (1.0, 0.7)], 0.8, 0.04) & box(
        (0, 0, 0.9), (0.68, 2, 0.4), 0.05, (-0.45, 0)
    )
    m.add(
        ORIGIN,
        cabin,
        GLASS,
        (lambda p: (p[1] + p[0] * 0.7 + p[2]) % 1.1 < 0.22, Paint("#3D6E92", gloss=0.4, edge=0)),
        (
            lambda p: (
                (abs(p[1] + 0.25) < 0.04)
                | (
                    (abs(abs(p[0]) - 0.68 + (p[2] - 0.9) * 0.45) < 0.06)
                    & (abs(p[1] + 0.3) > 0.5 + (1.12 - p[2]) * 1.4)
                )
            ),
            body,
        ),
    )
    m.add(ORIGIN, box((0, -0.3, 1.15), (0.57, 0.58, 0.03), 0.03), Paint(roof, gloss=1, grime=0.5))
    for s in SIDES:
        m.add(ORIGIN, box((s * 0.55, 1.84, 0.53), (0.22, 0.07, 0.05), 0.03), Paint("#E8F8FF", emit=1))
        m.add(ORIGIN, box((s * 0.48, -1.92, 0.68), (0.3, 0.05, 0.045)), Paint("#FF2E4E", emit=1))
        m.add(ORIGIN, box((s * 0.9, 0.62, 0.82), (0.09, 0.04, 0.045), 0.03), body)
        m.add(ORIGIN, box((s * 0.4, 1.2, 0.715), (0.12, 0.16, 0.02)).ribbed(1, 0.08, 0.008), DARK)
    if taxi:
        word = glyphs("TAXI", 0.17)
        m.add(
            ORIGIN,
            box((0, -0.3, 1.24), (0.14, 0.33, 0.07), 0.03),
            Paint("#E8C060", emit=0.4),
            (lambda p: word(p[1] + 0.3, -p[0]) & (p[2] > 1.28), DARK),
        )
    else:
        m.add(ORIGIN, box((0, -1.82, 0.95), (0.82, 0.11, 0.02)), DARK)
    return m
