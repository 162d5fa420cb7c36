"""Everything on the table that never moves, baked into one picture."""

import math

import pygame
import shapely
from pygame import Surface
from pygame import Vector2 as V

from game.modes.skirmish.authoring import terrain
from game.modes.skirmish.authoring.format import TERRAIN
from game.modes.skirmish.authoring.survey import Survey
from game.modes.skirmish.components import Table
from game.modes.skirmish.table.geometry import polygons
from game.modes.skirmish.tables import INCH
from game.tiled.model import Thing, TiledMap
from game.ui.sprites import sprite
from game.ui.table import lighting
from game.ui.table.blocks import block
from game.ui.table.pictures import Pictures, Prop
from game.ui.theme import INK, LINE

MARGIN = 2
"""Inches around the table, for roofs that lean past its edge."""
ART_PPI = 64
MOVABLE = ("target", "terminal", "package", "pickup")
"""Classes whose picture is drawn with the miniatures, since it may move or go."""


class Backdrop:
    def __init__(self, table: Table, tiled: TiledMap | None) -> None:
        """Without the map, the terrain alone is drawn, in the game's own art."""
        self.inches = V(table.size) / INCH
        area = self.inches.x * self.inches.y
        self.ppi = ART_PPI if area <= 50**2 else ART_PPI // 2 if area <= 100**2 else ART_PPI // 4
        self._shift = V(MARGIN, MARGIN) * self.ppi
        width, height = (math.ceil(side + 2 * MARGIN) * self.ppi for side in self.inches)
        self.picture = Surface((width, height))
        self.props: list[Prop] = []
        self.worn: dict[int, Prop] = {}
        """The pictures of movable objects, by id, placed as if the object stood at the picture's origin."""
        self._puddles: list[tuple[Surface, V]] = []
        self._pave()
        survey = Survey(tiled) if tiled else None
        if tiled:
            self._lay(tiled)
        self.rains = tiled is None or bool(self._puddles)
        self._build(table, survey)
        self.props.sort(key=lambda prop: prop.foot)
        self._light(survey)

    def _pave(self) -> None:
        asphalt = pygame.transform.smoothscale(
            sprite("ground/street").subsurface(0, 0, 512, 512), (8 * self.ppi,) * 2
        )
        for x in range(0, self.picture.width, asphalt.width):
            for y in range(0, self.picture.height, asphalt.height):
                self.picture.blit(asphalt, (x, y))

    def _lay(self, tiled: TiledMap) -> None:
        pictures = Pictures(tiled.path, self.ppi)
        for layer in tiled.layers:
            for thing in layer.things:
                lies = thing.properties.get("lies")
                if thing.picture is None or not self._is_near(thing):
                    continue
                if thing.id and thing.kind in MOVABLE:
                    self.worn[thing.id] = _moved(pictures.prop(thing), -V(thing.at) * self.ppi)
                elif layer.kind == "objects" and not lies:
                    self.props.append(_moved(pictures.prop(thing), self._shift))
                else:
                    picture, corner = pictures.place(thing)
                    assert picture is not None
                    if lies == "puddle":
                        self._puddles.append((picture, corner + self._shift))
                    else:
                        picture.set_alpha(round(layer.opacity * 255))
                        self.picture.blit(picture, corner + self._shift)

    def _is_near(self, thing: Thing) -> bool:
        xs, ys = zip(*thing.corners, strict=True)
        return bool(max(xs) > 0 and max(ys) > 0 and min(xs) < self.inches.x and min(ys) < self.inches.y)

    def _build(self, table: Table, survey: Survey | None) -> None:
        """Terrain with no picture of its own gets the game's."""
        entries = [entry for entry in survey.of_kind(*TERRAIN) if entry.thing.picture] if survey else []
        pictured = {
            kind: shapely.union_all(
                [terrain.outline(survey, e) for e in entries if TERRAIN[e.kind] is kind]
            ).buffer(20)
            for kind in set(TERRAIN.values())
            if survey
        }
        edge = shapely.box(0, 0, *table.size)
        for piece in table.pieces:
            bare = piece.polygon().intersection(edge).difference(pictured.get(piece.terrain, shapely.Polygon()))
            for part in polygons(shapely.transform(bare, lambda points: points / INCH)):
                self.props.append(block(part, piece.terrain, self.ppi, MARGIN))

    def _light(self, survey: Survey | None) -> None:
        picture, size = self.picture, self.picture.size
        lights = [
            lighting.Light(
                V(entry.thing.at) * self.ppi + self._shift,
                min(entry.values.get("radius", 3 * INCH) / INCH, 200) * self.ppi,
                entry.values.get("color", "#FFF0D0"),
            )
            for entry in (survey.of_kind("light") if survey else ())
        ]
        # A map with no lamps is not meant to be dark.
        pools = lighting.pools(size, lights) + (0 if lights else 0.35)
        lighting.illuminate(picture, lighting.light_map(pools + lighting.GROUND_AMBIENT, size), V())
        reflected = lighting.mirror(size, self.props)
        lighting.wet(picture, reflected, pools)
        for outline, corner in self._puddles:
            lighting.puddle(picture, outline, corner, reflected)
        picture.fblits([(prop.shadow, prop.corner) for prop in self.props if prop.shadow])
        self._frame()

        on_props = lighting.light_map(pools * lighting.PROP_GAIN + lighting.PROP_AMBIENT, size)
        emitted = reflected
        emitted.fill("black")
        for prop in self.props:
            lit = prop.colour.copy()
            lighting.illuminate(lit, on_props, prop.corner)
            if prop.glow:
                lit.blit(prop.glow, special_flags=pygame.BLEND_RGB_MAX)
            picture.blit(lit, prop.corner)
            lit.fill("black", special_flags=pygame.BLEND_RGB_MULT)
            emitted.blit(lit, prop.corner)
            if prop.glow:
                emitted.blit(prop.glow, prop.corner, special_flags=pygame.BLEND_RGB_ADD)
        lighting.bloom(picture, emitted)
        self.props = [Prop(prop.colour, prop.corner, prop.foot) for prop in self.props]

    def _frame(self) -> None:
        whole, table = self.picture.get_rect(), pygame.Rect(self._shift, self.inches * self.ppi)
        for strip in (
            (0, 0, whole.w, table.top),
            (0, table.bottom, whole.w, whole.h),
            (0, 0, table.left, whole.h),
            (table.right, 0, whole.w, whole.h),
        ):
            self.picture.fill(INK, strip)
        rim = max(self.ppi // 16, 1)
        pygame.draw.rect(self.picture, LINE, table.inflate(2 * rim, 2 * rim), rim)


def _moved(prop: Prop, by: V) -> Prop:
    return Prop(prop.colour, prop.corner + by, prop.foot + by.y, prop.glow, prop.shadow, prop.reflection)
