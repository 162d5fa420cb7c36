"""The unlit ground of the lab, the docks and the rooftops, and the markings that lie on it.

A floor is a seamless block of 8 x 8 tiles. An edge is twelve tiles, in the order of the street's kerbs.
"""

from collections.abc import Callable, Iterator

import numpy as np

from tools.art.ground import BLOCK, PPI, WHITE_PAINT, YELLOW_PAINT, coat, cover, grid, noise, weathered, worn
from tools.art.images import over
from tools.art.lettering import glyphs
from tools.art.render import blur, mix, smooth
from tools.art.sculpt import Array, rgb


def _solid(colour: Array, tone: Array) -> Array:
    return np.dstack([colour * tone[..., None], np.ones_like(tone)])


def _block(shift: float) -> tuple[Array, Array]:
    """A floor's grid, shifted to keep its joints off the tiles' edges, where they would be taken for seams."""
    x, y = grid(BLOCK, BLOCK)
    return (x - shift) % BLOCK, (y - shift) % BLOCK


def _off(along: Array, pitch: float) -> Array:
    """The signed distance to the nearest of evenly spaced lines."""
    return (along + pitch / 2) % pitch - pitch / 2


def _slabs(x: Array, y: Array, size: tuple[float, float], seed: int, spread: float, joint: Array = 0.04) -> Array:
    """The tone of slabs with rounded edges. Joints are soft and wide, since hairlines come and go with the zoom."""
    own = np.random.default_rng(seed).random((64, 64))[(y // size[1]).astype(int), (x // size[0]).astype(int)]
    offs = _off(x, size[0]), _off(y, size[1])
    groove = smooth(1.3, 0.2, np.minimum(*map(abs, offs)) / joint)
    bevel = sum(np.sign(off) * smooth(2.8, 1, abs(off) / joint) for off in offs)
    return mix(1 + spread * (own - 0.5) + 0.05 * bevel, 0.76, groove)


def tiles() -> Array:
    x, y = _block(0.1)
    inset = cover(abs(_off(x, 1.6)) + abs(_off(y, 1.6)) - 0.12)
    colour = mix(rgb("#7A8698"), rgb("#3E6E84"), inset[..., None])
    return _solid(colour, mix(_slabs(x, y, (0.8, 0.8), 1, 0.08), 1, inset) * (0.88 + 0.22 * noise(x, 31, 2, 2)))


def carpet() -> Array:
    x, y = _block(1 / 6)
    across = (x // (4 / 3) + y // (4 / 3)) % 2
    pile = np.cos(mix(x, y, 1 - across) * 12 * np.pi)
    return _solid(
        rgb("#4A5278"), 0.775 + 0.03 * pile + 0.04 * across + 0.24 * noise(x, 32, 1.5) + 0.2 * noise(x, 33, 0.02)
    )


def marble() -> Array:
    x, y = _block(1 / 6)
    veins = smooth(0.02, 0, abs(noise(x, 34, 3, 1.8) - 0.5)) * smooth(0.35, 0.7, noise(x, 35, 2, 2))
    inlay = smooth(0.055, 0.025, np.minimum(abs(_off(x, 8 / 3)), abs(_off(y, 8 / 3))))
    colour = mix(rgb("#4C4C66"), rgb("#9A98B4"), veins[..., None] * 0.45)
    colour = mix(colour, rgb("#9C8458"), inlay[..., None])
    return _solid(colour, _slabs(x, y, (4 / 3, 4 / 3), 2, 0.16) * (0.82 + 0.36 * noise(x, 36, 1.5, 2)))


def plates() -> Array:
    x, y = _block(1 / 6)
    side = 4 / 3
    u, v = abs(x % side - side / 2), abs(y % side - side / 2)
    vented = np.random.default_rng(6).random((6, 6))[(y // side).astype(int), (x // side).astype(int)] < 0.25
    slots = vented * cover(u - 0.42) * (v < side / 3) * smooth(0.055, 0.02, abs(_off(y - side / 12, side / 6)))
    bolts = cover(np.hypot(u - 0.53, v - 0.53) - 0.035)
    tone = _slabs(x, y, (side, side), 3, 0.1, 0.05) * (0.82 + 0.34 * noise(x, 37, 1.2))
    return _solid(rgb("#545E76"), tone - 0.42 * slots + 0.3 * bolts)


def concrete() -> Array:
    """Poured bays, whose edges are chipped and hold the dirt."""
    x, y = _block(0.5)
    x, y = ((axis + 0.07 * (noise(x, seed, 0.4, 2) - 0.5)) % BLOCK for axis, seed in ((x, 38), (y, 39)))
    joint = 0.05 + 0.06 * smooth(0.5, 0.8, noise(x, 40, 0.3, 2))
    dirt = smooth(0.4, 0, np.minimum(abs(_off(x, 4)), abs(_off(y, 8 / 3)))) * noise(x, 45, 0.6)
    stains = 1 - 0.2 * smooth(0.58, 0.76, noise(x, 41, 1.6, 2)) - 0.16 * dirt
    return weathered(rgb("#626676") * (_slabs(x, y, (4, 8 / 3), 4, 0.12, joint) * stains)[..., None], x, 42)


def deck() -> Array:
    x, y = _block(0.1)
    along = (x + np.random.default_rng(7).random(20)[(y // 0.4).astype(int)] * BLOCK) % BLOCK
    grain = noise(np.zeros((x.shape[0] * 8, x.shape[1])), 46, 0.5)[::8]
    nails = cover(np.hypot(abs(along % (8 / 3) - 4 / 3) - 1.2, abs(y % 0.4 - 0.2) - 0.08) - 0.018)
    tone = (
        _slabs(along, y, (8 / 3, 0.4), 5, 0.3, 0.03) - 0.22 * smooth(0.045, 0.01, abs(_off(y, 0.4))) - 0.4 * nails
    )
    return _solid(rgb("#75604F"), tone * (0.66 + 0.3 * grain + 0.34 * noise(x, 47, 1.5, 2)))


def roof() -> Array:
    x, y = _block(0.3)
    along = (x + y // 1.6 * 3.1) % BLOCK
    tar = 0.03 + 0.08 * smooth(0.3, 0.8, noise(x, 50, 0.3, 2))
    return weathered(rgb("#4C5068") * _slabs(along, y, (8, 1.6), 6, 0.14, tar)[..., None], x, 51)


def _swell(x: Array, seed: int, size: float) -> Array:
    """Noise drawn out sideways, as ripples are seen."""
    return noise(np.zeros((x.shape[0] * 4, x.shape[1])), seed, size, 2.4)[::4]


def water() -> Array:
    x, _ = grid(BLOCK, BLOCK)
    ripples = _swell(x, 60, 0.9)
    colour = mix(rgb("#12283E"), rgb("#1F4E68"), smooth(0.25, 0.8, ripples)[..., None])
    crests = smooth(0.03, 0.07, ripples - np.roll(ripples, 2, 0)) * smooth(0.42, 0.66, noise(x, 61, 2, 2))
    return _solid(mix(colour, rgb("#6CB4CC"), crests[..., None] * 0.5), np.ones_like(x))


def drop() -> Array:
    """The city far below a roof, in haze. Its streets run aslant, so that they are not taken for paving."""
    x, y = grid(BLOCK, BLOCK)
    u, v, rng = (2 * x + y) % BLOCK, (2 * y - x) % BLOCK, np.random.default_rng(71)
    lot = rng.random((16, 16))[(u * 2).astype(int), (v * 2).astype(int)]
    colour = mix(rgb("#0C0E22"), rgb("#222448"), lot[..., None] ** 2)
    for across, along, seed in ((u, v, 72), (v, u, 73)):
        off = (across + 1) % 2 - 1
        lamps = np.exp(-((off / 0.16) ** 2)) * smooth(0.25, 0.75, noise(x, seed, 2, 3))
        colour = mix(colour, rgb("#9A5A34"), lamps[..., None] * 0.6)
        for lane, tint in ((-0.05, "#FFE9C0"), (0.05, "#FF4538")):
            cars = rng.random((4, 64))[((across + 1) % BLOCK // 2).astype(int), (along * 8).astype(int)] > 0.72
            colour = colour + (cars * (abs(off - lane) < 0.025))[..., None] * rgb(tint) * 0.5
    for k in range(90):
        east, south = ((axis - rng.uniform(0, BLOCK)) % BLOCK - BLOCK / 2 for axis in (x, y))
        sign = 1 / (1 + (east**2 + south**2) / rng.uniform(0.03, 0.06) ** 2) ** 1.2 * rng.uniform(0.3, 0.8)
        colour = colour + sign[..., None] * rgb(("#FF4FA3", "#35E0FF", "#A77BFF")[k % 3])
    blurred = blur(np.pad(colour, ((8, 8), (8, 8), (0, 0)), "wrap"), 1)[8:-8, 8:-8]
    haze = 0.15 + 0.6 * smooth(0.35, 0.8, noise(x, 70, 3, 3))
    return _solid(mix(blurred, rgb("#241E46"), haze[..., None]), np.ones_like(x))


def _edges(rim: Callable[[Array, Array], Array], face: Callable[[Array, Array], Array]) -> Iterator[Array]:
    """A rim round lower ground. Only a wall that faces south is seen, so each tile is drawn, not turned."""
    x, y = grid(1, 1)
    north, east, south, west = y, 1 - x, 1 - y, x
    corners = (north, west), (north, east), (south, east), (south, west)
    shapes = [
        *((side, x if side is north or side is south else y) for side in (north, east, south, west)),
        *((np.maximum(a, b), x * 0 + 0.5) for a, b in corners),
        *((np.minimum(a, b), np.where(a < b, x, y)) for a, b in corners),
    ]
    for gap, along in shapes:
        under_rim = (gap[0] < 0.3)[None, :] & (gap >= 0.3)
        tile = over(face(x, y) * under_rim[..., None], coat(smooth(0.7, 0.3, gap) * 0.55, "#060814"))
        yield over(rim(gap, along) * cover(gap - 0.3)[..., None], tile)


def _coping(colour: Array, gap: Array, along: Array) -> Array:
    tone = 0.74 + 0.4 * noise(gap, 7, 0.15) - 0.4 * ((along < 0.03) | (gap < 0.03)) + 0.25 * (gap > 0.255)
    return _solid(colour, tone)


def quay() -> Iterator[Array]:
    def rim(gap: Array, along: Array) -> Array:
        band = (abs(gap - 0.15) < 0.07)[..., None]
        hazard = np.where(((along + gap) % 0.5 < 0.25)[..., None], rgb(YELLOW_PAINT), rgb("#24273A"))
        return _coping(np.where(band, hazard, rgb("#8C90A2")), gap, along)

    def face(x: Array, y: Array) -> Array:
        colour = mix(rgb("#4A4E62"), rgb("#1C3434"), smooth(0.45, 0.75, y)[..., None])
        piles = _solid(colour, 0.7 + 0.3 * (x % 0.25 < 0.15) + 0.3 * (noise(x, 8, 0.2) - 0.5))
        foam = coat(cover(abs(y - 0.8 - 0.015 * np.sin(x * 4 * np.pi)) - 0.012) * 0.5, "#8CC4D4")
        return over(foam, piles * cover(y - 0.8)[..., None])

    return _edges(rim, face)


def parapet() -> Iterator[Array]:
    def face(x: Array, y: Array) -> Array:
        lit = (abs(x % 0.5 - 0.25) < 0.14) & (abs(y - 0.62) < 0.11)
        window = np.where((x < 0.5)[..., None], rgb("#C8984E"), rgb("#24405C"))
        storey = _solid(np.where(lit[..., None], window, rgb("#403E5A")), 1.15 - 0.6 * y)
        return storey * smooth(1, 0.75, y)[..., None]

    return _edges(lambda gap, along: _coping(rgb("#858AA2"), gap, along), face)


def _lettered(text: str, height: float, x: Array, y: Array) -> Array:
    """How much of each pixel the letters cover."""
    letters, steps = glyphs(text, height), np.array((-1, 0, 1)) / 3 / PPI
    return np.mean([letters(x + across, y + up) for across in steps for up in steps], 0)


def logo() -> Array:
    x, y = grid(5, 5)
    u, v = x - 2.5, 2.5 - y
    hexagon = np.maximum(abs(v), abs(u) * 0.866 + abs(v) / 2)
    inlay = cover(abs(hexagon - 2.05) - 0.05) + cover(abs(hexagon - 1.82) - 0.015) + _lettered("HCT", 0.95, u, v)
    return over(coat(inlay * 0.8, "#B89C64"), coat(cover(hexagon - 2.05) * 0.6, "#22243C"))


def rug() -> Array:
    x, y = grid(4, 3)
    edge = np.maximum(abs(x - 2) - 1.95, abs(y - 1.5) - 1.45)
    weave = (
        cover(abs(edge + 0.2) - 0.04) + (edge < -0.4) * (abs((abs(x - 2) + abs(y - 1.5)) % 0.6 - 0.3) < 0.03) * 0.4
    )
    return over(coat(weave * 0.7, "#C0A070"), coat(cover(edge), "#6A3450"))


def hazard_strip() -> Array:
    x, y = grid(2, 0.375)
    return over(worn(cover(abs((x + y) % 0.5 - 0.25) - 0.125), YELLOW_PAINT, 0.85), coat(x * 0 + 0.7, "#1E2032"))


def arrows(colour: str) -> Array:
    x, y = grid(2, 1)
    chevrons = cover(abs((x + abs(y - 0.5)) % 0.6 - 0.3) - 0.1) * cover(abs(y - 0.5) - 0.35)
    return worn(chevrons * (abs(x + abs(y - 0.5) - 1.2) < 0.8), colour, 0.6)


def guide_line() -> Array:
    _, y = grid(4, 0.25)
    return coat(cover(abs(y - 0.125) - 0.05) * 0.7, "#38B8D0")


def clean_zone() -> Array:
    x, y = grid(3, 3)
    radius, angle = np.hypot(x - 1.5, y - 1.5), np.arctan2(y - 1.5, x - 1.5)
    band = cover(abs(radius - 1.3) - 0.11)
    return over(
        worn(band * (np.sin(angle * 14 + radius * 14) > 0), YELLOW_PAINT, 0.85), coat(band * 0.6, "#1E2032")
    )


def cables() -> Array:
    x, y = grid(4, 1)
    image = np.zeros((*x.shape, 4))
    for k, colour in enumerate(("#20243A", "#2E7C9C", "#B0683A")):
        off = y - 0.4 - k * 0.1 - 0.22 * np.sin(x * np.pi / 4) * np.sin(x * (1.6 + k * 0.7) + k * 2)
        image = over(
            coat(cover(abs(off) - 0.028), colour), over(coat(cover(abs(off - 0.03) - 0.04) * 0.5, "#0A0C18"), image)
        )
    return image


def stain(colour: str, seed: int) -> Array:
    x, y = grid(2.5, 2)
    bowl = 1 - np.hypot(x / 1.25 - 1, y - 1)
    level = bowl - 0.42 + (noise(x, seed, 0.6, 2.4) - 0.5) * 1.6 * smooth(0, 0.3, bowl)
    pool = smooth(0, 0.05, level)
    # A lit lip and a dark one lift it off the floor.
    lip = pool - np.roll(pool, (2, 1), (0, 1))
    wet = over(coat(lip * 0.45, "#FFFFFF"), coat(pool * (0.3 + 0.5 * smooth(0, 0.6, level)), colour))
    return over(wet, coat(np.maximum(-lip, pool * 0.5) * 0.6, "#0A0C18"))


def stencil(text: str, width: float, colour: str = WHITE_PAINT) -> Array:
    x, y = grid(width, 1)
    return worn(_lettered(text, 0.6, x - width / 2, 0.5 - y), colour, 0.7)


def helipad() -> Array:
    x, y = grid(7, 7)
    u, v = abs(x - 3.5), abs(y - 3.5)
    radius, angle = np.hypot(u, v), np.arctan2(v, u)
    letter = ((abs(u - 0.75) < 0.19) & (v < 1.25)) | ((u < 0.75) & (v < 0.19))
    pad = over(
        worn(cover(abs(radius - 2.4) - 0.13), YELLOW_PAINT, 0.85), coat(cover(radius - 3.4) * 0.7, "#28404A")
    )
    pad = over(worn(letter + cover(abs(radius - 3.3) - 0.04), WHITE_PAINT, 0.8), pad)
    lamps = np.hypot(radius - 3, (angle % (np.pi / 6) - np.pi / 12) * 3)
    return over(coat(smooth(0.2, 0.05, lamps) ** 2, "#9CFFD0"), pad)


def bay() -> Array:
    x, y = grid(6, 3)
    edge = np.maximum(abs(x - 3) - 2.9, abs(y - 1.5) - 1.4)
    return worn(cover(abs(edge) - 0.045) * ((abs(x - 3) > 2) | (x % 0.8 < 0.4)), YELLOW_PAINT, 0.6)


def rails() -> Array:
    x, y = grid(4, 1.5)
    off = abs(abs(y - 0.75) - 0.5)
    bed = coat(cover(off - 0.13) * 0.6 + cover(off - 0.19) * (x % 0.5 < 0.12) * 0.4, "#1C1E30")
    return over(coat(cover(off - 0.035), "#949CB0"), bed)


def scorch() -> Array:
    """The mark of a blast, strewn with chips. Unlike rubble, it is in nobody's way."""
    x, y = grid(4, 4)
    radius, angle = np.hypot(x - 2, y - 2), np.arctan2(y - 2, x - 2)
    rays = np.sin(angle * 11 + 2 * np.sin(angle * 3)) * 0.12 + np.sin(angle * 23) * 0.07
    image = coat(smooth(1.6, 0.2, radius * (1 + rays) + (noise(x, 81, 0.5) - 0.5) * 0.8) * 0.85, "#0E0D18")
    rng = np.random.default_rng(82)
    for k in range(60):
        way, out, size = rng.uniform(0, 7), rng.uniform(0.3, 1.75), rng.uniform(0.02, 0.07)
        u, v = x - 2 - out * np.cos(way), y - 2 - out * np.sin(way)
        chip = cover(np.max([u * np.cos(a) + v * np.sin(a) for a in k + np.array((0, 1.7, 3.3, 4.5))], 0) - size)
        shadow = coat(np.roll(chip, (2, 1), (0, 1)) * 0.7, "#0A0C18")
        image = over(coat(chip, ("#8B8E98", "#5A5E70", "#A8AFC0")[k % 3]), over(shadow, image))
    return image


def sill(length: float) -> Array:
    """A steel strip to lay over the line where two floors meet."""
    x, y = grid(length, 0.5)
    off = abs(y - 0.25)
    strip = coat(cover(off - 0.15), "#7E88A2")
    tone = 0.8 + 0.25 * noise(x, 83, 0.4) + 0.25 * cover(abs(off - 0.125) - 0.02) - 0.22 * cover(off - 0.05)
    strip[..., :3] *= (tone - 0.4 * cover(np.hypot(x % 0.5 - 0.25, off) - 0.03))[..., None]
    return over(strip, coat(smooth(0.25, 0.13, off) * 0.6, "#0A0C18"))


def steps() -> Array:
    """A flight that rises to the north."""
    x, y = grid(6, 2)
    tread = y % 0.5
    tone = 0.95 - 0.06 * (y // 0.5) - 0.45 * smooth(0.33, 0.36, tread) + 0.2 * cover(abs(tread - 0.31) - 0.02)
    cheek = cover(2.7 - abs(x - 3))
    tone = mix(tone - 0.3 * smooth(2.5, 2.7, abs(x - 3)), 1.05 - 0.5 * smooth(1.8, 1.83, y), cheek)
    colour = mix(rgb("#9A98AC"), rgb("#9C3848"), cover(abs(x - 3) - 0.9)[..., None])
    return _solid(colour, tone * (0.85 + 0.3 * noise(x, 84, 0.6)))
