"""The furniture of the corporate interior and its lab. Fronts face south (-y)."""

import itertools
from functools import partial

import numpy as np

from tools.art.lettering import lettering, monitor, stripes
from tools.art.paints import (
    AMBER,
    BLACK,
    CYAN,
    DARK,
    GREEN,
    GUN,
    HAZARD,
    PANEL,
    PINK,
    SHELL,
    SLATE,
    STEEL,
    VENEER,
    VIOLET,
)
from tools.art.sculpt import ORIGIN, SIDES, Array, Frame, Model, Paint, ball, box, cyl, limb, ring


def chair(m: Model, at: Frame, cloth: Paint) -> None:
    m.add(at, cyl((0, 0, 0), (0, 0, 0.35), 0.035), STEEL)
    for yaw in range(0, 360, 72):
        m.add(at.sub(yaw=yaw), limb((0, 0, 0.06), (0.22, 0, 0.03), 0.025), BLACK)
    m.add(at, box((0, 0, 0.38), (0.21, 0.2, 0.045), 0.04), cloth)
    m.add(at.sub(0, -0.21, 0.62, pitch=8), box((0, 0, 0), (0.19, 0.04, 0.19), 0.04), cloth)


def desk(colour: str) -> Model:
    m = Model()
    m.add(ORIGIN, box((0, 0.08, 0.6), (1, 0.42, 0.035), 0.02), VENEER, (lambda p: abs(p[0]) > 0.93, SHELL))
    m.add(ORIGIN, box((-0.94, 0.08, 0.29), (0.04, 0.38, 0.29)), SHELL)
    m.add(ORIGIN, box((0.72, 0.08, 0.29), (0.24, 0.38, 0.29)), SHELL, (lambda p: p[2] % 0.19 < 0.025, DARK))
    for x, yaw in ((-0.42, 14), (0.22, -10)):
        monitor(m, ORIGIN.sub(x, 0.3, 0.9, yaw=yaw, pitch=-12), 0.27, 0.18, colour)
        m.add(ORIGIN, cyl((x, 0.36, 0.62), (x, 0.36, 0.8), 0.06, 0.025), GUN)
    m.add(ORIGIN, box((-0.1, -0.06, 0.645), (0.25, 0.08, 0.012)).ribbed(0, 0.07, 0.004), BLACK)
    m.add(ORIGIN.sub(0.66, -0.02, 0.64, yaw=20), box((0, 0, 0), (0.13, 0.17, 0.012)), Paint("#D8DCE6"))
    m.add(ORIGIN, cyl((-0.72, -0.1, 0.63), (-0.72, -0.1, 0.76), 0.06), Paint("#D8503E", gloss=0.4))
    chair(m, ORIGIN.sub(-0.2, -0.36, 0, yaw=18), Paint("#3F5C94"))
    return m


def _lamps(k: int, p: Array) -> Array:
    cell = (p[0] // 0.09) * 7 + (p[2] // 0.17) * 13
    return (p[0] % 0.09 < 0.05) & (abs(p[2] % 0.17 - 0.1) < 0.025) & (np.sin(cell * cell + k * 2.1) > 0.62)


def racks(count: int, yaw: float = 0) -> Model:
    """A row of cabinets, each turned by `yaw` so that a row running north still shows a lit face."""
    m = Model()
    for k in range(count):
        at = ORIGIN.sub(k - (count - 1) / 2, yaw=yaw)
        m.add(
            at,
            box((0, 0, 0.72), (0.48, 0.48, 0.72), 0.03) - cyl((0, 0.08, 1.38), (0, 0.08, 1.6), 0.27),
            SLATE,
            (cyl((0, 0.08, 1.3), (0, 0.08, 1.41), 0.28), DARK),
        )
        m.add(
            at,
            box((0, -0.48, 0.7), (0.38, 0.02, 0.6)),
            Paint("#1A1E32", edge=0.3),
            (lambda p: p[2] % 0.17 < 0.035, GUN),
            (partial(_lamps, k), Paint(GREEN, emit=0.9)),
            (partial(_lamps, k + 1), Paint(CYAN, emit=0.9)),
        )
        m.add(at, box((0, -0.36, 1.44), (0.36, 0.025, 0.012)), Paint(CYAN, emit=0.8))
        for turn in (0, 60, 120):
            m.add(at.sub(0, 0.08, 1.41, yaw=turn + k * 25), box((0, 0, 0), (0.25, 0.035, 0.01)), PANEL)
    return m


def bench() -> Model:
    m = Model()
    m.add(
        ORIGIN,
        box((0, 0, 0.3), (1.44, 0.44, 0.3)),
        SHELL,
        (lambda p: (p[0] + 1.45) % 0.72 < 0.025, SLATE),
        (lambda p: (abs(p[2] - 0.46) < 0.02) & (abs((p[0] + 1.45) % 0.72 - 0.37) < 0.12), SLATE),
        (lambda p: p[2] < 0.08, DARK),
    )
    m.add(ORIGIN, box((0, 0, 0.63), (1.5, 0.5, 0.035)) - box((1.05, 0, 0.68), (0.26, 0.26, 0.06), 0.05), SLATE)
    m.add(ORIGIN, box((1.05, 0, 0.62), (0.25, 0.25, 0.01)), STEEL)
    m.add(ORIGIN, limb((1.05, 0.36, 0.66), (1.05, 0.2, 0.92), 0.028), STEEL)
    for x, y, colour in ((0.45, 0.15, GREEN), (0.2, -0.15, PINK), (0.52, -0.2, AMBER)):
        m.add(ORIGIN, cyl((x, y, 0.66), (x, y, 0.84), 0.11, 0.04), Paint(colour, emit=0.6))
        m.add(ORIGIN, cyl((x, y, 0.84), (x, y, 0.95), 0.035), SHELL)
    m.add(ORIGIN, box((-0.35, 0, 0.69), (0.14, 0.2, 0.03)), SHELL)
    m.add(ORIGIN, limb((-0.35, 0.15, 0.7), (-0.35, 0.1, 1.05), 0.05), SHELL)
    m.add(ORIGIN, cyl((-0.35, -0.05, 0.85), (-0.35, 0.08, 1.2), 0.05), BLACK)
    m.add(ORIGIN, cyl((-1.02, 0, 0.66), (-1.02, 0, 0.9), 0.3, 0.26, 0.04), SHELL)
    m.add(ORIGIN, ring((-1.02, 0, 0.9), 0.16, 0.025, 0.012), Paint(CYAN, emit=1))
    return m


def specimen_tank(colour: str) -> Model:
    m, flesh = Model(), Paint("#27324A", edge=0.5)
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.26), 0.6, 0.54, 0.03), SLATE, (stripes(0.3, 0.05, 0.18), HAZARD))
    m.add(ORIGIN, cyl((0, 0, 0.26), (0, 0, 0.29), 0.45), Paint(colour, emit=0.6))
    lining = cyl((0, 0, 0.28), (0, 0, 1.8), 0.44) - cyl((0, -0.04, 0), (0, -0.04, 2), 0.41)
    m.add(ORIGIN, lining & box((0, 0.3, 1), (1, 0.3, 1)), Paint(colour, emit=0.42))
    m.add(ORIGIN, ball((0, -0.16, 1.2), 0.12), flesh)
    m.add(ORIGIN, limb((0, -0.12, 1), (0, -0.1, 0.76), 0.14, 0.1), flesh)
    for s in SIDES:
        m.add(ORIGIN, limb((s * 0.16, -0.12, 1.03), (s * 0.26, -0.14, 0.7), 0.045), flesh)
        m.add(ORIGIN, limb((s * 0.07, -0.1, 0.72), (s * 0.1, -0.16, 0.36), 0.06, 0.04), flesh)
        m.add(ORIGIN, cyl((s * 0.5, 0, 0.2), (s * 0.5, 0, 1.85), 0.04), STEEL)
    m.add(
        ORIGIN,
        cyl((0, 0, 0.28), (0, 0, 1.8), 0.46),
        Paint(colour, emit=0.5, alpha=0.3),
        (lambda p: abs(p[0] + 0.3) < 0.035, Paint("#FFFFFF", alpha=0.5)),
    )
    m.add(ORIGIN, cyl((0, 0, 1.8), (0, 0, 1.96), 0.52, 0.42, 0.03), PANEL)
    m.add(ORIGIN, ring((0, 0, 1.96), 0.22, 0.03, 0.02), Paint(colour, emit=1))
    m.add(ORIGIN, cyl((0, 0, 1.9), (0, 0, 2.04), 0.13), GUN)
    return m


def reception() -> Model:
    m = Model()
    m.add(
        ORIGIN,
        box((0, -0.3, 0.4), (2, 0.3, 0.4), 0.1),
        SLATE,
        (lettering("HAN CHOU", 0, 0.46, 0.34), Paint(CYAN, emit=0.9)),
        (lambda p: abs(p[2] - 0.12) < 0.025, Paint(VIOLET, emit=0.9)),
    )
    m.add(ORIGIN, box((0, -0.3, 0.82), (2.02, 0.3, 0.035), 0.03), SHELL)
    m.add(ORIGIN, box((0, 0.28, 0.6), (1.9, 0.32, 0.03)), VENEER)
    for s in SIDES:
        m.add(ORIGIN, box((s * 1.86, 0.2, 0.42), (0.14, 0.4, 0.42), 0.04), SHELL)
        monitor(m, ORIGIN.sub(s * 0.8, 0.42, 0.9, pitch=-18), 0.3, 0.18)
    m.add(ORIGIN, cyl((1.5, -0.3, 0.85), (1.5, -0.3, 1.05), 0.09, 0.06), BLACK)
    for x, z in ((1.42, 1.2), (1.56, 1.26), (1.5, 1.13)):
        m.add(ORIGIN, ball((x, -0.3, z), 0.07), Paint("#F08AC0"))
    return m


def fern(m: Model, at: Frame, size: float, seed: int) -> None:
    rng = np.random.default_rng(seed)
    for k in range(13):
        leaf = at.sub(yaw=k * 137.5 + seed * 40, roll=-rng.uniform(15, 35) - k * 3)
        blade = ball((size * 0.55, 0, 0), (size * 0.55, size * 0.16, 0.02))
        m.add(leaf, blade, Paint(("#2F8F62", "#52B474", "#22705A")[k % 3], edge=0.8))


def planter() -> Model:
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.2), (1.25, 0.4, 0.2), 0.04), SHELL, (box((0, 0, 0.4), (1.16, 0.31, 0.03)), DARK))
    for k, x in enumerate((-0.85, -0.3, 0.3, 0.85)):
        fern(m, ORIGIN.sub(x, 0.06 * (-1) ** k, 0.42), 0.55, k)
    return m


def pot_plant() -> Model:
    m = Model()
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.42), 0.2, 0.28, 0.03), SHELL, (cyl((0, 0, 0.4), (0, 0, 0.5), 0.22), DARK))
    fern(m, ORIGIN.sub(z=0.45), 0.55, 7)
    return m


def sofa(colour: str) -> Model:
    m, cloth = Model(), Paint(colour, gloss=0.2, edge=0.7)
    m.add(ORIGIN, box((0, 0, 0.12), (1.1, 0.4, 0.1)), DARK)
    for x in (-0.62, 0, 0.62):
        m.add(ORIGIN, box((x, -0.08, 0.3), (0.3, 0.34, 0.09), 0.07), cloth)
        m.add(ORIGIN.sub(x, 0.3, 0.52, pitch=-10), box((0, 0, 0), (0.3, 0.11, 0.24), 0.08), cloth)
    for s in SIDES:
        m.add(ORIGIN, box((s * 1.03, 0, 0.34), (0.11, 0.43, 0.2), 0.07), cloth)
    m.add(ORIGIN.sub(0.66, 0.08, 0.52, yaw=-20, pitch=-30), ball((0, 0, 0), (0.19, 0.07, 0.17)), Paint("#E0B050"))
    return m


def holo_table() -> Model:
    m, rng = Model(), np.random.default_rng(3)
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.5), 0.6, 0.8), SLATE)
    m.add(
        ORIGIN,
        cyl((0, 0, 0.5), (0, 0, 0.62), 1, r=0.03),
        SLATE,
        (cyl((0, 0, 0.6), (0, 0, 0.7), 0.84), Paint("#123A5C", emit=0.5)),
        (ring((0, 0, 0.62), 0.82, 0.02, 0.03), Paint(CYAN, emit=0.6)),
    )
    for x, y in itertools.product((-0.4, 0, 0.4), repeat=2):
        tall = rng.uniform(0.08, 0.3) + 0.2 * (x == y == 0)
        m.add(
            ORIGIN,
            box((x, y, 0.63 + tall), (0.13, 0.13, tall)),
            Paint("#1C88B4", emit=0.45, alpha=0.6),
            (lambda p: p[2] % 0.12 < 0.03, Paint("#35E0FF", emit=0.45, alpha=0.8)),
            (box((x, y, 0.63 + 2 * tall), (0.2, 0.2, 0.02)), Paint("#6FD8F0", emit=0.45, alpha=0.85)),
        )
    return m


def surgery() -> Model:
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.22), (0.55, 0.25, 0.22), 0.04), GUN)
    m.add(ORIGIN, box((0, 0, 0.48), (1.1, 0.45, 0.05), 0.04), SHELL)
    for x, half in ((-0.8, 0.2), (-0.15, 0.4), (0.65, 0.36)):
        m.add(ORIGIN, box((x, 0, 0.56), (half, 0.34, 0.05), 0.045), Paint("#2C9A9A", gloss=0.3))
    arch = ORIGIN.sub(-0.45, 0, 0.55, roll=70)
    m.add(arch, ring((0, 0, 0), 0.5, 0.05, 0.12, 0.03), SHELL, (lambda p: abs(p[2]) < 0.03, Paint(CYAN, emit=1)))
    m.add(ORIGIN, cyl((0.85, 0.45, 0), (0.85, 0.45, 1.1), 0.03), STEEL)
    monitor(m, ORIGIN.sub(0.8, 0.4, 1.15, yaw=-12, pitch=-14), 0.24, 0.16, "#16946A")
    return m


def lockers() -> Model:
    m = Model()
    for k, x in enumerate((-0.75, -0.25, 0.25, 0.75)):
        at = ORIGIN.sub(x)
        m.add(
            at,
            box((0, 0, 0.55), (0.245, 0.3, 0.55), 0.02),
            Paint("#4F7CA4", gloss=0.5, grime=0.6),
            (
                lambda p: (p[1] < -0.28) & (abs(p[0]) < 0.14) & (abs(p[2] - 0.86) < 0.13) & (p[2] % 0.09 < 0.04),
                DARK,
            ),
        )
        m.add(at, box((0.13, -0.3, 0.52), (0.03, 0.015, 0.04)), Paint(PINK if k == 2 else GREEN, emit=1))
    return m


def scanner() -> Model:
    """A security gate, to be walked through."""
    m = Model()
    for s in SIDES:
        m.add(ORIGIN, box((s * 0.85, 0, 0.6), (0.09, 0.3, 0.6), 0.04), SHELL, (lambda p: p[2] < 0.14, DARK))
        m.add(ORIGIN, box((s * 0.85, -0.3, 0.7), (0.025, 0.015, 0.38)), Paint(PINK, emit=1))
    for z in (0.3, 0.6, 0.9):
        m.add(ORIGIN, limb((-0.8, 0, z), (0.8, 0, z), 0.014), Paint(PINK, emit=0.9, alpha=0.6))
    return m


def drip() -> Model:
    m = Model()
    for yaw in range(0, 360, 72):
        m.add(ORIGIN.sub(yaw=yaw), limb((0, 0, 0.1), (0, 0.26, 0.04), 0.03), STEEL)
    m.add(ORIGIN, limb((0, 0, 0.1), (0, 0, 1.55), 0.028), STEEL)
    m.add(ORIGIN, limb((-0.2, 0, 1.55), (0.2, 0, 1.55), 0.022), STEEL)
    for x, colour in ((-0.18, "#4DFFA6"), (0.18, "#A77BFF")):
        m.add(ORIGIN, box((x, 0, 1.32), (0.09, 0.04, 0.16), 0.04), Paint(colour, emit=0.8))
        m.add(ORIGIN, limb((x, 0, 1.16), (x / 3, -0.05, 0.85), 0.012), SHELL)
    monitor(m, ORIGIN.sub(0, -0.08, 0.74), 0.15, 0.11, "#16946A")
    return m
