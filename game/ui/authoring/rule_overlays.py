"""What the rules make of a table, drawn over it: each piece's class, what a base can see, and where it can go."""

import math
import time
from collections.abc import Iterator

import numpy as np
import pygame
import shapely
from pygame import FRect, Surface
from pygame import Vector2 as V
from shapely.geometry.base import BaseGeometry

from game.authoring.maps.format import COLOURS
from game.authoring.maps.reachability import walkable
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import MISSION, Table
from game.rules.skirmish.constants import INCH, MOVE, RADIUS
from game.rules.skirmish.geometry.paths import Reach
from game.rules.skirmish.geometry.shapes import Point, polygons
from game.rules.skirmish.terms import Cover, Terrain
from game.translation import tr
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.stage import TableStage, inches
from game.ui.modes.skirmish.previews import move_area, overlays
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.theme import CYAN, GOLD, GOOD, INK, MUTED, RED, TEXT, fade

OVERLAYS = {
    "terrain": (tr("TERRAIN"), "diamond", tr("Outline each piece of terrain, and name its class")),
    "sight": (
        tr("SIGHT"),
        "eye",
        tr("Select the table to show what a base there can see, and what cover its targets have"),
    ),
    "reach": (
        tr("REACH"),
        "move",
        tr("Select the table to show one and two Moves from there. Red ground is cut off from deployment"),
    ),
}
TERRAIN_COLOURS = {terrain: COLOURS[terrain.name.lower()] for terrain in Terrain}
SIGHT_COLOURS = {
    Cover.NONE: fade("#FFFFFF", 0.2),
    Cover.OBSTRUCTION: fade(COLOURS["obstruction"], 0.45),
    Cover.LIGHT: fade(COLOURS["light_cover"], 0.55),
    Cover.HARD: fade(COLOURS["hard_cover"], 0.55),
    None: fade("#000000", 0.7),
}
CELL = INCH // 2
MOST_LABELS = 400
LOOKING = 0.012
"""Seconds a frame."""


class SightMap:
    """What can be seen from a spot. The rules are asked about every half inch, nearest first, a few at a time."""

    def __init__(self, world: World, eye: Point) -> None:
        size = world.get(MISSION, Table).size
        self.picture = Surface((math.ceil(size.x / CELL), math.ceil(size.y / CELL)), pygame.SRCALPHA)
        self._world, self._eye, self._cells = world, eye, self._outward(eye.x // CELL, eye.y // CELL)
        self.is_done = False
        # Where no base can stand there can be no target, so the table is left as it is.
        middles = (np.indices(self.picture.size).reshape(2, -1).T * CELL + CELL // 2).astype(np.float64)
        self._standable = board.ground(world).standing_room.standable(middles).reshape(self.picture.size)

    def _outward(self, x: int, y: int) -> Iterator[tuple[int, int]]:
        whole = self.picture.get_rect()
        for far in range(max(whole.size)):
            ring = {(x + a, y + b) for k in range(-far, far + 1) for e in (-far, far) for a, b in ((k, e), (e, k))}
            yield from (cell for cell in ring if whole.collidepoint(cell) and self._standable[cell])

    def look_on(self) -> None:
        until = time.perf_counter() + LOOKING
        for x, y in self._cells:
            view = board.view(self._world, self._eye, Point(x * CELL + CELL // 2, y * CELL + CELL // 2))
            self.picture.set_at((x, y), SIGHT_COLOURS[view.cover if view else None])
            if time.perf_counter() > until:
                return
        self.is_done = True


class RuleOverlays:
    def __init__(self, stage: TableStage) -> None:
        self.stage = stage
        self.on: set[str] = set()
        self.probe = Point(*(side // 2 for side in stage.world.get(MISSION, Table).size))
        """Where the base stands that looks and moves, or as near as it can."""
        self._asked: object = None
        self._stands: Point | None = None
        self.sight: SightMap | None = None
        self._moves: list[Reach] = []
        self._cut_off: BaseGeometry | None = None

    def toggle(self, overlay: str) -> None:
        self.on ^= {overlay}

    @property
    def takes_clicks(self) -> bool:
        return bool(self.on - {"terrain"})

    def _follow_probe(self) -> None:
        world = self.stage.world
        if self.takes_clicks and self._asked != (asked := (self.probe, board.ground(world), board.clouds(world))):
            self._asked, self._stands = asked, board.ground(world).standing_room.nearest_room(self.probe)
            self.sight = self._stands and SightMap(world, self._stands)
            self._moves = []

    def washes(self) -> list[Sprite]:
        self._follow_probe()
        if "reach" not in self.on or not self._stands:
            return []
        self._moves = self._moves or [Reach(board.ground(self.stage.world), self._stands, k * MOVE) for k in (2, 1)]
        return [*move_area.wash(self._moves[0], GOLD), *move_area.wash(self._moves[1], GOOD)]

    def draw_under(self, g: Gui) -> None:
        stage, world = self.stage, self.stage.world
        self._follow_probe()
        if "sight" in self.on and self.sight:
            self._draw_sight(g, self.sight)
        if "reach" in self.on and self._stands:
            _wash(g, stage, [(self.cut_off, RED)])
        if "terrain" in self.on:
            _wash(g, stage, [(p.polygon(), TERRAIN_COLOURS[p.terrain]) for p in world.get(MISSION, Table).pieces])

    @property
    def cut_off(self) -> BaseGeometry:
        """Open ground that no base can get to from the deployment zone, even with every door open."""
        if self._cut_off is None:
            world = self.stage.world
            islands = board.ground(world).standing_room.room.difference(walkable(world).buffer(20))
            self._cut_off = islands.buffer(RADIUS, join_style="mitre", mitre_limit=1.5)
        return self._cut_off

    def _draw_sight(self, g: Gui, sight: SightMap) -> None:
        if not sight.is_done:
            sight.look_on()
            g.animate()
        camera, per_inch = self.stage.camera, INCH / CELL
        first, last = (camera.to_world(at) * per_inch for at in (camera.view.topleft, camera.view.bottomright))
        if seen := pygame.Rect(first, last - first).inflate(4, 4).clip(sight.picture.get_rect()):
            part = pygame.transform.scale(sight.picture.subsurface(seen), V(seen.size) / per_inch * camera.ppi)
            g.stamp(part, camera.to_screen(V(seen.topleft) / per_inch))

    def draw_over(self, g: Gui) -> None:
        stage, legend = self.stage, list[tuple[str, str]]()
        if "terrain" in self.on:
            for piece in stage.world.get(MISSION, Table).pieces[:MOST_LABELS]:
                at = stage.camera.to_screen(V(piece.polygon().representative_point().coords[0]) / INCH)
                if stage.camera.view.collidepoint(at):
                    _, top, _, bottom = piece.polygon().bounds
                    # A small piece would be lost under its own label.
                    at.y = at.y if bottom - top > 3 * INCH else stage.screen(Point(0, round(bottom))).y + 16
                    words = str(piece.terrain).upper() + (" · " + tr("VAULT")) * piece.vault
                    g.tag(words, at, TERRAIN_COLOURS[piece.terrain], 14)
        if "sight" in self.on:
            legend += [(str(cover or tr("Out of sight")), colour) for cover, colour in SIGHT_COLOURS.items()]
        if "reach" in self.on:
            legend += [(tr("One Move"), GOOD), (tr("Two Moves"), GOLD), (tr("Cut off"), RED)]
        if self.takes_clicks and self._stands:
            overlays.footprint(g, stage, self._stands, CYAN)
            self._draw_tape(g, self._stands)
            _legend(g, stage.camera.view, legend)

    def _draw_tape(self, g: Gui, start: Point) -> None:
        if "sight" in self.on and g.is_over("table"):
            end = miniatures.pointed_at(self.stage, g.pointer)
            view = board.view(self.stage.world, start, end)
            overlays.line_of_fire(g, self.stage, start, end, view)
            span = max(inches(start).distance_to(inches(end)) - 2 * RADIUS / INCH, 0)
            g.tag(f'{span:.1f}" · {view.cover if view else tr("Out of sight")}', g.pointer + (0, -30), TEXT, 15)


def _wash(g: Gui, stage: TableStage, areas: list[tuple[BaseGeometry, str]]) -> None:
    seen, origin = g.pixel_rect(stage.camera.view), stage.camera.origin * g.scale
    sheet = Surface(seen.size, pygame.SRCALPHA)
    parts = [(part, colour) for area, colour in areas for part in polygons(area)]
    for part, colour in sorted(parts, key=lambda row: row[0].bounds[0] - row[0].bounds[2]):
        for index, ring in enumerate(shapely.get_rings(part)):
            points = (shapely.get_coordinates(ring) * stage.camera.ppi / INCH + (origin - seen.topleft)[:]).tolist()
            pygame.draw.polygon(sheet, fade(colour, 0 if index else 0.45), points)
            pygame.draw.lines(sheet, colour, True, points, g.pixels(2.5))
    g.paint((sheet, seen))


def _legend(g: Gui, view: FRect, rows: list[tuple[str, str]]) -> None:
    box = FRect(view.x + 12, view.bottom - 26 * len(rows) - 58, 230, 26 * len(rows) + 46)
    g.panel(box, fade(INK, 0.94))
    g.text(tr("Select a spot to move the base"), (box.x + 14, box.y + 20), 17, MUTED)
    for k, (words, colour) in enumerate(rows):
        g.panel((box.x + 14, box.y + 38 + 26 * k, 18, 18), colour, MUTED, 2)
        g.text(words, (box.x + 42, box.y + 47 + 26 * k), 17)
