"""The patrons' heads and shoulders. They are lit from behind, so each is sculpted for its outline."""

from itertools import pairwise

import numpy as np

from tools.art.sculpt import ORIGIN, SIDES, Frame, Model, Paint, Shape, ball, box, cyl, limb, prism, ring, unit

# The portrait is in one colour, so a paint is only a shade.
SKIN = Paint("#303030")
DARK = Paint("#383838")
CLOTH = Paint("#707070")
PALE = Paint("#FFFFFF")
GLINT = Paint("#FFFFFF", emit=0.55)
LIT = Paint("#FFFFFF", emit=1)


def _bust(head: Frame, broad: float, slope: float, jaw: float = 1, nose: float = 1) -> Model:
    m = Model()
    chest = ball((0, 0, 1.04), (broad * 0.85, 0.135, 0.26))
    for s in SIDES:
        shoulder = (s * broad, -0.01, 1.27 - slope)
        chest = chest.blend(limb((0, -0.025, 1.3), shoulder, 0.045, 0.05), 0.05)
        chest = chest.blend(limb(shoulder, (s * (broad + 0.04), 0, 0.9), 0.05, 0.07), 0.02)
    m.add(ORIGIN, chest, CLOTH)
    m.add(ORIGIN, limb((0, -0.015, 1.28), head(0, -0.015, -0.04), 0.05 * jaw, 0.043 * jaw), SKIN)
    face = ball((0, -0.005, 0.03), (0.088, 0.11, 0.1)).blend(
        ball((0, 0.03, -0.035), (0.07 * jaw, 0.07, 0.075)), 0.03
    )
    for feature, softness in (
        (ball((0, 0.078, -0.103), (0.026 * jaw, 0.024, 0.022)), 0.035),
        (limb((0, 0.094, 0.015), (0, 0.1 + 0.021 * nose, -0.03), 0.008, 0.01), 0.014),
        (ball((0, 0.1, -0.03), (0.017, 0.02, 0.014)), 0.01),
        (ball((0, 0.1, -0.062), (0.022, 0.011, 0.006)), 0.008),
        (ball((0, 0.098, -0.075), (0.019, 0.011, 0.006)), 0.006),
    ):
        face = face.blend(feature, softness)
    m.add(head, face, SKIN)
    return m


def _collar(low: float, high: float, neck: float, flare: float, gap: float) -> Shape:
    outer = cyl((0, -0.01, low), (0, -0.02, high), neck, flare, 0.002)
    inner = cyl((0, -0.01, low - 0.005), (0, -0.02, high + 0.005), neck - 0.01, flare - 0.008, 0.002)
    return outer - inner - box((0, 0.15, high), (gap, 0.15, 0.2), 0.002, (0.3, 0))


def _spectacles(m: Model, head: Frame, radius: float, z: float) -> None:
    m.add(head, limb((-0.02, 0.117, z + 0.004), (0.02, 0.117, z + 0.004), 0.002), GLINT)
    for s in SIDES:
        lens = head.sub(s * 0.042, 0.113, z, yaw=-s * 8, pitch=90)
        m.add(
            lens,
            cyl((0, 0, -0.002), (0, 0, 0.002), radius, r=0.001),
            LIT,
            (lambda p: abs(p[0] - p[1] - 0.012) < 0.004, GLINT),
        )
        m.add(head, limb((s * 0.07, 0.107, z), (s * 0.092, 0.02, z + 0.004), 0.002), GLINT)


def okada() -> Model:
    """A sharp bob, square shoulders, and a display across the eyes."""
    head = ORIGIN.sub(0, 0.01, 1.52, yaw=26, pitch=3)
    m = _bust(head, 0.205, 0.015, 0.92, 0.8)
    bob = ball((0, -0.012, 0.04), (0.108, 0.128, 0.112)).blend(
        cyl((0, -0.012, -0.15), (0, -0.012, 0.02), 0.118, 0.108), 0.015
    )
    cut = bob - box((0, 0.14, -0.16), (0.078, 0.14, 0.204), 0.006) - ball((0, 0, -0.12), (0.075, 0.09, 0.1))
    m.add(head, cut & Shape(lambda p: (-0.1 - p[1] * 0.42 - p[2]) * 0.9, bob.lo, bob.hi), DARK)
    m.add(head, ring((0, 0.022, 0.017), 0.094, 0.003, 0.009, 0.002) & box((0, 0.12, 0), (0.2, 0.075, 0.1)), LIT)
    m.add(head, limb((-0.112, 0.03, -0.02), (-0.045, 0.115, -0.072), 0.0025), GLINT)
    m.add(head, ball((-0.043, 0.117, -0.073), 0.006), LIT)
    m.add(ORIGIN, _collar(1.3, 1.385, 0.066, 0.062, 0.004), PALE)
    for s in SIDES:
        m.add(ORIGIN, limb((s * 0.07, 0.085, 1.29), (s * 0.008, 0.145, 1.08), 0.006, 0.003), PALE)
    m.add(ORIGIN, box((-0.1, 0.097, 1.19), (0.016, 0.01, 0.005), 0.002), LIT)
    return m.turned(198)


def auntie() -> Model:
    """Holds out the soup."""
    head = ORIGIN.sub(0, 0.04, 1.46, yaw=14, pitch=-2, roll=5)
    m = _bust(head, 0.19, 0.08, 1.06, 0.8)
    hair = ball((0, -0.02, 0.045), (0.108, 0.122, 0.1)) - ball((0, 0.1, -0.02), (0.1, 0.1, 0.095))
    m.add(head, hair.ribbed(0, 0.016, 0.0006), CLOTH)
    m.add(head, ball((0, -0.06, 0.155), (0.062, 0.06, 0.052)).ribbed(2, 0.016, 0.0008), CLOTH)
    for s in SIDES:
        m.add(head, limb((s * 0.13, -0.05, 0.245), (-s * 0.1, -0.06, 0.135), 0.005, 0.002), DARK)
        m.add(head, ball((s * 0.13, -0.05, 0.245), 0.009), LIT)
        m.add(head.sub(s * 0.092, 0.015, -0.07, pitch=90), ring((0, 0, 0), 0.018, 0.0025, 0.0025, 0.002), GLINT)
    _spectacles(m, head, 0.021, 0.002)
    m.add(ORIGIN, _collar(1.29, 1.355, 0.078, 0.068, 0.002), CLOTH, (lambda p: p[2] > 1.348, GLINT))
    bowl = ORIGIN.sub(-0.05, 0.26, 1.185, pitch=-8)
    m.add(
        bowl,
        ball((0, 0, 0), (0.105, 0.105, 0.08)) & box((0, 0, -0.1), (0.2, 0.2, 0.1), 0.002),
        PALE,
        (lambda p: (abs(p[2] + 0.02) < 0.005) & (np.sin(np.arctan2(p[0], p[1]) * 22) > 0), GLINT),
    )
    m.add(bowl, cyl((0, 0, -0.004), (0, 0, 0.002), 0.094, r=0.001), LIT)
    m.add(bowl, limb((0, 0, -0.085), (0.03, -0.06, -0.2), 0.03, 0.04), SKIN)
    for y in (0, 0.025):
        m.add(bowl, limb((0, y, 0), (-0.16, y * 2, 0.06 + y), 0.003), DARK)
    return m.turned(198)


def verge() -> Model:
    """Talks to the water, in profile, with his collar turned up and a pipe."""
    head = ORIGIN.sub(0, 0.01, 1.5, yaw=44, pitch=2)
    m = _bust(head, 0.24, 0.04, 1.14, 1.15)
    m.add(head, cyl((0, -0.005, 0.058), (0, -0.005, 0.08), 0.108), DARK)
    m.add(head.sub(0.012, -0.012, 0.108, pitch=13, roll=14), ball((0, 0, 0), (0.132, 0.145, 0.048)), CLOTH)
    m.add(head, ball((-0.085, 0.085, 0.125), (0.012, 0.012, 0.017)), LIT)
    for s in SIDES:
        m.add(head, limb((s * 0.004, 0.114, -0.052), (s * 0.04, 0.095, -0.07), 0.011, 0.006), PALE)
        m.add(head, limb((s * 0.02, 0.102, 0.03), (s * 0.055, 0.085, 0.03), 0.007), PALE)
        m.add(head, ball((s * 0.088, -0.005, -0.005), (0.01, 0.017, 0.028)), SKIN)
        strap = ORIGIN.sub(s * 0.19, -0.01, 1.305, roll=s * 16)
        m.add(strap, box((0, 0, 0), (0.06, 0.03, 0.008), 0.004), CLOTH)
        for x in (-0.03, 0, 0.03):
            m.add(strap, ball((x, 0.015, 0.01), 0.007), LIT)
    for a, b in pairwise([(-0.015, 0.1, -0.07), (-0.02, 0.14, -0.085), (-0.025, 0.185, -0.118)]):
        m.add(head, limb(a, b, 0.005), DARK)
    m.add(head, cyl((-0.025, 0.195, -0.13), (-0.025, 0.2, -0.08), 0.017, 0.02), DARK)
    m.add(head, ball((-0.025, 0.2, -0.079), (0.015, 0.015, 0.006)), LIT)
    m.add(ORIGIN, _collar(1.27, 1.395, 0.1, 0.105, 0.035), CLOTH)
    for k in range(6):
        m.add(
            ORIGIN,
            box((-0.07 - k % 3 * 0.026, 0.122 - k % 3 * 0.01, 1.15 - k // 3 * 0.017), (0.01, 0.01, 0.005), 0.002),
            GLINT,
        )
    return m.turned(214)


def pell() -> Model:
    """Hunched in a scarf and looking over her shoulder, with the light on her glasses."""
    head = ORIGIN.sub(0, 0.035, 1.47, yaw=-58, pitch=-5, roll=-4)
    m, rng = _bust(head, 0.19, 0.03, 0.94), np.random.default_rng(3)
    hair = ball((0, -0.03, 0.04), (0.125, 0.125, 0.12)) - ball((0, 0.1, -0.03), (0.088, 0.11, 0.11))
    m.add(head, hair, DARK)
    for way in map(unit, rng.normal(size=(260, 3))):
        if way[2] > -0.6 and way[1] < 0.15 + 0.6 * max(way[2], 0):
            at = way * rng.uniform(0.115, 0.15) + (0, -0.025, 0.035)
            curl = head.sub(*at, *rng.uniform(0, 360, 3))
            m.add(curl, ring((0, 0, 0), rng.uniform(0.012, 0.024), 0.0035, 0.0035, 0.003), DARK)
    _spectacles(m, head, 0.031, 0.012)
    for k, pitch in enumerate((-16, -4)):
        scarf = ORIGIN.sub(0, 0.01, 1.305 + 0.03 * k, pitch=pitch, roll=12 * k - 6)
        m.add(scarf, ring((0, 0, 0), 0.085 - 0.018 * k, 0.022, 0.024, 0.02).ribbed(2, 0.014, 0.0008), CLOTH)
    m.add(ORIGIN, prism([(0.1, 1.29), (0.125, 1.29), (0.16, 1.05), (0.135, 1.05)], 0.03, x=-0.03), CLOTH)
    m.add(ORIGIN.sub(0.08, 0.125, 1.13, roll=10), box((0, 0, 0), (0.018, 0.006, 0.026), 0.003), GLINT)
    return m.turned(218)
