"""Where models fell over many games of a mission: one picture of the table for each side."""

import io
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from game import fonts
from game.content.skirmish import Fall
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.terms import Side
from game.tiled.model import TiledMap
from game.translation import tr
from game.ui.authoring.map_picture import BORDER, poster
from game.ui.render.theme import INK, MUTED, TEXT

PANEL = 1000
HEAD = 64
FOOT = 70
SPREAD = 0.8
"""How far each fall is smeared, in inches."""
RAMP = np.array([(60, 20, 120), (180, 40, 110), (245, 110, 40), (255, 210, 60), (255, 255, 220)])
"""It grows lighter all the way, so that it reads without colour."""


def heat(falls: Sequence[Point], size: tuple[int, int], ppi: int) -> NDArray[np.float64]:
    """For each pixel, how many fell about there. One fall counts as 1 at its own spot."""
    inches = np.array(falls, np.float64).reshape(-1, 2) / INCH + BORDER
    across, down = (
        np.exp(-((np.arange(pixels) / ppi - inches[:, axis, None]) ** 2) / (2 * SPREAD**2))
        for axis, pixels in enumerate(size)
    )
    return np.asarray(down.T @ across)


def _coloured(shares: NDArray[np.float64]) -> Image.Image:
    channels = [np.interp(shares, np.linspace(0, 1, len(RAMP)), RAMP[:, k]) for k in range(3)]
    return Image.fromarray(np.dstack([*channels, np.minimum(shares * 4, 0.88) * 255]).astype(np.uint8))


def heat_map(tiled: TiledMap, games: Sequence[Sequence[Fall]]) -> Image.Image:
    ppi = max(int(PANEL / (max(tiled.width, tiled.height) + 2 * BORDER)), 1)
    table = Image.open(io.BytesIO(poster(tiled, "PNG", ppi=ppi))).convert("L").convert("RGBA")
    sheet = Image.new("RGBA", (2 * table.width, HEAD + table.height + FOOT), INK)
    # Pillow draws a line in one font, and the last that a translation needs has Latin letters too.
    needed = {name for _, name in fonts.runs(tr("Your side"), "bold")}
    pen, face = ImageDraw.Draw(sheet), fonts.font_file(max(needed, key=fonts.ALL.index))
    large, small = (ImageFont.truetype(face, size) for size in (30, 20))
    for k, (whose, hsec) in enumerate(((tr("Your side"), False), ("H-SEC", True))):
        falls = [fall.at for game in games for fall in game if (fall.side is Side.HSEC) is hsec]
        found, left, foot = heat(falls, table.size, ppi), k * table.width, HEAD + table.height + 8
        # The root keeps a lone fall visible beside a killing ground.
        shares = np.sqrt(found / max(found.max(), 1))
        sheet.paste(Image.alpha_composite(table, _coloured(shares)), (left, HEAD))
        pen.text(
            (left + ppi, 22),
            tr("{whose}: {falls} fell in {games} games", whose=whose, falls=len(falls), games=len(games)),
            TEXT,
            large,
        )
        sheet.alpha_composite(_coloured(np.tile(np.linspace(0, 1, 300), (18, 1))), (left + ppi, foot))
        pen.text((left + ppi, foot + 22), "none", MUTED, small)
        pen.text(
            (left + ppi + 300, foot + 22),
            tr("about {found:.0f} within an inch", found=max(found.max(), 1)),
            MUTED,
            small,
            "ra",
        )
    return sheet.convert("RGB")
