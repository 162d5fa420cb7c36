"""Signed-distance shapes, frames and paints. Units are table inches; x east, y north, z up.

Points are arrays of shape (3, N). A model is a flat list of small parts, each with its own
frame and bounding box, so the renderer only marches the rays that can touch a part.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

F32 = np.float32
# Shapes and dtypes broadcast freely here, which numpy's stubs cannot follow.
Array: TypeAlias = Any
Vec: TypeAlias = Sequence[float] | Array
Field: TypeAlias = Callable[[Array], Array]
SIDES = (-1, 1)


def vec(*v: Any) -> Array:
    return np.array(v[0] if len(v) == 1 else v, F32)


def unit(v: Vec) -> Array:
    v = vec(v)
    return v / np.linalg.norm(v)


def length(p: Array) -> Array:
    return np.sqrt((p * p).sum(0))


def rgb(code: str) -> Array:
    return vec([int(code[i : i + 2], 16) / 255 for i in (1, 3, 5)])


@dataclass(frozen=True)
class Paint:
    colour: str
    gloss: float = 0.0
    metal: float = 0.0
    emit: float = 0.0
    edge: float = 1.0  # strength of the edge highlight
    grime: float = 0.0
    alpha: float = 1.0


class Frame:
    """A position and orientation. Figures face +y, with +x on their right."""

    def __init__(self, origin: Vec = (0, 0, 0), axes: Array | None = None) -> None:
        self.o = vec(origin)
        self.R = np.eye(3, dtype=F32) if axes is None else axes.astype(F32)

    def __call__(self, *p: Any) -> Array:
        return self.o + self.R @ vec(*p)

    def sub(
        self, x: float = 0, y: float = 0, z: float = 0, yaw: float = 0, pitch: float = 0, roll: float = 0
    ) -> "Frame":
        angles = np.radians([yaw, pitch, roll])
        (a, c, e), (b, d, f) = np.cos(angles), np.sin(angles)
        turn = (
            np.array([[a, -b, 0], [b, a, 0], [0, 0, 1]])
            @ np.array([[1, 0, 0], [0, c, -d], [0, d, c]])
            @ np.array([[e, 0, f], [0, 1, 0], [-f, 0, e]])
        )
        return Frame(self(x, y, z), self.R @ turn)


ORIGIN = Frame()


def bone(a: Vec, b: Vec, front: Vec = (0, 1, 0)) -> Frame:
    """Frame at a with z pointing to b and y as near `front` as possible."""
    z = unit(vec(b) - vec(a))
    x = unit(np.cross(vec(front) + 1e-4, z))
    return Frame(a, np.stack([x, np.cross(z, x), z], 1))


def joint(a: Array, b: Array, reach: float, pole: Vec) -> Array:
    """Two-bone IK: the knee or elbow between a and b, bent towards `pole`."""
    gap = np.linalg.norm(b - a)
    return bone(a, b, pole)(0, np.sqrt(max(reach**2 - gap**2 / 4, 4e-4)), gap / 2)


class Shape:
    def __init__(self, f: Field, lo: Vec, hi: Vec) -> None:
        self.f, self.lo, self.hi = f, vec(lo), vec(hi)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda p: np.maximum(self.f(p), -other.f(p)), self.lo, self.hi)

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(
            lambda p: np.maximum(self.f(p), other.f(p)),
            np.maximum(self.lo, other.lo),
            np.minimum(self.hi, other.hi),
        )

    def blend(self, other: "Shape", k: float = 0.05) -> "Shape":
        def f(p: Array) -> Array:
            a, b = self.f(p), other.f(p)
            return np.minimum(a, b) - np.maximum(k - abs(a - b), 0) ** 2 / (4 * k)

        return Shape(f, np.minimum(self.lo, other.lo) - k, np.maximum(self.hi, other.hi) + k)

    def creased(self, depth: float) -> "Shape":
        """The shape with irregular diagonal cloth folds."""

        def f(p: Array) -> Array:
            wave = np.sin(p[2] * 24 + p[0] * 15 + 1.6 * np.sin(p[1] * 21 + p[0] * 9))
            return (self.f(p) + depth * (abs(wave) - 0.6) * 2) * 0.85

        return Shape(f, self.lo - depth * 2, self.hi + depth * 2)

    def scaled(self, k: float) -> "Shape":
        return Shape(lambda p: self.f(p / k) * k, self.lo * k, self.hi * k)

    def ribbed(self, axis: int, pitch: float, depth: float) -> "Shape":
        """The shape with ribs, for corrugation, hoses and grilles."""
        return Shape(
            lambda p: self.f(p) + depth * np.sin(p[axis] * (6.283 / pitch)), self.lo - depth, self.hi + depth
        )


def ball(centre: Vec, radii: Vec | float) -> Shape:
    c, r = vec(centre), vec(np.broadcast_to(radii, 3))

    def f(p: Array) -> Array:
        q = (p - c[:, None]) / r[:, None]
        k = length(q)
        return (k - 1) * (k + 1e-6) / (length(q / r[:, None]) + 1e-6 / r.min())

    return Shape(f, c - r, c + r)


def limb(a: Vec, b: Vec, ra: float, rb: float | None = None) -> Shape:
    a, b, rb = vec(a), vec(b), ra if rb is None else rb
    ab, r = b - a, max(ra, rb)

    def f(p: Array) -> Array:
        q = p - a[:, None]
        h = np.clip(ab @ q / (ab @ ab), 0, 1)
        return length(q - ab[:, None] * h) - (ra + (rb - ra) * h)

    return Shape(f, np.minimum(a, b) - r, np.maximum(a, b) + r)


def _corner(u: Array, v: Array, r: float) -> Array:
    u, v = u + r, v + r
    return np.hypot(np.maximum(u, 0), np.maximum(v, 0)) + np.minimum(np.maximum(u, v), 0) - r


def cyl(a: Vec, b: Vec, ra: float, rb: float | None = None, r: float = 0.008) -> Shape:
    a, b, rb = vec(a), vec(b), ra if rb is None else rb
    n, size = unit(b - a), float(np.linalg.norm(b - a))
    slope = size / float(np.hypot(size, rb - ra))

    def f(p: Array) -> Array:
        q = p - a[:, None]
        h = n @ q
        side = (length(q - n[:, None] * h) - ra - (rb - ra) * h / size) * slope
        return _corner(side, abs(h - size / 2) - size / 2, r)

    pad = max(ra, rb) * np.sqrt(np.maximum(1 - n * n, 0))
    return Shape(f, np.minimum(a, b) - pad, np.maximum(a, b) + pad)


def box(centre: Vec, half: Vec, r: float = 0.012, taper: tuple[float, float] = (0, 0)) -> Shape:
    """Rounded box. `taper` widens x and y per inch of height."""
    c, h = vec(centre), vec(half)
    r = min(r, float(h.min()))

    def f(p: Array) -> Array:
        q = abs(p - c[:, None]) - (h - r)[:, None]
        if any(taper):
            q[:2] -= vec(taper)[:, None] * (p[2] - c[2])
        return length(np.maximum(q, 0)) + np.minimum(q.max(0), 0) - r

    grown = h + abs(vec(*taper, 0)) * h[2]
    return Shape(f, c - grown, c + grown)


def prism(points: Sequence[tuple[float, float]], half: float, r: float = 0.008, x: float = 0.0) -> Shape:
    """A (y, z) outline extruded along x: guns, blades, car bodies, barriers."""
    pts = vec(points)

    def f(p: Array) -> Array:
        y, z = p[1], p[2]
        best, inside = np.full(y.shape, 1e9, F32), np.zeros(y.shape, bool)
        for a, b in zip(pts, np.roll(pts, 1, 0), strict=False):
            e, u, v = b - a, y - a[0], z - a[1]
            h = np.clip((u * e[0] + v * e[1]) / (e @ e), 0, 1)
            best = np.minimum(best, (u - e[0] * h) ** 2 + (v - e[1] * h) ** 2)
            if e[1]:
                inside ^= ((z >= a[1]) != (z >= b[1])) & (u < v * e[0] / e[1])
        return _corner(np.where(inside, -1, 1).astype(F32) * np.sqrt(best), abs(p[0] - x) - half, r)

    return Shape(f, (x - half, *pts.min(0)), (x + half, *pts.max(0)))


def ring(centre: Vec, radius: float, width: float, height: float, r: float = 0.008) -> Shape:
    c = vec(centre)
    h = vec(radius + width, radius + width, height)
    return Shape(
        lambda p: _corner(abs(np.hypot(p[0] - c[0], p[1] - c[1]) - radius) - width, abs(p[2] - c[2]) - height, r),
        c - h,
        c + h,
    )


def skirt(
    top: float,
    drop: float,
    waist: float,
    flare: float,
    sweep: tuple[float, float] = (0, 0),
    gap: float = 0.7,
    folds: int = 9,
    depth: float = 0.035,
) -> tuple[Shape, Field]:
    """An open, folded cone of cloth. Returns the shape and a test for its lining."""

    def polar(p: Array) -> tuple[Array, Array, Array]:
        h = np.clip((top - p[2]) / drop, 0, 1.1)
        x, y = p[0] - sweep[0] * h * h, (p[1] - sweep[1] * h * h) * 1.15
        angle = np.arctan2(x, y)
        wave = np.sin(folds * angle + 1.4 * np.sin(2 * angle) + 1.5 * h)
        return np.hypot(x, y) - (waist + flare * h**0.9 + depth * h * wave), angle, h

    def f(p: Array) -> Array:
        d, angle, h = polar(p)
        hem = top - drop + 0.03 * np.sin(3 * angle + 1) - p[2]
        opening = (gap * (0.45 + 0.75 * h) - abs(angle)) * 0.2
        return np.maximum(np.maximum(abs(d) * 0.6 - 0.012, opening), np.maximum(hem, p[2] - top))

    r = waist + flare + depth + max(map(abs, sweep)) + 0.06
    return Shape(f, (-r, -r, top - drop - 0.04), (r, r, top)), lambda p: polar(p)[0] < -0.008


Decal: TypeAlias = tuple[Shape | Field, Paint]


@dataclass
class Part:
    shape: Shape
    paint: Paint
    frame: Frame
    decals: tuple[Decal, ...]


def _grown(region: Shape | Field, k: float) -> Shape | Field:
    return region.scaled(k) if isinstance(region, Shape) else lambda p: region(p / k)


class Model(list[Part]):
    def add(self, frame: Frame, shape: Shape, paint: Paint, *decals: Decal) -> None:
        self.append(Part(shape, paint, frame, decals))

    def enlarge(self, pivot: Frame, k: float) -> "Model":
        """Heroic scale: grow every part that hangs directly from the frame `pivot`."""
        for part in self:
            if part.frame is pivot:
                part.shape = part.shape.scaled(k)
                part.decals = tuple((_grown(r, k), paint) for r, paint in part.decals)
        return self

    def scaled(self, k: float) -> "Model":
        """The whole sculpt, grown about the origin."""
        return Model(
            Part(
                p.shape.scaled(k),
                p.paint,
                Frame(p.frame.o * k, p.frame.R),
                tuple((_grown(r, k), c) for r, c in p.decals),
            )
            for p in self
        )

    def include(self, other: "Model", at: Frame) -> None:
        self.extend(Part(p.shape, p.paint, Frame(at(p.frame.o), at.R @ p.frame.R), p.decals) for p in other)

    def repainted(self, scheme: Callable[[str], str]) -> "Model":
        """The same sculpt with every colour passed through `scheme`."""

        def coat(paint: Paint) -> Paint:
            return replace(paint, colour=scheme(paint.colour))

        return Model(Part(p.shape, coat(p.paint), p.frame, tuple((r, coat(c)) for r, c in p.decals)) for p in self)

    def turned(self, yaw: float) -> "Model":
        model = Model()
        model.include(self, Frame().sub(yaw=yaw))
        return model
