"""What stands on a quay. Long things lie east to west, and fronts face south (-y)."""

import itertools

import numpy as np

from tools.art.lettering import glyphs, lettering, sign, stripes
from tools.art.paints import AMBER, BLACK, CONCRETE, CYAN, DARK, GLASS, GREEN, GUN, HAZARD, STEEL, WOOD
from tools.art.sculpt import ORIGIN, SIDES, Frame, Model, Paint, ball, box, cyl, limb, prism, ring

CHALK = Paint("#D8DCE0", grime=1)
RUST = Paint("#7A4630", grime=1.4)
LAMP = Paint("#FFE9B8", emit=1)


def container(colour: str, name: str, half: float = 2.5) -> Model:
    m, steel, word = Model(), Paint(colour, grime=1.3, gloss=0.2), glyphs(name, 0.5)
    m.add(
        ORIGIN,
        box((0, 0, 0.75), (half - 0.06, 0.94, 0.7)).ribbed(0, 0.25, 0.02),
        steel,
        (lettering(name, 0, 0.8, 0.5), CHALK),
        (lambda p: (p[2] > 1.4) & word(p[0] * 0.9, p[1]), Paint(CHALK.colour, grime=2, edge=0.3)),
    )
    for s, z in itertools.product(SIDES, (0.06, 1.44)):
        m.add(ORIGIN, box((0, s * 0.94, z), (half, 0.06, 0.06)), steel)
        m.add(ORIGIN, box((s * (half - 0.06), 0, z), (0.06, 1, 0.06)), steel)
    for s, t in itertools.product(SIDES, SIDES):
        m.add(
            ORIGIN,
            box((s * (half - 0.07), t * 0.93, 0.76), (0.08, 0.08, 0.76)),
            steel,
            (lambda p: p[2] > 1.38, RUST),
        )
    for s in SIDES:
        m.add(
            ORIGIN,
            box((s * (half - 0.05), 0, 0.75), (0.025, 0.88, 0.66)),
            steel,
            (lambda p: abs(p[1]) < 0.02, DARK),
            (lambda p: (abs(p[1] - 0.45) < 0.12) & (abs(p[2] - 1.05) < 0.12), HAZARD),
        )
        for y in (-0.65, -0.2, 0.2, 0.7):
            m.add(ORIGIN, cyl((s * half, y, 0.1), (s * half, y, 1.4), 0.022), STEEL)
    return m


def crane_foot() -> Model:
    """One leg of a gantry on its bogie, cut off as a model's would be."""
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.42), (1.5, 0.6, 0.2), 0.05), HAZARD, (stripes(0.5, 0.2, 0.6), DARK))
    for x in (-1.1, -0.45, 0.45, 1.1):
        m.add(ORIGIN, cyl((x, -0.66, 0.22), (x, 0.66, 0.22), 0.22, r=0.03), GUN)
    for s, t in itertools.product(SIDES, SIDES):
        m.add(ORIGIN, limb((s * 0.75, t * 0.42, 0.6), (s * 0.45, t * 0.42, 2.5), 0.085), HAZARD)
        for low, high in ((0.65, 1.55), (1.55, 2.45)):
            a, b = (0.75 - (z - 0.6) * 0.158 for z in (low, high))
            m.add(ORIGIN, limb((s * a, t * 0.42, low), (-s * b, t * 0.42, high), 0.04), HAZARD)
    m.add(ORIGIN, box((0, 0, 2.52), (0.6, 0.55, 0.07)) - box((0, 0, 2.5), (0.4, 0.35, 0.3)), HAZARD)
    m.add(ORIGIN, box((1.15, 0, 0.8), (0.26, 0.36, 0.2), 0.04).ribbed(0, 0.1, 0.008), GUN)
    for x, y, z in ((-1.25, -0.35, 0.66), (0.5, -0.45, 2.62)):
        m.add(ORIGIN, limb((x, y, z), (x, y, z + 0.08), 0.08), Paint("#FF4A3A", emit=1))
    return m


def pallet(m: Model, at: Frame) -> None:
    for y in (-0.48, 0, 0.48):
        m.add(at, box((0, y, 0.05), (0.6, 0.06, 0.05)), WOOD)
    for x in np.linspace(-0.51, 0.51, 5):
        m.add(at, box((x, 0, 0.12), (0.09, 0.55, 0.022)), WOOD)


def pallets() -> Model:
    m = Model()
    for k, yaw in enumerate((0, 5, -4, 9)):
        pallet(m, ORIGIN.sub(z=k * 0.145, yaw=yaw))
    return m


def cargo() -> Model:
    m = Model()
    pallet(m, ORIGIN)
    for k, (x, y) in enumerate(itertools.product((-0.28, 0.28), (-0.26, 0.26))):
        tall = (0.2, 0.36, 0.26, 0.3)[k]
        m.add(
            ORIGIN.sub(x, y, 0.14 + tall, yaw=k * 3 - 4),
            box((0, 0, 0), (0.26, 0.24, tall), 0.02),
            Paint(("#B89468", "#A88458", "#4F7CA4", "#C0A070")[k], grime=0.6),
            (lambda p: abs(p[0]) < 0.04, Paint("#E8DFC2")),
        )
    return m


def barrels(*colours: str) -> Model:
    m = Model()
    for (x, y), colour in zip(((-0.32, -0.24), (0.32, -0.22), (0, 0.3)), colours, strict=True):
        at, paint = ORIGIN.sub(x, y, yaw=x * 300), Paint(colour, gloss=0.5, grime=1.3)
        drum = cyl((0, 0, 0), (0, 0, 0.78), 0.28) - cyl((0, 0, 0.74), (0, 0, 0.9), 0.245)
        m.add(at, drum, paint, (lambda p: abs(p[2] - 0.39) < 0.07, CHALK))
        for z in (0.24, 0.54):
            m.add(at, ring((0, 0, z), 0.28, 0.018, 0.018), paint)
        m.add(at, cyl((0.13, 0, 0.72), (0.13, 0, 0.77), 0.045), STEEL)
    return m


def forklift() -> Model:
    m, body = Model(), Paint("#E08A22", gloss=0.6, grime=1.1)
    m.add(ORIGIN, box((-0.3, 0, 0.36), (0.8, 0.46, 0.2), 0.06), body)
    m.add(
        ORIGIN,
        box((-0.9, 0, 0.55), (0.26, 0.5, 0.3), 0.1),
        body,
        (lambda p: p[2] < 0.55, DARK),
        (stripes(0.3, 0, 0.55), HAZARD),
    )
    m.add(ORIGIN, box((-0.3, 0, 0.62), (0.2, 0.22, 0.06), 0.04), BLACK)
    m.add(ORIGIN, box((-0.5, 0, 0.8), (0.05, 0.22, 0.2), 0.04), BLACK)
    for s in SIDES:
        for x, r in ((-0.75, 0.22), (0.22, 0.27)):
            m.add(
                ORIGIN,
                cyl((x, s * 0.35, r), (x, s * 0.56, r), r, r=0.05),
                BLACK,
                (ball((x, s * 0.56, r), 0.12), STEEL),
            )
        m.add(ORIGIN, limb((-0.62, s * 0.4, 0.55), (-0.6, s * 0.38, 1.4), 0.035), BLACK)
        m.add(ORIGIN, limb((0.35, s * 0.4, 0.55), (0.15, s * 0.38, 1.4), 0.035), BLACK)
        m.add(ORIGIN, box((0.58, s * 0.27, 0.82), (0.06, 0.045, 0.8)), GUN)
        m.add(ORIGIN, box((0.95, s * 0.24, 0.12), (0.36, 0.06, 0.02)), STEEL)
    m.add(ORIGIN, box((0.6, 0, 1.56), (0.05, 0.3, 0.04)), GUN)
    m.add(ORIGIN, box((0.66, 0, 0.35), (0.025, 0.4, 0.22)), GUN)
    m.add(
        ORIGIN,
        box((-0.22, 0, 1.42), (0.45, 0.43, 0.025)),
        body,
        (lambda p: (abs(p[1]) < 0.32) & (p[0] % 0.18 < 0.09) & (abs(p[0] + 0.22) < 0.36), DARK),
    )
    m.add(ORIGIN, limb((-0.6, 0.3, 1.46), (-0.6, 0.3, 1.54), 0.06), Paint(AMBER, emit=1))
    return m


def shed(half: float, colour: str, text: str, neon: str) -> Model:
    """A shed whose footprint is four inches deep. The sculpt stops short, so the roof hides little behind it."""
    m, tin = Model(), Paint(colour, grime=1.5)
    m.add(
        ORIGIN,
        box((0, -0.55, 0.9), (half - 0.03, 1.42, 0.9)).ribbed(0, 0.2, 0.014),
        tin,
        (lambda p: p[2] < 0.2, CONCRETE),
    )
    m.add(
        ORIGIN,
        prism([(-1.95, 1.78), (-0.55, 2.3), (0.9, 1.78)], half + 0.04).ribbed(0, 0.33, 0.018),
        Paint("#56607C", grime=1.6, metal=0.2),
        (
            lambda p: (abs(p[1] + 1.25) < 0.3) & (abs((p[0] + 1) % 2 - 1) < 0.33) & (p[0] % 0.33 > 0.05),
            Paint("#B9834A", emit=0.35),
        ),
        (lambda p: (abs(p[1] - 0.2) < 0.45) & (abs(p[0] - half * 0.4) < 0.5), RUST),
    )
    m.add(ORIGIN, cyl((-half - 0.06, -0.55, 2.3), (half + 0.06, -0.55, 2.3), 0.06), GUN)
    m.add(ORIGIN, cyl((-half * 0.55, 0, 2), (-half * 0.55, 0, 2.5), 0.16), GUN)
    m.add(ORIGIN, cyl((-half * 0.55, 0, 2.5), (-half * 0.55, 0, 2.62), 0.27, 0.05), STEEL)
    door = half * 0.42
    m.add(ORIGIN, box((-door, -1.98, 0.75), (door + 0.1, 0.03, 0.75)), DARK, (stripes(0.3), HAZARD))
    m.add(ORIGIN, box((-door, -2.01, 0.7), (door, 0.03, 0.7)).ribbed(2, 0.13, 0.014), Paint("#7C86A0", grime=1.5))
    m.add(ORIGIN, box((-door, -2.06, 1.6), (0.25, 0.06, 0.035)), LAMP)
    sign(m, ORIGIN.sub(half * 0.53, -2.08, 1.25, pitch=-10), text, neon, (half * 0.4, 0.38), 0.36)
    return m


def boat() -> Model:
    m = Model()
    # A prism's outline lies in (y, z), so this frame lays it flat with the bow to the east.
    flat = Frame((0, 0, 0), np.array([[0, 1, 0], [0, 0, 1], [1, 0, 0]]))
    half = [(-3, 0.85), (-2.2, 1.1), (0.8, 1.1), (2, 0.78), (2.7, 0.36)]
    outline = [*half, (3.1, 0), *((x, -y) for x, y in reversed(half))]
    inner = [(x * 0.94, y * 0.87) for x, y in outline]
    m.add(
        flat,
        prism(outline, 0.3, 0.04, 0.3) - prism(inner, 0.2, x=0.62),
        Paint("#2C6484", gloss=0.4, grime=1.4),
        (lambda p: p[0] < 0.16, Paint("#8A2F30", grime=1)),
        (lambda p: p[0] > 0.52, CHALK),
    )
    m.add(flat, prism(inner, 0.02, x=0.42), Paint("#8A6844", grime=1), (lambda p: p[2] % 0.22 < 0.025, DARK))
    m.add(
        ORIGIN,
        box((0.3, 0, 0.9), (0.9, 0.62, 0.48), 0.06, (-0.08, -0.05)),
        CHALK,
        (
            lambda p: (abs(p[2] - 1.06) < 0.15) & (abs((p[0] + 0.52) % 0.55 - 0.27) < 0.21),
            Paint("#F0B860", emit=0.6),
        ),
    )
    m.add(ORIGIN, box((0.3, 0, 1.4), (0.98, 0.68, 0.035), 0.03), Paint("#B8483A", grime=1.1))
    m.add(ORIGIN, cyl((-0.2, 0.1, 1.4), (-0.26, 0.1, 1.85), 0.17), GUN, (lambda p: p[2] > 1.8, DARK))
    m.add(ORIGIN, limb((0.7, 0, 1.4), (0.7, 0, 2.1), 0.025), STEEL)
    m.add(ORIGIN, ball((0.7, 0, 2.12), 0.07), Paint(GREEN, emit=1))
    for x in (-2, -0.9, 0.4):
        m.add(ORIGIN.sub(x, -1.14, 0.3, pitch=90), ring((0, 0, 0), 0.17, 0.06, 0.06, 0.05), BLACK)
    m.add(ORIGIN, ring((2, 0, 0.5), 0.2, 0.09, 0.06, 0.05).ribbed(2, 0.05, 0.006), Paint("#B8A070"))
    m.include(cargo(), ORIGIN.sub(-1.8, 0.05, 0.42, yaw=8))
    return m


def bollard() -> Model:
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.02), (0.22, 0.22, 0.02)), GUN)
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.3), 0.13, 0.1), BLACK)
    m.add(ORIGIN, ring((0, 0, 0.12), 0.14, 0.035, 0.05, 0.03), Paint("#B8A070"))
    m.add(ORIGIN, ball((0, 0, 0.32), (0.18, 0.18, 0.07)), HAZARD)
    return m


def floodlight() -> Model:
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.1), (0.2, 0.2, 0.1), 0.03), CONCRETE)
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 2.3), 0.055, 0.04), GUN)
    m.add(ORIGIN, box((0, 0, 2.25), (0.36, 0.03, 0.03)), GUN)
    for s in SIDES:
        head = ORIGIN.sub(s * 0.24, -0.08, 2.3, yaw=s * 14)
        m.add(head, box((0, 0, 0), (0.18, 0.07, 0.14), 0.03), BLACK)
        m.add(head, box((0, -0.07, 0), (0.14, 0.015, 0.1)), LAMP)
    return m


def pipes() -> Model:
    m = Model()
    for y, z in ((-0.4, 0.26), (0, 0.26), (0.4, 0.26), (-0.2, 0.6), (0.2, 0.6)):
        x = float(np.sin(y * 17 + z * 5)) * 0.08
        tube = cyl((x - 1.42, y, z), (x + 1.42, y, z), 0.2) - cyl((-2, y, z), (2, y, z), 0.15)
        m.add(
            ORIGIN, tube, Paint("#66809A", metal=0.4, grime=1.4), (lambda p: abs(abs(p[0]) - 0.85) < 0.05, HAZARD)
        )
    for s in SIDES:
        m.add(ORIGIN, box((s * 0.85, 0, 0.05), (0.09, 0.66, 0.05)), WOOD)
    return m


def fence(length: float) -> Model:
    m, half = Model(), length / 2
    for x in np.linspace(-half, half, round(length / 2) + 1):
        m.add(ORIGIN, box((x, 0, 0.06), (0.13, 0.13, 0.06)), CONCRETE)
        m.add(ORIGIN, cyl((x, 0, 0), (x, 0, 1), 0.045), STEEL)
    for z in (0.14, 0.94):
        m.add(ORIGIN, limb((-half, 0, z), (half, 0, z), 0.028), STEEL)
    m.add(
        ORIGIN,
        box((0, 0, 0.54), (half, 0.008, 0.4)),
        Paint("#20263C", alpha=0.12),
        (lambda p: ((p[0] + p[2]) % 0.2 < 0.035) | ((p[0] - p[2]) % 0.2 < 0.035), Paint("#9AA8C0", alpha=0.85)),
    )
    m.add(
        ORIGIN,
        box((-half + 1, -0.02, 0.6), (0.2, 0.012, 0.15)),
        HAZARD,
        (lettering("!", 1 - half, 0.6, 0.22), DARK),
    )
    return m


def booth() -> Model:
    m = Model()
    m.add(
        ORIGIN,
        box((0, 0, 0.8), (0.95, 0.7, 0.8), 0.04),
        Paint("#8A94AC", grime=1.2),
        (stripes(0.4, 0.05, 0.3), HAZARD),
    )
    m.add(
        ORIGIN,
        box((0, -0.7, 1), (0.78, 0.02, 0.3)),
        GLASS,
        (lambda p: abs(abs(p[0]) - 0.39) < 0.34, Paint(CYAN, emit=0.3)),
    )
    m.add(ORIGIN, box((0, 0, 1.62), (1, 0.75, 0.05), 0.03), Paint("#46506C", grime=1.3))
    m.add(ORIGIN, box((-0.4, 0.1, 1.75), (0.3, 0.25, 0.1), 0.03).ribbed(0, 0.1, 0.008), GUN)
    m.add(ORIGIN, limb((0.6, -0.3, 1.68), (0.6, -0.3, 1.78), 0.08), Paint("#FF4A3A", emit=1))
    return m
