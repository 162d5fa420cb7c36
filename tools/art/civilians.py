"""Those whom the agents escort. None is armed."""

import numpy as np

from tools.art.anatomy import belt, face, mannequin, visor
from tools.art.paints import AMBER, BLACK, BRASS, CYAN, GUN, HAZARD, LEATHER, STEEL, WHITE
from tools.art.sculpt import ORIGIN, SIDES, Frame, Model, Paint, ball, box, cyl, limb, ring, skirt, vec


def _eyes(m: Model, head: Frame) -> None:
    for s in SIDES:
        m.add(head, box((s * 0.046, 0.112, 0.02), (0.02, 0.01, 0.011)), BLACK)


def _hair(m: Model, head: Frame, colour: str, fringe: float = 0.075) -> None:
    cap = ball((0, -0.015, 0.04), (0.125, 0.135, 0.125)) - box((0, 0.13, fringe - 0.13), (0.2, 0.125, 0.13))
    m.add(head, cap, Paint(colour, gloss=0.3))


def yukori() -> Model:
    """A researcher in a long white coat, with the implant glowing at the neck."""
    m, coat, skin, hair = Model(), Paint("#E4E8F0"), "#E6B592", Paint("#23222F", gloss=0.6)
    b = mannequin(
        m,
        feet=((-0.13, 0.05, 12), (0.14, -0.04, -16)),
        hands=((-0.05, 0.25, 1.08), (0.3, 0.06, 0.8)),
        top=coat,
        legs=Paint("#4A3F68"),
        glove=Paint(skin),
        lean=2,
        bulk=0.88,
        shoulders=0.2,
        hip=(0, 0, 0.83),
    )
    tails, lining = skirt(0.14, 0.62, 0.135, 0.17, gap=0.6, folds=7, depth=0.02)
    m.add(b.pelvis, tails, coat, (lining, Paint("#A9B2CC")))
    m.add(b.torso, box((0, 0.085, 0.33), (0.045, 0.055, 0.14), 0.03, (0.2, 0)), Paint("#7A4FD0"))
    m.add(b.torso, box((0.11, 0.12, 0.36), (0.03, 0.012, 0.04)), Paint(AMBER, emit=0.6))
    face(m, b.head, skin)
    m.add(b.head, ball((0, -0.02, 0.03), (0.135, 0.14, 0.145)) - box((0, 0.14, -0.06), (0.1, 0.12, 0.13)), hair)
    m.add(b.head, ball((0, -0.09, 0.17), 0.07), hair)
    visor(m, b.head, Paint("#BFE9FF", gloss=1, emit=0.3), z=0.014, h=0.016, r=0.126)
    m.add(b.head, box((0, -0.14, -0.07), (0.05, 0.035, 0.05)), STEEL)
    m.add(b.head, ball((0, -0.17, -0.07), 0.036), Paint("#FFE07A", emit=1))
    m.add(b.torso, ring((0, 0.01, 0.555), 0.075, 0.018, 0.018), Paint("#FFE07A", emit=1))
    m.add(b.head, limb((-0.14, -0.1, 0.26), (0.12, -0.08, 0.13), 0.011), BRASS)
    m.add(
        ORIGIN.sub(-0.05, 0.27, 1.13, pitch=-20, roll=12),
        box((0, 0, 0), (0.1, 0.012, 0.14)),
        GUN,
        (box((0, 0, 0), (0.08, 0.1, 0.12)), Paint(CYAN, emit=0.6)),
    )
    return m.enlarge(b.head, 1.15)


def executive() -> Model:
    m, suit, skin = Model(), Paint("#8E7CC8"), "#8A5A3C"
    b = mannequin(
        m,
        feet=((-0.12, 0.14, 6), (0.13, -0.12, -14)),
        hands=((-0.31, -0.02, 0.8), (0.19, 0.1, 1.42)),
        top=suit,
        legs=suit,
        glove=Paint(skin),
        boot=suit,
        lean=0,
        bulk=0.92,
        shoulders=0.225,
        hip=(0, 0, 0.85),
        creases=0.002,
    )
    hem, _ = skirt(0.2, 0.27, 0.125, 0.04, gap=0.25, depth=0.004)
    m.add(b.pelvis, hem, suit)
    m.add(
        b.torso,
        box((0, 0.09, 0.37), (0.05, 0.052, 0.12), 0.03, (0.3, 0)),
        WHITE,
        (lambda p: abs(p[0]) < 0.02, HAZARD),
    )
    face(m, b.head, skin)
    _eyes(m, b.head)
    _hair(m, b.head, "#D9DCE6")
    m.add(ORIGIN, box((0.17, 0.11, 1.5), (0.012, 0.035, 0.07)), Paint(CYAN, emit=0.7))
    m.add(
        ORIGIN.sub(-0.33, -0.02, 0.59, yaw=-20),
        box((0, 0, 0), (0.045, 0.2, 0.14), 0.02).ribbed(2, 0.07, 0.002),
        STEEL,
    )
    return m.enlarge(b.head, 1.15)


def technician() -> Model:
    m, overalls, skin = Model(), Paint("#3FA39A", grime=0.7), "#D9A07A"
    b = mannequin(
        m,
        feet=((-0.18, 0, 22), (0.18, 0.02, -22)),
        hands=((-0.37, 0.08, 0.8), (0.36, 0.2, 1.4)),
        top=Paint("#D8D2C0"),
        legs=overalls,
        forearm=Paint(skin),
        glove=Paint("#E5B52E"),
        boot=LEATHER,
        lean=1,
        bulk=1.05,
        hip=(0, 0, 0.8),
    )
    m.add(
        b.torso,
        ball((0, 0.01, 0.17), (0.18, 0.165, 0.2)).blend(ball((0, 0, 0.35), (0.17, 0.16, 0.19))),
        overalls,
        (lambda p: (p[2] > 0.35) & (abs(abs(p[0]) - 0.1) > 0.028), Paint("#D8D2C0")),
    )
    belt(m, b, LEATHER, (-70, 60, 130), 0.17)
    face(m, b.head, skin, (lambda p: (p[2] < -0.05) | (p[1] < -0.03), Paint("#6A4028")))
    _eyes(m, b.head)
    hat = Paint("#F2C838", gloss=0.7)
    m.add(b.head, ball((0, 0, 0.07), (0.135, 0.145, 0.125)) & box((0, 0, 0.27), (0.3, 0.3, 0.2)), hat)
    m.add(b.head, cyl((0, 0.025, 0.065), (0, 0.025, 0.082), 0.165), hat)
    m.add(b.head, cyl((0, 0.11, 0.13), (0, 0.155, 0.13), 0.03), Paint("#FFF6D0", emit=1))
    m.add(
        ORIGIN.sub(-0.39, 0.08, 0.63),
        box((0, 0, 0), (0.075, 0.19, 0.09), 0.02),
        Paint("#3B74C8", gloss=0.6),
        (lambda p: abs(p[2] - 0.03) < 0.008, BLACK),
    )
    return m.enlarge(b.head, 1.14)


def passer_by() -> Model:
    m, coat, skin, hand = Model(), Paint("#F08FB4", gloss=0.45), "#E6B592", vec(0.2, 0.22, 1.08)
    b = mannequin(
        m,
        feet=((-0.1, 0.1, 8), (0.12, -0.1, -14)),
        hands=((-0.27, 0.06, 0.8), hand),
        top=coat,
        legs=Paint("#38425C"),
        glove=Paint(skin),
        boot=WHITE,
        lean=1,
        bulk=0.86,
        shoulders=0.195,
        hip=(0, 0, 0.8),
    )
    hem, lining = skirt(0.16, 0.5, 0.14, 0.15, gap=0.15, folds=8, depth=0.02)
    m.add(b.pelvis, hem, coat, (lining, WHITE))
    m.add(b.torso, ring((0, 0.01, 0.53), 0.085, 0.035, 0.035, 0.03), WHITE)
    face(m, b.head, skin)
    _eyes(m, b.head)
    _hair(m, b.head, "#3A2E58", 0.06)
    m.add(b.head, limb((0, -0.13, 0.06), (0, -0.19, -0.2), 0.055, 0.025), Paint("#3A2E58", gloss=0.3))
    umbrella = Frame(hand).sub(pitch=24, roll=-8)
    m.add(umbrella, limb((0, 0, -0.08), (0, 0, 0.86), 0.014), Paint(CYAN, emit=1))
    m.add(
        umbrella,
        ball((0, 0, 0.55), (0.43, 0.43, 0.27)) & box((0, 0, 0.84), (0.5, 0.5, 0.2)),
        Paint("#A8E6F5", alpha=0.4),
        (lambda p: (np.cos(np.arctan2(p[0], p[1]) * 8) > 0.96) | (p[2] < 0.66), Paint("#E6FAFF", alpha=0.9)),
    )
    return m.enlarge(b.head, 1.15)
