"""The bosses, in each of their stages. They overhang an ordinary base."""

from itertools import pairwise

import numpy as np

from tools.art.anatomy import Body, belt, face, leg_armour, mannequin, pistol
from tools.art.cyborgs import claw
from tools.art.drones import on_stand, rotor
from tools.art.paints import BLACK, CRIMSON, EMBER, GOLD, GUN, HAZARD, IVORY, RED, RED_LAMP, STEEL
from tools.art.render import noise3
from tools.art.sculpt import (
    ORIGIN,
    SIDES,
    Array,
    Frame,
    Model,
    Paint,
    Vec,
    ball,
    box,
    cyl,
    limb,
    prism,
    ring,
    skirt,
    vec,
)
from tools.art.specialist_drones import hound
from tools.art.specialists import long_rifle

SLAB = Paint("#5D667E", gloss=0.6, grime=0.9)
SOOT = Paint("#26222C", edge=0.3)
FURNACE = Paint("#FF7A26", emit=1)


def _stripes(p: Array) -> Array:
    return (p[0] + p[1] + p[2]) % 0.16 < 0.08


def _juggernaut_frame(m: Model, hands: tuple[Vec, Vec], lean: float) -> Body:
    b = mannequin(
        m,
        feet=((-0.24, 0.1, 14), (0.24, -0.1, -18)),
        hands=hands,
        top=BLACK,
        legs=BLACK,
        sleeve=GUN,
        glove=GUN,
        boot=SLAB,
        hip=(0, -0.04, 0.76),
        lean=lean,
        bulk=1.65,
        shoulders=0.38,
    )
    m.add(b.torso, box((0, -0.27, 0.42), (0.24, 0.12, 0.22), 0.05).ribbed(2, 0.07, 0.006), GUN)
    return b


def juggernaut() -> Model:
    """A bunker on legs, with a siege gun over one shoulder."""
    m = Model()
    b = _juggernaut_frame(m, ((-0.46, 0.3, 0.9), (0.52, 0.14, 0.78)), 5)
    m.add(b.torso, box((0, 0, 0.42), (0.32, 0.27, 0.27), 0.05, (0.12, -0.12)), SLAB)
    m.add(b.torso, box((0, 0.3, 0.3), (0.25, 0.04, 0.2), 0.02, (0.3, 0)), CRIMSON)
    m.add(b.torso, box((0, 0.1, 0.74), (0.15, 0.16, 0.09), 0.04, (-0.3, -0.3)), IVORY)
    m.add(b.torso, box((0, 0.25, 0.735), (0.12, 0.025, 0.02)), RED_LAMP)
    leg_armour(m, b, SLAB, 1.85)
    for yaw in (0, 90, 180, 270):
        plate = b.pelvis.sub(yaw=yaw).sub(0, 0.29, -0.04, pitch=14)
        m.add(plate, box((0, 0, 0), (0.17, 0.03, 0.17), 0.015), SLAB, (lambda p: p[2] < -0.09, HAZARD))
    for s, frame in zip(SIDES, b.shoulder, strict=True):
        for k, paint in enumerate((IVORY, SLAB, CRIMSON)):
            lame = frame.sub(s * (0.04 + k * 0.07), 0, 0.2 - k * 0.11, roll=s * k * 16)
            m.add(lame, box((0, 0, 0), (0.16, 0.27 - k * 0.02, 0.05), 0.02), paint)
    wall = ORIGIN.sub(-0.44, 0.46, 0.66, yaw=24, pitch=6)
    m.add(
        wall,
        box((0, 0, 0), (0.29, 0.055, 0.56), 0.02),
        SLAB,
        (lambda p: abs(p[2]) > 0.4, HAZARD),
        (lambda p: (abs(p[2]) > 0.4) & _stripes(p), BLACK),
        (lambda p: abs(p[2] + 0.06 - abs(p[0]) * 0.7) < 0.08, CRIMSON),
        (lambda p: abs(p[2] + 0.23 - abs(p[0]) * 0.7) < 0.035, IVORY),
    )
    m.add(b.fore[1], box((0, 0, 0), (0.13, 0.13, 0.16), 0.04), CRIMSON)
    g = ORIGIN.sub(0.35, -0.04, 1.56, pitch=0, yaw=6)
    m.add(g, box((0, -0.12, 0), (0.15, 0.32, 0.14), 0.04), CRIMSON, (lambda p: abs(p[1] + 0.1) < 0.05, IVORY))
    m.add(g, cyl((0, 0.15, 0), (0, 0.42, 0), 0.12).ribbed(1, 0.07, 0.008), GUN)
    m.add(g, cyl((0, 0.4, 0), (0, 0.7, 0), 0.085), STEEL)
    m.add(g, box((0, 0.74, 0), (0.135, 0.09, 0.105), 0.03) - cyl((0, 0.72, 0), (0, 0.9, 0), 0.075), BLACK)
    m.add(g, cyl((0, 0.7, 0), (0, 0.78, 0), 0.07), FURNACE)
    for x in (-0.2, -0.04):
        m.add(b.torso, cyl((x, -0.33, 0.6), (x, -0.36, 1.0), 0.065), STEEL)
        m.add(b.torso, cyl((x, -0.36, 0.98), (x, -0.36, 1.01), 0.045), EMBER)
    return m.scaled(1.15)


def juggernaut_unbound() -> Model:
    """The frame that was inside, with its furnace bare."""
    m = Model()
    b = _juggernaut_frame(m, ((-0.58, 0.3, 1.3), (0.58, 0.34, 0.96)), 24)
    m.add(b.torso, ball((0, 0.03, 0.35), (0.27, 0.23, 0.25)), FURNACE)
    for z, radius in ((0.17, 0.2), (0.28, 0.26), (0.39, 0.275), (0.5, 0.24)):
        m.add(b.torso, ring((0, 0.01, z), radius, 0.028, 0.028, 0.02) - box((0, 0.3, z), (0.06, 0.1, 0.1)), GUN)
    head = b.head.sub(0, 0.1, -0.02, pitch=6)
    m.add(head, box((0, 0, 0.02), (0.11, 0.13, 0.09), 0.06), IVORY)
    m.add(head, box((0, 0.05, -0.09), (0.07, 0.08, 0.04)), FURNACE)
    m.add(head, box((0, 0.05, -0.15), (0.09, 0.1, 0.025)), STEEL)
    for s, shoulder, fore, thigh in zip(SIDES, b.shoulder, b.fore, b.thigh, strict=True):
        m.add(head, ball((s * 0.052, 0.115, 0.02), 0.034), RED_LAMP)
        m.add(shoulder, ball((0, 0, 0.02), 0.16), GUN, (lambda p: abs(p[1]) < 0.02, FURNACE))
        m.add(fore, cyl((0, 0, 0.02), (0, 0, 0.2), 0.125, 0.11, 0.02), CRIMSON)
        m.add(fore, ring((0, 0, 0.23), 0.105, 0.014, 0.016), FURNACE)
        m.add(thigh, cyl((-0.14, 0, 0), (0.14, 0, 0), 0.09), STEEL)
        m.add(thigh, limb((0, 0.14, 0.1), (0, 0.16, 0.3), 0.022), FURNACE)
        talons = Model()
        claw(talons, ORIGIN, 0.2, Paint("#FFC27A", emit=1))
        m.include(talons.scaled(1.5), fore.sub(pitch=-20))
        for roll, reach in ((12, 0.62), (40, 0.52)):
            vent = b.torso.sub(s * 0.1, -0.26, 0.55, pitch=26, roll=s * roll)
            m.add(vent, cyl((0, 0, 0), (0, 0, reach / 2), 0.062), STEEL)
            m.add(vent, limb((0, 0, reach / 2), (0, 0, reach), 0.058, 0.006), FURNACE)
    torn = prism([(-0.18, 0), (0.18, 0), (0.15, 0.13), (0.06, 0.07), (0, 0.2), (-0.08, 0.1), (-0.16, 0.17)], 0.025)
    m.add(b.shoulder[1].sub(0.13, 0, 0.02), torn, IVORY)
    m.add(ORIGIN.sub(0.1, 0.26, 0.04, yaw=60, roll=-70), torn, HAZARD, (_stripes, BLACK))
    return m.scaled(1.15)


def _smoke(m: Model, at: Frame, height: float) -> None:
    rng = np.random.default_rng(4)
    m.add(at, limb((0, 0, 0), (0, -0.03, 0.2), 0.1, 0.03), FURNACE)
    for t in np.linspace(0.25, 1, 13):
        centre = vec(0, -0.14 * t, height * t) + rng.uniform(-0.09, 0.09, 3) * (0.4 + t)
        grey = Paint("#" + f"{int(58 + 56 * t):02X}" * 2 + f"{int(68 + 60 * t):02X}", edge=0)
        m.add(at, ball(centre, 0.06 + 0.07 * t).creased(0.005), grey)


def hive_mother(burning: bool = False) -> Model:
    """A carrier on four fans. Once `burning` it has dropped its hounds, lost a fan and opened its mortars."""
    m, stand = on_stand(0)
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 1.35), 0.05, 0.035), m[0].paint)
    hull = stand.sub(0, 0, 0.3, roll=-13, pitch=6) if burning else stand.sub(0, 0, 0.46, pitch=-3)
    scorch = [(lambda p: noise3(p * 5 + 3) > 0.56, SOOT)] if burning else []
    m.add(hull, box((0, 0.12, 0), (0.28, 0.34, 0.16), 0.11, (-0.3, -0.2)), CRIMSON, *scorch)
    m.add(
        hull,
        ball((0, -0.44, 0.07), (0.33, 0.46, 0.27)).ribbed(1, 0.17, 0.012),
        HAZARD,
        (lambda p: p[1] % 0.17 < 0.075, BLACK),
        *scorch,
    )
    m.add(hull, ball((0, 0.53, -0.03), (0.2, 0.22, 0.15)), IVORY, *scorch)
    for s in SIDES:
        for x, y, z, r in ((0.07, 0.72, 0, 0.05), (0.15, 0.64, 0.03, 0.038), (0.06, 0.64, 0.09, 0.03)):
            m.add(hull, ball((s * x, y, z), r), RED_LAMP)
        for a, b in pairwise([(s * 0.12, 0.62, -0.12), (s * 0.17, 0.82, -0.2), (s * 0.05, 0.94, -0.26)]):
            m.add(hull, limb(a, b, 0.036, 0.018), STEEL)
        for y in (-0.42, 0.42):
            m.add(hull, limb((s * 0.2, y * 0.4, 0.04), (s * 0.55, y * 0.9, 0.12), 0.06, 0.04), GUN)
            if burning and s < 0 < y:
                m.add(hull, ball((s * 0.56, y * 0.9, 0.13), 0.06), FURNACE)
            else:
                rotor(m, hull.sub(s * 0.68, y, 0.18, roll=-s * 8), 0.25, 0.06, IVORY if y < 0 else RED, 20, 80, 140)
        m.add(hull, box((s * 0.3, 0, -0.17), (0.18, 0.05, 0.03)), GUN)
        m.add(hull, box((s * 0.42, 0, -0.21), (0.045, 0.3, 0.03)), HAZARD, (_stripes, BLACK))
        for y in (-0.2, 0.14):
            m.add(hull, limb((s * 0.42, y, -0.22), (s * 0.42, y, -0.56), 0.018), STEEL)
            if burning:
                m.add(hull.sub(s * 0.42, y, -0.6, roll=90), ring((0, 0, 0), 0.05, 0.014, 0.014), GUN)
        if not burning:
            m.include(hound(folded=True).scaled(0.72), hull.sub(s * 0.42, 0, -1.03))
        for y in (-0.02, 0.16, 0.34):
            tube, rise = hull.sub(s * 0.11, y, 0.12, pitch=-18, roll=s * 16), 0.42 if burning else 0.07
            m.add(tube, cyl((0, 0, 0), (0, 0, rise), 0.078), STEEL if burning else IVORY)
            if burning:
                m.add(tube, ring((0, 0, rise), 0.072, 0.018, 0.03), BLACK)
                m.add(tube, cyl((0, 0, rise), (0, 0, rise + 0.012), 0.055), FURNACE)
    if burning:
        _smoke(m, Frame(hull(0.1, -0.38, 0.28)), 0.36)
    return m


def _auditor_body(m: Model, hands: tuple[Vec, Vec], stride: float, flare: float) -> Body:
    coat = Paint("#E4E2DC", gloss=0.2)
    b = mannequin(
        m,
        feet=((-stride, stride * 0.6, 10), (stride, -stride * 0.6, -35)),
        hands=hands,
        top=coat,
        legs=BLACK,
        glove=CRIMSON,
        hip=(0, 0, 0.93 - stride * 0.5),
        lean=0,
        bulk=0.92,
        shoulders=0.23,
    )
    tails, lining = skirt(0.14, 0.92 - flare * 0.55, 0.135, flare, (0, -flare * 0.5), gap=0.3 + flare * 1.6)
    m.add(b.pelvis, tails, coat, (lambda p: p[2] < flare * 0.55 - 0.68, BLACK), (lining, CRIMSON))
    belt(m, b, BLACK, (), 0.135)
    m.add(
        b.torso,
        ball((0, 0.03, 0.35), (0.13, 0.125, 0.17)),
        BLACK,
        (lambda p: (abs(p[0]) < 0.022) & (p[1] > 0), CRIMSON),
    )
    collar = cyl((0, -0.01, 0.5), (0, -0.04, 0.76), 0.11, 0.2) - cyl((0, -0.01, 0.5), (0, -0.04, 0.8), 0.08, 0.19)
    m.add(b.torso, collar - box((0, 0.2, 0.7), (0.3, 0.18, 0.3)), CRIMSON)
    for s in SIDES:
        m.add(b.torso.sub(s * 0.23, 0, 0.5, roll=-s * 10), box((0, 0, 0), (0.13, 0.11, 0.028)), BLACK)
    face(m, b.head, "#D8C8BC", (lambda p: (p[2] > 0.07) | (p[1] < -0.02), Paint("#B8BEC8", gloss=0.4)))
    for s in SIDES:
        m.add(b.head, cyl((s * 0.05, 0.09, 0.015), (s * 0.05, 0.128, 0.015), 0.036), RED_LAMP)
    return b


def auditor() -> Model:
    """Stands very straight under a broad hat, with a gilded rifle."""
    m, g = Model(), ORIGIN.sub(0.12, 0.17, 1.12, pitch=17, yaw=22)
    b = _auditor_body(m, (g(-0.01, 0.26, 0), g(0, 0, -0.02)), 0.11, 0.19)
    hat = b.head.sub(0, 0, 0.085, pitch=8)
    m.add(hat, cyl((0, 0, 0), (0, 0, 0.018), 0.25), BLACK)
    m.add(hat, cyl((0, 0, 0), (0, 0, 0.15), 0.125, 0.11, 0.02), BLACK, (lambda p: p[2] < 0.06, CRIMSON))
    long_rifle(m, g, 0.8, GOLD)
    return m.scaled(1.25)


def auditor_cornered() -> Model:
    """Has lost the hat, and dropped the rifle for a pistol and a command baton."""
    m, g, baton = Model(), ORIGIN.sub(0.3, 0.52, 1.2), ORIGIN.sub(-0.37, 0.02, 1.46, roll=-6)
    _auditor_body(m, (baton.o, g.o), 0.22, 0.36)
    pistol(m, g, GOLD)
    m.add(baton, limb((0, 0, -0.1), (0, 0, 0.26), 0.028), BLACK, (lambda p: p[2] % 0.12 < 0.03, GOLD))
    m.add(baton, ball((0, 0, 0.28), 0.055), RED_LAMP)
    for radius in (0.09, 0.135):
        m.add(baton, ring((0, 0, 0.28), radius, 0.007, 0.007), Paint("#FF6A58", emit=1, alpha=0.7))
    dropped = Model()
    long_rifle(dropped, ORIGIN, 0.8, GOLD)
    m.include(dropped.scaled(0.85), ORIGIN.sub(0.2, 0.22, 0.05, yaw=75, roll=80))
    return m.enlarge(g, 1.3).scaled(1.22)


def lamplighter(unshuttered: bool = False) -> Model:
    """A robed machine whose head is a paper lantern. Once `unshuttered` its paper and its robe have burned away."""
    m, staff = Model(), ORIGIN.sub(0.42, 0.2, 0, roll=-4)
    reach = (-0.6, 0.34, 1.2) if unshuttered else (-0.3, 0.5, 1.24)
    robe, stride = (SOOT, 0.26) if unshuttered else (CRIMSON, 0.07)
    b = mannequin(
        m,
        feet=((-stride, stride, 8), (stride, -stride, -8)),
        hands=(reach, staff(0, 0, 1.16)),
        top=robe,
        legs=robe,
        forearm=GOLD,
        glove=GOLD,
        boot=GOLD,
        hip=(0, 0, 0.92 - stride * 0.8),
        lean=12 * unshuttered,
        bulk=0.9,
        creases=0,
    )
    m.add(b.torso, box((0, 0, 0.5), (0.33, 0.13, 0.025)), GOLD)
    lamp = b.head.sub(0, 0, 0.16)
    if unshuttered:
        m.add(lamp, ball((0, 0, 0), 0.17), Paint("#FFF0C0", emit=1))
        for roll in range(-100, 101, 40):
            m.add(lamp.sub(roll=roll), limb((0, 0, 0.2), (0, 0, 0.52), 0.04, 0.008), FURNACE)
    else:
        m.add(b.pelvis, cyl((0, 0, -0.85), (0, 0, 0.1), 0.46, 0.16), robe, (lambda p: p[2] < -0.74, GOLD))
        m.add(lamp, ball((0, 0, 0), (0.38, 0.38, 0.26)), FURNACE, (lambda p: (p[2] + 0.01) % 0.1 < 0.02, CRIMSON))
        m.add(lamp, cyl((0, 0, 0.23), (0, 0, 0.3), 0.15, 0.12), BLACK)
        m.add(lamp, ball((0, 0.35, 0), (0.1, 0.05, 0.06)), BLACK)
        m.add(lamp, ball((0, 0.39, 0), 0.035), RED_LAMP)
    m.add(staff, limb((0, 0, 0), (0, 0, 1.72), 0.024), GOLD)
    m.add(staff, limb((0, 0, 1.72), (0, 0, 1.98), 0.07, 0.01), EMBER)
    return m.scaled(1.04 if unshuttered else 1.1)
