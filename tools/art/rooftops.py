"""What stands on a roof. Fronts face south (-y)."""

import itertools

import numpy as np

from tools.art.buildings import vent
from tools.art.lettering import lettering, sign
from tools.art.paints import CONCRETE, DARK, GREEN, GUN, STEEL
from tools.art.sculpt import ORIGIN, SIDES, Model, Paint, ball, box, cyl, limb, prism, ring

TIN = Paint("#7F8AA0", metal=0.3, grime=1.2)
BEACON = Paint("#FF4A3A", emit=1)


def air_conditioner(fans: int) -> Model:
    m = Model()
    m.add(
        ORIGIN,
        box((0, 0, 0.22), (fans * 0.55, 0.48, 0.22), 0.02),
        TIN,
        (lambda p: p[2] < 0.08, DARK),
        (lambda p: (abs(p[2] - 0.26) < 0.1) & (p[0] % 0.11 < 0.05), DARK),
    )
    for k in range(fans):
        m.include(vent(), ORIGIN.sub((k - (fans - 1) / 2) * 1.08, 0, 0.4))
    m.add(ORIGIN, box((fans * 0.55 - 0.15, -0.48, 0.38), (0.05, 0.015, 0.025)), Paint(GREEN, emit=1))
    return m


def duct() -> Model:
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.32), (2, 0.28, 0.2), 0.04), TIN)
    for x in np.linspace(-1.9, 1.9, 5):
        m.add(ORIGIN, box((x, 0, 0.28), (0.04, 0.32, 0.28)), GUN)
    m.add(ORIGIN, box((0.48, 0, 0.52), (0.26, 0.17, 0.015)).ribbed(0, 0.09, 0.008), DARK)
    return m


def skylight() -> Model:
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.1), (1.5, 0.9, 0.1), 0.02), CONCRETE)
    m.add(
        ORIGIN,
        prism([(-0.8, 0.18), (0, 0.55), (0.8, 0.18)], 1.4),
        Paint("#C89450", emit=0.42),
        (lambda p: p[1] > 0, Paint("#8A6A48", emit=0.4)),
        (lambda p: (p[0] + p[1]) % 1.3 < 0.16, Paint("#D8B884", emit=0.4)),
        (lambda p: ((p[0] + 1.43) % 0.56 < 0.07) | (abs(p[1]) < 0.04) | (abs(p[1]) > 0.73), GUN),
    )
    return m


def water_tower() -> Model:
    m = Model()
    for s, t in itertools.product(SIDES, SIDES):
        m.add(ORIGIN, limb((s * 0.66, t * 0.66, 0), (s * 0.55, t * 0.55, 0.7), 0.06), GUN)
        m.add(ORIGIN, limb((s * 0.66, t * 0.66, 0.05), (-s * 0.55, t * 0.55, 0.65), 0.025), GUN)
    m.add(
        ORIGIN,
        cyl((0, 0, 0.65), (0, 0, 1.75), 0.88),
        Paint("#4A7F92", grime=1.6),
        (lettering("H2O", 0, 1.2, 0.36), Paint("#D8DCE0", grime=1.5)),
    )
    for z in (0.78, 1.62):
        m.add(ORIGIN, ring((0, 0, z), 0.88, 0.02, 0.03), GUN)
    m.add(
        ORIGIN,
        cyl((0, 0, 1.75), (0, 0, 2.1), 0.95, 0.08),
        Paint("#6C7890", grime=1.2),
        (lambda p: np.sin(np.arctan2(p[0], p[1]) * 12) > 0.96, DARK),
    )
    m.add(ORIGIN, ball((0, 0, 2.14), 0.07), BEACON)
    return m


def stairhead() -> Model:
    m = Model()
    m.add(
        ORIGIN,
        box((0, 0, 0.85), (1.25, 1, 0.85), 0.03),
        Paint("#666484", grime=1.4),
        (lambda p: (p[2] % 0.3 < 0.025) | ((p[0] + p[2] // 0.3 * 0.3) % 0.6 < 0.02), Paint("#34344C")),
    )
    m.add(
        ORIGIN,
        box((0, 0, 1.74), (1.3, 1.04, 0.08), 0.02) - box((0, 0, 1.86), (1.16, 0.9, 0.1)),
        Paint("#515872", grime=1),
        (box((0, 0, 1.76), (1.15, 0.89, 0.02)), Paint("#30354A", grime=1)),
    )
    m.add(ORIGIN, box((-0.45, -1, 0.62), (0.42, 0.03, 0.62)), Paint("#A8443C", grime=1.2, gloss=0.4))
    m.add(ORIGIN, box((-0.45, -1.04, 0.6), (0.3, 0.02, 0.025)), STEEL)
    m.add(ORIGIN, box((-0.45, -1.04, 1.4), (0.25, 0.04, 0.05)), Paint(GREEN, emit=1))
    m.add(ORIGIN, box((0.65, -1.04, 0.85), (0.22, 0.06, 0.28), 0.02), TIN)
    m.add(ORIGIN, cyl((0.65, -1.04, 0), (0.65, -1.04, 0.6), 0.035), GUN)
    m.include(vent(), ORIGIN.sub(0.45, 0.2, 1.72))
    return m


def dish() -> Model:
    m, bowl = Model(), ORIGIN.sub(0, 0, 0.85, yaw=-30, pitch=35)
    m.add(ORIGIN, box((0, 0, 0.1), (0.5, 0.5, 0.1), 0.02), CONCRETE)
    m.add(ORIGIN, cyl((0, 0, 0.2), (0, 0, 0.85), 0.14, 0.09), GUN)
    m.add(
        bowl,
        (ball((0, 0, 1), 1) - ball((0, 0, 1), 0.95)) & box((0, 0, 0.1), (1, 1, 0.16)),
        Paint("#B8C0D0", grime=0.9),
        (lambda p: np.sin(np.arctan2(p[0], p[1]) * 8) > 0.98, GUN),
    )
    for yaw in (0, 120, 240):
        m.add(bowl.sub(yaw=yaw), limb((0, 0.6, 0.24), (0, 0, 0.7), 0.018), GUN)
    m.add(bowl, ball((0, 0, 0.7), 0.07), BEACON)
    return m


def solar_panels() -> Model:
    m = Model()
    for x in (-1, 0, 1):
        m.add(
            ORIGIN.sub(x, 0, 0.36, pitch=22),
            box((0, 0, 0), (0.48, 0.62, 0.025)),
            Paint("#8893AC"),
            (lambda p: ((p[0] + 0.44) % 0.3 < 0.27) & ((p[1] + 0.58) % 0.295 < 0.265), Paint("#22407A", gloss=0.3)),
        )
        m.add(ORIGIN, prism([(-0.5, 0), (0.5, 0), (0.5, 0.5)], 0.04, x=x), GUN)
    return m


def billboard(text: str, colour: str) -> Model:
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.15), (2, 0.3, 0.15), 0.03), CONCRETE)
    for x in (-1.6, 0, 1.6):
        m.add(ORIGIN, cyl((x, 0.1, 0), (x, 0.15, 1.2), 0.06), GUN)
    sign(m, ORIGIN.sub(0, 0, 1.2, pitch=-12), text, colour, (2, 0.7), 0.72)
    return m
