"""The posable mannequin, and the kit that several figures wear."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from tools.art.paints import BLACK, BRASS, GUN, LEATHER, STEEL
from tools.art.sculpt import (
    ORIGIN,
    SIDES,
    Array,
    Decal,
    Field,
    Frame,
    Model,
    Paint,
    Vec,
    ball,
    bone,
    box,
    cyl,
    joint,
    limb,
    prism,
    vec,
)


@dataclass
class Body:
    """The frames that clothes and armour hang from. Each list holds left, then right."""

    pelvis: Frame
    torso: Frame
    head: Frame
    thigh: list[Frame] = field(default_factory=list)
    shin: list[Frame] = field(default_factory=list)
    arm: list[Frame] = field(default_factory=list)
    fore: list[Frame] = field(default_factory=list)
    shoulder: list[Frame] = field(default_factory=list)


def mannequin(
    m: Model,
    *,
    feet: Sequence[tuple[float, float, float]],
    hands: Sequence[Vec],
    top: Paint,
    legs: Paint,
    sleeve: Paint | None = None,
    forearm: Paint | None = None,
    glove: Paint = BLACK,
    boot: Paint = BLACK,
    hip: tuple[float, float, float] = (0, 0, 0.84),
    twist: float = 0,
    lean: float = 4,
    look: float = 0,
    bulk: float = 1.0,
    shoulders: float = 0.235,
    creases: float = 0.0045,
) -> Body:
    """Add a posed body to the model."""
    torso = ORIGIN.sub(*hip, yaw=twist, pitch=-lean)
    b = Body(ORIGIN.sub(*hip, yaw=twist * 0.6), torso, Frame(torso(0, 0.025, 0.70)).sub(yaw=look, pitch=9))
    sleeve = sleeve or top
    m.add(b.pelvis, ball((0, 0, 0), vec(0.165, 0.125, 0.12) * bulk), legs)
    m.add(
        b.torso,
        ball((0, 0, 0.35), (shoulders - 0.02, 0.145 * bulk, 0.18)).blend(
            ball((0, 0, 0.15), (0.135 * bulk, 0.105 * bulk, 0.17)), 0.07
        ),
        top,
    )
    m.add(b.torso, limb((0, 0, 0.45), (0, 0.02, 0.62), 0.058), BLACK)
    for s, (fx, fy, toe), hand in zip(SIDES, feet, hands, strict=False):
        foot = ORIGIN.sub(fx, fy, 0, yaw=toe)
        socket, ankle, front = b.pelvis(s * 0.095 * bulk, 0, -0.03), foot(0, 0, 0.1), foot.R[:, 1]
        knee = joint(socket, ankle, 0.385, front)
        thigh, shin = bone(knee, socket, front), bone(ankle, knee, front)
        m.add(thigh, limb((0, 0, 0), (0, 0, 0.37), 0.074 * bulk, 0.102 * bulk).creased(creases), legs)
        m.add(shin, limb((0, 0, 0), (0, 0, 0.37), 0.056 * bulk, 0.074 * bulk), legs)
        m.add(shin, cyl((0, 0, -0.03), (0, 0, 0.22), 0.064 * bulk, 0.082 * bulk), boot)
        m.add(foot, box((0, 0.045, 0.06), (0.066 * bulk, 0.125 * bulk, 0.055), 0.045), boot)
        m.add(foot, box((0, 0.045, 0.014), (0.069 * bulk, 0.128 * bulk, 0.016)), Paint("#1C1D29", edge=0.2))
        root, hand = b.torso(s * shoulders, 0, 0.44), vec(hand)
        elbow = joint(root, hand, 0.275, b.torso.R @ vec(s * 0.7, -0.3, -1))
        arm, fore = bone(elbow, root, (s, 0, 0.3)), bone(hand, elbow, (0, 0, 1))
        m.add(
            arm,
            limb((0, 0, 0), (0, 0, np.linalg.norm(root - elbow)), 0.062 * bulk, 0.078 * bulk).creased(creases),
            sleeve,
        )
        m.add(
            fore,
            cyl((0, 0, 0.05), (0, 0, np.linalg.norm(elbow - hand)), 0.052 * bulk, 0.068 * bulk, 0.02),
            forearm or sleeve,
        )
        m.add(fore, box((0, 0, 0), vec(0.05, 0.052, 0.06) * bulk, 0.03), glove)
        for group, frame in zip(
            (b.thigh, b.shin, b.arm, b.fore, b.shoulder),
            (thigh, shin, arm, fore, b.torso.sub(s * shoulders, 0, 0.45, roll=s * 24)),
            strict=False,
        ):
            group.append(frame)
    return b


def face(m: Model, head: Frame, skin: str, *decals: Decal) -> None:
    skull = ball((0, 0, 0.015), (0.112, 0.122, 0.125)).blend(
        box((0, 0.04, -0.07), (0.058, 0.062, 0.055), 0.04), 0.05
    )
    m.add(
        head,
        skull.blend(limb((0, 0.118, 0.0), (0, 0.135, -0.038), 0.012, 0.02), 0.015),
        Paint(skin, edge=0.3),
        (box((0, 0.1, -0.082), (0.032, 0.06, 0.005)), Paint("#5A2626")),
        *decals,
    )


def visor(m: Model, head: Frame, paint: Paint, z: float = 0.02, h: float = 0.022, r: float = 0.135) -> None:
    m.add(head, cyl((0, 0, z - h), (0, 0, z + h), r) & box((0, 0.13, z), (0.2, 0.105, 0.1)), paint)


def belt(
    m: Model, b: Body, paint: Paint = LEATHER, pouches: Sequence[float] = (-60, 60, 150), r: float = 0.15
) -> None:
    m.add(b.pelvis, ball((0, 0, 0.07), (r + 0.025, r - 0.01, 0.3)) & box((0, 0, 0.07), (0.4, 0.4, 0.032)), paint)
    m.add(b.pelvis, box((0, r - 0.01, 0.07), (0.035, 0.014, 0.03)), BRASS)
    for yaw in pouches:
        f = b.pelvis.sub(yaw=yaw)
        m.add(f, box((0, r + 0.025, 0.03), (0.042, 0.032, 0.052), 0.014), paint)
        m.add(f, box((0, r + 0.03, 0.068), (0.046, 0.035, 0.02)), paint)


def leg_armour(m: Model, b: Body, paint: Paint, k: float = 1.0, thighs: bool = True) -> None:
    for thigh, shin in zip(b.thigh, b.shin, strict=False):
        m.add(thigh, box((0, 0.055 * k, 0), vec(0.058, 0.04, 0.06) * k, 0.024), paint)
        m.add(shin, box((0, 0.05 * k, 0.18), (0.05 * k, 0.04 * k, 0.11), 0.02, (0.1, 0)), paint)
        if thighs:
            m.add(thigh, box((0, 0.055 * k, 0.2), (0.066 * k, 0.05 * k, 0.1), 0.024, (0.12, 0)), paint)


def pauldron(m: Model, frame: Frame, paint: Paint, r: float = 0.115, *decals: Decal) -> None:
    m.add(frame, ball((0, 0, 0), (r, r * 1.05, r * 0.9)) & box((0, 0, r - 0.025), (0.5, 0.5, r)), paint, *decals)


def cross(x: float, y: float, z: float, size: float, normal: int) -> Field:
    """A medic's cross painted through one axis."""
    u, v = [i for i in range(3) if i != normal]

    def region(p: Array) -> Array:
        q = abs(p - vec(x, y, z)[:, None])
        return (np.maximum(q[u], q[v]) < size) & (np.minimum(q[u], q[v]) < size * 0.36) & (q[normal] < 0.06)

    return region


def rifle(m: Model, g: Frame, lamp: Paint, barrel: float = 0.62, scope: bool = True, body: Paint = GUN) -> None:
    m.add(
        g,
        prism(
            [
                (-0.26, -0.02),
                (-0.26, 0.11),
                (-0.05, 0.125),
                (0.3, 0.125),
                (0.36, 0.09),
                (0.36, 0.04),
                (-0.08, 0.03),
            ],
            0.033,
        ),
        body,
    )
    m.add(g, prism([(0.08, 0.04), (0.16, 0.04), (0.19, -0.11), (0.11, -0.12)], 0.022), BLACK)
    m.add(g, cyl((0, 0.3, 0.085), (0, barrel, 0.085), 0.019), STEEL)
    m.add(g, box((0, barrel - 0.03, 0.085), (0.03, 0.06, 0.03)), BLACK)
    m.add(g, box((0, 0.2, 0.085), (0.037, 0.08, 0.009)), lamp)
    if scope:
        m.add(g, cyl((0, 0, 0.165), (0, 0.2, 0.165), 0.027, 0.036), BLACK)


def pistol(m: Model, g: Frame, paint: Paint = GUN) -> None:
    m.add(g, box((0, 0.08, 0.07), (0.028, 0.13, 0.036)), paint)
    m.add(g, box((0, 0, 0), (0.022, 0.034, 0.07)), BLACK)
    m.add(g, cyl((0, 0.2, 0.075), (0, 0.25, 0.075), 0.018), STEEL)
