"""Ray-march a Model and paint it the way a miniature painter would."""

import itertools
from typing import NamedTuple

import numpy as np

from tools.art.sculpt import F32, Array, Model, Part, Vec, length, rgb, unit, vec

Camera = tuple[float, float]
Window = tuple[float, float, float, float]  # left, right, bottom, top, in inches


class Layers(NamedTuple):
    """Float images of one size. Colour and reflection are premultiplied RGBA."""

    colour: Array
    glow: Array
    shadow: Array
    reflection: Array


# A camera is (a, b): screen_x = x, screen_up = a*y + b*z.
TABLE = (1.0, 0.75)  # bases, props, buildings: the ground plane is undistorted
FIGURE = (0.55, 0.835)  # figures: true orthographic, so heads stay round
PORTRAIT = (0.14, 0.99)
KEY = unit((-0.48, -0.42, 0.78))
WASH = rgb("#120C24")
HIGHLIGHT = rgb("#FFF6E2")
RIMS = ((unit((-0.8, 0.55, 0.25)), rgb("#58D8FF") * 0.30), (unit((0.9, 0.35, 0.15)), rgb("#FF5CB8") * 0.30))
TETRA = vec([(1, -1, -1), (-1, -1, 1), (-1, 1, -1), (1, 1, 1)]) / F32(3**0.5)
FAR = 1e3
_LATTICE = np.random.default_rng(2069).random((32, 32, 32), F32)


def smooth(a: float, b: float, x: Array) -> Array:
    t = np.clip((x - a) / (b - a), 0, 1)
    return t * t * (3 - 2 * t)


def mix(a: Array | float, b: Array | float, t: Array | float) -> Array:
    return a + (b - a) * t


def blur(image: Array, radius: float, axes: tuple[int, ...] = (0, 1)) -> Array:
    """Blur with three box passes, which is close to a Gaussian with sigma = radius."""
    r = max(int(radius), 1)
    for axis in axes:
        image = np.moveaxis(image, axis, 0)
        for _ in range(3):
            c = np.cumsum(np.pad(image, [(r + 1, r)] + [(0, 0)] * (image.ndim - 1), "edge"), 0, F32)
            image = (c[2 * r + 1 :] - c[: -2 * r - 1]) / (2 * r + 1)
        image = np.moveaxis(image, 0, axis)
    return image


def noise3(p: Array) -> Array:
    cell = np.floor(p).astype(int)
    t, total = smooth(0, 1, p - np.floor(p)), 0
    for corner in itertools.product((0, 1), repeat=3):
        x, y, z = (t[i] if c else 1 - t[i] for i, c in enumerate(corner))
        total = total + x * y * z * _LATTICE[tuple((cell[i] + c) & 31 for i, c in enumerate(corner))]
    return total


def corners(part: Part) -> Array:
    local = vec(list(itertools.product(*zip(part.shape.lo, part.shape.hi, strict=False)))).T
    return part.frame.R @ local + part.frame.o[:, None]


def to_local(part: Part, p: Array) -> Array:
    return part.frame.R.T @ (p - part.frame.o[:, None])


class Rays:
    """A grid of parallel rays: pixel (i, j) at depth t is origin + basis @ (i, j, t)."""

    def __init__(self, window: Window, ppi: float, a: float, direction: Vec) -> None:
        left, right, bottom, top = window
        self.w, self.h = round((right - left) * ppi), round((top - bottom) * ppi)
        self.direction, self.eps = unit(direction), 0.3 / ppi
        self.origin = vec(left + 0.5 / ppi, (top - 0.5 / ppi) / a, 0)[:, None]
        self.basis = np.stack([vec(1 / ppi, 0, 0), vec(0, -1 / ppi / a, 0), self.direction], 1)

    def project(self, p: Array) -> Array:
        return np.linalg.inv(self.basis) @ (p - self.origin)

    def point(self, i: Array, j: Array, t: Array) -> Array:
        return self.origin + self.basis @ np.stack([i, j, t]).astype(F32)

    def trace(self, parts: list[Part]) -> tuple[Array, Array]:
        """Sphere-trace each part inside its own box; return depth and part-index buffers."""
        depth, owner = np.full((self.h, self.w), FAR, F32), np.full((self.h, self.w), -1, np.int16)
        for index, part in enumerate(parts):
            s = self.project(corners(part))
            x0, y0 = np.maximum(s.min(1)[:2].astype(int) - 1, 0)
            x1, y1 = np.minimum(s.max(1)[:2].astype(int) + 2, (self.w, self.h))
            if x1 <= x0 or y1 <= y0:
                continue
            j, i = np.mgrid[y0:y1, x0:x1].reshape(2, -1)
            o = to_local(part, self.point(i, j, i * 0))
            d = (part.frame.R.T @ self.direction)[:, None] + F32(1e-7)
            ta, tb = (part.shape.lo[:, None] - 0.004 - o) / d, (part.shape.hi[:, None] + 0.004 - o) / d
            t, end = np.minimum(ta, tb).max(0), np.minimum(np.maximum(ta, tb).min(0), depth[j, i])
            live = np.flatnonzero(t < end)
            for _ in range(56):
                if not live.size:
                    break
                step = part.shape.f(o[:, live] + d * t[live])
                t[live] += step
                hit, inside = step < self.eps, t[live] < end[live]
                done = live[hit & inside]
                depth[j[done], i[done]], owner[j[done], i[done]] = t[done], index
                live = live[~hit & inside]
        return depth, owner


def near(part: Part, p: Array, reach: float) -> tuple[Array, Array]:
    """Indices of the points within `reach` of a part's box, and their distances to the part."""
    c = corners(part)
    lo, hi = c.min(1) - reach, c.max(1) + reach
    k = np.flatnonzero((p[0] > lo[0]) & (p[0] < hi[0]))
    k = k[(p[1, k] > lo[1]) & (p[1, k] < hi[1]) & (p[2, k] > lo[2]) & (p[2, k] < hi[2])]
    return k, part.shape.f(to_local(part, p[:, k]))


def distance(parts: list[Part], p: Array, reach: float) -> Array:
    d = np.full(p.shape[1], reach, F32)
    for part in parts:
        k, dk = near(part, p, reach)
        d[k] = np.minimum(d[k], dk)
    return d


def surface(parts: list[Part], owner: Array, p: Array, brush: float) -> tuple[Array, Array, Array, Array]:
    """The surface at each point: normal, convexity, colour and (gloss, metal, emit, edge, grime, alpha)."""
    n, colour = np.zeros_like(p), np.zeros_like(p)
    convex, finish = np.zeros(p.shape[1], F32), np.zeros((6, p.shape[1]), F32)
    for index, part in enumerate(parts):
        k = np.flatnonzero(owner == index)
        if not k.size:
            continue
        q, f = to_local(part, p[:, k]), part.shape.f
        n[:, k] = part.frame.R @ sum(t[:, None] * f(q + t[:, None] * 0.002) for t in TETRA)
        convex[k] = (sum(f(q + t[:, None] * brush) for t in TETRA) / 4 - f(q)) / brush
        for region, paint in ((None, part.paint), *part.decals):
            on = k if region is None else k[region(q) if callable(region) else region.f(q) < 0]
            colour[:, on] = rgb(paint.colour)[:, None]
            finish[:, on] = vec(paint.gloss, paint.metal, paint.emit, paint.edge, paint.grime, paint.alpha)[:, None]
    return n / (length(n) + 1e-9), convex, colour, finish


def paint_points(
    parts: list[Part], owner: Array, p: Array, view: Array, sun: Rays, sun_depth: Array, brush: float
) -> tuple[Array, Array]:
    n, convex, base, (gloss, metal, emit, edge, grime, _) = surface(parts, owner, p, brush)
    wash, white = WASH[:, None], HIGHLIGHT[:, None]

    i, j, t = sun.project(p + n * brush * 1.2)
    taps = list(itertools.product((-1.3, 0, 1.3), repeat=2))
    in_sun = [
        sun_depth[np.clip(j + v + 0.5, 0, sun.h - 1).astype(int), np.clip(i + u + 0.5, 0, sun.w - 1).astype(int)]
        > t - brush * 1.5
        for u, v in taps
    ]
    lit = np.mean(in_sun, axis=0, dtype=F32)
    lining, recess, hollow = (
        1 - np.clip(distance(parts, p + n * r, r) / r, 0, 1) for r in (brush * 1.1, brush * 3, brush * 7)
    )

    # 1. Zenithal base coat on a cool-shadow / base / warm-highlight ramp.
    tone = 0.10 + 0.30 * (n[2] * 0.5 + 0.5) + 0.47 * np.maximum(KEY @ n, 0) * mix(0.3, 1, lit)
    tone += 0.17 * np.maximum(view @ n, 0) - 0.20 * hollow - 0.10 * (1 - smooth(0, 0.9, p[2]))
    mirror = 2 * (view @ n) * n - view[:, None]
    tone += metal * (0.30 * smooth(-0.15, 0.2, mirror[2]) - 0.16)
    if grime.any():
        streaks = noise3(p * vec(9, 9, 1.6)[:, None]) + noise3(p * 2.7) + 0.5 * noise3(p * 28)
        tone -= grime * (smooth(1.0, 1.9, streaks) * 0.30 - 0.05)
    tone += (noise3(p * (0.9 / brush)) - 0.5) * 0.09  # brush stipple
    shade = mix(base * vec(0.30, 0.30, 0.42)[:, None], wash, 0.22)
    bright = mix(np.minimum(base * 1.28 + 0.03, 1), white, 0.13)
    out = mix(mix(shade, base, smooth(0.08, 0.66, tone)), bright, smooth(0.62, 1.0, tone))
    # 2. Wash in the recesses and a dark line where two parts meet.
    out = mix(out, wash, np.clip(0.70 * smooth(0.12, 0.8, lining) + 0.48 * smooth(0.10, 0.8, recess), 0, 0.88))
    # 3. Edge highlights, strongest on top, then sponge chipping on glossy armour.
    stroke = smooth(0.075, 0.17, convex) * edge * (0.36 + 0.60 * smooth(-0.4, 0.8, n[2])) * (1 - recess)
    out = mix(out, mix(np.minimum(base * 1.4 + 0.12, 1), white, 0.36), np.clip(stroke, 0, 1))
    chips = smooth(0.03, 0.12, convex) * smooth(0.70, 0.76, noise3(p * (0.7 / brush) + 7)) * (gloss >= 0.5)
    out = mix(out, shade * 0.7, chips * 0.75)
    # 4. Varnish glint and two neon rim lights.
    out += white * np.maximum(KEY @ mirror, 0) ** 18 * (gloss * 0.45 + metal * 0.5) * lit
    for direction, tint in RIMS:
        out += tint[:, None] * smooth(0.35, 1, direction @ n) * (1 - hollow)
    # 5. Object-source lighting from emissive parts, then the emitters themselves.
    for part in parts:
        if part.paint.emit >= 1:
            k, d = near(part, p, brush * 7)
            out[:, k] += rgb(part.paint.colour)[:, None] * 0.20 * (1 - np.clip(d / (brush * 7), 0, 1)) ** 3
    core = mix(base, 1, 0.24 * np.maximum(view @ n, 0) ** 2 * (emit >= 1))
    return np.clip(mix(out, core, np.minimum(emit * 2, 1)), 0, 1), base * emit


def bounds(model: Model, camera: Camera, pad: float = 0.3) -> Window:
    """A window in inches (left, right, bottom, top) holding the model, shadow and reflection."""
    x, y, z = np.concatenate([corners(part) for part in model], 1)
    a, b = camera
    window = (
        x.min() - pad,
        (x - z * KEY[0] / KEY[2]).max() + pad,
        (a * y - b * z).min() - pad,
        (a * y + b * z).max() + pad,
    )
    left, right, bottom, top = (float(np.round(v * 4)) / 4 for v in window)
    return left, right, bottom, top


def render(
    model: Model,
    camera: Camera,
    window: Window,
    ppi: float,
    brush: float = 0.018,
    ss: int = 2,
    floor: tuple[Window, float] | None = None,
) -> Layers:
    """Paint the model at `ppi` pixels an inch, supersampled `ss` times each way.

    `floor` gives the shadow a window and a resolution of its own.
    """
    a, b = camera
    solid = [part for part in model if part.paint.alpha == 1]
    clear = [part for part in model if part.paint.alpha < 1]
    eye = Rays(window, ppi * ss, a, (0, b, -a))
    x, y, z = np.concatenate([corners(part) for part in solid], 1)
    x, y = x - z * KEY[0] / KEY[2], y - z * KEY[1] / KEY[2]
    sun = Rays((x.min() - 0.1, x.max() + 0.1, y.min() - 0.1, y.max() + 0.1), 1.5 / brush, 1, -KEY)
    sun_depth, _ = sun.trace(solid)

    depth, owner = eye.trace(solid)
    j, i = np.nonzero(owner >= 0)
    p = eye.point(i, j, depth[j, i])
    colour, emission = paint_points(solid, owner[j, i], p, -eye.direction, sun, sun_depth, brush)
    image, glow = np.zeros((eye.h, eye.w, 4), F32), np.zeros((eye.h, eye.w, 3), F32)
    image[j, i, :3], image[j, i, 3], glow[j, i] = colour.T, 1, emission.T

    # Wet-ground reflection: each visible point mirrored about its own footprint.
    reflection = np.zeros_like(image)
    order = np.argsort(-p[2])
    row = (j + 2 * b * p[2] * ppi * ss).astype(int)
    for extra in (0, 1):
        reflection[np.clip(row[order] + extra, 0, eye.h - 1), i[order]] = image[j[order], i[order]]
    mirrored_glow = np.zeros_like(glow)
    np.maximum.at(mirrored_glow, (np.clip(row, 0, eye.h - 1), i), emission.T)
    reflection[..., :3] = np.clip(reflection[..., :3] * 0.3 + mirrored_glow, 0, 1)

    if clear:  # holograms, rotor discs, flight stands
        clear_depth, clear_owner = eye.trace(clear)
        j, i = np.nonzero(clear_depth < depth)
        _, _, tint, finish = surface(clear, clear_owner[j, i], eye.point(i, j, clear_depth[j, i]), brush)
        image[j, i] = mix(image[j, i], np.vstack([tint, np.ones_like(tint[:1])]).T, finish[5][:, None])
        glow[j, i] += (tint * finish[2] * finish[5]).T

    def shrink(layer: Array) -> Array:
        return sum(layer[v::ss, u::ss] for u in range(ss) for v in range(ss)) / ss**2

    window, ppi = floor or (window, ppi)
    down = Rays(window, ppi, a, (0, 0, -1))
    j, i = np.mgrid[: down.h, : down.w].reshape(2, -1)
    ground = down.point(i, j, i * 0)
    u, v, _ = np.round(sun.project(ground)).astype(int)
    cast = sun_depth[np.clip(v, 0, sun.h - 1), np.clip(u, 0, sun.w - 1)] < FAR
    reach = brush * 9
    contact = (1 - np.clip(distance(solid, ground + vec(0, 0, 0.03)[:, None], reach) / reach, 0, 1)) ** 2
    cast = blur(cast.reshape(down.h, down.w).astype(F32), ppi * 0.035)
    shadow = 1 - (1 - 0.5 * cast) * (1 - 0.8 * contact.reshape(down.h, down.w))
    return Layers(shrink(image), shrink(glow), shadow[..., None], shrink(reflection))
