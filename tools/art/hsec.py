"""H-SEC's human troopers: a peaked cap, a riot shield and a cloak tell the tiers apart."""

import numpy as np

from tools.art.anatomy import belt, face, leg_armour, mannequin, pauldron, pistol, rifle, visor
from tools.art.paints import BLACK, BRASS, GUN, RED_LAMP, WHITE
from tools.art.sculpt import ORIGIN, SIDES, Model, Paint, ball, box, cyl, limb, prism, ring, skirt, vec


def guard() -> Model:
    m, skin = Model(), "#DDA47E"
    shirt, navy, vest = Paint("#93B4D8"), Paint("#323F68"), Paint("#F2642A")
    g, left = ORIGIN.sub(0.2, 0.47, 1.2), vec(-0.37, 0.05, 0.83)
    b = mannequin(
        m,
        feet=((-0.19, -0.04, 25), (0.18, 0.1, -12)),
        hands=(left, g.o),
        top=shirt,
        legs=navy,
        forearm=Paint(skin),
        glove=Paint(skin),
        twist=12,
        lean=0,
        hip=(0, 0, 0.81),
        shoulders=0.22,
    )
    m.add(
        b.torso,
        ball((0, 0.03, 0.22), (0.195, 0.18, 0.2)).blend(ball((0, 0, 0.36), (0.19, 0.155, 0.16)))
        & box((0, 0, 0.33), (0.18, 0.4, 0.24)),
        vest,
        (lambda p: (abs(p[2] - 0.22) < 0.022) | ((abs(abs(p[0]) - 0.11) < 0.02) & (p[2] > 0.22)), Paint("#F1EFD5")),
        (lambda p: (abs(p[0]) < 0.02 + np.maximum(p[2] - 0.3, 0) * 0.25) & (p[1] > 0), shirt),
        (lambda p: (abs(p[0]) < 0.014) & (p[1] > 0), navy),
    )
    belt(m, b, BLACK, (-80, 70, 140), 0.165)
    face(
        m,
        b.head,
        skin,
        (box((0, 0.12, -0.06), (0.045, 0.05, 0.012)), Paint("#3A2620")),
        (box((0, -0.1, 0.04), (0.2, 0.09, 0.1)), Paint("#3A2620")),
    )
    visor(m, b.head, Paint("#1A1A28", gloss=1, edge=0.3), z=0.012, h=0.02, r=0.128)
    cap = b.head.sub(0, 0, 0.07, pitch=8)
    m.add(cap, cyl((0, 0, 0), (0, 0, 0.05), 0.124), Paint("#D8352E"))
    m.add(cap, cyl((0, 0, 0.04), (0, 0.005, 0.1), 0.128, 0.165, 0.014), navy)
    m.add(cap, cyl((0, 0.075, -0.004), (0, 0.075, 0.014), 0.11), BLACK)
    m.add(cap, ball((0, 0.148, 0.06), (0.028, 0.014, 0.03)), BRASS)
    pistol(m, g)
    m.add(ORIGIN, limb(left + vec(0.01, -0.06, 0.05), left + vec(-0.07, 0.28, -0.24), 0.022), BLACK)
    m.add(ORIGIN, limb(left + vec(-0.05, 0.21, -0.18), left + vec(-0.07, 0.28, -0.24), 0.027), RED_LAMP)
    return m.enlarge(g, 1.25).enlarge(b.head, 1.1).enlarge(cap, 1.1)


def swat() -> Model:
    m, armour, red = Model(), Paint("#66769E", gloss=0.6), Paint("#D8352E", gloss=0.4)
    g = ORIGIN.sub(0.25, 0.24, 1.03, pitch=3, yaw=4)
    b = mannequin(
        m,
        feet=((-0.2, 0.18, 8), (0.22, -0.17, -45)),
        hands=((-0.24, 0.3, 0.98), g.o),
        top=Paint("#394262"),
        legs=Paint("#394262"),
        forearm=armour,
        hip=(0, 0, 0.78),
        twist=-12,
        lean=11,
        bulk=1.1,
        shoulders=0.25,
    )
    m.add(
        b.torso,
        box((0, 0, 0.33), (0.175, 0.165, 0.15), 0.05, (0.15, 0)),
        armour,
        (lambda p: (abs(p[2] - 0.4) < 0.025) & (abs(p[0]) < 0.11), WHITE),
    )
    for x in (-0.1, 0, 0.1):
        m.add(b.torso, box((x, 0.165, 0.21), (0.04, 0.03, 0.06)), BLACK)
    m.add(b.torso, box((0, -0.2, 0.27), (0.11, 0.05, 0.1), 0.02), BLACK, (lambda p: abs(p[2] - 0.27) < 0.025, red))
    m.add(b.torso, limb((0.09, -0.2, 0.35), (0.12, -0.24, 0.85), 0.011), GUN)
    belt(m, b, BLACK, (-90, 90, 180), 0.17)
    leg_armour(m, b, armour, 1.12)
    for frame in b.shoulder:
        pauldron(m, frame, red, 0.13, (lambda p: abs(p[1]) < 0.022, WHITE))
    m.add(b.head, ball((0, 0, -0.02), 0.12), BLACK)
    m.add(
        b.head,
        ball((0, -0.005, 0.025), (0.155, 0.165, 0.15))
        - box((0, 0.15, -0.07), (0.115, 0.12, 0.125))
        - box((0, 0, -0.2), (0.3, 0.3, 0.13)),
        armour,
        (lambda p: abs(p[0]) < 0.028, WHITE),
    )
    visor(m, b.head, RED_LAMP, z=0.014, h=0.028, r=0.142)
    m.add(b.head, cyl((0, 0.07, -0.07), (0, 0.16, -0.09), 0.06, 0.042), GUN)
    rifle(m, g, RED_LAMP, barrel=0.5, scope=False)
    shield = ORIGIN.sub(-0.25, 0.39, 0.8, yaw=20, pitch=8)
    m.add(
        shield,
        box((0, 0, 0), (0.2, 0.022, 0.41), 0.02, (0.04, 0)),
        armour,
        (lambda p: (abs(p[2] + 0.04 - abs(p[0]) * 0.7) < 0.07) & (p[1] > 0), red),
        (lambda p: (abs(p[2] + 0.2 - abs(p[0]) * 0.7) < 0.035) & (p[1] > 0), WHITE),
    )
    m.add(shield, box((0, 0, 0.28), (0.13, 0.028, 0.04)), Paint("#16203A", gloss=1))
    return m.enlarge(g, 1.2).enlarge(b.head, 1.08)


def elite() -> Model:
    m, suit, gold = Model(), Paint("#30324A"), Paint("#E8B830", metal=0.7)
    plate, red = Paint("#DAD5CC", gloss=0.6), Paint("#C42A2C")
    g = ORIGIN.sub(0.13, 0.27, 1.16, pitch=2, yaw=8)
    b = mannequin(
        m,
        feet=((-0.21, 0.2, 4), (0.23, -0.14, -50)),
        hands=(g(-0.01, 0.25, 0), g(0, 0, -0.02)),
        top=suit,
        legs=suit,
        forearm=plate,
        hip=(0, 0, 0.85),
        twist=-22,
        lean=5,
        bulk=1.12,
        shoulders=0.26,
    )
    m.add(
        b.torso,
        box((0, 0.02, 0.34), (0.18, 0.16, 0.145), 0.06, (0.25, 0.1)),
        plate,
        (lambda p: abs(p[0]) < 0.03, red),
    )
    cloak, lining = skirt(0.52, 1.12, 0.2, 0.25, (0, -0.17), gap=2.0, folds=11, depth=0.03)
    m.add(
        b.torso.sub(0, -0.05, 0),
        cloak,
        red,
        (
            lambda p: (
                (p[2] > -0.1) & (p[2] < 0.26) & ((p[2] + 0.1 - abs(p[0]) * 0.6) % 0.12 < 0.045) & (abs(p[0]) < 0.15)
            ),
            gold,
        ),
        (lining, Paint("#4A1626")),
    )
    m.add(b.torso, ring((0, -0.02, 0.53), 0.135, 0.045, 0.045, 0.04), red)
    belt(m, b, BLACK, (-50, 50), 0.175)
    leg_armour(m, b, plate, 1.15)
    for frame in b.shoulder:
        pauldron(m, frame, plate, 0.15, (lambda p: p[2] < 0.005, gold))
    m.add(
        b.head,
        box((0, 0, 0), (0.115, 0.135, 0.135), 0.085, (-0.1, -0.05)),
        plate,
        (box((0, 0.12, -0.02), (0.088, 0.07, 0.07)), BLACK),
    )
    for x, z in ((-0.048, 0.015), (0.048, 0.015), (0, -0.05)):
        m.add(b.head, cyl((x, 0.1, z), (x, 0.155, z), 0.026), RED_LAMP)
    for s in SIDES:
        horn = prism([(0, 0.05), (0.06, 0.06), (0.17, 0.19), (0.18, 0.36), (0.11, 0.2)], 0.012)
        m.add(b.head.sub(0, 0.13, 0.02, yaw=s * 80), horn, gold)
    m.add(b.pelvis, limb((-0.22, 0.24, 0.1), (-0.26, 0.08, 0.03), 0.022), gold)
    m.add(b.pelvis, limb((-0.26, 0.08, 0.03), (-0.38, -0.42, -0.2), 0.028), BLACK)
    rifle(m, g, RED_LAMP, barrel=0.6)
    m.add(g, cyl((-0.05, 0.14, -0.06), (0.05, 0.14, -0.06), 0.075), red)
    return m.enlarge(g, 1.28).enlarge(b.head, 1.08)
