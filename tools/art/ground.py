"""Bakes the unlit ground: a sheet of tiles, and flat decals. The game adds the light.

The sheet holds two seamless 8 x 8 blocks, asphalt and pavement, above a row of kerbs. A kerb tile lies on the
road beside the pavement: four sides, four outer corners and four inner corners.
"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from tools.art.images import over, save
from tools.art.lettering import glyphs
from tools.art.render import mix, smooth
from tools.art.sculpt import Array, rgb

PPI = 64
BLOCK = 8
WHITE_PAINT = "#C4CAD8"
YELLOW_PAINT = "#D2A93C"


def grid(width: float, height: float) -> tuple[Array, Array]:
    """The x and y of each pixel, in inches."""
    y, x = (np.mgrid[: round(height * PPI), : round(width * PPI)] + 0.5) / PPI
    return x, y


def noise(like: Array, seed: int, size: float, rough: float = 1.3) -> Array:
    """Fractal noise that wraps, in about 0..1, with features up to `size` inches."""
    height, width = like.shape
    frequency = np.hypot(np.fft.fftfreq(height)[:, None], np.fft.fftfreq(width)) * PPI
    white = np.fft.fft2(np.random.default_rng(seed).standard_normal((height, width)))
    field = np.fft.ifft2(white / (1 + (frequency * size) ** 2) ** (rough / 2 + 0.25)).real
    return 0.5 + (field - field.mean()) / field.std() * 0.14


def cover(distance: Array) -> Array:
    return np.clip(0.5 - distance * PPI, 0, 1)


def coat(mask: Array, colour: str) -> Array:
    return np.append(rgb(colour), 1) * np.clip(mask, 0, 1)[..., None]


def worn(mask: Array, colour: str, strength: float) -> Array:
    return coat(mask * smooth(0.2, 0.5, noise(mask, 3, 0.35)) * strength, colour)


def weathered(colour: Array, x: Array, seed: int) -> Array:
    cracks = cover(abs(noise(x, seed, 2.5, 2) - 0.5) * 9 - 0.008) * smooth(0.56, 0.66, noise(x, seed + 1, 4, 3))
    colour = mix(colour, rgb("#171929"), cracks[..., None] * 0.55)
    colour = colour * (0.66 + 0.44 * noise(x, seed + 2, 1.5) + 0.24 * noise(x, seed + 3, 0.02))[..., None]
    return np.dstack([colour, np.ones_like(x)])


def asphalt() -> Array:
    x, _ = grid(BLOCK, BLOCK)
    return weathered(rgb("#3C4156"), x, 10)


def pavement() -> Array:
    x, y = grid(BLOCK, BLOCK)
    row = (y // 0.5).astype(int)
    along = (x + row % 2 * 0.4) % BLOCK
    slab = np.random.default_rng(4).random((16, 10))[row, (along // 0.8).astype(int)]
    joints = (y % 0.5 < 0.028) | (along % 0.8 < 0.028)
    bevel = (y % 0.5 < 0.06) & ~joints
    return weathered(rgb("#666B80") * (0.88 + 0.2 * slab - 0.36 * joints + 0.1 * bevel)[..., None], x, 20)


def kerbs() -> Iterator[Array]:
    """The kerb tiles: pavement to the N, E, S, W; touching only the NW, NE, SE, SW corner; along both sides of
    those corners.
    """
    x, y = grid(1, 1)
    for gap, along in ((y, x), (np.hypot(x, y), x * 0 + 0.5), (np.minimum(x, y), np.maximum(x, y))):
        tile = coat(smooth(0.42, 0.2, gap) * 0.6, "#14162A")
        for offset in (0.46, 0.59):
            tile = over(worn(cover(abs(gap - offset) - 0.026), YELLOW_PAINT, 0.58), tile)
        stone = coat(cover(gap - 0.2), "#8C90A2")
        stone[..., :3] *= (0.72 + 0.4 * noise(x, 7, 0.1) - 0.45 * ((along < 0.03) | (gap < 0.025)))[..., None]
        for turns in range(4):
            yield np.rot90(over(stone, tile), -turns)


def bake_sheet(out: Path) -> None:
    row = np.hstack([*kerbs(), np.zeros((PPI, 4 * PPI, 4))])
    save(np.vstack([np.hstack([asphalt(), pavement()]), row]), out / "ground" / "street.png")


def crossing() -> Array:
    _, y = grid(1.25, 4)
    return worn(cover(abs(y % 0.68 - 0.3) - 0.18), WHITE_PAINT, 0.42)


def lane_line() -> Array:
    x, y = grid(4, 0.25)
    return worn(cover(abs(y - 0.125) - 0.045) * (x % 2 < 1.1), WHITE_PAINT, 0.5)


def box_junction() -> Array:
    x, y = grid(4, 4)
    edge = np.maximum(abs(x - 2), abs(y - 2)) - 1.94
    lattice = np.minimum(abs((x + y) % 1.33 - 0.67), abs((x - y) % 1.33 - 0.67)) * 0.707 - 0.022
    return worn(np.maximum(cover(abs(edge) - 0.03), cover(lattice) * (edge < 0)), YELLOW_PAINT, 0.34)


def road_word() -> Array:
    x, y = grid(1.5, 2)
    return worn(glyphs("慢", 1.3)(x - 0.75, (1 - y) * 0.72) * 1.0, WHITE_PAINT, 0.4)


def plaza_ring() -> Array:
    x, y = grid(8, 8)
    radius, angle = np.hypot(x - 4, y - 4), np.arctan2(y - 4, x - 4)
    setts = (radius % 0.65 < 0.03) | ((angle * (8 + radius // 0.65 * 6) / 6.2832) % 1 < 0.03)
    tone = 0.7 + 0.35 * noise(x, 9, 1) + 0.16 * (radius // 0.65 % 2) - 0.32 * setts
    paving = coat(cover(radius - 3.92), "#6C6A84")
    paving[..., :3] *= tone[..., None]
    return over(worn(cover(abs(radius - 3.25) - 0.05) + cover(abs(radius - 1.3) - 0.04), YELLOW_PAINT, 0.6), paving)


def manhole() -> Array:
    x, y = grid(1, 1)
    radius = np.hypot(x - 0.5, y - 0.5)
    tread = cover(abs(radius - 0.31) - 0.012) + cover(radius - 0.27) * ((x % 0.11 < 0.05) ^ (y % 0.11 < 0.05))
    lid = over(coat(cover(radius - 0.38), "#5A5C6C"), coat(cover(radius - 0.42), "#1E2032"))
    return over(coat(tread, "#2A2C3E"), lid)


def drain() -> Array:
    x, y = grid(0.75, 0.25)
    slots = (abs(x - 0.375) < 0.32) & (abs(y - 0.125) < 0.085) & (x % 0.1 < 0.055)
    return over(coat(slots * 1.0, "#0F1020"), coat(np.ones_like(x), "#636678"))


def patch() -> Array:
    x, y = grid(2.5, 1.5)
    edge = np.maximum(abs(x - 1.25) - 1.2, abs(y - 0.75) - 0.7)
    return over(coat(cover(abs(edge) - 0.015) * 0.6, "#1D2031"), coat(cover(edge) * 0.45, "#272A3C"))


def litter() -> Array:
    x, y = grid(3, 2)
    image, rng = np.zeros((*x.shape, 4)), np.random.default_rng(8)
    for k in range(16):
        u, v, turn = x - rng.uniform(0.2, 2.8), y - rng.uniform(0.2, 1.8), rng.uniform(0, 3)
        across, down = u * np.cos(turn) + v * np.sin(turn), v * np.cos(turn) - u * np.sin(turn)
        scrap = np.maximum(abs(across) - rng.uniform(0.02, 0.07), abs(down) - rng.uniform(0.02, 0.05))
        image = over(coat(cover(scrap), ("#9A9CAA", "#8A6070", "#5F8090", "#2A2C3E", "#988E70")[k % 5]), image)
    return image


def puddle(width: float, height: float, seed: int) -> Array:
    """A puddle's picture.

    Solid alpha is water, which the game fills with reflections; the faint rim is damp ground.
    """
    x, y = grid(width, height)
    bowl = 1 - np.hypot(x / width * 2 - 1, y / height * 2 - 1)
    level = bowl - 0.36 + (noise(x, seed, 0.9, 2.6) - 0.5) * 1.3 * smooth(0, 0.3, bowl)
    return coat(np.maximum(smooth(0, 0.04, level), smooth(-0.34, 0.05, level) * 0.22), "#1C2440")


# A tile's id is its place here, so add at the end.
DECALS: dict[str, Callable[[], Array]] = {
    "crossing": crossing,
    "lane-line": lane_line,
    "box-junction": box_junction,
    "road-word": road_word,
    "plaza-ring": plaza_ring,
    "manhole": manhole,
    "drain": drain,
    "patch": patch,
    "litter": litter,
    "puddle-wide": partial(puddle, 6, 2.75, 1),
    "puddle-round": partial(puddle, 4, 2.5, 2),
    "puddle-small": partial(puddle, 3, 1.5, 6),
}


def bake_decal(name: str, out: Path) -> None:
    save(DECALS[name](), out / "ground" / f"{name}.png")


def jobs(out: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    yield "ground/street", partial(bake_sheet, out)
    for name in DECALS:
        yield f"ground/{name}", partial(bake_decal, name, out)
