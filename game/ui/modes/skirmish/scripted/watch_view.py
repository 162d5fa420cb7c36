"""The ground that guards watch in a quiet start: now, and once the patrols have walked on."""

import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.stepped_task import SteppedTask, Steps
from game.engine.world import World
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import polygons
from game.rules.skirmish.previews.watched_ground import watched_ground
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.units.patrols import after_patrols
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.render import shapes
from game.ui.render.gui import Gui
from game.ui.render.terrain.baking.backdrop import corner_of
from game.ui.render.terrain.chunk_cache import Placed, Sprite
from game.ui.render.terrain.ground_chunks import SQUARE, Square
from game.ui.render.theme import AMBER, fade

STRIPE = 0.4
"""Inches between the stripes of the ground that will be watched next."""


def _outlines(world: World) -> Steps[tuple[BaseGeometry, BaseGeometry]]:
    now = yield from watched_ground(world)
    later = yield from watched_ground(after_patrols(world))
    return now, later.difference(now)


def _fill(picture: pygame.Surface, outline: BaseGeometry, corner: tuple[int, int], ppi: int, colour: str) -> None:
    for part in sorted(polygons(outline), key=lambda part: -part.envelope.area):
        for ring, ink in ((part.exterior, colour), *((hole, fade(colour, 0)) for hole in part.interiors)):
            pygame.draw.polygon(picture, ink, (shapely.get_coordinates(ring) * ppi / INCH - corner).tolist())


def _picture(now: BaseGeometry, later: BaseGeometry, square: Square, ppi: int) -> Placed:
    side = SQUARE * ppi
    x, y = corner = corner_of(square, ppi)
    picture, striped, stripes = (shapes.clear((side, side), AMBER) for _ in range(3))
    _fill(picture, now, corner, ppi, fade(AMBER, 0.24))
    _fill(striped, later, corner, ppi, "#FFFFFFFF")
    step = max(round(STRIPE * ppi), 4)
    for start in range(-((x + y) % step), 2 * side, step):
        pygame.draw.line(stripes, fade(AMBER, 0.5), (start, 0), (start - side, side), max(step // 4, 1))
    striped.blit(stripes, special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(striped)
    for ring in shapely.get_rings(polygons(now)):
        points = (shapely.get_coordinates(ring) * ppi / INCH - corner).tolist()
        pygame.draw.lines(picture, AMBER, True, points, max(ppi // 24, 2))
    return picture, corner


class WatchView:
    def __init__(self, stage: TableStage) -> None:
        self._stage = stage
        self._task: tuple[World, SteppedTask[tuple[BaseGeometry, BaseGeometry]]] | None = None
        self._shown: tuple[BaseGeometry, BaseGeometry] | None = None
        self._squares: dict[Square, bool] = {}

    def washes(self, g: Gui, is_at_rest: bool) -> list[Sprite]:
        """The last outlines stay on show while events play, and until the new ones are ready."""
        world = self._stage.world
        if not is_quiet(world):
            return []
        if is_at_rest and (self._task is None or self._task[0] is not world):
            self._task = world, SteppedTask(_outlines(world))
        if self._task and is_at_rest:
            g.scheduler.add(task := self._task[1])
            if task.is_done and task.result != self._shown:
                self._shown, self._squares = task.result, {}
        shown = self._shown
        return (
            [Sprite(_picture, (*shown, s)) for s in self._stage.view.squares_in_view() if self._touches(shown, s)]
            if shown
            else []
        )

    def _touches(self, outlines: tuple[BaseGeometry, BaseGeometry], square: Square) -> bool:
        if square not in self._squares:
            left, top = corner_of(square, INCH)
            box = shapely.box(left, top, left + SQUARE * INCH, top + SQUARE * INCH)
            self._squares[square] = any(box.dwithin(outline, INCH / 8) for outline in outlines)
        return self._squares[square]
