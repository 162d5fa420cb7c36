"""The walls, glass, pillar and lift of the corporate interior, and rubble. Fronts face south (-y)."""

import numpy as np

from tools.art.lettering import lettering, monitor, sign
from tools.art.paints import AMBER, CYAN, DARK, GREEN, PANEL, SHELL, SLATE, STEEL
from tools.art.sculpt import ORIGIN, SIDES, Model, Paint, ball, box, limb, prism

POST = 0.25
"""Half the width of the post at each end of a wall. Posts that coincide hide the joint."""


def _post(m: Model, x: float, height: float) -> None:
    at = ORIGIN.sub(x)
    m.add(at, box((0, 0, height / 2), (POST, POST, height / 2), 0.03), SLATE, (lambda p: p[2] < 0.12, DARK))
    m.add(at, box((0, 0, height), (0.15, 0.15, 0.02)), PANEL)


def wall(length: float) -> Model:
    m, half = Model(), length / 2
    m.add(
        ORIGIN,
        box((0, 0, 0.53), (half, 0.2, 0.53), 0.02),
        SHELL,
        (lambda p: (p[0] + half + 0.012) % 1 < 0.024, SLATE),
        (lambda p: p[2] < 0.36, PANEL),
        (lambda p: p[2] < 0.12, DARK),
        (lambda p: abs(p[2] - 0.39) < 0.025, Paint("#22B4D8", emit=0.7)),
        (lambda p: p[2] > 1, Paint("#8591B0", gloss=0.3)),
        (lambda p: (p[2] > 1) & (abs(p[1]) < 0.12), Paint("#232842", edge=0)),
    )
    for s in SIDES:
        _post(m, s * half, 1.14)
    return m


def feature_wall(text: str, colour: str) -> Model:
    """Four inches of wall that carry a lit sign."""
    m = wall(4)
    sign(m, ORIGIN.sub(0, -0.3, 0.72, pitch=-10), text, colour, (1.5, 0.36), min(0.36, 2.3 / len(text)))
    return m


def screen_wall() -> Model:
    m = wall(4)
    for x, colour in ((-1.1, "#1590B4"), (0, "#6A48C8"), (1.1, "#1590B4")):
        monitor(m, ORIGIN.sub(x, -0.27, 0.7, pitch=-8), 0.5, 0.28, colour)
    return m


def partition(length: float) -> Model:
    """Armoured glass on a low plinth: it stops feet, not eyes."""
    m, half = Model(), length / 2
    m.add(
        ORIGIN,
        box((0, 0, 0.14), (half, 0.16, 0.14), 0.02),
        PANEL,
        (lambda p: p[2] > 0.26, Paint("#2C7C9C", emit=0.3)),
    )
    m.add(ORIGIN, box((0, 0, 0.86), (half, 0.03, 0.02)), Paint("#8FE4F4", emit=0.45))
    m.add(
        ORIGIN,
        box((0, 0, 0.55), (half, 0.02, 0.3)),
        Paint("#6FD8F0", alpha=0.3, emit=0.25),
        (lambda p: (p[0] + p[2]) % 1 < 0.14, Paint("#D0F6FF", alpha=0.5, emit=0.25)),
    )
    for s in SIDES:
        _post(m, s * half, 0.9)
    return m


def pillar() -> Model:
    m = Model()
    m.add(ORIGIN, box((0, 0, 0.75), (0.44, 0.44, 0.75), 0.06), SHELL)
    for z in (0.08, 1.48):
        m.add(ORIGIN, box((0, 0, z), (0.5, 0.5, 0.08), 0.03), SLATE, (box((0, 0, 1.56), (0.36, 0.36, 0.02)), DARK))
    m.add(ORIGIN, box((0, -0.44, 0.78), (0.04, 0.02, 0.5)), Paint(CYAN, emit=1))
    return m


def lift() -> Model:
    m = Model()
    m.add(
        ORIGIN,
        box((0, 0, 0.95), (1.5, 0.5, 0.95), 0.04) - box((0, -0.5, 0.7), (0.85, 0.1, 0.72)),
        PANEL,
        (lambda p: p[2] < 0.12, DARK),
        (box((0, 0, 1.9), (1.38, 0.38, 0.02)), Paint("#232842", edge=0)),
        (lettering("69", 0, 1.65, 0.26), Paint(AMBER, emit=0.9)),
    )
    for s in SIDES:
        m.add(ORIGIN, box((s * 0.43, -0.4, 0.7), (0.41, 0.03, 0.7)), STEEL)
        m.add(ORIGIN, box((s * 0.93, -0.5, 0.75), (0.025, 0.02, 0.62)), Paint(AMBER, emit=1))
    m.add(
        ORIGIN,
        box((1.2, -0.5, 0.85), (0.08, 0.02, 0.14)),
        DARK,
        (ball((1.2, -0.5, 0.9), 0.05), Paint(GREEN, emit=1)),
    )
    return m


def rubble(face: Paint, core: Paint) -> Model:
    """What is left of three inches of wall: a stump at each end, and a low heap between them."""
    m, rng, soot = Model(), np.random.default_rng(5), Paint("#2A2834", edge=0.4)
    for s in SIDES:
        broken = [(1.5, 0), (1.5, 0.85), (1.34, 0.72 + s * 0.1), (1.27, 0.45), (1.1, 0.4 - s * 0.08), (0.9, 0)]
        stump = ORIGIN.sub(yaw=-90 * s)
        m.add(stump, prism(broken, 0.2, 0.015), face, (lambda p: abs(p[0]) < 0.14, core))
        for x in (-0.08, 0.08):
            m.add(stump, limb((x, 1.3, 0.4 + x), (x * 3, 0.9, 0.68 + x), 0.018), Paint("#8A5436", metal=0.4))
    m.add(ORIGIN, ball((0, 0, 0), (1.3, 0.55, 0.14)).creased(0.008) & box((0, 0, 1), (2, 2, 1)), soot)
    for k in range(70):
        size = 0.24 * 0.972**k
        x, y = rng.uniform(-1.25, 1.25), rng.uniform(-1, 1) * (0.8 - size * 2)
        yaw, pitch, roll = rng.uniform(0, 180), *rng.uniform(-28, 28, 2)
        at = ORIGIN.sub(x, y, 0.03 + size * 0.5 + 0.14 * max(1 - abs(y) / 0.5, 0), yaw, pitch, roll)
        shard = box((0, 0, 0), (size, size * 0.75, size * 0.3), 0.008) - box((size, size, 0), [size * 0.6] * 3)
        m.add(at, shard, core, (box((0, 0, size), (1, 1, size * 0.75)), face if k % 4 else core))
    for x, y in ((-0.5, -0.3), (0.35, -0.38), (0.1, 0.12)):
        m.add(ORIGIN, ball((x, y, 0.14), 0.05), Paint("#FF7A26", emit=1))
    return m
