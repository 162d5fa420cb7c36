"""The threat view: the ground that H-SEC can shoot at and reach in their next phase."""

import pygame
import shapely
from pygame import FRect, Surface
from pygame import Vector2 as V
from shapely.geometry.base import BaseGeometry

from game.engine.caches import passing
from game.engine.world import World
from game.modes.skirmish import board
from game.modes.skirmish.components import MISSION, Table
from game.modes.skirmish.table.geometry import polygons
from game.modes.skirmish.tables import INCH
from game.modes.skirmish.threats import Threat, threat_of, threatening
from game.ui import shapes
from game.ui.gui import Gui
from game.ui.skirmish.stage import Stage
from game.ui.theme import AMBER, INK, RED, TEXT, fade

STRIPE, DOTS, SMOOTHING, KERB = 16, 14, 2 * INCH, 0.8 * INCH
NOW, LATER = fade(RED, 0.3), fade(AMBER, 0.17)
LEGEND = ("In their sights now", "In their sights after a move", "They can get this far, and still attack")


@passing(1)
def _stripes(size: tuple[int, int], step: int) -> Surface:
    """Multiplied into a wash, it thins all but a stripe of it, so that the two washes differ by more than hue."""
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill((255, 255, 255, 150))
    for x in range(0, sum(size), step):
        pygame.draw.line(picture, "white", (x, 0), (x - size[1], size[1]), max(step // 4, 1))
    return picture


@passing(2)
def _frontier(reach: BaseGeometry, walls: BaseGeometry, size: tuple[int, int]) -> list[BaseGeometry]:
    """Where the reach ends in the open. That it also ends at walls and the table's edge goes without saying."""
    open_ground = shapely.box(0, 0, *size).difference(walls).buffer(-KERB, quad_segs=2)
    rings = [ring for ring in shapely.get_rings(polygons(reach)) if shapely.Polygon(ring).area > SMOOTHING**2]
    lines = shapely.line_merge(shapely.union_all(rings).intersection(open_ground))
    return [line for line in shapely.get_parts(lines) if line.length > KERB]


class ThreatView:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.is_on = stage, False
        self._world: World | None = None
        self._waiting: list[int] = []
        self._each: dict[int, Threat] = {}
        self._all = Threat(*[shapely.Polygon()] * 3)
        self._drawn: tuple[object, Surface] | None = None

    def toggle(self) -> None:
        self.is_on = not self.is_on

    def _work(self, g: Gui) -> None:
        """One model a frame, so that the pointer never waits."""
        if self._world is not (world := self.stage.world):
            self._world, self._waiting, self._each = world, threatening(world), {}
            self._all = Threat(*[shapely.Polygon()] * 3)
        if self._waiting:
            model, table = self._waiting.pop(), shapely.box(0, 0, *world.get(MISSION, Table).size)
            threat = threat_of(world, model)
            # Drawn round every crate and base, the edge of their reach would be mostly clutter.
            reach = threat.reach.buffer(SMOOTHING, quad_segs=3).buffer(-SMOOTHING, quad_segs=3)
            self._each[model] = Threat(*shapely.intersection(threat._replace(reach=reach), table))
            self._all = Threat(*shapely.union(self._all, self._each[model]))
            g.animate()

    def draw(self, g: Gui, over: int | None) -> None:
        """With the pointer on one of them, only that one's threat is shown."""
        self._work(g)
        threat, camera = self._each.get(over or 0, self._all), self.stage.camera
        box = g.pixel_rect(camera.view)
        key = threat, camera.origin, camera.ppi, box
        if self._drawn is None or self._drawn[0] != key:
            self._drawn = key, self._picture(g, threat, box)
        g.paint((self._drawn[1], box))

    def _picture(self, g: Gui, threat: Threat, box: pygame.Rect) -> Surface:
        camera, picture = self.stage.camera, shapes.clear(box.size, RED)
        corner = (camera.origin * g.scale - box.topleft)[:]

        def pixels(ring: BaseGeometry) -> list[list[float]]:
            points: list[list[float]] = (shapely.get_coordinates(ring) * camera.ppi / INCH + corner).tolist()
            return points

        def wash(layer: Surface, outline: BaseGeometry, colour: str) -> None:
            for part in sorted(polygons(outline), key=lambda part: -part.envelope.area):
                pygame.draw.polygon(layer, colour, pixels(part.exterior))
                for hole in part.interiors:
                    pygame.draw.polygon(layer, fade(colour, 0), pixels(hole))

        wash(picture, threat.in_sight, fade(RED, 0.46))
        picture.blit(_stripes(box.size, g.pixels(STRIPE)), special_flags=pygame.BLEND_RGBA_MULT)
        later = shapes.clear(box.size, AMBER)
        wash(later, threat.after_moving.difference(threat.in_sight), LATER)
        picture.blit(later)
        for outline, colour, width in ((threat.in_sight, RED, 2), (threat.after_moving, fade(AMBER, 0.7), 1)):
            for ring in shapely.get_rings(polygons(outline)):
                pygame.draw.lines(picture, colour, True, pixels(ring), g.pixels(width))
        world = self.stage.world
        for line in _frontier(threat.reach, board.sight(world).walls, world.get(MISSION, Table).size):
            # Dotted, since a solid white line is the path of a move.
            steps = range(0, round(line.length), max(round(g.pixels(DOTS) * INCH / camera.ppi), 1))
            for dot in pixels(shapely.MultiPoint(list(shapely.line_interpolate_point([line], list(steps))))):
                for colour, radius in ((INK, 5), (TEXT, 3.5)):
                    pygame.draw.circle(picture, colour, dot, g.pixels(radius))
        return picture

    def draw_legend(self, g: Gui) -> None:
        view = self.stage.camera.view
        box = FRect(view.right - 372, view.y + 62, 360, 124)
        g.panel(box, fade(INK, 0.93), RED, 8)
        title = "THREATS" if self._each or self._waiting else "THREATS: NO H-SEC CAN ACT"
        g.text(title, (box.x + 14, box.y + 20), 16, RED, "head")
        swatches = [FRect(box.x + 14, box.y + 39 + 27 * k, 32, 20) for k in range(3)]
        for swatch, words in zip(swatches, LEGEND, strict=True):
            g.text(words, (swatch.right + 12, swatch.centery), 18)
        g.panel(swatches[0], NOW, RED, 0)
        for x in (0, 11, 22):
            g.line([V(swatches[0].bottomleft) + (x, 0), V(swatches[0].topleft) + (x + 10, 0)], RED, 2)
        g.panel(swatches[1], fade(AMBER, 0.3), AMBER, 0)
        for x in (-DOTS, 0, DOTS):
            g.disc(V(swatches[2].center) + (x, 0), 4, TEXT)
