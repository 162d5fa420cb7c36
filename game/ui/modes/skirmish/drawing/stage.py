"""The stage of a mission's table. Its lengths are the rules' thousandths of an inch."""

from collections.abc import Callable

from pygame import FRect
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import Base, Position
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point, point
from game.ui.kit.stage import Stage
from game.ui.modes.skirmish.drawing.labels import Labels
from game.ui.render.terrain.view import TableView

LEGIBLE = 44
"""Design units to the inch. Further out than this, figures are drawn larger than life."""
MOST_ENLARGED = 1.5
# A figure on screen, in inches: its height above the middle of its base, its width, and the height of its face.
FIGURE_HEIGHT = 1.45
FIGURE_WIDTH = 0.7
FACE = 0.6


def enlargement(inch: float) -> float:
    """How much larger than life a figure is drawn, at so many design units to the inch. Its base never is."""
    return min(max(LEGIBLE / inch, 1), MOST_ENLARGED)


def inches(at: Point) -> V:
    return V(at) / INCH


class TableStage(Stage):
    length = INCH

    def __init__(
        self, view: TableView, world: World, populate: Callable[["TableStage", World | None], None]
    ) -> None:
        self.view = view
        self.acting: int | None = None
        self.shooter: int | None = None
        """Who fired the shot that is being defended against."""
        self.labels = Labels()
        self._boxes: tuple[object, list[FRect], list[FRect]] = None, [], []
        super().__init__(view.camera, world, populate)

    def cut(self, world: World) -> None:
        self.acting = None
        super().cut(world)

    def where(self, entity: int) -> Point | None:
        """Where the entity is shown, or its carrier is; None if it is off the table."""
        if placement := self.placement(entity):
            return placement.at if isinstance(placement.at, Point) else point(placement.at)
        return None if self.world.has(entity, Position) else board.location_of(self.world, entity)

    def is_in_view(self, at: Point) -> bool:
        return self.camera.view.collidepoint(self.screen(at))

    @property
    def stature(self) -> float:
        """The length on screen of an inch of a figure."""
        return self.camera.unit * enlargement(self.camera.unit)

    def head(self, at: Point) -> V:
        """The top of the figure that stands there, or as near to it as is in view if its base is."""
        top, view = self.screen(at) - (0, FIGURE_HEIGHT * self.stature), self.camera.view
        return V(top.x, max(top.y, view.top + 1)) if self.is_in_view(at) else top

    def overhead(self, at: Point) -> V:
        """The middle of a label just above that figure."""
        return self.head(at) - (0, 24)

    def base_box(self, at: Point) -> FRect:
        return FRect(self.screen(at) - V(self.camera.unit / 2), V(self.camera.unit))

    def faces_and_figures(self) -> tuple[list[FRect], list[FRect]]:
        """Where the still models' faces are on screen, and where all that stands still is, bases and all."""
        still, origin = self.sprites(), self.camera.origin
        if self._boxes[0] != (key := (still.key, origin)):
            faces, figures = _faces_and_figures(self, still.key, self.world)
            x, y = origin
            self._boxes = key, [box.move(x, y) for box in faces], [box.move(x, y) for box in figures]
        return self._boxes[1:]

    def kept_clear(self) -> list[list[FRect]]:
        return [[*self.covered, *boxes] for boxes in (self.labels.figures, self.labels.faces)]


@scene_cache(1)
def _faces_and_figures(stage: TableStage, _key: object, world: World) -> tuple[list[FRect], list[FRect]]:
    """The boxes from the table's corner, which a pan only moves."""
    faces, figures, inch, tall = [], [], stage.camera.unit, stage.stature
    for each in stage.sprites().still:
        x, y, is_model = each.at[0] * inch / INCH, each.at[1] * inch / INCH, world.has(each.key, Base)
        top = y - (FIGURE_HEIGHT * tall if is_model else inch * 1.1)
        figures.append(FRect(x - inch / 2, top, inch, y + inch / 2 - top))
        faces += [FRect(x - FACE * tall / 2, top, FACE * tall, FACE * tall)] * is_model
    return faces, figures
