"""What comes to take a squad away. Each is sculpted heading north, and returned heading east."""

import numpy as np

from tools.art.anatomy import cross
from tools.art.lettering import glyphs, stripes
from tools.art.paints import AMBER, BLACK, CYAN, DARK, GLASS, GREEN, GUN, HAZARD, RED_LAMP, STEEL, WHITE
from tools.art.render import noise3
from tools.art.sculpt import ORIGIN, SIDES, Array, Frame, Model, Paint, ball, box, cyl, limb, prism, ring

PLAN = Frame((0, 0, 0), np.array([[0, 0, -1], [0, 1, 0], [1, 0, 0]]))
"""Lays a prism flat: its x is then height, and its outline is seen from above."""
HEADLAMP = Paint("#E8F8FF", emit=1)
TRIM = Paint(CYAN, emit=0.7)
ORANGE = Paint("#E8782A", gloss=0.4, grime=0.6)


def _mirrored(half: list[tuple[float, float]]) -> list[tuple[float, float]]:
    return [*half, *((along, -across) for along, across in reversed(half) if across)]


def _foam(m: Model, length: float, beam: float) -> None:
    """Broken water round a hull."""

    def out(p: Array) -> Array:
        return np.hypot(p[0] / beam, p[1] / length) + 0.25 * (noise3(p * 6) - 0.5) + 0.15 * (noise3(p * 17) - 0.5)

    m.add(
        ORIGIN,
        box((0, 0, 0.01), (beam * 1.2, length * 1.2, 0.01)),
        Paint("#9CD4E4", alpha=0),
        (lambda p: out(p) < 0.98, Paint("#58B8E0", alpha=0.3)),
        (lambda p: out(p) < 0.84, Paint("#D8F6FF", alpha=0.8, emit=0.15)),
    )


def _navigation_lights(m: Model, x: float, y: float, z: float) -> None:
    for s, lamp in zip(SIDES, (RED_LAMP, Paint(GREEN, emit=1)), strict=True):
        m.add(ORIGIN, ball((s * x, y, z), 0.06), lamp)


def launch() -> Model:
    """A smuggler's speedboat, with an open well and two outboards."""
    m, seat = Model(), Paint("#C8B48C")
    hull = _mirrored([(-1.85, 0.7), (-0.4, 0.8), (0.8, 0.68), (1.65, 0.36), (2.2, 0)])
    m.add(
        PLAN,
        prism(hull, 0.25, 0.06, 0.25) - box((0.55, -0.7, 0), (0.3, 0.98, 0.56), 0.08),
        Paint("#2A3048", gloss=0.6),
        (lambda p: p[0] > 0.46, WHITE),
        (lambda p: (p[0] > 0.46) & (abs(p[2]) < 0.2) & (abs(p[2]) > 0.04), ORANGE),
        (lambda p: abs(p[0] - 0.3) < 0.03, TRIM),
    )
    m.add(ORIGIN, box((0, -0.7, 0.25), (0.56, 0.98, 0.02)), Paint("#8A6844"), (lambda p: p[0] % 0.16 < 0.025, DARK))
    m.add(ORIGIN, box((0, -1.5, 0.36), (0.52, 0.16, 0.1), 0.05).ribbed(0, 0.26, 0.008), seat)
    m.add(ORIGIN, box((0, 0.3, 0.52), (0.5, 0.1, 0.06)), BLACK, (lambda p: abs(p[0] - 0.2) < 0.16, TRIM))
    screen = ring((0, -0.05, 0.66), 0.66, 0.02, 0.17) & box((0, 0.5, 0.6), (1, 0.42, 0.4))
    m.add(ORIGIN, screen, Paint("#3A8CB0", gloss=0.4, metal=0.3))
    m.add(ORIGIN, box((0, -0.95, 1.08), (0.56, 0.1, 0.035), 0.03), WHITE)
    m.add(ORIGIN, cyl((0, -0.95, 1.1), (0, -0.95, 1.2), 0.16, r=0.04), WHITE)
    m.add(ORIGIN, cyl((0, 1.4, 0.6), (0, 1.58, 0.6), 0.09), BLACK)
    m.add(ORIGIN, ball((0, 1.58, 0.6), 0.08), HEADLAMP)
    for s in SIDES:
        m.add(ORIGIN, box((s * 0.27, -0.15, 0.38), (0.18, 0.17, 0.08), 0.05), seat)
        m.add(ORIGIN, box((s * 0.27, -0.33, 0.52), (0.18, 0.045, 0.17), 0.04), seat)
        m.add(ORIGIN, limb((s * 0.67, -0.7, 0.5), (s * 0.54, -0.95, 1.06), 0.05), WHITE)
        outboard = box((s * 0.32, -1.98, 0.48), (0.17, 0.22, 0.18), 0.08)
        m.add(ORIGIN, outboard, BLACK, (lambda p: abs(p[1] + 1.98) < 0.05, ORANGE))
        for y in (-1.3, -0.3):
            m.add(ORIGIN, limb((s * 0.82, y, 0.16), (s * 0.8, y, 0.38), 0.065), ORANGE)
    _navigation_lights(m, 0.58, 0.8, 0.52)
    _foam(m, 2.55, 1.15)
    return m.turned(-90)


def submersible() -> Model:
    """Lies awash, with its hatch open."""
    m, yellow, afloat = Model(), Paint("#E0A82A", gloss=0.5, grime=1.2), box((0, 0, 2), (4, 4, 2))
    number = glyphs("S2", 0.42)
    m.add(
        ORIGIN,
        limb((0, 1.7, -0.1), (0, -0.9, -0.1), 0.88).blend(limb((0, -1, -0.1), (0, -2.7, 0), 0.8, 0.2), 0.05)
        & afloat,
        yellow,
        (lambda p: (p[1] + 0.2) % 0.95 < 0.04, DARK),
        (lambda p: number(p[0], p[1] + 1.45), DARK),
        (lambda p: p[2] < 0.16, Paint("#2C4448", grime=1.4)),
        (lambda p: p[1] > 2.05, GUN),
    )
    m.add(
        ORIGIN, ball((0, 2.35, 0.1), 0.52) & afloat, Paint("#2CA8C8", emit=0.45), (lambda p: abs(p[0]) < 0.03, GUN)
    )
    m.add(ORIGIN, box((0, 0.35, 0.76), (0.3, 1.4, 0.04)).ribbed(1, 0.12, 0.008), GUN)
    m.add(
        ORIGIN,
        limb((0, 0.1, 1), (0, 0.7, 1), 0.44) & box((0, 0.4, 0.95), (1, 1, 0.3), 0.03),
        yellow,
        (stripes(0.3, 0.92, 1.1), DARK),
    )
    m.add(ORIGIN, ring((0, 0.58, 1.28), 0.25, 0.04, 0.05, 0.02), STEEL)
    m.add(ORIGIN, cyl((0, 0.58, 1.2), (0, 0.58, 1.28), 0.22), Paint("#FFD890", emit=1))
    lid = ORIGIN.sub(0, 0.28, 1.32, pitch=115)
    m.add(lid, cyl((0, 0.26, -0.03), (0, 0.26, 0.03), 0.27), WHITE)
    m.add(lid, ring((0, 0.26, -0.07), 0.12, 0.02, 0.02), ORANGE)
    m.add(ORIGIN, limb((0.14, -0.1, 1.2), (0.14, -0.1, 1.85), 0.035), GUN)
    m.add(ORIGIN, ball((0.14, -0.1, 1.88), 0.07), Paint(AMBER, emit=1))
    m.add(ORIGIN, prism([(-2.0, 0.3), (-2.6, 1.0), (-2.9, 1.0), (-2.85, 0.05)], 0.05, 0.03), ORANGE)
    m.add(PLAN, prism(_mirrored([(-2.85, 0.85), (-2.6, 0.85), (-2.0, 0.2)]), 0.04, 0.03, 0.12), ORANGE)
    for s in SIDES:
        m.add(ORIGIN, limb((s * 0.9, -0.9, 0.1), (s * 0.9, 0.9, 0.1), 0.2) & afloat, GUN)
        m.add(ORIGIN, ball((s * 0.5, 2.1, 0.48), 0.1), HEADLAMP)
        for y in (-0.7, 0.25, 1.2):
            port = ORIGIN.sub(0, y, -0.1, roll=s * 48)
            m.add(port, ring((0, 0, 0.88), 0.13, 0.03, 0.035), STEEL)
            m.add(port, cyl((0, 0, 0.8), (0, 0, 0.895), 0.11), TRIM)
    _foam(m, 3.5, 1.55)
    return m.turned(-90)


def tiltrotor() -> Model:
    """Stands on its wheels with both rotors turning and both doors open."""
    m, skin = Model(), Paint("#D0D4D8", gloss=0.4, grime=0.5)
    side = [(-2.6, 1.15), (-2.6, 1.4), (1.1, 1.5), (1.9, 1.3), (2.7, 0.7), (2.5, 0.35), (-1.2, 0.3)]
    m.add(
        ORIGIN,
        prism(side, 0.72, 0.2) & ball((0, -0.15, 0.8), (0.92, 2.8, 2.2)),
        skin,
        (lambda p: abs(p[1] + 1.2 + abs(p[0]) * 0.6) < 0.16, ORANGE),
        (lambda p: abs(p[1] + 1.55 + abs(p[0]) * 0.6) < 0.06, DARK),
        (lambda p: p[2] < 0.5, DARK),
        (lambda p: (p[1] > 1.3) & (p[2] > 0.9), DARK),
        (
            lambda p: (abs(abs(p[1] - 1.78) - 0.22) < 0.18) & (p[2] > 0.96) & (abs(p[0]) > 0.035),
            Paint("#2C86B0", gloss=0.45, metal=0.4, edge=0),
        ),
        (lambda p: p[1] > 2.38, ORANGE),
        (lambda p: (abs(p[1] - 0.55) < 0.42) & (abs(p[2] - 0.85) < 0.42), HAZARD),
        (lambda p: (abs(p[1] - 0.55) < 0.35) & (abs(p[2] - 0.82) < 0.38), Paint("#F0B860", emit=0.6)),
    )
    wing = _mirrored([(-0.55, 1.9), (0.1, 1.9), (0.3, 0.4)])
    m.add(PLAN, prism(wing, 0.07, 0.05, 1.55), skin, (lambda p: abs(abs(p[2]) - 1.35) < 0.14, ORANGE))
    m.add(ORIGIN, limb((0, -0.6, 1.55), (0, 0.5, 1.52), 0.22).ribbed(1, 0.2, 0.006), GUN)
    m.add(PLAN, prism(_mirrored([(-2.7, 0.95), (-2.3, 0.95), (-2.0, 0.2)]), 0.04, 0.03, 1.42), skin)
    m.add(ORIGIN, ball((0, 2.56, 0.6), 0.11), HEADLAMP)
    for s in SIDES:
        fin = prism([(-2.2, 1.2), (-2.5, 2.1), (-2.78, 2.1), (-2.72, 1.2)], 0.04, 0.02, s * 0.95)
        m.add(ORIGIN, fin, ORANGE)
        m.add(ORIGIN, limb((s * 0.72, -0.9, 0.48), (s * 0.72, -0.2, 0.48), 0.24), skin)
        m.add(ORIGIN, box((s * 0.85, 0.55, 0.36), (0.16, 0.36, 0.025)), STEEL)
        for x, y in ((0.8, -0.6), (0.22, 1.8)):
            m.add(ORIGIN, cyl((s * x, y, 0.17), (s * (x + 0.14), y, 0.17), 0.17, r=0.04), BLACK)
        nacelle = ORIGIN.sub(s * 2, -0.2, 1.5, yaw=s * 25)
        m.add(nacelle, limb((0, 0, -0.4), (0, 0, 0.25), 0.22, 0.3), skin, (lambda p: p[2] < -0.3, DARK))
        m.add(nacelle, cyl((0, 0, 0.5), (0, 0, 0.8), 0.17, 0.04), ORANGE)
        for yaw in (0, 120, 240):
            blade = box((0.65, 0, 0.6), (0.55, 0.07, 0.014))
            m.add(nacelle.sub(yaw=yaw), blade, DARK, (lambda p: p[0] > 1.05, HAZARD))
        m.add(
            nacelle,
            cyl((0, 0, 0.56), (0, 0, 0.57), 1.2, r=0.002),
            Paint("#AFC6DD", alpha=0.12),
            (lambda p: np.arctan2(p[1], p[0]) % (2 * np.pi / 3) < 0.6, Paint("#AFC6DD", alpha=0.26)),
            (lambda p: np.hypot(p[0], p[1]) > 1.13, Paint("#E5B52E", alpha=0.4)),
        )
    _navigation_lights(m, 2.3, -0.2, 1.55)
    return m.turned(-90)


def ambulance() -> Model:
    m, body, green = Model(), Paint("#D4DAE2", gloss=0.4, grime=0.4), Paint("#1FA874", gloss=0.3)

    def chequers(p: Array) -> Array:
        return (abs(p[2] - 0.66) < 0.16) & ((p[1] // 0.32 + (p[2] > 0.66)) % 2 == 0)

    livery = (lambda p: abs(p[2] - 0.66) < 0.16, HAZARD), (chequers, green)
    m.add(
        ORIGIN,
        box((0, -0.62, 0.92), (0.88, 1.33, 0.62), 0.12),
        body,
        *livery,
        (cross(0, -0.7, 1.54, 0.55, 2), green),
        *((cross(s * 0.88, -0.7, 1.14, 0.24, 0), green) for s in SIDES),
        (lambda p: (p[1] < -1.92) & (abs(p[2] - 1.15) < 0.18) & (abs(abs(p[0]) - 0.34) < 0.28), GLASS),
    )
    m.add(
        ORIGIN,
        prism([(0.6, 0.3), (0.6, 1.3), (1.2, 1.28), (1.7, 0.85), (1.95, 0.72), (1.95, 0.3)], 0.8, 0.1),
        body,
        *livery,
        (lambda p: (abs(p[2] - 1.06) < 0.15) & (p[1] > 0.8), GLASS),
    )
    for s in SIDES:
        m.add(ORIGIN, box((0, s * 1.95, 0.32), (0.84, 0.05, 0.08)), DARK)
        m.add(ORIGIN, box((s * 0.56, 1.93, 0.56), (0.13, 0.04, 0.06), 0.03), HEADLAMP)
        for y in (0.5, -1.75):
            m.add(ORIGIN, box((s * 0.55, y, 1.57), (0.2, 0.08, 0.05), 0.04), Paint("#4C8CFF", emit=1))
        for y in (-1.2, 1.2):
            hub = ball((s * 0.96, y, 0.32), 0.16)
            m.add(ORIGIN, cyl((s * 0.6, y, 0.32), (s * 0.95, y, 0.32), 0.32, r=0.06), BLACK, (hub, STEEL))
    return m.turned(-90)
