"""Drones and turrets. H-SEC flies four rotors, two fans or a wing, by tier; an agent flies a single ring."""

import numpy as np

from tools.art.anatomy import cross
from tools.art.paints import BLACK, BRASS, CRIMSON, GOLD, GUN, HAZARD, PINK, RED, RED_LAMP, STEEL, WHITE
from tools.art.sculpt import ORIGIN, SIDES, Frame, Model, Paint, ball, box, cyl, limb, prism, ring

SLATE = Paint("#7484AE", gloss=0.6)
TEAL = Paint("#169CC4", gloss=0.6)
CYAN_LAMP = Paint("#7FF3FF", emit=1)


def on_stand(pitch: float = -6) -> tuple[Model, Frame]:
    m = Model()
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.95), 0.035, 0.02), Paint("#BFE4F5", alpha=0.45))
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.04), 0.08, 0.05), GUN)
    return m, ORIGIN.sub(0, 0, 1.0, pitch=pitch)


def rotor(m: Model, hub: Frame, radius: float, depth: float, duct: Paint, *yaws: float) -> None:
    m.add(hub, ring((0, 0, 0), radius, depth / 2.2, depth), duct)
    m.add(hub, cyl((0, 0, -0.05), (0, 0, 0.05), 0.04), BLACK)
    for yaw in yaws:
        m.add(hub.sub(yaw=yaw), box((0, 0, 0.03), (radius - 0.025, 0.022, 0.006)), GUN)
    m.add(hub, cyl((0, 0, 0.01), (0, 0, 0.02), radius - 0.015, r=0.002), Paint("#AFC6DD", alpha=0.25))


def patrol_drone(trim: str = RED.colour, shell: Paint = WHITE, lamp: Paint = RED_LAMP) -> Model:
    (m, hull), band = on_stand(), Paint(trim, gloss=0.6)
    m.add(hull, box((0, 0, 0), (0.15, 0.25, 0.09), 0.07, (-0.3, -0.3)), shell, (lambda p: abs(p[0]) < 0.045, band))
    m.add(hull, cyl((0, 0.18, -0.02), (0, 0.29, -0.02), 0.085), BLACK)
    m.add(hull, ball((0, 0.28, -0.02), 0.056), lamp)
    m.add(hull, box((0, 0.03, -0.15), (0.06, 0.12, 0.05)), GUN)
    for s in SIDES:
        m.add(hull, cyl((s * 0.035, 0.1, -0.17), (s * 0.035, 0.42, -0.17), 0.018), STEEL)
        for y in (-0.3, 0.3):
            m.add(hull, limb((s * 0.1, y * 0.35, 0), (s * 0.36, y, 0.01), 0.036, 0.024), GUN)
            rotor(m, hull.sub(s * 0.36, y, 0.04), 0.19, 0.036, band if y > 0 else shell, s * 50 + y * 90)
    return m


def heavy_drone() -> Model:
    m, hull = on_stand()
    m.add(
        hull,
        prism(
            [(-0.3, -0.1), (-0.33, 0.12), (-0.18, 0.2), (0.14, 0.2), (0.36, 0.03), (0.33, -0.13), (0.1, -0.17)],
            0.18,
            0.035,
        ),
        SLATE,
        (lambda p: (abs(abs(p[1] + 0.02 + abs(p[0]) * 0.7) - 0.07) < 0.028) & (p[2] > 0.17), WHITE),
        (lambda p: p[2] < -0.07, BLACK),
    )
    m.add(hull, limb((0, -0.28, 0.06), (0, -0.58, 0.1), 0.07, 0.04), SLATE)
    m.add(hull, prism([(-0.46, 0.08), (-0.6, 0.36), (-0.7, 0.36), (-0.63, 0.04)], 0.018), RED)
    m.add(hull, cyl((-0.1, 0.1, -0.23), (0.1, 0.1, -0.23), 0.1), GUN)
    for s in SIDES:
        m.add(hull, ball((s * 0.08, 0.335, -0.01), 0.048), RED_LAMP)
        m.add(hull, cyl((s * 0.06, 0.1, -0.24), (s * 0.06, 0.58, -0.24), 0.03), STEEL)
        m.add(hull, cyl((s * 0.06, 0.5, -0.24), (s * 0.06, 0.6, -0.24), 0.044), BLACK)
        rotor(m, hull.sub(s * 0.44, -0.03, 0.13, roll=-s * 10), 0.245, 0.075, RED, 20, 80, 140)
    return m


def hunter_drone() -> Model:
    m, hull = on_stand(-3)
    m.add(hull, ball((0, 0.06, 0.03), (0.15, 0.56, 0.13)), CRIMSON, (lambda p: p[1] > 0.24, BLACK))
    for x, y, z in ((-0.06, 0.42, 0.09), (0.06, 0.42, 0.09), (0, 0.53, 0.07)):
        m.add(hull, ball((x, y, z), 0.038), RED_LAMP)
    for s in SIDES:
        # A prism stands upright, so a wing is one that is rolled on to its side.
        wing = hull.sub(0, 0, 0.03, roll=s * 80)
        m.add(
            wing,
            prism([(0.3, 0.05), (-0.18, 0.64), (-0.42, 0.66), (-0.22, 0.3), (-0.34, 0.05)], 0.028, 0.015),
            CRIMSON,
            (lambda p: p[1] + p[2] * 0.81 > 0.25, Paint("#DAD5CC", gloss=0.5)),
            (
                lambda p: (
                    (p[2] > 0.33) & (p[2] < 0.6) & ((p[2] - 0.33) % 0.09 < 0.04) & (p[1] + p[2] * 0.81 < 0.22)
                ),
                GOLD,
            ),
        )
        m.add(
            hull.sub(s * 0.12, 0, 0.08, roll=s * 22),
            prism([(-0.12, 0), (-0.42, 0.32), (-0.54, 0.32), (-0.42, 0)], 0.016),
            WHITE,
        )
        m.add(hull, cyl((s * 0.27, -0.1, -0.03), (s * 0.27, 0.2, -0.03), 0.055), GUN)
        m.add(hull, cyl((s * 0.27, 0.2, -0.03), (s * 0.27, 0.52, -0.03), 0.024), STEEL)
    for x, z in ((-0.13, -0.02), (0.13, -0.02), (0, 0.11)):
        m.add(hull, cyl((x, -0.5, z), (x, -0.15, z), 0.07, 0.085), GUN)
        m.add(hull, cyl((x, -0.64, z), (x, -0.49, z), 0.012, 0.052), Paint("#FFB04A", emit=1))
    return m


def turret(tier: int) -> Model:
    """A turret with a barrel for each tier."""
    m, head, half = Model(), ORIGIN.sub(0, 0, 0.78), 0.13 + 0.06 * tier
    armour, trim = ((WHITE, RED), (SLATE, RED), (CRIMSON, WHITE))[tier - 1]
    m.add(
        ORIGIN,
        cyl((0, 0, 0), (0, 0, 0.14), 0.33, 0.27),
        HAZARD,
        (lambda p: (np.sin(np.arctan2(p[0], p[1]) * 9 + p[2] * 20) > 0) | (p[2] > 0.13), BLACK),
    )
    m.add(ORIGIN, cyl((0, 0, 0.1), (0, 0, 0.66), 0.1).ribbed(2, 0.08, 0.008), GUN)
    for yaw in (60, 180, 300):
        m.add(ORIGIN.sub(yaw=yaw), limb((0, 0.24, 0.13), (0, 0.07, 0.45), 0.034), STEEL)
    m.add(
        head, box((0, -0.04, 0), (half, 0.25, 0.16), 0.05, (-0.2, -0.2)), armour, (lambda p: abs(p[0]) < 0.05, trim)
    )
    m.add(head, cyl((0, 0.02, 0.21), (0, 0.17, 0.21), 0.075), BLACK)
    m.add(head, ball((0, 0.16, 0.21), 0.056), RED_LAMP)
    for s in SIDES:
        m.add(head, cyl((s * half, -0.08, -0.02), (s * (half + 0.11), -0.08, -0.02), 0.135, r=0.02), RED)
    for x in (np.arange(tier) - (tier - 1) / 2) * 0.19:
        m.add(head, cyl((x, 0.18, -0.02), (x, 0.4, -0.02), 0.062).ribbed(1, 0.05, 0.005), GUN)
        m.add(head, cyl((x, 0.4, -0.02), (x, 0.7, -0.02), 0.036), STEEL)
        m.add(head, cyl((x, 0.62, -0.02), (x, 0.73, -0.02), 0.056), BLACK)
    return m


def _gun(m: Model, at: Frame, side: int) -> None:
    m.add(at, box((0, 0.04, -0.03), (0.075, 0.2, 0.08), 0.025), GUN, (lambda p: abs(p[1] - 0.14) < 0.03, TEAL))
    m.add(at, cyl((0, 0.2, -0.02), (0, 0.62, -0.02), 0.036), STEEL)
    m.add(at, box((0, 0.6, -0.02), (0.052, 0.06, 0.052)), BLACK)
    m.add(at, cyl((side * 0.05, -0.04, -0.1), (side * 0.13, -0.04, -0.1), 0.085), BRASS)


def _blade(m: Model, at: Frame, side: int) -> None:
    grip = at.sub(yaw=-side * 16, pitch=-10, roll=-side * 70)
    outline = [(-0.1, -0.06), (0.25, -0.11), (0.5, -0.05), (0.7, 0.14), (0.44, 0.06), (-0.16, 0.06)]
    m.add(at, ball((0, 0, 0), 0.075), GUN)
    m.add(grip, prism(outline, 0.014), Paint("#6F7FA0", gloss=0.2))
    m.add(grip, prism([(y, z - 0.03) for y, z in outline], 0.009), Paint(PINK, emit=1))


def _bag(m: Model, at: Frame, side: int) -> None:
    m.add(
        at,
        box((side * 0.03, 0, -0.13), (0.11, 0.18, 0.15), 0.045),
        Paint("#E9B02E"),
        (lambda p: abs(abs(p[1]) - 0.125) < 0.018, BLACK),
        (cross(side * 0.14, 0, -0.14, 0.085, 0), Paint("#FFFFFF")),
        (cross(side * 0.03, 0.18, -0.14, 0.07, 1), Paint("#FFFFFF")),
    )


HARD_POINTS = {"gun": _gun, "blade": _blade, "magic-bag": _bag}


def agent_drone(left: str, right: str) -> Model:
    m, hull = on_stand(-4)
    m.add(hull, ball((0, 0.02, -0.04), (0.21, 0.24, 0.2)), WHITE, (lambda p: abs(p[0]) < 0.05, TEAL))
    m.add(hull, cyl((0, 0.17, -0.04), (0, 0.27, -0.04), 0.115), BLACK)
    m.add(hull, ball((0, 0.25, -0.04), (0.08, 0.05, 0.08)), CYAN_LAMP)
    m.add(hull, cyl((0, -0.03, 0.1), (0, -0.05, 0.32), 0.05), GUN)
    rotor(m, hull.sub(0, -0.05, 0.33), 0.3, 0.045, TEAL, 25, 115)
    m.add(hull, prism([(-0.15, 0.02), (-0.36, 0.3), (-0.42, 0.3), (-0.36, -0.1), (-0.15, -0.12)], 0.018), TEAL)
    for side, hard_point in zip(SIDES, (left, right), strict=True):
        m.add(hull, limb((side * 0.15, 0, -0.06), (side * 0.33, 0, -0.1), 0.045), GUN)
        HARD_POINTS[hard_point](m, hull.sub(side * 0.35, 0, -0.11), side)
    return m
