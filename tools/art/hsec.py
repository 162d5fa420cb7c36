"""H-SEC: a trooper for each tier, the drone and the turret."""

import numpy as np

from tools.art.anatomy import belt, face, leg_armour, mannequin, pauldron, pistol, rifle, visor
from tools.art.paints import BLACK, BRASS, GUN, RED_LAMP, STEEL, WHITE
from tools.art.sculpt import ORIGIN, SIDES, Model, Paint, ball, box, cyl, limb, ring, vec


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
    m, red, bone_white = Model(), Paint("#C42A2C", gloss=0.8), Paint("#DAD5CC", gloss=0.5)
    lamp = Paint("#FFB04A", emit=1)
    g = ORIGIN.sub(0.46, 0.2, 1.0, yaw=5)
    b = mannequin(
        m,
        feet=((-0.26, 0.1, 14), (0.27, -0.1, -22)),
        hands=((-0.52, 0.2, 0.92), g.o),
        top=BLACK,
        legs=BLACK,
        forearm=red,
        glove=GUN,
        boot=red,
        hip=(0, 0, 0.88),
        twist=-6,
        lean=7,
        bulk=1.5,
        shoulders=0.37,
    )
    m.add(
        b.torso,
        box((0, 0.01, 0.4), (0.26, 0.22, 0.19), 0.08, (0.28, 0.1)),
        red,
        (lambda p: (abs(p[2] - 0.3 - abs(p[0]) * 0.6) < 0.035) & (p[1] > 0), bone_white),
    )
    m.add(b.torso, cyl((0, 0.2, 0.43), (0, 0.245, 0.43), 0.07), GUN)
    m.add(b.torso, ball((0, 0.24, 0.43), (0.045, 0.02, 0.045)), lamp)
    m.add(b.torso, box((0, 0.05, 0.14), (0.15, 0.13, 0.08), 0.03).ribbed(2, 0.055, 0.006), GUN)
    m.add(b.pelvis, box((0, 0.18, -0.07), (0.08, 0.03, 0.12), 0.015, (0.3, 0)), bone_white)
    m.add(b.torso, box((0, -0.3, 0.45), (0.22, 0.11, 0.25), 0.04), GUN)
    leg_armour(m, b, red, 1.62)
    for s, frame in zip(SIDES, b.shoulder, strict=False):
        m.add(
            frame,
            box((s * 0.04, 0, 0.07), (0.17, 0.19, 0.115), 0.07, (-0.2, -0.2)),
            bone_white,
            (lambda p: abs(p[1]) < 0.05, red),
        )
        m.add(frame, box((s * 0.09, 0, -0.05), (0.15, 0.185, 0.03), 0.02), red)
        m.add(b.thigh[s > 0], ball((0, 0.12, 0), (0.085, 0.06, 0.09)), bone_white)
        m.add(b.torso, cyl((s * 0.17, -0.33, 0.5), (s * 0.2, -0.37, 0.92), 0.07), STEEL)
        m.add(b.torso, cyl((s * 0.2, -0.37, 0.9), (s * 0.2, -0.37, 0.93), 0.044), lamp)
        m.add(b.torso, box((s * 0.09, -0.41, 0.4), (0.04, 0.01, 0.12)).ribbed(2, 0.06, 0.005), lamp)
    head = b.head.sub(0, 0.06, -0.01)
    m.add(head, box((0, 0, 0.0), (0.12, 0.135, 0.12), 0.065, (-0.15, -0.1)), bone_white)
    m.add(head, box((0, 0.085, -0.02), (0.1, 0.05, 0.075), 0.02), BLACK)
    m.add(head, box((0, 0.115, 0.02), (0.092, 0.03, 0.018)), RED_LAMP)
    m.add(head, box((0, 0.115, -0.03), (0.02, 0.03, 0.05)), RED_LAMP)
    m.add(head, box((0, -0.02, 0.12), (0.02, 0.11, 0.03)), red)
    m.add(
        g,
        box((0, 0.05, 0), (0.11, 0.2, 0.11), 0.03),
        GUN,
        (lambda p: (p[1] > 0.13) & ((p[0] + p[2] + p[1]) % 0.1 < 0.05), Paint("#E8B830")),
    )
    m.add(g, cyl((-0.08, 0.03, -0.16), (0.1, 0.03, -0.16), 0.1), red)
    for roll in range(0, 360, 60):
        m.add(g.sub(roll=roll), cyl((0.055, 0.2, 0), (0.055, 0.64, 0), 0.022), STEEL)
    m.add(g, cyl((0, 0.52, 0), (0, 0.58, 0), 0.092), BLACK)
    m.add(b.fore[0], box((0, 0, -0.02), (0.1, 0.1, 0.11), 0.035), red)
    for x in (-0.06, 0, 0.06):
        m.add(b.fore[0], limb((x, 0.06, -0.1), (x, 0.02, -0.3), 0.026, 0.006), STEEL)
    return m


def drone(trim: str = "#D8352E", shell: Paint = WHITE, lamp: Paint = RED_LAMP) -> Model:
    m, hull = Model(), ORIGIN.sub(0, 0, 1.0, pitch=-6)
    band = Paint(trim, gloss=0.6)
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.95), 0.035, 0.02), Paint("#BFE4F5", alpha=0.45))
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.04), 0.08, 0.05), GUN)
    m.add(hull, box((0, 0, 0), (0.15, 0.25, 0.09), 0.07, (-0.3, -0.3)), shell, (lambda p: abs(p[0]) < 0.045, band))
    m.add(hull, cyl((0, 0.18, -0.02), (0, 0.29, -0.02), 0.085), BLACK)
    m.add(hull, ball((0, 0.28, -0.02), 0.056), lamp)
    m.add(hull, box((0, 0.03, -0.15), (0.06, 0.12, 0.05)), GUN)
    for s in SIDES:
        m.add(hull, cyl((s * 0.035, 0.1, -0.17), (s * 0.035, 0.42, -0.17), 0.018), STEEL)
        for y in (-0.3, 0.3):
            hub = hull.sub(s * 0.36, y, 0.04)
            m.add(hull, limb((s * 0.1, y * 0.35, 0), (s * 0.36, y, 0.01), 0.036, 0.024), GUN)
            m.add(hub, ring((0, 0, 0), 0.19, 0.017, 0.036), band if y > 0 else shell)
            m.add(hub, cyl((0, 0, -0.05), (0, 0, 0.05), 0.04), BLACK)
            m.add(hub.sub(yaw=s * 50 + y * 90), box((0, 0, 0.03), (0.165, 0.022, 0.006)), GUN)
            m.add(hub, cyl((0, 0, 0.01), (0, 0, 0.02), 0.175, r=0.002), Paint("#AFC6DD", alpha=0.25))
    return m


def turret() -> Model:
    m, head, armour = Model(), ORIGIN.sub(0, 0, 0.72), Paint("#66769E", gloss=0.6)
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.16), 0.34, 0.26), GUN)
    m.add(ORIGIN, cyl((0, 0, 0.1), (0, 0, 0.6), 0.11).ribbed(2, 0.08, 0.008), BLACK)
    m.add(
        head, box((0, -0.03, 0), (0.2, 0.26, 0.16), 0.06, (-0.2, -0.2)), armour, (lambda p: abs(p[0]) < 0.05, WHITE)
    )
    m.add(head, ball((0, 0.22, 0.04), 0.07), RED_LAMP)
    for s in SIDES:
        m.add(head, box((s * 0.27, 0, -0.02), (0.07, 0.2, 0.1), 0.03), Paint("#D8352E", gloss=0.6))
        m.add(head, cyl((s * 0.27, 0.2, -0.02), (s * 0.27, 0.62, -0.02), 0.035), STEEL)
        m.add(head, cyl((s * 0.27, 0.54, -0.02), (s * 0.27, 0.66, -0.02), 0.052), BLACK)
    return m
