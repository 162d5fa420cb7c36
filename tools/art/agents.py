"""The four protocols."""

import numpy as np

from tools.art.anatomy import belt, cross, face, leg_armour, mannequin, pauldron, pistol, rifle, visor
from tools.art.paints import BLACK, BRASS, GUN, LEATHER, STEEL, TEAM, WHITE
from tools.art.sculpt import ORIGIN, SIDES, Frame, Model, Paint, ball, box, cyl, limb, prism, ring, skirt, vec


def ronin(has_rifle: bool = True) -> Model:
    m, lamp = Model(), Paint(TEAM["ronin"], emit=1)
    coat, teal = Paint("#C0935A", grime=0.5), Paint("#169CC4")
    g = ORIGIN.sub(0.12, 0.25, 1.10, pitch=4, yaw=10)
    b = mannequin(
        m,
        feet=((-0.19, 0.2, 0), (0.22, -0.16, -55)),
        hands=(g(-0.01, 0.25, 0), g(0, 0, -0.02)),
        top=coat,
        legs=Paint("#38425C"),
        twist=-28,
        lean=7,
        hip=(0, 0, 0.82),
    )
    tails, lining = skirt(0.14, 0.76, 0.175, 0.27, (-0.04, -0.13), gap=1.15)
    m.add(b.pelvis, tails, coat, (lining, Paint("#11789A")))
    m.add(b.torso, box((0, 0.095, 0.3), (0.085, 0.062, 0.14), 0.03, (0.15, 0)).ribbed(2, 0.09, 0.004), GUN)
    for s in SIDES:
        m.add(
            b.torso.sub(s * 0.115, 0.125, 0.35, roll=s * 16, yaw=-s * 20),
            box((0, 0, 0), (0.034, 0.016, 0.15)),
            coat,
        )
        m.add(b.fore[s > 0], cyl((0, 0, 0.06), (0, 0, 0.12), 0.072), LEATHER)
    for drop in range(3):  # lamellar shoulder guard
        m.add(
            b.shoulder[0].sub(-0.02 - drop * 0.04, 0, 0.075 - drop * 0.04, roll=-22 - drop * 8),
            box((0, 0, 0), (0.055, 0.105, 0.014)),
            teal,
        )
    m.add(b.torso, ring((0, 0.0, 0.535), 0.1, 0.04, 0.04, 0.035).ribbed(2, 0.04, 0.004), Paint("#0F6F96"))
    m.add(
        b.torso.sub(-0.04, -0.1, 0.5, yaw=-25),
        prism(
            [
                (0, 0.05),
                (-0.16, 0.04),
                (-0.3, 0.09),
                (-0.46, 0.02),
                (-0.36, -0.01),
                (-0.42, -0.09),
                (-0.26, -0.04),
                (-0.13, -0.08),
                (0, -0.04),
            ],
            0.018,
        ),
        teal,
    )
    belt(m, b, pouches=(-40,))
    leg_armour(m, b, GUN, thighs=False)
    face(m, b.head, "#D9A07A")
    m.add(b.head, box((0, 0.09, -0.065), (0.07, 0.075, 0.055), 0.03, (0.2, 0)), BLACK)
    visor(m, b.head, lamp, z=0.012)
    hat = b.head.sub(0, -0.01, 0.095, pitch=9)
    m.add(
        hat,
        cyl((0, 0, 0), (0, 0, 0.125), 0.285, 0.03),
        Paint("#46516E", gloss=0.6),
        (lambda p: np.sin(np.arctan2(p[0], p[1]) * 12) > 0.93, Paint("#232841")),
        (lambda p: np.hypot(p[0], p[1]) > 0.243, teal),
    )
    m.add(hat, ball((0, 0, 0.12), 0.035), BRASS)
    if has_rifle:
        rifle(m, g, lamp, barrel=0.62)
    return m.enlarge(g, 1.18).enlarge(b.head, 1.08)


def razor() -> Model:
    m, lamp = Model(), Paint(TEAM["razor"], emit=1)
    suit, plate, hair = Paint("#54467A", gloss=0.45), Paint("#A832A8", gloss=0.8), Paint("#E9E4F2")
    hands = (vec(-0.40, 0.27, 0.92), vec(0.50, -0.02, 1.33))
    b = mannequin(
        m,
        feet=((-0.22, 0.24, 15), (0.25, -0.24, -50)),
        hands=hands,
        top=suit,
        legs=suit,
        sleeve=Paint("#E3B090"),
        forearm=STEEL,
        glove=STEEL,
        boot=plate,
        hip=(0, 0.02, 0.73),
        twist=-14,
        lean=15,
        bulk=0.88,
        shoulders=0.205,
        creases=0,
    )
    m.add(
        b.torso,
        box((0, 0.05, 0.36), (0.135, 0.105, 0.085), 0.055, (0.2, 0)),
        WHITE,
        (lambda p: abs(p[0]) < 0.025, plate),
    )
    for z in (0.14, 0.21):
        m.add(b.torso, box((0, 0.07, z), (0.07, 0.035, 0.026)), GUN)
    for z in (0.14, 0.24, 0.34, 0.44):
        m.add(b.torso, box((0, -0.10 - z * 0.07, z), (0.03, 0.025, 0.034)), STEEL)
    for frame in b.shoulder:
        pauldron(m, frame, plate, 0.095)
    leg_armour(m, b, WHITE, 0.85, thighs=False)
    belt(m, b, plate, (-85, 85), 0.135)
    sash, _ = skirt(0.05, 0.36, 0.15, 0.1, (0.08, -0.22), gap=2.1, folds=7)
    m.add(b.pelvis, sash, Paint(plate.colour))
    face(m, b.head, "#E3B090", (lambda p: p[2] > 0.065 + np.minimum(p[1], 0) * 1.5, suit))
    m.add(b.head, box((0, 0.09, -0.068), (0.064, 0.072, 0.054), 0.03, (0.25, 0)), BLACK)
    visor(m, b.head, lamp, h=0.015, r=0.128)
    m.add(
        b.head,
        prism(
            [
                (0.11, 0.07),
                (0.17, 0.21),
                (0.07, 0.17),
                (0.05, 0.30),
                (-0.03, 0.2),
                (-0.11, 0.29),
                (-0.12, 0.16),
                (-0.24, 0.18),
                (-0.17, 0.06),
                (-0.26, 0.0),
                (-0.1, -0.04),
            ],
            0.022,
            0.012,
        ),
        hair,
        (lambda p: np.hypot(p[1], p[2]) > 0.205, Paint("#FF5AD8")),
    )
    blade = [(0.08, -0.035), (0.40, -0.05), (0.60, -0.01), (0.74, 0.085), (0.54, 0.06), (0.08, 0.045)]
    for grip in (Frame(hands[0]).sub(yaw=14, pitch=-24, roll=5), Frame(hands[1]).sub(yaw=-110, pitch=58, roll=-25)):
        m.add(grip, prism(blade, 0.011), Paint("#8B9BB8", metal=0.8))
        m.add(grip, prism([(y, z - 0.018) for y, z in blade], 0.007), lamp)
        m.add(grip, cyl((0, -0.11, 0), (0, 0.07, 0), 0.022), BLACK)
        m.add(grip, cyl((0, 0.06, 0), (0, 0.085, 0), 0.058), BRASS)
    return m.enlarge(b.head, 1.1)


def splicer() -> Model:
    m, lamp = Model(), Paint(TEAM["splicer"], emit=1)
    jacket = Paint("#E3A021")
    b = mannequin(
        m,
        feet=((-0.19, 0.08, 18), (0.19, -0.06, -22)),
        hands=((-0.17, 0.33, 0.95), (0.2, 0.33, 1.08)),
        top=jacket,
        legs=Paint("#454A63"),
        boot=WHITE,
        hip=(0, -0.03, 0.80),
        lean=10,
        creases=0.007,
    )
    hem, lining = skirt(0.2, 0.42, 0.165, 0.08, (0, -0.05), gap=0.35, folds=7, depth=0.02)
    m.add(b.pelvis, hem, jacket, (lining, BLACK), (lambda p: abs(p[2] + 0.12) < 0.025, BLACK))
    hood = ball((0, -0.01, 0.025), (0.168, 0.185, 0.18)).blend(
        limb((0, -0.06, 0.1), (0, -0.2, 0.15), 0.08, 0.02), 0.07
    )
    hollow = ball((0, 0.12, -0.005), (0.118, 0.19, 0.135))
    m.add(
        b.head,
        hood - hollow,
        jacket,
        (lambda p: hollow.f(p) < 0.005, Paint("#1A1626", edge=0)),
        (lambda p: (abs(p[0]) < 0.024) & (p[2] > 0.1), BLACK),
    )
    m.add(
        b.torso, ball((0, -0.01, 0.46), (0.27, 0.185, 0.12)) & box((0, 0, 0.6), (0.4, 0.4, 0.2)), Paint("#3A3D52")
    )
    m.add(b.head, ball((0, 0.005, -0.01), 0.112), BLACK)
    m.add(b.head, cyl((0, 0.08, -0.07), (0, 0.14, -0.08), 0.045, 0.034), STEEL)
    for s in SIDES:
        m.add(b.head, cyl((s * 0.048, 0.08, 0.015), (s * 0.05, 0.13, 0.015), 0.032), lamp)
        m.add(b.torso, box((s * 0.1, 0.12, 0.3), (0.02, 0.022, 0.13)), BLACK)
        m.add(b.thigh[s > 0], box((s * 0.09, 0, 0.14), (0.025, 0.05, 0.06)), BLACK)
    m.add(b.torso, box((0, -0.21, 0.27), (0.14, 0.085, 0.17), 0.025), GUN)
    for z in (0.18, 0.26, 0.34):
        m.add(b.torso, box((0, -0.295, z), (0.09, 0.008, 0.012)), lamp)
    for x, top in ((0.12, 1.02), (0.06, 0.84)):
        m.add(b.torso, limb((x, -0.25, 0.4), (x * 1.7, -0.3, top), 0.013), STEEL)
        m.add(b.torso, ball((x * 1.7, -0.3, top), 0.024), lamp)
    deck = ORIGIN.sub(0, 0.36, 0.97, pitch=8)
    m.add(
        deck,
        box((0, 0, 0), (0.21, 0.095, 0.022)),
        BLACK,
        (
            lambda p: (
                (p[2] > 0.015)
                & (abs(p[0]) < 0.17)
                & (abs(p[1]) < 0.06)
                & (p[0] % 0.05 < 0.034)
                & (p[1] % 0.045 < 0.03)
            ),
            Paint("#7FF3FF", emit=0.8),
        ),
    )
    holo, ink = Paint("#39D6F0", emit=0.7, alpha=0.42), Paint("#C8FBFF", emit=0.8, alpha=0.95)
    for s in SIDES:
        m.add(
            deck.sub(s * 0.36, 0.03, 0.2, yaw=-s * 32, pitch=-14),
            box((0, 0, 0), (0.155, 0.004, 0.135)),
            holo,
            (lambda p: (abs(p[0]) > 0.14) | (abs(p[2]) > 0.12), ink),
            (lambda p: (p[2] % 0.055 < 0.016) & (p[0] > -0.11) & (p[0] < 0.1 * np.cos(p[2] // 0.055 * 2.2)), ink),
        )
    return m


def sawbones() -> Model:
    m, lamp, green = Model(), Paint(TEAM["sawbones"], emit=1), Paint("#1FA765")
    g = ORIGIN.sub(0.27, 0.40, 1.12, pitch=6)
    b = mannequin(
        m,
        feet=((-0.2, -0.08, 25), (0.19, 0.14, -8)),
        hands=((-0.38, 0.04, 0.80), g.o),
        top=green,
        legs=Paint("#37655E"),
        forearm=WHITE,
        glove=Paint("#58BCE0"),
        twist=12,
        bulk=1.06,
    )
    m.add(
        b.torso,
        box((0, 0.03, 0.33), (0.16, 0.14, 0.135), 0.06, (0.15, 0)),
        WHITE,
        (cross(0, 0.17, 0.33, 0.075, 1), green),
    )
    apron, lining = skirt(0.08, 0.46, 0.205, 0.12, gap=1.05, folds=7, depth=0.02)
    m.add(b.pelvis, apron, WHITE, (lining, green), (lambda p: p[2] < -0.3, green))
    belt(m, b, LEATHER, (-45, 45, -95), 0.17)
    leg_armour(m, b, WHITE, thighs=False)
    for frame in b.shoulder:
        pauldron(m, frame, WHITE, 0.115, (lambda p: p[2] < 0.005, green))
    m.add(
        b.torso,
        box((0, -0.29, 0.38), (0.23, 0.135, 0.29), 0.04),
        WHITE,
        (lambda p: p[2] < 0.16, green),
        (cross(0, -0.43, 0.42, 0.15, 1), Paint("#2BE07C", emit=0.5)),
        (cross(0, -0.29, 0.67, 0.105, 2), green),
    )
    for s in SIDES:
        m.add(b.torso, limb((s * 0.275, -0.29, 0.26), (s * 0.275, -0.29, 0.5), 0.048), lamp)
        for z in (0.22, 0.53):
            m.add(b.torso, cyl((s * 0.275, -0.29, z - 0.035), (s * 0.275, -0.29, z + 0.035), 0.06), STEEL)
    face(m, b.head, "#96603F")
    m.add(
        b.head,
        ball((0, -0.02, 0.05), (0.122, 0.13, 0.115)) - box((0, 0.14, -0.04), (0.2, 0.12, 0.115)),
        Paint("#D5D2D8"),
    )
    m.add(b.head, box((0, 0.095, -0.066), (0.068, 0.07, 0.052), 0.035), Paint("#8FE0C4"))
    m.add(b.head, cyl((0.05, 0.09, 0.02), (0.055, 0.155, 0.02), 0.04), GUN)
    m.add(b.head, ball((0.055, 0.15, 0.02), (0.03, 0.015, 0.03)), lamp)
    m.add(b.head, box((-0.048, 0.113, 0.02), (0.026, 0.008, 0.009)), BLACK)
    m.add(
        ORIGIN.sub(-0.4, 0.04, 0.6, yaw=-50),
        box((0, 0, 0), (0.055, 0.16, 0.12), 0.025),
        green,
        (cross(0, 0, 0, 0.075, 0), WHITE),
    )
    pistol(m, g)
    return m.enlarge(g, 1.25).enlarge(b.head, 1.14)
