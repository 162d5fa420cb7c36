"""H-SEC's human specialists. The tool of each one's trade is oversized, so that it makes the outline."""

from itertools import pairwise

import numpy as np

from tools.art.anatomy import belt, cross, face, leg_armour, mannequin, pauldron, visor
from tools.art.paints import BLACK, BRASS, CRIMSON, EMBER, GOLD, GUN, HAZARD, IVORY, RED, RED_LAMP, STEEL, WHITE
from tools.art.sculpt import (
    ORIGIN,
    SIDES,
    Array,
    Frame,
    Model,
    Paint,
    Shape,
    ball,
    bone,
    box,
    cyl,
    limb,
    prism,
    ring,
    skirt,
    vec,
)


def _emitter_shield(m: Model) -> None:
    """A pointed wall of light, curved round the bearer, on a mast with a spar at each shoulder of it."""
    radius, middle, half, slope = 0.6, 1.05, 0.98, 0.6

    def wall(p: Array) -> Array:
        edge = np.maximum(abs(p[0]) - 0.5, (abs(p[2] - middle) + slope * abs(p[0]) - half) * 0.85)
        return np.maximum(abs(np.hypot(p[0], p[1]) - radius) - 0.008, edge)

    def honeycomb(p: Array) -> Array:
        cell = np.array([[0.17], [0.17 * 3**0.5]])
        a, b = (abs((p[[0, 2]] + shift * cell) % cell - cell / 2) for shift in (0, 0.5))
        return np.minimum(*(np.maximum(q[0], q[0] / 2 + q[1] * 0.866) for q in (a, b))) > 0.074

    def rim(x: float, end: int) -> Array:
        return vec(x, np.sqrt(radius**2 - x**2), middle + end * (half - slope * abs(x)))

    m.add(
        ORIGIN,
        Shape(wall, (-0.52, 0.3, 0), (0.52, 0.62, 2.05)),
        Paint("#FF7A3A", emit=0.35, alpha=0.42),
        (honeycomb, Paint("#FFC27A", emit=0.8, alpha=0.8)),
    )
    m.add(ORIGIN, limb(rim(0, -1), rim(0, 1), 0.026), GUN)
    m.add(ORIGIN, box((0, radius, 1.0), (0.07, 0.05, 0.2), 0.03), IVORY, (lambda p: abs(p[2] - 1) > 0.13, RED))
    m.add(ORIGIN, ball((0, radius + 0.04, 1.0), 0.05), EMBER)
    for s in SIDES:
        m.add(ORIGIN, limb(rim(s * 0.5, -1), rim(s * 0.5, 1), 0.013), EMBER)
        for end in SIDES:
            for a, b in pairwise((0, 0.2, 0.37, 0.5)):
                m.add(ORIGIN, limb(rim(s * a, end), rim(s * b, end), 0.032), IVORY)
            m.add(ORIGIN, ball(rim(s * 0.5, end), 0.05), RED)


def shield_bearer() -> Model:
    m, suit = Model(), Paint("#394262")
    b = mannequin(
        m,
        feet=((-0.2, 0.2, 5), (0.22, -0.28, -35)),
        hands=((-0.07, 0.52, 1.1), (0.07, 0.5, 0.9)),
        top=suit,
        legs=suit,
        forearm=IVORY,
        hip=(0, -0.08, 0.76),
        lean=16,
        bulk=1.2,
        shoulders=0.27,
    )
    m.add(b.torso, box((0, 0, 0.33), (0.19, 0.17, 0.15), 0.06, (0.2, 0)), IVORY)
    m.add(b.torso, box((0, -0.25, 0.3), (0.17, 0.08, 0.2), 0.03), GUN)
    leg_armour(m, b, IVORY, 1.25)
    belt(m, b, BLACK, (-90, 90), 0.18)
    for s, frame in zip(SIDES, b.shoulder, strict=True):
        pauldron(m, frame, RED, 0.14, (lambda p: abs(p[1]) < 0.022, WHITE))
        m.add(b.torso, cyl((s * 0.09, -0.35, 0.16), (s * 0.09, -0.35, 0.48), 0.055).ribbed(2, 0.07, 0.006), EMBER)
        for z in (0.13, 0.48):
            m.add(b.torso, cyl((s * 0.09, -0.35, z), (s * 0.09, -0.35, z + 0.05), 0.075), IVORY)
    m.add(b.head, cyl((0, 0, -0.12), (0, 0, 0.13), 0.145, 0.13, 0.05), IVORY, (lambda p: abs(p[0]) < 0.03, RED))
    visor(m, b.head, RED_LAMP, z=0.02, h=0.018, r=0.147)
    _emitter_shield(m)
    return m


def long_rifle(m: Model, g: Frame, reach: float, body: Paint) -> None:
    m.add(g, prism([(-0.3, -0.04), (-0.3, 0.12), (0.36, 0.13), (0.46, 0.05), (-0.05, 0.02)], 0.04), body)
    m.add(g, box((0, 0.14, -0.03), (0.026, 0.055, 0.07)), BLACK)
    m.add(g, cyl((0, 0.4, 0.09), (0, reach - 0.05, 0.09), 0.034, 0.026), STEEL)
    m.add(g, box((0, reach - 0.07, 0.09), (0.055, 0.07, 0.042)).ribbed(1, 0.05, 0.005), BLACK)
    m.add(g, cyl((0, -0.02, 0.19), (0, 0.33, 0.19), 0.036, 0.058), BLACK)
    m.add(g, ball((0, 0.33, 0.19), (0.045, 0.02, 0.045)), RED_LAMP)
    m.add(g, box((0, 0.25, 0.085), (0.044, 0.1, 0.01)), RED_LAMP)


def marksman() -> Model:
    """Kneels under a hooded cape."""
    m, drab, cape = Model(), Paint("#4A5064"), Paint("#9AA3A8", edge=0.6)
    g = ORIGIN.sub(0.1, 0.06, 0.88, pitch=3, yaw=4)
    b = mannequin(
        m,
        feet=((-0.17, 0.2, 5), (0.2, -0.36, -20)),
        hands=(g(-0.02, 0.27, 0), g(0, 0, -0.02)),
        top=drab,
        legs=drab,
        hip=(0, -0.2, 0.46),
        twist=-25,
        lean=12,
    )

    def dazzle(p: Array) -> Array:
        return (p[2] + abs((p[0] + p[1]) % 0.24 - 0.12)) % 0.22 < 0.08

    cloth, lining = skirt(0.56, 0.92, 0.17, 0.25, (0, -0.08), gap=1.5, folds=9, depth=0.04)
    m.add(b.torso.sub(0, -0.03, 0, pitch=8), cloth, cape, (dazzle, Paint("#566070")), (lining, CRIMSON))
    m.add(b.torso, ball((0, -0.01, 0.47), (0.3, 0.19, 0.12)), cape, (dazzle, Paint("#566070")))
    m.add(b.torso, ring((0, 0.02, 0.57), 0.1, 0.04, 0.035, 0.03), RED)
    hood = ball((0, -0.01, 0.02), (0.155, 0.175, 0.165)).blend(limb((0, -0.08, 0.06), (0, -0.25, 0.1), 0.08, 0.02))
    m.add(b.head, hood - ball((0, 0.14, -0.01), (0.105, 0.14, 0.115)), cape)
    m.add(b.head, ball((0, 0.01, -0.01), 0.115), BLACK)
    m.add(b.head, cyl((0.04, 0.08, 0.01), (0.04, 0.17, 0.01), 0.04), RED_LAMP)
    leg_armour(m, b, RED, thighs=False)
    long_rifle(m, g, 1.12, IVORY)
    for s in SIDES:
        m.add(g, limb((0, 0.66, 0.07), (s * 0.13, 0.74, -0.24), 0.016), GUN)
    return m


def grenadier() -> Model:
    """Wears a quilted bomb suit, and lobs from a drum-fed launcher on the shoulder."""
    m, suit, pad = Model(), Paint("#8A8A48", grime=0.5), Paint("#5C6036")
    g = ORIGIN.sub(0.33, 0.02, 1.42, pitch=42)
    b = mannequin(
        m,
        feet=((-0.27, 0.14, 20), (0.27, -0.14, -35)),
        hands=((-0.56, 0.16, 0.98), g(0, 0.14, -0.2)),
        top=suit,
        legs=suit,
        hip=(0, 0, 0.74),
        lean=-4,
        bulk=1.4,
        shoulders=0.28,
    )
    m.add(b.torso, ball((0, 0.02, 0.24), (0.27, 0.24, 0.3)).ribbed(2, 0.11, 0.007), suit)
    m.add(b.pelvis, box((0, 0.21, -0.08), (0.11, 0.03, 0.15), 0.03, (0.25, 0)), RED)
    m.add(b.torso, ring((0, 0.02, 0.56), 0.17, 0.03, 0.075, 0.025), pad)
    leg_armour(m, b, pad, 1.4, thighs=False)
    pauldron(m, b.shoulder[0], RED, 0.15, (lambda p: abs(p[1]) < 0.022, WHITE))
    m.add(b.head, ball((0, 0, 0.01), 0.15), suit)
    visor(m, b.head, EMBER, z=0.02, h=0.04, r=0.155)
    shells = [b.torso.sub(yaw=yaw).sub(0, 0.27, 0.25 + yaw / 600) for yaw in range(-50, 70, 25)]
    shells += [b.torso.sub(x, -0.34, z) for x in (-0.17, -0.03, 0.11) for z in (0.2, 0.44)]
    for at in shells:
        m.add(at, limb((0, 0, -0.04), (0, 0, 0.05), 0.052), HAZARD, (lambda p: p[2] > 0.035, RED))
    m.add(b.torso, box((-0.03, -0.26, 0.3), (0.24, 0.06, 0.24), 0.02), BLACK)
    m.add(ORIGIN, ball((-0.58, 0.18, 1.09), 0.09), HAZARD, (lambda p: p[2] > 1.12, RED))
    m.add(
        g,
        cyl((0, -0.52, 0), (0, 0.66, 0), 0.085, 0.105),
        GUN,
        (lambda p: (p[1] > 0.3) & ((p[1] + p[0]) % 0.14 < 0.07), HAZARD),
    )
    m.add(g, cyl((0, 0.6, 0), (0, 0.76, 0), 0.12, 0.15) - cyl((0, 0.64, 0), (0, 0.8, 0), 0.085, 0.12), RED)
    for roll in range(0, 360, 60):
        m.add(g.sub(roll=roll), cyl((0.125, -0.2, 0), (0.125, 0.1, 0), 0.07, r=0.02), STEEL)
    return m


def netrunner() -> Model:
    """Conducts a fan of screens that are wired to the back of the head."""
    m, suit, violet, skin = Model(), Paint("#2E2A48"), Paint("#7A45B8", gloss=0.4), "#D9C0B4"
    lamp = Paint("#FF5C7A", emit=1)
    b = mannequin(
        m,
        feet=((-0.08, 0.06, 12), (0.1, -0.04, -20)),
        hands=((-0.58, 0.3, 1.16), (0.58, 0.3, 1.2)),
        top=violet,
        legs=suit,
        sleeve=suit,
        glove=lamp,
        lean=-3,
        bulk=0.88,
        shoulders=0.21,
    )
    robe, lining = skirt(0.1, 0.6, 0.14, 0.08, gap=0.7, folds=7, depth=0.015)
    m.add(b.pelvis, robe, violet, (lambda p: p[2] < -0.4, WHITE), (lining, CRIMSON))
    belt(m, b, RED, (), 0.14)
    face(m, b.head, skin)
    m.add(b.head, box((0, 0.09, 0.035), (0.135, 0.08, 0.055), 0.025), WHITE)
    m.add(b.head, box((0, 0.165, 0.035), (0.11, 0.012, 0.016)), lamp)
    hub = b.torso.sub(0, -0.2, 0.5, pitch=14)
    m.add(b.torso, box((0, -0.17, 0.36), (0.11, 0.06, 0.18), 0.03), GUN)
    for x in (-0.07, 0, 0.07):
        lead = (b.head(x, 0, 0.12), b.head(x * 1.6, -0.16, 0.09), b.torso(x * 2, -0.24, 0.45))
        for start, end in pairwise(lead):
            m.add(ORIGIN, limb(start, end, 0.026), RED)
    for roll in (-76, -38, 0, 38, 76):
        spoke = hub.sub(roll=roll)
        m.add(spoke, limb((0, 0, 0), (0, 0, 0.5), 0.02, 0.014), STEEL)
        # Turned like a fan's blades, so that some are seen from the side too.
        screen = spoke.sub(0, 0, 0.62, yaw=roll * 0.55)
        m.add(screen, box((0, 0, -0.125), (0.15, 0.02, 0.018)), WHITE)
        m.add(
            screen,
            box((0, 0, 0), (0.15, 0.006, 0.115)),
            Paint("#D8306A", emit=0.5, alpha=0.72),
            (
                lambda p: (p[2] % 0.055 < 0.02) & (abs(p[0]) < 0.12) & (p[0] < 0.1 * np.sin(p[2] // 0.055 * 2.4)),
                Paint("#FFD6E0", emit=1, alpha=0.95),
            ),
        )
    return m.enlarge(b.head, 1.08)


def field_medic() -> Model:
    """Runs with a stretcher slung across the back."""
    m, whites, skin = Model(), Paint("#DCE0E4"), "#B9805A"
    bag = ORIGIN.sub(0.4, -0.06, 0.62, pitch=-14)
    b = mannequin(
        m,
        feet=((-0.13, -0.33, 8), (0.14, 0.26, -5)),
        hands=((-0.27, 0.55, 1.08), bag(0, 0, 0.2)),
        top=whites,
        legs=Paint("#B83A38"),
        glove=Paint("#58B8E0"),
        hip=(0, -0.03, 0.75),
        twist=-10,
        lean=20,
    )
    m.add(b.torso, box((0, 0.03, 0.3), (0.15, 0.14, 0.15), 0.05), RED, (cross(0, 0.17, 0.3, 0.09, 1), WHITE))
    belt(m, b, WHITE, (-70, 70))
    face(m, b.head, skin, (lambda p: p[2] < -0.02, Paint("#9AD4E4")))
    visor(m, b.head, BLACK, z=0.015, h=0.016, r=0.128)
    helmet = ball((0, 0, 0.04), (0.145, 0.155, 0.14)).blend(cyl((0, 0, 0.04), (0, 0, 0.06), 0.18), 0.03)
    m.add(b.head, helmet & box((0, 0, 0.24), (1, 1, 0.2)), whites, (lambda p: abs(p[0]) < 0.035, RED))
    m.add(
        bag,
        box((0, 0, 0), (0.075, 0.2, 0.15), 0.03),
        RED,
        *((cross(s * 0.075, 0, 0, 0.1, 0), WHITE) for s in SIDES),
    )
    m.add(b.fore[0], cyl((0, 0, -0.04), (0, 0, -0.2), 0.035), Paint("#8CFFD0", emit=1))
    m.add(b.fore[0], limb((0, 0, -0.2), (0, 0, -0.3), 0.012, 0.005), STEEL)
    stretcher = b.torso.sub(0, -0.21, 0.36, roll=-48)
    m.add(
        stretcher,
        box((0, 0, 0), (0.17, 0.02, 0.62)),
        Paint("#F2642A"),
        (lambda p: abs(abs(p[2]) - 0.24) < 0.025, BLACK),
        *((cross(0, 0, z, 0.11, 1), WHITE) for z in (-0.44, 0, 0.44)),
    )
    for s in SIDES:
        m.add(stretcher, limb((s * 0.18, 0, -0.78), (s * 0.18, 0, 0.78), 0.026), STEEL)
    return m.enlarge(b.head, 1.08)


def captain() -> Model:
    """Points out a target from under the company's colours."""
    m, coat, skin = Model(), Paint("#2F3A66", gloss=0.2), "#C98F6A"
    pole = ORIGIN.sub(-0.4, 0.08, 0)
    b = mannequin(
        m,
        feet=((-0.18, -0.08, 30), (0.18, 0.16, -8)),
        hands=(pole(0, 0, 1.12), (0.36, 0.6, 1.42)),
        top=coat,
        legs=IVORY,
        glove=WHITE,
        hip=(0, 0, 0.86),
        twist=14,
        lean=-2,
        bulk=1.1,
        shoulders=0.26,
    )
    tails, lining = skirt(0.1, 0.72, 0.17, 0.2, (0.04, -0.14), gap=0.75)
    m.add(b.pelvis, tails, coat, (lambda p: p[2] < -0.52, GOLD), (lining, CRIMSON))
    m.add(
        b.torso,
        ball((0, 0.02, 0.32), (0.21, 0.175, 0.21)),
        IVORY,
        (lambda p: abs(p[2] - 0.3 - p[0] * 0.9) < 0.055, CRIMSON),
    )
    belt(m, b, CRIMSON, (), 0.175)
    for frame in b.shoulder:
        m.add(frame, cyl((0, 0, -0.02), (0, 0, 0.09), 0.135, 0.115, 0.02).ribbed(1, 0.04, 0.004), GOLD)
    m.add(b.fore[1], limb((0, 0.02, -0.04), (0, 0.02, -0.17), 0.022), WHITE)
    face(m, b.head, skin, (lambda p: p[2] < -0.035, Paint("#C8CAD0")))
    visor(m, b.head, RED_LAMP, z=0.015, h=0.015, r=0.128)
    cap = b.head.sub(0, 0, 0.07, pitch=14)
    m.add(cap, cyl((0, 0, 0), (0, 0, 0.06), 0.13), GOLD)
    m.add(cap, cyl((0, 0, 0.05), (0, 0.02, 0.15), 0.13, 0.21, 0.014), IVORY)
    m.add(cap, cyl((0, 0.09, -0.01), (0, 0.09, 0.01), 0.12), BLACK)
    m.add(pole, limb((0, 0, 0.03), (0, 0, 2.12), 0.022), BRASS)
    m.add(pole, cyl((0, 0, 2.1), (0, 0, 2.28), 0.05, 0.004), GOLD)
    flag = prism([(0, 1.56), (0, 2.06), (0.66, 2.0), (0.46, 1.8), (0.68, 1.54)], 0.012)
    m.add(
        bone(pole.o, pole(0, 0, 1), (-0.45, -1, 0)),
        Shape(
            lambda p: flag.f(p - vec(0.035, 0, 0)[:, None] * np.sin(p[1] * 13)) * 0.85,
            flag.lo - 0.04,
            flag.hi + 0.04,
        ),
        CRIMSON,
        (lambda p: abs(p[2] - 1.72 - abs(p[1] - 0.24) * 0.8) + (abs(p[1] - 0.24) > 0.17) < 0.05, IVORY),
        (lambda p: p[1] < 0.05, GOLD),
    )
    return m.enlarge(b.head, 1.08)
