"""Street furniture. Fronts face south (-y)."""

import numpy as np

from tools.art.lettering import lettering, sign, stripes
from tools.art.paints import AMBER, BLACK, BRASS, CONCRETE, DARK, GREEN, GUN, HAZARD, STEEL, WOOD
from tools.art.sculpt import ORIGIN, SIDES, Frame, Model, Paint, ball, box, cyl, limb, prism


def bags() -> Model:
    m = Model()
    for x, y, r, colour in (
        (-0.2, 0.08, 0.25, "#303648"),
        (0.2, 0.12, 0.22, "#35564E"),
        (0.03, -0.2, 0.2, "#3B4058"),
    ):
        m.add(
            ORIGIN.sub(x, y, r * 0.8, yaw=x * 400),
            ball((0, 0, 0), (r, r, r * 0.85))
            .blend(limb((0, 0, r * 0.6), (0.04, 0, r * 1.25), 0.02, 0.04), 0.08)
            .creased(0.01),
            Paint(colour, gloss=0.45),
        )
    return m


def dumpster() -> Model:
    m, green = Model(), Paint("#2F8468", grime=1.4, gloss=0.5)
    m.add(
        ORIGIN,
        box((0, 0, 0.48), (0.82, 0.44, 0.38), 0.03, (0.08, 0.1)) - box((0.4, 0, 0.9), (0.36, 0.38, 0.2)),
        green,
        (lettering("HCT", 0, 0.5, 0.26), Paint("#D8DCCF")),
    )
    m.add(ORIGIN, box((0, 0, 0.84), (0.89, 0.52, 0.04)) - box((0, 0, 0.9), (0.8, 0.42, 0.2)), green)
    m.add(
        ORIGIN.sub(-0.42, 0, 0.9, pitch=5),
        box((0, 0, 0), (0.42, 0.49, 0.03)).ribbed(0, 0.17, 0.012),
        Paint("#3A4158"),
    )
    m.add(
        ORIGIN.sub(0.43, 0.48, 0.88, pitch=-68),
        box((0, -0.34, 0), (0.42, 0.36, 0.025)).ribbed(0, 0.17, 0.012),
        Paint("#3A4158"),
    )
    for x in (-0.72, -0.46, 0.46, 0.72):
        m.add(ORIGIN, box((x, -0.47, 0.48), (0.035, 0.04, 0.33)), green)
    for x in (-0.65, 0.65):
        m.add(ORIGIN, cyl((x - 0.04, -0.36, 0.08), (x + 0.04, -0.36, 0.08), 0.08), BLACK)
    m.include(bags(), ORIGIN.sub(0.42, 0, 0.62))
    return m


def barrier() -> Model:
    m = Model()
    slab = prism(
        [(-0.3, 0), (-0.3, 0.13), (-0.15, 0.3), (-0.11, 0.72), (0.11, 0.72), (0.15, 0.3), (0.3, 0.13), (0.3, 0)],
        1,
        0.025,
    )
    for x in (-0.5, 0.5):
        slab -= box((x, 0, 0), (0.14, 0.5, 0.08))
    slab = slab - ball((0.93, -0.1, 0.76), 0.13) - ball((-0.3, -0.16, 0.75), 0.08)
    m.add(
        ORIGIN, slab, CONCRETE, (lambda p: (p[2] > 0.38) & (p[2] < 0.64), DARK), (stripes(0.4, 0.38, 0.64), HAZARD)
    )
    m.add(ORIGIN, cyl((-0.8, 0, 0.7), (-0.8, 0, 0.78), 0.07), BLACK)
    m.add(ORIGIN, limb((-0.8, 0, 0.8), (-0.8, 0, 0.85), 0.055), Paint(AMBER, emit=1))
    return m


def crates() -> Model:
    m = Model()
    for f, h, paint in (
        (ORIGIN.sub(-0.42, 0, 0.36, yaw=4), 0.36, WOOD),
        (ORIGIN.sub(0.38, -0.04, 0.3, yaw=-8), 0.3, Paint("#3F7FA0", gloss=0.5, grime=0.8)),
        (ORIGIN.sub(-0.38, 0.04, 0.92, yaw=-20), 0.2, Paint("#C7A070", grime=0.5)),
    ):
        if h < 0.25:
            m.add(f, box((0, 0, 0), (0.26, 0.22, h)), paint, (lambda p: abs(p[0]) < 0.04, Paint("#E8DFC2")))
            continue
        m.add(f, box((0, 0, 0), (h - 0.03,) * 3), paint, (lambda p: (p[0] + 2) % 0.15 < 0.022, Paint("#3A2C30")))
        cage = box((0, 0, 0), (h,) * 3)
        for half in np.eye(3) + h - 0.085:
            cage -= box((0, 0, 0), half)
        m.add(f, cage, paint)
        m.add(f.sub(0, -h + 0.02, 0, roll=45), box((0, 0, 0), (h * 1.15, 0.018, 0.04)), paint)
    return m


def lantern(m: Model, at: Frame) -> None:
    m.add(
        at,
        ball((0, 0, 0), (0.13, 0.13, 0.16)),
        Paint("#FF6A3A", emit=1),
        (lambda p: np.sin(np.arctan2(p[0], p[1]) * 10) > 0.7, Paint("#C8301E", emit=0.6)),
    )
    m.add(at, cyl((0, 0, -0.18), (0, 0, 0.19), 0.05), BRASS)


def stall() -> Model:
    m, red = Model(), Paint("#B83A32", grime=0.7)
    m.add(
        ORIGIN,
        box((0, 0, 0.38), (1.2, 0.55, 0.38)),
        red,
        (lambda p: (p[0] + 2) % 0.2 < 0.025, Paint("#4A1A22")),
        (box((0, -0.55, 0.42), (0.72, 0.1, 0.19)), DARK),
        (lettering("NOODLES", 0, 0.42, 0.2), Paint(AMBER, emit=0.9)),
    )
    m.add(ORIGIN, box((0, -0.05, 0.79), (1.3, 0.6, 0.035)), Paint("#B07C48", emit=0.05))
    m.add(ORIGIN, box((0, 0.55, 1.3), (1.2, 0.04, 0.55)), Paint("#C47A38", emit=0.3))
    for x in (-0.85, -0.3, 0.3):
        m.add(
            ORIGIN,
            cyl((x, -0.4, 0.82), (x, -0.4, 0.93), 0.06, 0.13),
            Paint("#E8ECF0"),
            (cyl((x, -0.4, 0.91), (x, -0.4, 1), 0.1), Paint("#E8A840")),
        )
    m.add(ORIGIN, cyl((0.85, -0.25, 0.82), (0.85, -0.25, 1.12), 0.2).ribbed(2, 0.1, 0.008), STEEL)
    for x in (-0.8, 0, 0.8):
        m.add(ORIGIN, cyl((x, -0.95, 0), (x, -0.95, 0.4), 0.04), STEEL)
        m.add(ORIGIN, cyl((x, -0.95, 0.38), (x, -0.95, 0.46), 0.16, r=0.03), red)
    for s in SIDES:
        m.add(ORIGIN, cyl((s * 1.2, -0.4, 0.8), (s * 1.2, -0.4, 1.95), 0.035), GUN)
        lantern(m, ORIGIN.sub(s * 1.36, -0.52, 1.6))
    m.add(
        ORIGIN.sub(0, 0.12, 2.06, pitch=12),
        box((0, 0, 0), (1.42, 0.6, 0.03)).ribbed(0, 0.355, 0.012),
        red,
        (lambda p: (p[0] + 1.42) % 0.71 < 0.355, Paint("#C4B699", grime=1.2)),
    )
    sign(m, ORIGIN.sub(0, -0.1, 2.42, pitch=-25), "麵", AMBER, (0.4, 0.38), 0.48)
    return m


def vending(colour: str) -> Model:
    m = Model()
    m.add(
        ORIGIN,
        box((0, 0, 0.8), (0.42, 0.3, 0.8), 0.04),
        Paint("#59628A", gloss=0.5, grime=0.8),
        (box((0, -0.3, 0.25), (0.28, 0.1, 0.08)), DARK),
    )
    m.add(ORIGIN, box((0, -0.3, 1.42), (0.34, 0.02, 0.09)), Paint(colour, emit=1))
    m.add(
        ORIGIN,
        box((-0.06, -0.3, 0.86), (0.27, 0.015, 0.38)),
        Paint("#CFEFFF", emit=0.45),
        *(
            (
                lambda p, k=k: (p[0] % 0.13 < 0.08) & (p[2] % 0.25 < 0.16) & (p[0] // 0.13 % 3 == k),
                Paint(c, emit=0.4),
            )
            for k, c in enumerate(("#D02F6E", "#1F7FC0", "#E08A1E"))
        ),
    )
    return m


def cone() -> Model:
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.02), (0.17, 0.17, 0.02)), DARK)
    m.add(
        ORIGIN,
        cyl((0, 0, 0.03), (0, 0, 0.5), 0.14, 0.03),
        Paint("#F2642A"),
        (lambda p: abs(p[2] - 0.3) < 0.06, Paint("#E8E8E8")),
    )
    return m


def gate() -> Model:
    m, green = Model(), Paint(GREEN, emit=1)
    for s in SIDES:
        m.add(
            ORIGIN,
            box((s * 1.85, 0, 0.75), (0.2, 0.24, 0.75), 0.04, (-0.05, -0.05)),
            CONCRETE,
            (lambda p: p[2] < 0.5, DARK),
            (stripes(0.3, 0, 0.5), HAZARD),
        )
        m.add(ORIGIN, box((s * 1.85, -0.22, 1.0), (0.05, 0.03, 0.36)), green)
        m.add(ORIGIN, cyl((s * 1.85, 0, 1.5), (s * 1.85, 0, 1.62), 0.1), green)
    return m


def planter() -> Model:
    """A concrete tub of bamboo: it hides a model without protecting it."""
    m, rng = Model(), np.random.default_rng(5)
    m.add(
        ORIGIN,
        cyl((0, 0, 0), (0, 0, 0.22), 0.72, 0.78, 0.03),
        CONCRETE,
        (cyl((0, 0, 0.18), (0, 0, 0.4), 0.66), DARK),
    )
    for k in range(26):
        at = ORIGIN.sub(yaw=k * 137.5).sub(0.56 * (k / 26) ** 0.5, 0, 0.2)
        top, leaf = rng.uniform(0.45, 0.95), Paint(("#2F8F62", "#47A86A", "#22705A")[k % 3], edge=0.8)
        m.add(at, limb((0, 0, 0), (0.06, 0, top), 0.018), Paint("#7C9A4A"))
        for yaw in rng.uniform(0, 360, 4):
            m.add(
                at.sub(0.06, 0, top, yaw=yaw, roll=rng.uniform(-35, 20)),
                ball((0.14, 0, 0), (0.17, 0.05, 0.016)),
                leaf,
            )
    return m
