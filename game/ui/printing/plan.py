"""The table as a line drawing, at any scale."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely
from reportlab.pdfgen.pathobject import PDFPathObject

from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.constants import INCH as TABLE_INCH
from game.rules.skirmish.constants import RADIUS
from game.rules.skirmish.geometry.shapes import Piece, Point, Ring
from game.rules.skirmish.roster import name, side
from game.rules.skirmish.terms import Side, Terrain
from game.rules.skirmish.triggers.conditions import Trigger
from game.translation import tr
from game.ui.printing.paper import AMBER, BLACK, BLUE, GREEN, GREY, INCH, PALE, PURPLE, RED, WHITE, Printout
from game.ui.printing.scenario import Scenario

TRUE_SCALE = INCH / TABLE_INCH
HATCH = 250
"""Between the lines that mark a wall on a plan that saves ink."""


class Style(NamedTuple):
    line: str
    fill: str
    on_art: str
    dash: tuple[float, ...] = ()


TERRAIN = {
    Terrain.WALL: Style(BLACK, "#9C9C9C", WHITE),
    Terrain.HARD_COVER: Style("#B4460E", "#F2B48C", "#FF9A5C"),
    Terrain.LIGHT_COVER: Style(AMBER, "#FBEBB4", "#FFE07A", (5, 2)),
    Terrain.OBSTRUCTION: Style(GREEN, "#DDF2E2", "#7DF0A8", (1.2, 2)),
}


def zone_colour(world: World, entity: int) -> str:
    return GREEN if world.has(entity, c.Exit) else BLUE if world.has(entity, c.DeploymentZone) else AMBER


def colour_of(world: World, entity: int) -> str:
    if world.has(entity, c.Area):
        return zone_colour(world, entity)
    return RED if side(world, entity) is Side.HSEC and world.has(entity, c.Pool) else PURPLE


class Plan:
    """Draws with the table's top left corner at `left`, `top`, and `scale` points to one of the rules' lengths."""

    def __init__(self, out: Printout, scenario: Scenario, left: float, top: float, scale: float) -> None:
        self.out, self.scenario, self._corner, self.scale = out, scenario, (left, top), scale

    def at(self, point: Sequence[float]) -> tuple[float, float]:
        return self._corner[0] + point[0] * self.scale, self._corner[1] - point[1] * self.scale

    def _path(self, rings: Sequence[Ring], *, closed: bool = True) -> PDFPathObject:
        path = self.out.canvas.beginPath()
        for ring in rings:
            path.moveTo(*self.at(ring[0]))
            for point in ring[1:]:
                path.lineTo(*self.at(point))
            if closed:
                path.close()
        return path

    def _outline(self, rings: Sequence[Ring], *, filled: bool = False) -> None:
        self.out.canvas.drawPath(self._path(rings), fill=filled)

    def _routes(self, world: World, width: float) -> None:
        self.out.pen(AMBER, width, dash=(4 * width, 3 * width))
        for path in dict.fromkeys(route.path for _, route in world.all(c.OnRoute)):
            self.out.canvas.drawPath(self._path([path], closed=False))

    def access_point(self, at: Point, number: str, radius: float) -> None:
        """It is drawn wholly on the table, even if it lies on the edge."""
        reach, size = radius / self.scale, self.scenario.table.size
        x, y = self.at([min(max(at[axis], reach), size[axis] - reach) for axis in (0, 1)])
        self.out.pen(RED, radius / 7)
        self.out.canvas.rect(x - radius * 0.85, y - radius * 0.85, radius * 1.7, radius * 1.7, fill=1)
        self.out.text(number, x, y - radius * 0.45, radius * 1.3, "head", RED, align=0.5)

    def diagram(self) -> None:
        """Draw everything that a referee sets up, reserves and triggers included, each with its letter."""
        out, world, size = self.out, self.scenario.world, self.scenario.table.size
        out.pen(PALE, 0.25)
        for axis in (0, 1):
            for along in range(0, size[axis] + 1, 6 * TABLE_INCH):
                ends = [self.at((along, across)[:: 1 - 2 * axis]) for across in (0, size[1 - axis])]
                out.pen(PALE, 0.25)
                out.canvas.line(*ends[0], *ends[1])
                x, y = (ends[0][0] - 3, ends[0][1] - 2) if axis else (ends[0][0], ends[0][1] + 3)
                out.text(f'{along // TABLE_INCH}"', x, y, 7, colour=GREY, align=1 if axis else 0.5)
        out.canvas.saveState()
        out.canvas.clipPath(self._path([self._edge()]), stroke=0)
        for piece in self.scenario.pieces:
            style = TERRAIN[piece.terrain]
            out.pen(style.line, 0.5, style.fill, [each / 2 for each in style.dash])
            self._outline(piece.rings, filled=True)
        self._routes(world, 0.8)
        for entity in self.scenario.places:
            out.pen(colour_of(world, entity), 1.1, dash=(2, 1.5) * self._is_hidden(entity))
            self._outline(self._rings_of(entity), filled=world.has(entity, c.Footprint))
        out.canvas.restoreState()
        out.pen(BLACK, 1)
        self._outline([self._edge()])
        for _, access in world.all(c.AccessPoint):
            self.access_point(access.at, str(access.number), 6.5)
        self._letters()

    def _edge(self) -> Ring:
        width, height = self.scenario.table.size
        return Point(0, 0), Point(width, 0), Point(width, height), Point(0, height)

    def _is_hidden(self, entity: int) -> bool:
        return self.scenario.world.has(entity, c.Reserve) or self.scenario.world.has(entity, Trigger)

    def _rings_of(self, entity: int) -> list[Ring]:
        world = self.scenario.world
        if trigger := world.find(entity, Trigger):
            return list(trigger.zones)
        if scenery := world.find(entity, c.Scenery):
            return [ring for piece in scenery.pieces for ring in piece.rings]
        shape = world.find(entity, c.Area) or world.find(entity, c.Footprint)
        return [shape.ring] if shape else []

    def _letters(self) -> None:
        """Draw each thing's letter. One that would cover another stands aside, on a line to its place."""
        out, radius, taken = self.out, 5.2, list[complex]()
        for entity, place in self.scenario.places.items():
            home = complex(*self.at(place))
            spots = (
                home + 1j ** (turn / 2) * radius * (ring and 1.3 + ring) for ring in range(5) for turn in range(8)
            )
            spot = next(
                (each for each in spots if all(abs(each - other) > 2 * radius for other in taken[-200:])), home
            )
            taken.append(spot)
            colour, is_hidden = colour_of(self.scenario.world, entity), self._is_hidden(entity)
            out.pen(colour, 0.7, WHITE if is_hidden else colour)
            out.canvas.line(home.real, home.imag, spot.real, spot.imag)
            out.canvas.circle(spot.real, spot.imag, radius, fill=1)
            label, ink = self.scenario.labels[entity], colour if is_hidden else WHITE
            out.text(label, spot.real, spot.imag - 2.5, 7, "head", ink, align=0.5, fit=2 * radius - 1)

    def table(self, window: shapely.Polygon, *, on_art: bool) -> None:
        """Draw the part in `window` of what the players may see and what never moves, at true scale."""
        out, world = self.out, self.scenario.start
        pieces = [piece for piece in self.scenario.pieces if window.intersects(piece.polygon())]
        for piece in pieces:
            style = TERRAIN[piece.terrain]
            if piece.terrain is Terrain.WALL and not on_art:
                self._hatch(piece, window)
            out.pen(style.on_art if on_art else style.line, 1.2, dash=style.dash)
            self._outline(piece.rings)
        for piece in (piece for piece in pieces if piece.terrain is not Terrain.WALL or not on_art):
            is_usual = piece.vault == (piece.terrain is Terrain.LIGHT_COVER) or piece.terrain in (
                Terrain.WALL,
                Terrain.OBSTRUCTION,
            )
            note = "" if is_usual else tr("can be vaulted") if piece.vault else tr("cannot be vaulted")
            self._label(", ".join(filter(None, (str(piece.terrain), note))), piece.polygon(), window, 7, GREY)
        # The art has no picture of a bare shape that a trigger may remove.
        for entity, scenery in world.all(c.Scenery) if on_art else ():
            for piece in scenery.pieces if world.has(entity, c.Position) else ():
                self._hatch(piece, window)
        self._routes(world, 1.5)
        for entity, area in world.all(c.Area):
            if not world.has(entity, c.Reserve):
                # The white edge lets it be seen on dark art.
                for colour, width in ((WHITE, 5), (zone_colour(world, entity), 3)):
                    out.pen(colour, width)
                    self._outline([area.ring])
                way_out, words = world.find(entity, c.Exit), name(world, entity).upper()
                if way_out and way_out.opens_on_turn > 1:
                    words = tr("{exit}, from turn {turn}", exit=words, turn=way_out.opens_on_turn)
                self._label(words, shapely.Polygon(area.ring), window, 16, zone_colour(world, entity))
        for entity, position in world.all(c.Position):
            self._start_of(entity, position.at, on_art)
        for _, access in world.all(c.AccessPoint):
            self.access_point(access.at, str(access.number), RADIUS * self.scale)
        out.pen(BLACK, 1.5)
        self._outline([self._edge()])

    def _start_of(self, entity: int, at: Point, on_art: bool) -> None:
        """Draw a device's outline and name, or a small letter where something that moves is set up."""
        out, world, (x, y) = self.out, self.scenario.start, self.at(at)
        label, colour = self.scenario.labels[entity], colour_of(world, entity)
        if (footprint := world.find(entity, c.Footprint)) and not world.has(entity, c.OnRoute):
            out.pen("#F59BF8" if on_art else colour, 2)
            self._outline([footprint.ring], filled=not on_art)
            out.text(
                f"{label} · {name(world, entity)}", x, y - 3, 8, "bold", colour, align=0.5, fit=2 * INCH, halo=True
            )
        elif not world.has(entity, c.Area):
            out.text(label, x, y - 3, 9, "head", colour, align=0.5, halo=True)

    def _hatch(self, piece: Piece, window: shapely.Polygon) -> None:
        left, top, right, bottom = window.bounds
        self.out.canvas.saveState()
        self.out.canvas.clipPath(self._path(piece.rings), stroke=0)
        self.out.pen(PALE, 0.4)
        # The lines are counted from the table's corner, so that they meet across the pages.
        for total in range(int(left + top) // HATCH * HATCH, int(right + bottom), HATCH):
            self.out.canvas.line(*self.at((total - top, top)), *self.at((total - bottom, bottom)))
        self.out.canvas.restoreState()

    def _label(self, words: str, shape: shapely.Polygon, window: shapely.Polygon, size: float, colour: str) -> None:
        """Name a shape on its part of this page, along its longer side, if there is room."""
        part = shapely.make_valid(shape).intersection(window.buffer(-150))
        if part.area:
            left, top, right, bottom = part.bounds
            if (room := max(right - left, bottom - top) * self.scale) > 4 * size:
                self.out.canvas.saveState()
                self.out.canvas.translate(*self.at(part.representative_point().coords[0]))
                self.out.canvas.rotate(90 * (bottom - top > 1.5 * (right - left)))
                self.out.text(words, 0, -size / 3, size, "bold", colour, align=0.5, fit=room - 4, halo=True)
                self.out.canvas.restoreState()
