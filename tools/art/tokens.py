"""What stands for a terminal, package, pickup or target to which its map gives no picture."""

import itertools

import numpy as np

from tools.art.lettering import stripes
from tools.art.paints import AMBER, BLACK, CYAN, DARK, GUN, HAZARD, STEEL
from tools.art.sculpt import ORIGIN, SIDES, Model, Paint, ball, box, cyl, limb, prism, ring


def terminal() -> Model:
    m, shell = Model(), Paint("#6F7C98", gloss=0.6, grime=0.6)
    m.add(ORIGIN, box((0, 0, 0.05), (0.42, 0.36, 0.05)), DARK, (stripes(0.24), HAZARD))
    m.add(
        ORIGIN,
        prism(
            [
                (-0.2, 0.1),
                (-0.15, 0.6),
                (-0.34, 0.72),
                (-0.32, 0.8),
                (-0.05, 0.88),
                (0.1, 1.5),
                (0.26, 1.5),
                (0.26, 0.1),
            ],
            0.33,
            0.03,
        ),
        shell,
    )
    m.add(
        ORIGIN.sub(0, 0.0, 1.19, pitch=-14),
        box((0, 0, 0), (0.26, 0.02, 0.24)),
        Paint("#1590B4", emit=1),
        (
            lambda p: (
                (p[2] % 0.1 < 0.04) & (p[0] > -0.2) & (p[0] < 0.18 * np.cos(p[2] // 0.1 * 2)) & (abs(p[2]) < 0.2)
            ),
            Paint("#B8FAFF", emit=1),
        ),
    )
    m.add(
        ORIGIN.sub(0, -0.19, 0.85, pitch=16),
        box((0, 0, 0), (0.25, 0.09, 0.012)),
        DARK,
        (lambda p: (p[0] % 0.08 < 0.05) & (p[1] % 0.08 < 0.05), Paint(CYAN, emit=0.7)),
    )
    m.add(ORIGIN, box((0, -0.18, 0.35), (0.2, 0.02, 0.14)).ribbed(2, 0.07, 0.008), GUN)
    m.add(ORIGIN, limb((0.24, 0.2, 1.5), (0.24, 0.2, 1.85), 0.016), STEEL)
    m.add(ORIGIN, ball((0.24, 0.2, 1.86), 0.04), Paint(CYAN, emit=1))
    return m


def case() -> Model:
    """The package: an armoured data case."""
    m = Model()
    m.add(
        ORIGIN,
        box((0, 0, 0.13), (0.3, 0.21, 0.13), 0.04),
        Paint("#4A5478"),
        (lambda p: abs(p[2] - 0.14) < 0.012, DARK),
    )
    for s in SIDES:
        m.add(ORIGIN, box((s * 0.22, 0, 0.13), (0.028, 0.222, 0.142), 0.02), HAZARD)
    m.add(ORIGIN.sub(0, 0, 0.26, yaw=45), box((0, 0, 0), (0.07, 0.07, 0.012)), Paint("#FFC53D", emit=1))
    m.add(ORIGIN, box((0, -0.24, 0.14), (0.11, 0.04, 0.02)) - box((0, -0.21, 0.14), (0.07, 0.04, 0.1)), BLACK)
    return m


def gear() -> Model:
    """A pickup: an open ammunition crate, so that it is not taken for the package."""
    m, olive = Model(), Paint("#5E8040", grime=0.6)
    m.add(ORIGIN, box((0, 0, 0.12), (0.29, 0.19, 0.12), 0.02) - box((0, 0, 0.2), (0.25, 0.15, 0.1)), olive)
    m.add(ORIGIN.sub(0, 0.19, 0.24, pitch=68), box((0, 0.17, 0), (0.29, 0.17, 0.016)), olive)
    m.add(ORIGIN, box((0, -0.19, 0.12), (0.18, 0.01, 0.03)), Paint("#5BF08F", emit=1))
    for x in (-0.16, 0, 0.16):
        m.add(ORIGIN, limb((x, -0.07, 0.19), (x, 0.08, 0.21), 0.06), STEEL, (lambda p: abs(p[1]) < 0.03, HAZARD))
    return m


def generator() -> Model:
    """A target: a reactor drum in a cage."""
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.06), (0.46, 0.46, 0.06)), DARK, (stripes(0.24), HAZARD))
    m.add(ORIGIN, cyl((0, 0, 0.1), (0, 0, 0.85), 0.27), Paint(AMBER, emit=1))
    for z in (0.18, 0.42, 0.66):
        m.add(ORIGIN, ring((0, 0, z), 0.3, 0.04, 0.05), GUN)
    m.add(ORIGIN, cyl((0, 0, 0.82), (0, 0, 0.98), 0.36, 0.26), STEEL)
    for x, y in itertools.product((-0.36, 0.36), repeat=2):
        m.add(ORIGIN, limb((x, y, 0.1), (x * 0.7, y * 0.7, 0.88), 0.035), STEEL)
    return m
