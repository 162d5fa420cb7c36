"""The game's art, as pictures for paper or for a virtual tabletop."""

import io
import itertools
import math

import PIL.Image
from pygame import Rect, Surface
from pygame import Vector2 as V
from reportlab.lib.utils import ImageReader

from game.content.work import Work
from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.constants import INCH
from game.tiled.model import TiledMap
from game.ui.modes.skirmish.drawing.figures import BAKED_PPI, cutouts, worn
from game.ui.modes.skirmish.drawing.looks import miniature_of
from game.ui.render.terrain.baking.backdrop import MARGIN, Backdrop
from game.ui.render.terrain.baking.pictures import to_pillow
from game.ui.render.terrain.ground_chunks import SQUARE
from game.ui.render.terrain.scaling import Cutout

FRONT = 2
BACK = 6
"""A miniature's facings."""
GAMMA = 0.72
"""A night scene that reads well on a screen comes out nearly black on paper."""
_MOVABLE = (c.Base, c.Package, c.Pickup, c.OnRoute)


class Art:
    def __init__(self, tiled: TiledMap, world: World) -> None:
        """Raises MapError for an image that cannot be read."""
        self.backdrop, self._world = Backdrop(world.get(c.MISSION, c.Table), tiled), world
        self.ppi = self.backdrop.finest

    def _picture_of(self, world: World, entity: int, facing: int, ppi: int) -> Cutout | None:
        origin, names = world.find(entity, c.MapObject), miniature_of(world, entity)
        if origin and (prop := self.backdrop.worn.get(origin.id)):
            return worn(prop, ppi / prop.ppi)[0]
        return cutouts(names[0], None, facing, ppi)[0] if names else None

    def figure(self, world: World, entity: int, facing: int = FRONT) -> ImageReader | None:
        """A model without its base, or a token's picture, on white."""
        if (cutout := self._picture_of(world, entity, facing, BAKED_PPI)) is None:
            return None
        picture = to_pillow(cutout.picture)
        return for_paper(PIL.Image.alpha_composite(PIL.Image.new("RGBA", picture.size, "white"), picture))

    def ground(self, window: Rect) -> Work[PIL.Image.Image]:
        """The table, with whatever never moves. `window` is in pixels, at `ppi`, from the table's corner."""
        picture, side, backdrop = Surface(window.size), SQUARE * self.ppi, self.backdrop
        shifted = window.move(MARGIN * self.ppi, MARGIN * self.ppi)
        rows = range(shifted.top // side, min(math.ceil(shifted.bottom / side), backdrop.squares[1]))
        columns = range(shifted.left // side, min(math.ceil(shifted.right / side), backdrop.squares[0]))
        for done, (y, x) in enumerate(itertools.product(rows, columns)):
            yield done / (len(rows) * len(columns))
            block, part = backdrop.square(x, y, self.ppi)
            picture.blit(block, (x * side - shifted.x, y * side - shifted.y), part)
        world = self._world
        for entity, position in sorted(world.all(c.Position), key=lambda row: row[1].at.y):
            is_fixed = not any(world.has(entity, kind) for kind in _MOVABLE)
            if is_fixed and (cutout := self._picture_of(world, entity, FRONT, self.ppi)):
                picture.blit(cutout.picture, V(position.at) * self.ppi / INCH + cutout.offset - window.topleft)
        return to_pillow(picture).convert("RGB")


def for_paper(picture: PIL.Image.Image) -> ImageReader:
    """The picture lightened, as a JPEG, which a PDF holds as it is."""
    levels = [round(255 * (level / 255) ** GAMMA) for level in range(256)]
    picture.convert("RGB").point(levels * 3).save(file := io.BytesIO(), "JPEG", quality=88, subsampling=0)
    return ImageReader(io.BytesIO(file.getvalue()))
