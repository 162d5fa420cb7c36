"""Everything on the table that never moves. Any part of it can be baked, at any of a few scales."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import pygame
import shapely
from cachetools import LRUCache
from pygame import Rect, Surface
from pygame import Vector2 as V

from game.authoring.maps.format import TERRAIN
from game.authoring.maps.map_objects import MapObjects
from game.authoring.maps.terrain import pieces_by_entry
from game.engine.stepped_task import SteppedTask, Steps
from game.rules.skirmish.components import Table
from game.rules.skirmish.constants import INCH
from game.tiled.model import XY, Picture, TiledMap
from game.ui.render.terrain.baking import lighting, patches
from game.ui.render.terrain.baking.lighting import SKETCH, SOFT, Lighting, scaled
from game.ui.render.terrain.baking.patches import Patch
from game.ui.render.terrain.baking.pictures import Cut, Pictures, Prop, Stamp, enlarged
from game.ui.render.terrain.baking.scenery import Part, Scenery, Standing, scenery_of
from game.ui.render.terrain.baking.sources import COLOUR, GLOW, REFLECTION, SHADOW, area_of
from game.ui.render.terrain.default_art import dress
from game.ui.render.terrain.ground_chunks import SQUARE, Square
from game.ui.render.theme import INK, LINE

MARGIN = 2
"""Inches around the table, for roofs that lean past its edge."""
ART_PPI = 64
SHADE = "#00000088"
_blocks: LRUCache[tuple[int, int, int, object], Surface] = LRUCache(13_000_000, area_of)
"""What has been baked. A new backdrop empties it, so that one that is done with holds no memory."""


def corner_of(square: Square, scale: int) -> tuple[int, int]:
    """Where a square begins, from the table's corner, at so many pixels or other lengths to the inch."""
    return (square[0] * SQUARE - MARGIN) * scale, (square[1] * SQUARE - MARGIN) * scale


class Index:
    """Finds the parts that a window shows, in their order."""

    def __init__(self, parts: Iterable[Part]) -> None:
        self._bounds = np.array([part.bounds for part in parts]).reshape(-1, 4).T

    def within(self, window: Rect, ppi: int) -> list[int]:
        left, top, right, bottom = self._bounds
        across = (right > window.left / ppi) & (left < window.right / ppi)
        found: list[int] = np.flatnonzero(
            across & (bottom > window.top / ppi) & (top < window.bottom / ppi)
        ).tolist()
        return found


class Backdrop:
    ppi = ART_PPI
    """The scale of `picture`."""

    def __init__(self, table: Table, tiled: TiledMap | None) -> None:
        """Prepare a table's picture.

        Without the map, the terrain alone is drawn, in the game's own art. Raises MapError for a bad image.
        """
        _blocks.clear()
        self.inches = V(table.size) / INCH
        across, down = (math.ceil((side + 2 * MARGIN) / SQUARE) for side in self.inches)
        self.squares = across, down
        """They are counted from the corner of the margin."""
        objects = MapObjects(tiled) if tiled else None
        self.scenery = scenery = scenery_of(objects) if objects else Scenery()
        own = [*scenery.ground, *(each.part for each in scenery.standing)]
        self.finest = ART_PPI * 2 if any(map(_is_finer_than_the_art, own)) else ART_PPI
        dress(scenery, _unchanging(table, objects) if objects else table, objects)
        self.rains = bool(scenery.puddles)
        scenery.standing.sort(key=lambda each: each.foot)
        upright, worn = [each.part for each in scenery.standing], [stamp for stamp, _ in scenery.worn.values()]
        used = (
            p.picture if isinstance(p, Stamp) else p.fill
            for p in (*scenery.ground, *scenery.puddles, *upright, *worn)
        )
        self._pictures = Pictures(tiled.path if tiled else Path(), (p for p in used if not isinstance(p, str)))
        self._ground, self._puddles = Index(scenery.ground), Index(scenery.puddles)
        self._standing, self._mirrored = Index(upright), Index(scenery.mirrored)
        self.worn = {id: prop for id, (stamp, at) in scenery.worn.items() if (prop := self._prop(stamp, at))}
        """The pictures of movable objects, by id."""
        lit = Rect(-MARGIN, -MARGIN, *(count * SQUARE for count in self.squares)).inflate(2, 2)
        self._lighting = Lighting(lit, scenery.lights, scenery.is_dark, self._sketches(scaled(lit, SKETCH)))
        self._id = object()

    @cached_property
    def picture(self) -> Surface:
        """The whole table and its margin."""
        return self.whole(self.ppi)

    def whole(self, ppi: int) -> Surface:
        picture = Surface([math.ceil(side + 2 * MARGIN) * ppi for side in self.inches])
        for x in range(self.squares[0]):
            for y in range(self.squares[1]):
                block, part = self.square(x, y, ppi)
                picture.blit(block, (x * part.w, y * part.h), part)
        return picture

    def has_baked(self, x: int, y: int, ppi: int) -> bool:
        together = max(ART_PPI // ppi, 1)
        return (x // together, y // together, ppi, self._id) in _blocks

    def square(self, x: int, y: int, ppi: int) -> tuple[Surface, Rect]:
        """A picture that runs a little past the square, so that scaling leaves no seam, and the square's place.

        `ppi` is a power of two, from 8 to `finest`. Coarse squares are baked several together.
        """
        return SteppedTask(self.baking(x, y, ppi)).finish()

    def baking(self, x: int, y: int, ppi: int) -> Steps[tuple[Surface, Rect]]:
        together, side, rim = max(ART_PPI // ppi, 1), SQUARE * ppi, ppi // SOFT
        if (key := (x // together, y // together, ppi, self._id)) not in _blocks:
            squares = Rect(key[0] * together, key[1] * together, together, together).clip((0, 0), self.squares)
            window = scaled(squares, side).move(-MARGIN * ppi, -MARGIN * ppi).inflate(2 * rim, 2 * rim)
            baked = yield from self._bake(ppi, window)
            # These are most of a table's memory, and a pixel's fourth byte holds nothing.
            _blocks[key] = baked.convert(24)
        block, part = _blocks[key], Rect(x % together * side + rim, y % together * side + rim, side, side)
        around = part.inflate(2 * V(max(rim, ART_PPI // SOFT))).clip(block.get_rect())
        return block.subsurface(around).convert(), part.move(-around.x, -around.y)

    def free_materials(self) -> Steps[None]:
        """Free the pictures that squares are baked from, if all are baked. Any that is wanted is made again."""
        if all(self.has_baked(x, y, ART_PPI) for x, y in itertools.product(*map(range, self.squares))):
            # A model may walk behind these at any time.
            for part in (each.part for each in self.scenery.standing):
                if not isinstance(picture := part.picture if isinstance(part, Stamp) else part.fill, str):
                    self._pictures.sources.keep(picture)
                    yield
            self._pictures.forget_pixels()
            lighting.forget_textures()

    def hiding(self, at: XY, ppi: int, window: Rect) -> Surface | None:
        """Whatever stands in front of that spot, as far as it shows in the window."""
        ahead = shapely.box(at[0] - 0.3, at[1], at[0] + 0.3, at[1] + 1.5)
        parts = [
            each.part
            for each in self._upright(ppi, window)
            if (each.foot > at[1] if each.base is None else each.base.intersects(ahead))
        ]
        if not parts:
            return None
        picture = Surface(window.size, pygame.SRCALPHA)
        self._draw(picture, parts, COLOUR, ppi, window)
        return picture

    def _upright(self, ppi: int, window: Rect) -> list[Standing]:
        return [self.scenery.standing[k] for k in self._standing.within(window, ppi)]

    def _cut(self, part: Part, layer: int, ppi: int, window: Rect) -> Cut | None:
        """A part's picture, with its corner counted from the window's."""
        if isinstance(part, Stamp):
            cut = self._pictures.cut(part, layer, (ppi, ppi), window)
        else:
            cut = patches.cut(part, layer, ppi, window, self._pictures)
        return cut and (cut[0], (cut[1][0] - window.x, cut[1][1] - window.y))

    def _draw(self, target: Surface, parts: Iterable[Part], layer: int, ppi: int, window: Rect) -> None:
        target.fblits([cut for part in parts if (cut := self._cut(part, layer, ppi, window))])

    def _prop(self, stamp: Stamp, at: XY) -> Prop | None:
        """A prop's picture at the miniatures' scale, which is finer than the scenery's."""
        if max(map(abs, at)) > 1000:
            return None
        ppi, times = self.finest, 2 * ART_PPI // self.finest
        near = scaled(Rect(at[0] - 6, at[1] - 6, 12, 12), ppi)
        colour, shadow = (self._cut(stamp, layer, ppi, near) for layer in (COLOUR, SHADOW))
        if colour is None:
            return None
        corner = (V(colour[1]) + near.topleft - V(at) * ppi) * times
        return Prop(
            enlarged(colour[0], times), corner, shadow and pygame.transform.scale_by(shadow[0], times), ppi * times
        )

    def _reflections(self, ppi: int, window: Rect) -> Iterator[Cut | None]:
        for k in self._mirrored.within(window, ppi):
            yield self._cut(self.scenery.mirrored[k], REFLECTION, ppi, window)

    def _sketches(self, window: Rect) -> Sequence[Surface]:
        # A soft layer's samples lie on the corners of its cells, and the sketch's in their middles.
        window = window.move(-1, -1)
        shade, reflected, emitted = (Surface(window.size) for _ in range(3))
        reflected.fblits(filter(None, self._reflections(SKETCH, window)))
        shade.fill("white")
        self._draw(shade, (Patch(area, SHADE) for area in self.scenery.shade), COLOUR, SKETCH, window)
        for part, *_ in self._upright(SKETCH, window):
            if _has_light(emitted, part, window) and (cut := self._cut(part, COLOUR, SKETCH, window)):
                dark = Surface(cut[0].size, pygame.SRCALPHA)
                pygame.surfarray.pixels_alpha(dark)[:] = pygame.surfarray.pixels_alpha(cut[0])
                emitted.blit(dark, cut[1])
            if cut := self._cut(part, GLOW, SKETCH, window):
                emitted.blit(*cut, special_flags=pygame.BLEND_RGB_ADD)
        return shade, reflected, emitted

    def _bake(self, ppi: int, window: Rect) -> Steps[Surface]:
        picture, light, upright = Surface(window.size), self._lighting, self._upright(ppi, window)
        ground = (self.scenery.ground[k] for k in self._ground.within(window, ppi))
        yield from _stamping(picture, (self._cut(part, COLOUR, ppi, window) for part in ground))
        lighting.illuminate(picture, light.part(light.on_ground, ppi, window))
        light.wet(picture, ppi, window)
        yield
        yield from self._fill_puddles(picture, ppi, window)
        yield from _stamping(
            picture, (self._cut(each.part, SHADOW, ppi, window) for each in upright if not each.aloft)
        )
        self._frame(picture, ppi, window)
        if upright:
            yield from _stamping(picture, self._lit(upright, light.part(light.on_props, ppi, window), ppi, window))
        picture.blit(light.part(light.bloom, ppi, window), special_flags=pygame.BLEND_RGB_ADD)
        return picture

    def _fill_puddles(self, picture: Surface, ppi: int, window: Rect) -> Steps[None]:
        cuts = (self._cut(self.scenery.puddles[k], COLOUR, ppi, window) for k in self._puddles.within(window, ppi))
        for outline, corner in filter(None, cuts):
            if part := outline.get_rect(topleft=corner).clip(picture.get_rect()):
                wet, outline = part.move(window.topleft), outline.subsurface(part.move(-V(corner)))
                reflected = Surface(wet.size)
                yield from _stamping(reflected, self._reflections(ppi, wet))
                lighting.puddle(picture.subsurface(part), outline, reflected, ppi, wet)
                yield

    def _lit(self, upright: Iterable[Standing], light: Surface, ppi: int, window: Rect) -> Iterator[Cut]:
        for part, _, aloft, _ in upright:
            if aloft and (shadow := self._cut(part, SHADOW, ppi, window)):
                yield shadow
            if not (cut := self._cut(part, COLOUR, ppi, window)):
                continue
            if seen := Rect(cut[1], cut[0].size).clip(light.get_rect()):
                lit = cut[0].subsurface(seen.move(-V(cut[1]))).copy()
                lighting.illuminate(lit, light, seen.topleft)
                if glow := self._cut(part, GLOW, ppi, window):
                    lit.blit(glow[0], V(glow[1]) - seen.topleft, special_flags=pygame.BLEND_RGB_MAX)
                yield lit, seen.topleft

    def _frame(self, picture: Surface, ppi: int, window: Rect) -> None:
        table, rim, whole = Rect(-V(window.topleft), self.inches * ppi), max(ppi // 16, 1), picture.get_rect()
        for colour, box in ((LINE, table), (INK, table.inflate(2 * rim, 2 * rim))):
            for strip in (
                (0, 0, whole.w, box.top),
                (0, box.bottom, whole.w, whole.h - box.bottom),
                (0, 0, box.left, whole.h),
                (box.right, 0, whole.w - box.right, whole.h),
            ):
                if min(strip[2:]) > 0:
                    picture.fill(colour, whole.clip(strip))


def _unchanging(table: Table, objects: MapObjects) -> Table:
    """The table without the terrain that a trigger brings or removes, which is drawn with the miniatures."""
    if not any(entry.kind in TERRAIN for entry in objects.changing):
        return table
    changing = {piece for entry, piece in pieces_by_entry(objects) if entry in objects.changing}
    return replace(table, pieces=tuple(piece for piece in table.pieces if piece not in changing))


def _has_light(sketch: Surface, part: Part, window: Rect) -> bool:
    """Whether anything glows in the sketch where the part would hide it."""
    left, top, right, bottom = (edge * SKETCH for edge in part.bounds)
    box = pygame.FRect(left - window.x, top - window.y, right - left, bottom - top).inflate(6, 6)
    seen = Rect(box.clip(sketch.get_rect()))
    return bool(seen and pygame.surfarray.pixels3d(sketch.subsurface(seen)).any())


def _stamping(target: Surface, cuts: Iterable[Cut | None]) -> Steps[None]:
    for cut in filter(None, cuts):
        target.blit(*cut)
        yield


def _is_finer_than_the_art(part: Part) -> bool:
    if not (isinstance(part, Stamp) and isinstance(part.picture, Picture) and part.picture.crop):
        return False
    return part.picture.crop[3 if part.picture.transpose else 2] > 1.6 * ART_PPI * math.dist(*part.corners[:2])
