"""The stage of a mission's table. Its lengths are the rules' thousandths of an inch."""

from collections.abc import Callable

from pygame import Vector2 as V

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import Position
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point, point
from game.ui.kit.stage import Stage
from game.ui.render.terrain.view import TableView


def inches(at: Point) -> V:
    return V(at) / INCH


class TableStage(Stage):
    length = INCH

    def __init__(
        self, view: TableView, world: World, populate: Callable[["TableStage", World | None], None]
    ) -> None:
        self.view = view
        self.acting: int | None = None
        super().__init__(view.camera, world, populate)

    def cut(self, world: World) -> None:
        self.acting = None
        super().cut(world)

    def where(self, entity: int) -> Point | None:
        """Where the entity is shown, or its carrier is; None if it is off the table."""
        if placement := self.placement(entity):
            return placement.at if isinstance(placement.at, Point) else point(placement.at)
        return None if self.world.has(entity, Position) else board.location_of(self.world, entity)
