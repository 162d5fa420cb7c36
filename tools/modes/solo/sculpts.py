"""The people and furniture that only the illustrations need."""

from itertools import pairwise

import numpy as np

from tools.art.anatomy import face, mannequin
from tools.art.lettering import sign
from tools.art.paints import BLACK, BRASS, DARK, GUN, STEEL, WHITE, WOOD
from tools.art.props import lantern
from tools.art.sculpt import ORIGIN, SIDES, Frame, Model, Paint, ball, box, cyl, limb, ring, skirt


def person(coat: str, hair: str = "#23222F", length: float = 0.3, umbrella: str = "") -> Model:
    m, cloth, skin = Model(), Paint(coat), "#DDA982"
    b = mannequin(
        m,
        feet=((-0.12, 0.05, 10), (0.13, -0.04, -14)),
        hands=((-0.27, 0.06, 0.78), (0.16, 0.24, 1.1)),
        top=cloth,
        legs=Paint("#34384E"),
        glove=Paint(skin),
        lean=2,
        bulk=0.92,
        shoulders=0.205,
    )
    m.add(b.pelvis, skirt(0.14, length, 0.155, 0.08, gap=0.25, folds=7, depth=0.02)[0], cloth)
    face(m, b.head, skin, *((ball((s * 0.048, 0.115, 0.015), (0.02, 0.03, 0.011)), DARK) for s in SIDES))
    m.add(
        b.head,
        ball((0, -0.02, 0.035), (0.13, 0.135, 0.135)) - box((0, 0.14, -0.05), (0.1, 0.12, 0.13)),
        Paint(hair),
    )
    if umbrella:
        m.add(ORIGIN, limb((0.16, 0.24, 1.05), (0.05, 0.05, 2), 0.014), Paint(umbrella, emit=1))
        m.add(ORIGIN, cyl((0.05, 0.05, 1.88), (0.04, 0.03, 2.08), 0.55, 0.04), Paint("#30344E", gloss=0.7))
    return m.enlarge(b.head, 1.15)


def back_wall(colour: str, text: str = "", neon: str = "#FFFFFF", course: float = 0.6) -> Model:
    m = Model()
    m.add(
        ORIGIN,
        box((0, 0.1, 3), (6, 0.1, 3)),
        Paint(colour, grime=1.3, edge=0.3),
        (lambda p: (p[2] % course < 0.03) | (p[0] % (course * 2) < 0.03), Paint("#262A40")),
        (lambda p: p[2] < 0.3, DARK),
    )
    for z, radius in ((3.75, 0.09), (4, 0.05)):
        m.add(ORIGIN, cyl((-6, -0.15, z), (6, -0.15, z), radius), GUN)
    for x in (-3.2, 3.2):
        m.add(ORIGIN, box((x, -0.1, 3), (0.16, 0.14, 3)), Paint("#3A405A", grime=1))
        m.add(ORIGIN, box((x * 0.62, -0.1, 3.45), (0.6, 0.04, 0.03)), Paint(neon, emit=1))
    if text:
        sign(m, ORIGIN.sub(0, -0.12, 2.85), text, neon, (0.3 + 0.2 * len(text) * (2 - text.isascii()), 0.4), 0.36)
    return m


def lanterns() -> Model:
    m = Model()
    knots = [(x, 0, 2.7 + 0.035 * x * x) for x in np.linspace(-4.2, 4.2, 9)]
    for a, b in pairwise(knots):
        m.add(ORIGIN, limb(a, b, 0.012), BLACK)
        lantern(m, ORIGIN.sub(b[0], 0, b[2] - 0.2))
    return m


def bicycle() -> Model:
    m, enamel = Model(), Paint("#2E5A4A", gloss=0.8)
    for x in (-0.48, 0.48):
        wheel = ORIGIN.sub(x, 0, 0.32, pitch=90)
        m.add(wheel, ring((0, 0, 0), 0.3, 0.022, 0.02), BLACK)
        m.add(wheel, ring((0, 0, 0), 0.27, 0.01, 0.012), STEEL)
        for yaw in range(0, 180, 30):
            m.add(wheel.sub(yaw=yaw), limb((-0.27, 0, 0), (0.27, 0, 0), 0.005), STEEL)
    rear, crank, seat, stem, front = (
        (-0.48, 0, 0.32),
        (-0.05, 0, 0.3),
        (-0.2, 0, 0.8),
        (0.35, 0, 0.82),
        (0.48, 0, 0.32),
    )
    for a, b in ((rear, crank), (rear, seat), (crank, seat), (seat, stem), (crank, stem), (stem, front)):
        m.add(ORIGIN, limb(a, b, 0.02), enamel)
    m.add(ORIGIN, limb((0.32, -0.22, 0.92), (0.32, 0.22, 0.92), 0.018), STEEL)
    m.add(ORIGIN, limb(stem, (0.32, 0, 0.92), 0.018), STEEL)
    m.add(ORIGIN, ball((0.32, -0.12, 0.96), 0.045), BRASS)
    m.add(ORIGIN, box((-0.5, 0, 0.72), (0.17, 0.12, 0.06)), Paint("#B08A4E"))
    return m


def cabinet(colour: str, playing: bool = True) -> Model:
    m, lit = Model(), Paint(colour, emit=0.9 * playing)
    m.add(
        ORIGIN,
        box((0, 0, 0.85), (0.4, 0.36, 0.85), 0.03) - box((0, -0.36, 1.17), (0.35, 0.24, 0.28)),
        Paint("#3A3562", grime=1.2),
        (lambda p: (abs(p[0]) > 0.39) & (abs(p[2] - p[1] - 0.9) < 0.12), Paint(colour)),
    )
    m.add(ORIGIN, box((0, -0.37, 1.57), (0.34, 0.02, 0.08)), lit)
    m.add(
        ORIGIN.sub(0, -0.15, 1.17, pitch=-10),
        box((0, 0, 0), (0.3, 0.02, 0.24)),
        Paint("#123A5C", emit=0.6 * playing, gloss=0.8),
        (lambda p: playing & (np.sin(p[0] // 0.06 * 7.3 + p[2] // 0.06 * 3.9) > 0.55), lit),
    )
    m.add(ORIGIN, box((0, -0.42, 0.86), (0.38, 0.12, 0.04)), GUN)
    for x in (-0.2, 0.08, 0.22):
        m.add(ORIGIN, ball((x, -0.45, 0.92), 0.04), Paint("#E8483C", gloss=0.9))
    return m


def pandas() -> Model:
    m, fur = Model(), Paint("#D8D8CC", grime=1, edge=0.2)
    for k, (x, z) in enumerate(((-0.5, 0), (0, 0), (0.5, 0), (-0.25, 0.5), (0.27, 0.5), (0, 1))):
        at = ORIGIN.sub(x, z * 0.4, z, yaw=k * 17 % 50 - 25, roll=k * 23 % 40 - 20)
        m.add(at, ball((0, 0, 0.2), 0.22), fur, (lambda p: p[2] > 0.27, BLACK))
        eyes = ((ball((s * 0.07, -0.19, 0.52), (0.045, 0.06, 0.055)), BLACK) for s in SIDES)
        m.add(at, ball((0, -0.04, 0.5), 0.18), fur, *eyes, (ball((0, -0.22, 0.45), 0.028), BLACK))
        for s in SIDES:
            m.add(at, ball((s * 0.14, -0.03, 0.66), 0.06), BLACK)
            m.add(at, ball((s * 0.15, -0.2, 0.08), 0.08), BLACK)
    return m


def _teapot(m: Model, at: Frame) -> None:
    m.add(at, ball((0, 0, 0.08), (0.11, 0.11, 0.085)), Paint("#7FB8A4", gloss=0.9))
    m.add(at, limb((0.08, 0, 0.06), (0.19, 0, 0.15), 0.02), Paint("#7FB8A4", gloss=0.9))
    for x in (-0.25, 0.3):
        m.add(at, cyl((x, -0.1, 0), (x, -0.1, 0.07), 0.035, 0.05), WHITE)


def tea_table() -> Model:
    m = Model()
    m.add(ORIGIN, cyl((0, 0, 0.62), (0, 0, 0.68), 0.55), WOOD)
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.62), 0.16, 0.05), BLACK)
    _teapot(m, ORIGIN.sub(z=0.68))
    return m


def counter() -> Model:
    m = Model()
    m.add(
        ORIGIN, box((0, 0, 0.4), (1.3, 0.3, 0.4)), Paint("#6E4530", grime=0.8), (lambda p: p[0] % 0.52 < 0.04, DARK)
    )
    m.add(ORIGIN, box((0, 0, 0.82), (1.38, 0.36, 0.03)), WOOD)
    m.add(ORIGIN, cyl((0.45, -0.1, 0.85), (0.45, -0.1, 1.08), 0.07, 0.04), BRASS)
    m.add(ORIGIN, limb((-0.95, 0, 0.85), (-0.95, 0, 1.25), 0.02), BRASS)
    m.add(ORIGIN, ball((-0.95, -0.04, 1.27), (0.2, 0.1, 0.07)), Paint("#5CE89A", emit=1))
    for k in range(4):
        m.add(
            ORIGIN.sub(0.95, 0, 0.87 + k * 0.04, yaw=k * 25), box((0, 0, 0), (0.17, 0.11, 0.016)), Paint("#E0D2AE")
        )
    return m


def pigeonholes() -> Model:
    m = Model()
    m.add(
        ORIGIN,
        box((0, 0, 2.4), (1.3, 0.25, 2.4)),
        Paint("#6E4E34", grime=1),
        (lambda p: (p[0] % 0.325 > 0.05) & (p[2] % 0.3 > 0.05), Paint("#1A1420", edge=0)),
        (
            lambda p: (
                (p[0] % 0.325 > 0.08)
                & (abs(p[2] % 0.3 - 0.05 - (fill := 0.1 * np.sin(p[0] // 0.325 * 5 + p[2] // 0.3 * 9) ** 2)) < fill)
                & (p[2] % 0.05 > 0.012)
            ),
            Paint("#E0D2AE"),
        ),
    )
    return m


def tuna_rail() -> Model:
    m, frost = Model(), Paint("#B4C8DE", gloss=0.5, grime=0.8)
    m.add(ORIGIN, box((0, 0, 2.9), (1.6, 0.04, 0.06)), GUN)
    for k, x in enumerate((-1.2, -0.6, 0, 0.6, 1.2)):
        at = ORIGIN.sub(x, 0, 0.08 * (k % 2), yaw=k * 37 % 60 - 30)
        m.add(at, limb((0, 0, 2.2), (0, 0, 2.85), 0.014), STEEL)
        body = ball((0, 0, 1.15), (0.24, 0.17, 0.62)).blend(limb((0, 0, 1.4), (0, 0, 2.1), 0.13, 0.03), 0.1)
        m.add(
            at,
            body,
            frost,
            (lambda p: p[0] > 0.06, Paint("#3F5A86", gloss=0.5)),
            (ball((0, -0.1, 0.75), 0.05), DARK),
        )
        for s in SIDES:
            m.add(at, limb((0, 0, 2.08), (s * 0.24, 0, 2.32), 0.05, 0.01), Paint("#3F5A86"))
            m.add(at, limb((s * 0.2, 0, 1.25), (s * 0.33, 0, 1.5), 0.04, 0.008), Paint("#D8C060"))
    return m


def slush_tank() -> Model:
    """The slush tank, with the courier in it."""
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.32), (1.1, 0.5, 0.32), 0.05) - box((0, 0, 0.7), (1.02, 0.42, 0.3)), STEEL)
    m.add(ORIGIN, box((0, 0, 0.5), (1.02, 0.42, 0.06)).creased(0.015), Paint("#8FDCF5", emit=0.35))
    m.add(ORIGIN, box((0.5, -0.51, 0.32), (0.25, 0.01, 0.09)), Paint("#FF5A4D", emit=1))
    m.include(person("#2E5A4A", "#B8BCC8"), ORIGIN.sub(0.6, 0, 0.12, yaw=-90, pitch=62).sub(yaw=-35))
    m.add(ORIGIN, limb((-0.85, 0.1, 0.85), (-1.45, 0.75, 3.6), 0.016), Paint("#FFE07A", emit=1))
    return m


def sluice_wheel() -> Model:
    m, red = Model(), Paint("#B83A32", grime=1.2)
    m.add(ORIGIN, cyl((0, 0.3, 0), (0, 0.3, 4.5), 0.3).ribbed(2, 1.1, 0.02), Paint("#4A7F72", grime=1.5))
    wheel = ORIGIN.sub(0, -0.2, 1.15, pitch=90)
    m.add(wheel, ring((0, 0, 0), 0.5, 0.04, 0.04, 0.03), red)
    m.add(wheel, cyl((0, 0, -0.3), (0, 0, 0.06), 0.08), BRASS)
    for yaw in (15, 75, 135):
        m.add(wheel.sub(yaw=yaw), limb((-0.5, 0, 0), (0.5, 0, 0), 0.028), red)
    return m
