"""The dice of the tray, in their true shapes."""

import itertools

import numpy as np

from tools.art.lettering import glyphs
from tools.art.sculpt import (
    ORIGIN,
    SIDES,
    Array,
    Frame,
    Model,
    Paint,
    Shape,
    unit,
    vec,
)


def die(sides: int, colour: str, ink: str) -> Model:
    """A cube, an octahedron or a pentagonal trapezohedron, numbered, highest face to the viewer."""
    if sides == 6:
        faces = [(s * n, np.roll(n, 1)) for n in np.eye(3) for s in SIDES]
        radius, pose = 0.30, {"yaw": -22, "pitch": 14}
    else:
        normals = (
            itertools.product(SIDES, repeat=3)
            if sides == 8
            else [(np.cos(k * np.pi / 5), np.sin(k * np.pi / 5), 0.86 * (-1) ** k) for k in range(10)]
        )
        faces = [(unit(n), vec(0, 0, np.sign(n[2]))) for n in normals]
        radius, pose = (0.30, {"yaw": -8, "pitch": -12}) if sides == 8 else (0.345, {"pitch": -22})
    frames = []
    for n, up in faces:
        n, up = vec(n), unit(up - n * (up @ n))
        frames.append(np.stack([np.cross(up, n), -n, up]))  # rows: right, inward, up
    planes = -np.stack([f[1] for f in frames])

    def solid(p: Array) -> Array:
        d = planes @ p - radius
        return d.max(0) + np.log(np.exp((d - d.max(0)) * 130).sum(0)) / 130

    decals = []
    for index, f in enumerate(frames):
        test = glyphs(str(sides - index), {6: 0.34, 8: 0.26, 10: 0.2}[sides])
        drop = 0.035 if sides == 10 else 0
        decals.append(
            (
                lambda p, f=f, test=test, drop=drop: test(f[0] @ p, f[2] @ p + drop) & (-f[1] @ p > radius - 0.01),
                Paint(ink, edge=0, emit=0.0),
            )
        )
    m = Model()
    m.add(
        Frame((0, 0, 1), ORIGIN.sub(**pose).R @ frames[0]),
        Shape(solid, (-0.6,) * 3, (0.6,) * 3),
        Paint(colour, gloss=0.4, edge=1.3, emit=0.14),
        *decals,
    )
    return m
