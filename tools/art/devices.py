"""What a mission is about: targets to wreck or guard, consoles to hack and packages to carry."""

import itertools

from tools.art.lettering import monitor, stripes
from tools.art.paints import (
    AMBER,
    BLACK,
    CYAN,
    DARK,
    GLASS,
    GREEN,
    GUN,
    HAZARD,
    PANEL,
    RED,
    RED_LAMP,
    SHELL,
    SLATE,
    STEEL,
)
from tools.art.sculpt import ORIGIN, SIDES, Field, Model, Paint, ball, box, cyl, limb, prism, ring


def _chevron(y: float) -> Field:
    return lambda p: (p[2] > 1.4) & (abs(p[0]) < 0.52) & (abs(p[1] - y + abs(p[0]) * 0.7) < 0.11)


def van() -> Model:
    """An armoured van, facing east."""
    m, armour = Model(), Paint("#465274", gloss=0.6, grime=0.4)
    red, white = Paint("#D8452E", gloss=0.4), Paint("#DDE2EA")
    m.add(
        ORIGIN,
        box((0, -0.65, 0.88), (0.86, 1.3, 0.56), 0.09, (-0.08, 0)),
        armour,
        (lambda p: abs(p[2] - 0.72) < 0.1, red),
        (lambda p: abs(p[2] - 0.88) < 0.025, white),
        (lambda p: (p[1] < -1.9) & (abs(p[0]) < 0.02), DARK),
        (_chevron(-0.6), red),
        (_chevron(-0.95), white),
        (_chevron(-1.3), red),
    )
    m.add(
        ORIGIN,
        prism([(0.6, 0.3), (0.6, 1.34), (1.1, 1.32), (1.45, 0.9), (1.92, 0.8), (1.95, 0.3)], 0.8, 0.06),
        armour,
        (lambda p: abs(p[2] - 0.72) < 0.06, red),
        (lambda p: (abs(p[2] - 1.11) < 0.14) & (p[1] > 0.75) & (abs(abs(p[0]) - 0.36) < 0.32), GLASS),
        (lambda p: (abs(p[2] - 1.11) < 0.12) & (abs(p[1] - 0.92) < 0.18), GLASS),
    )
    m.add(ORIGIN, box((0, 0, 0.34), (0.8, 1.95, 0.1)), DARK)
    m.add(ORIGIN, box((0, 1.95, 0.58), (0.4, 0.03, 0.15)).ribbed(0, 0.11, 0.012), GUN)
    m.add(ORIGIN, cyl((0, 0.2, 1.42), (0, 0.2, 1.5), 0.3, 0.26), GUN)
    for s in SIDES:
        m.add(ORIGIN, box((0, s * 1.96, 0.32), (0.88, 0.06, 0.09)), DARK, (stripes(0.3), HAZARD))
        m.add(ORIGIN, box((s * 0.6, 1.92, 0.62), (0.13, 0.04, 0.06), 0.03), Paint("#E8F8FF", emit=1))
        m.add(ORIGIN, box((s * 0.68, -1.95, 1.08), (0.05, 0.03, 0.14)), RED_LAMP)
        m.add(ORIGIN, box((s * 0.33, 0.88, 1.38), (0.26, 0.07, 0.045), 0.03), Paint(AMBER, emit=1))
        m.add(ORIGIN, limb((s * 0.66, -1.75, 1.47), (s * 0.66, 0.45, 1.47), 0.03), STEEL)
        for y in (-1.35, -0.58, 1.25):
            hub = ball((s * 0.96, y, 0.34), 0.17)
            m.add(ORIGIN, cyl((s * 0.6, y, 0.34), (s * 0.95, y, 0.34), 0.34, r=0.06), BLACK, (hub, STEEL))
    return m.turned(-90)


def generator() -> Model:
    m, body = Model(), Paint("#C8922A", gloss=0.6, grime=1.1)
    m.add(ORIGIN, box((0, 0, 0.07), (1.1, 0.65, 0.07)), DARK, (stripes(0.3), HAZARD))
    m.add(ORIGIN, cyl((-0.5, 0, 0.6), (0.7, 0, 0.6), 0.36), Paint("#FF8A2E", emit=1))
    for x in (-0.2, 0.08, 0.36):
        m.add(ORIGIN.sub(x, 0, 0.6, roll=90), ring((0, 0, 0), 0.4, 0.06, 0.07, 0.02), GUN)
    m.add(ORIGIN, box((0.8, 0, 0.58), (0.22, 0.52, 0.46), 0.08), body)
    m.add(
        ORIGIN,
        box((-0.7, 0, 0.62), (0.32, 0.55, 0.5), 0.06),
        body,
        (lambda p: (p[2] > 1.1) & (p[0] % 0.12 < 0.05) & (abs(p[1]) < 0.4), DARK),
    )
    monitor(m, ORIGIN.sub(-0.7, -0.58, 0.75), 0.2, 0.15, "#16946A")
    for y in (-0.22, 0.22):
        m.add(ORIGIN, cyl((0.8, y, 1), (0.8, y, 1.4), 0.08).ribbed(2, 0.1, 0.015), STEEL)
    return m


def server_core() -> Model:
    m, light = Model(), Paint(CYAN, emit=1)
    m.add(
        ORIGIN, cyl((0, 0, 0), (0, 0, 0.2), 0.95, 0.88, 0.03), SLATE, (ring((0, 0, 0.2), 0.76, 0.025, 0.03), light)
    )
    m.add(ORIGIN, cyl((0, 0, 0.2), (0, 0, 1.7), 0.38), light)
    for z in (0.35, 0.7, 1.05, 1.4):
        m.add(ORIGIN, ring((0, 0, z), 0.42, 0.06, 0.075, 0.02), BLACK)
    for s, t in itertools.product(SIDES, SIDES):
        fin = ORIGIN.sub(yaw=s * 90 + t * 38)
        m.add(fin, prism([(0.5, 0.2), (0.86, 0.2), (0.78, 1.1), (0.55, 1.72), (0.45, 1.72)], 0.09, 0.02), PANEL)
    m.add(
        ORIGIN,
        cyl((0, 0, 1.66), (0, 0, 1.82), 0.56, 0.46, 0.03),
        SLATE,
        (ring((0, 0, 1.82), 0.3, 0.03, 0.03), light),
    )
    m.add(ORIGIN, ball((0, 0, 1.82), 0.14), light)
    return m


def console(colour: str) -> Model:
    m = Model()
    m.add(
        ORIGIN,
        prism(
            [(-0.25, 0), (-0.25, 0.42), (-0.42, 0.52), (-0.4, 0.6), (0.2, 0.74), (0.4, 0.74), (0.4, 0)], 0.8, 0.03
        ),
        PANEL,
    )
    m.add(
        ORIGIN.sub(0, -0.14, 0.67, pitch=13),
        box((0, 0, 0), (0.68, 0.18, 0.015)),
        DARK,
        (lambda p: (p[0] % 0.11 < 0.07) & (p[1] % 0.11 < 0.07) & (abs(p[0]) < 0.62), Paint(colour, emit=0.7)),
    )
    for x in (-0.54, 0, 0.54):
        monitor(m, ORIGIN.sub(x, 0.28 - abs(x) * 0.18, 1.02, yaw=-x * 40, pitch=-14), 0.23, 0.22, colour)
    m.add(ORIGIN, box((0, -0.26, 0.2), (0.6, 0.015, 0.02)), Paint(colour, emit=1))
    return m


def sled() -> Model:
    """A reactor on a hover pallet."""
    m, core = Model(), Paint("#FFE07A", emit=1)
    m.add(
        ORIGIN, box((0, 0, 0.16), (0.62, 0.36, 0.06), 0.04), HAZARD, (lambda p: (p[0] + p[1]) % 0.24 < 0.12, BLACK)
    )
    m.add(ORIGIN, box((0, 0, 0.2), (0.53, 0.28, 0.04)), GUN)
    m.add(ORIGIN, cyl((-0.3, 0, 0.46), (0.3, 0, 0.46), 0.16), core)
    for s in SIDES:
        m.add(ORIGIN, cyl((s * 0.26, 0, 0.46), (s * 0.46, 0, 0.46), 0.24, 0.19, 0.03), STEEL)
        m.add(ORIGIN.sub(s * 0.09, 0, 0.46, roll=90), ring((0, 0, 0), 0.18, 0.025, 0.025), DARK)
        m.add(ORIGIN, box((s * 0.36, -0.35, 0.08), (0.14, 0.03, 0.025)), Paint(CYAN, emit=1))
    return m


def cube() -> Model:
    m, at = Model(), ORIGIN.sub(0, 0, 0.27, yaw=28)
    m.add(at, box((0, 0, -0.24), (0.26, 0.26, 0.03)), GUN)
    m.add(at.sub(yaw=30, pitch=40, roll=35), box((0, 0, 0), (0.085, 0.085, 0.085)), Paint("#FFE07A", emit=1))
    m.add(
        at,
        box((0, 0, 0), (0.22, 0.22, 0.22)),
        Paint("#8FE6FF", emit=0.3, alpha=0.3),
        (lambda p: (abs(p) > 0.19).sum(0) > 1, Paint("#E6FAFF", emit=0.7, alpha=0.9)),
    )
    return m


def beacon() -> Model:
    """A landing beacon: a caged lamp between its batteries."""
    m, lamp = Model(), Paint(GREEN, emit=1)
    m.add(ORIGIN, box((0, 0, 0.07), (1.1, 0.65, 0.07)), DARK, (stripes(0.3), HAZARD))
    m.add(ORIGIN, cyl((0, 0, 0.1), (0, 0, 0.75), 0.42, 0.24), SHELL, (lambda p: abs(p[2] - 0.45) < 0.1, HAZARD))
    m.add(ORIGIN, cyl((0, 0, 0.8), (0, 0, 1.4), 0.26).ribbed(2, 0.12, 0.012), lamp)
    m.add(ORIGIN, cyl((0, 0, 0.72), (0, 0, 0.82), 0.38), GUN)
    m.add(ORIGIN, ring((0, 0, 1.42), 0.32, 0.04, 0.03), GUN)
    for yaw in range(30, 360, 60):
        m.add(ORIGIN.sub(yaw=yaw), limb((0.33, 0, 0.8), (0.33, 0, 1.42), 0.022), GUN)
    for s in SIDES:
        m.add(ORIGIN, box((s * 0.76, 0, 0.34), (0.24, 0.46, 0.22), 0.04).ribbed(1, 0.15, 0.008), PANEL)
        m.add(ORIGIN, limb((s * 0.7, 0, 0.58), (s * 0.25, 0, 0.62), 0.04), BLACK)
    monitor(m, ORIGIN.sub(-0.76, -0.5, 0.36), 0.16, 0.11, "#16946A")
    m.add(ORIGIN, limb((0.85, 0.3, 0.5), (0.85, 0.3, 1.5), 0.02), STEEL)
    return m


def junction_box() -> Model:
    """A street cabinet with its door ajar, under one of the cameras that it serves."""
    m, steel = Model(), Paint("#5E8478", gloss=0.3, grime=1.2)
    m.add(ORIGIN, box((0, 0, 0.06), (0.425, 0.375, 0.06)), DARK, (stripes(0.25), HAZARD))
    m.add(ORIGIN, box((0, 0.02, 0.6), (0.36, 0.24, 0.5), 0.03) - box((0, -0.25, 0.6), (0.29, 0.1, 0.42)), steel)
    m.add(ORIGIN, box((0, -0.14, 0.6), (0.29, 0.02, 0.42)), DARK)
    for x, colour in zip((-0.2, -0.07, 0.07, 0.2), (CYAN, AMBER, GREEN, CYAN), strict=True):
        m.add(ORIGIN, box((x, -0.19, 0.76), (0.035, 0.02, 0.06)), Paint(colour, emit=1))
        m.add(ORIGIN, limb((x, -0.2, 0.66), (-x * 0.7, -0.24, 0.22), 0.022), Paint(colour))
    m.add(ORIGIN.sub(0.35, -0.22, 0.6, yaw=-50), box((0.14, 0, 0), (0.14, 0.018, 0.44)), steel)
    m.add(ORIGIN, limb((-0.24, 0.16, 1), (-0.24, 0.16, 1.5), 0.035), GUN)
    camera = ORIGIN.sub(-0.2, 0.1, 1.55, yaw=50, pitch=16)
    m.add(camera, box((0, -0.06, 0), (0.08, 0.2, 0.07), 0.02), SHELL)
    m.add(camera, ball((0, -0.26, 0), 0.05), RED_LAMP)
    return m


def pump() -> Model:
    m, iron = Model(), Paint("#3C7CA8", gloss=0.5, grime=1.3)
    m.add(ORIGIN, box((0, 0, 0.06), (0.8, 0.4, 0.06)), DARK, (stripes(0.3), HAZARD))
    m.add(ORIGIN, cyl((-0.2, 0, 0.42), (0.3, 0, 0.42), 0.26).ribbed(0, 0.1, 0.014), GUN)
    m.add(ORIGIN, cyl((-0.65, 0, 0.46), (-0.25, 0, 0.46), 0.37, r=0.12), iron)
    m.add(ORIGIN, limb((-0.45, 0.05, 0.6), (-0.45, 0.05, 1.05), 0.14), iron)
    m.add(ORIGIN, ring((-0.45, 0.05, 1.25), 0.24, 0.03, 0.03, 0.025), RED)
    for yaw in (0, 60, 120):
        m.add(ORIGIN.sub(-0.45, 0.05, 1.23, yaw=yaw), limb((-0.24, 0, 0), (0.24, 0, 0), 0.02), RED)
    m.add(ORIGIN, box((0.53, 0.05, 0.55), (0.24, 0.24, 0.45), 0.03), PANEL)
    monitor(m, ORIGIN.sub(0.53, -0.25, 0.8, pitch=-10), 0.2, 0.16, "#C07818")
    return m


def cable_head() -> Model:
    """Where an undersea line comes out of the ground and is wound on a drum."""
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.06), (0.8, 0.4, 0.06)), DARK, (stripes(0.3), HAZARD))
    m.add(ORIGIN, cyl((-0.65, 0, 0.56), (0.1, 0, 0.56), 0.31).ribbed(0, 0.12, 0.025), BLACK)
    for x in (-0.7, 0.12):
        m.add(ORIGIN, cyl((x - 0.035, 0, 0.54), (x + 0.035, 0, 0.54), 0.42), HAZARD)
    for x in (-0.45, -0.21):
        m.add(ORIGIN.sub(x, 0, 0.56, roll=90), ring((0, 0, 0), 0.33, 0.02, 0.022), Paint(CYAN, emit=1))
    m.add(ORIGIN, limb((-0.09, -0.3, 0.6), (-0.05, -0.36, 0.08), 0.06), BLACK)
    m.add(ORIGIN, box((0.5, 0.05, 0.62), (0.27, 0.24, 0.52), 0.03), SHELL)
    monitor(m, ORIGIN.sub(0.5, -0.25, 0.86, pitch=-10), 0.22, 0.2)
    return m


def dead_drop() -> Model:
    """A bank of parcel lockers, of which one is lit."""
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.06), (0.425, 0.375, 0.06)), DARK)
    m.add(ORIGIN, box((0, 0.02, 0.7), (0.4, 0.3, 0.6), 0.03), Paint("#A83C48", gloss=0.5, grime=1.1))
    m.add(ORIGIN, prism([(-0.37, 1.3), (0.02, 1.48), (0.4, 1.3)], 0.45).ribbed(0, 0.12, 0.01), SLATE)
    for x, z in itertools.product((-0.19, 0.19), (0.32, 0.68, 1.04)):
        door = Paint(AMBER, emit=1) if (x, z) == (0.19, 0.68) else PANEL
        m.add(ORIGIN, box((x, -0.29, z), (0.16, 0.02, 0.15)), door, (ball((x + 0.09, -0.31, z), 0.035), DARK))
    return m
