"""H-SEC's specialist drones: one on four legs, one under a dish, and one that is all eye."""

from itertools import pairwise

import numpy as np

from tools.art.drones import SLATE, on_stand, rotor
from tools.art.paints import BLACK, EMBER, GUN, IVORY, RED, RED_LAMP, STEEL, VIOLET, WHITE
from tools.art.sculpt import ORIGIN, SIDES, Model, Paint, ball, box, cyl, limb, prism, ring


def hound(folded: bool = False) -> Model:
    """Crouched to spring or, if `folded`, with its legs drawn up for carrying."""
    m, body = Model(), ORIGIN.sub(0, -0.02, 0.56, pitch=-7)
    m.add(body, box((0, 0.14, 0), (0.14, 0.2, 0.14), 0.08), IVORY, (lambda p: abs(p[1] - 0.1) < 0.05, RED))
    m.add(body, cyl((0, -0.28, 0.02), (0, 0, 0), 0.075, 0.1).ribbed(1, 0.06, 0.008), GUN)
    m.add(body, box((0, -0.32, 0.02), (0.11, 0.11, 0.1), 0.06), IVORY, (lambda p: abs(p[0]) < 0.035, RED))
    for y in (0.2, 0.06, -0.08):
        m.add(body, prism([(y + 0.07, 0.08), (y - 0.07, 0.27), (y - 0.06, 0.06)], 0.016), RED)
    for a, b in pairwise([(0.0, -0.4, 0.06), (0, -0.58, 0.16), (0, -0.66, 0.38)]):
        m.add(body, limb(a, b, 0.024, 0.018), GUN)
    m.add(body, ball((0, -0.66, 0.38), 0.032), RED_LAMP)
    m.add(body, limb((0, 0.3, 0.02), (0, 0.44, 0.07), 0.075), BLACK)
    head = body.sub(0, 0.48, 0.09, pitch=6)
    m.add(head, prism([(-0.08, -0.04), (-0.07, 0.1), (0.08, 0.09), (0.3, 0.02), (0.3, -0.03)], 0.08, 0.025), IVORY)
    m.add(head, box((0, 0.08, 0.05), (0.087, 0.045, 0.018)), RED_LAMP)
    m.add(head, prism([(-0.04, -0.04), (0.24, -0.16), (0.22, -0.2), (-0.06, -0.11)], 0.055), GUN)
    for s in SIDES:
        m.add(head, prism([(0.02, 0.08), (-0.13, 0.25), (-0.08, 0.06)], 0.014, x=s * 0.065), RED)
        for y in (0.16, 0.26):
            m.add(head, limb((s * 0.05, y, -0.03), (s * 0.05, y, -0.1), 0.018, 0.004), STEEL)
        fore = [(0.15, 0.2, 0.52), (0.24, 0.08, 0.28), (0.22, 0.3 + s * 0.05, 0.05)]
        hind = [(0.13, -0.34, 0.6), (0.21, -0.16, 0.38), (0.22, -0.42, 0.24), (0.22, -0.33, 0.05)]
        for leg in (fore, hind):
            points = [(s * x, y, 0.6 - (0.6 - z) * (0.5 if folded else 1)) for x, y, z in leg]
            m.add(ORIGIN, ball(points[0], (0.06, 0.1, 0.1)), RED)
            for k, (a, b) in enumerate(pairwise(points)):
                m.add(ORIGIN, limb(a, b, 0.036 if k else 0.062, 0.03 if k else 0.04), GUN if k else IVORY)
            m.add(ORIGIN.sub(*points[-1]), box((0, 0.03, -0.01), (0.045, 0.07, 0.035), 0.02), BLACK)
    return m


def jammer() -> Model:
    (m, hull), lamp = on_stand(0), Paint(VIOLET, emit=1)
    m.add(hull, cyl((0, 0, -0.16), (0, 0, 0.1), 0.14, 0.23, 0.04), SLATE, (lambda p: p[2] > 0.03, RED))
    m.add(hull, ring((0, 0, -0.05), 0.19, 0.016, 0.02), lamp)
    m.add(hull, ball((0, 0.21, 0.04), 0.05), RED_LAMP)
    m.add(hull, limb((0, 0, 0.1), (0, -0.05, 0.46), 0.05), GUN)
    dish = hull.sub(0, -0.05, 0.48, pitch=-38)
    m.add(
        dish,
        (ball((0, 0, 0.7), 0.72) - ball((0, 0, 0.7), 0.685)) & cyl((0, 0, -0.05), (0, 0, 0.2), 0.48),
        WHITE,
        (lambda p: np.sin(np.arctan2(p[0], p[1]) * 8) > 0.97, GUN),
        (lambda p: np.hypot(p[0], p[1]) > 0.41, RED),
    )
    m.add(dish, cyl((0, 0, 0), (0, 0, 0.42), 0.04, 0.016), GUN)
    m.add(dish, ball((0, 0, 0.44), 0.06), lamp)
    m.add(dish, ring((0, 0, 0.32), 0.16, 0.01, 0.008), Paint(VIOLET, emit=1, alpha=0.7))
    for yaw in (45, 135, 225, 315):
        aerial = hull.sub(yaw=yaw).sub(0, 0.18, -0.02, pitch=-32)
        m.add(aerial, limb((0, 0, 0), (0, 0.62, 0), 0.022, 0.014), STEEL)
        m.add(aerial, ball((0, 0.63, 0), 0.03), lamp)
        for y, half in ((0.26, 0.14), (0.38, 0.11), (0.5, 0.08)):
            m.add(aerial, limb((-half, y, 0), (half, y, 0), 0.014), STEEL)
    return m


def spotter() -> Model:
    m, stand = on_stand(0)
    eye = stand.sub(0, 0, 0.36, pitch=-14)
    m.add(stand, cyl((0, 0, -0.06), (0, 0, 0.15), 0.02), m[0].paint)
    m.add(eye, ball((0, 0, 0), 0.27), WHITE, (lambda p: abs(p[1] + 0.02) < 0.05, RED))
    m.add(eye, cyl((0, 0.14, 0), (0, 0.31, 0), 0.19, 0.2) - cyl((0, 0.27, 0), (0, 0.4, 0), 0.165), BLACK)
    m.add(
        eye,
        ball((0, 0.25, 0), (0.16, 0.09, 0.16)),
        EMBER,
        (lambda p: np.hypot(p[0], p[2]) > 0.11, RED_LAMP),
        (lambda p: np.hypot(p[0], p[2]) < 0.055, Paint("#140C1C", gloss=1)),
    )
    m.add(eye, cyl((0, 0.32, 0), (0, 0.74, 0), 0.14, 0.3), Paint("#FFD88A", emit=0.9, alpha=0.26))
    for roll in (0, 120, 240):
        m.add(eye.sub(roll=roll), prism([(-0.1, 0.22), (-0.42, 0.36), (-0.46, 0.28), (-0.24, 0.05)], 0.016), RED)
    m.add(eye, cyl((0, 0, 0.25), (0, 0, 0.42), 0.025), GUN)
    rotor(m, eye.sub(0, 0, 0.44, pitch=10), 0.13, 0.026, WHITE, 30)
    return m
