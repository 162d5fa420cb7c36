"""A hexagonal Tiled map's painted hexes, and the findings about it that its readers share."""

import difflib
from collections.abc import Iterable

import shapely

from game.rules.war.board.hexes import from_offset
from game.rules.war.components import Tile
from game.rules.war.terms import SIDES, Terrain
from game.tiled.model import Cell, Properties, Thing, TiledMap, canonical, typed_number
from game.translation import tr

MOST_TILES = 1600
TERRAINS = {terrain.value: terrain for terrain in Terrain}


def hint(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(canonical(word)[:80], list(known), 1, 0.75)
    return tr(' (did you mean "{close}"?)', close=close[0]) if close else ""


def place(cell: Cell) -> str:
    return tr("column {cell}, row {other_cell}", cell=cell[0], other_cell=cell[1])


def named(thing: Thing) -> str:
    which = f"object {thing.id}" if thing.id else tr("tile at {cell}", cell=place(thing.cell or (0, 0)))
    return f"{thing.kind} {which}"


def text(properties: Properties, name: str, default: object = "") -> str:
    """A property as text. An empty property counts as unset."""
    return str(properties.get(name, "")).strip() or str(default)


def whole_number(given: str, least: int, most: int) -> int | None:
    number = typed_number(given)
    return int(number) if least <= number <= most and number.is_integer() else None


class PaintedMap:
    def __init__(self, tiled: TiledMap) -> None:
        self.tiled, self.errors, self.warnings = tiled, list[str](), list[str]()
        self.flat = tiled.hexes is not None and tiled.hexes.axis == "x"
        self.odd = tiled.hexes is not None and tiled.hexes.index == "odd"
        self.tiles: dict[Cell, Tile] = {}

    def paint(self) -> bool:
        """A tile that names a terrain overrides those beneath it. One that names none is open, or decoration."""
        if self.tiled.hexes is None:
            self.errors.append(tr("a battle needs a hexagonal map"))
            return False
        faults: dict[str, Cell] = {}
        for thing in (each for layer in self.tiled.layers if layer.kind == "tiles" for each in layer.things):
            assert thing.cell is not None
            by_class = thing.kind if thing.kind in TERRAINS else ""
            word = text(thing.properties, "terrain", by_class)
            if word and canonical(word) not in TERRAINS:
                faults.setdefault(word, thing.cell)
            if word or thing.cell not in self.tiles:
                terrain = TERRAINS.get(canonical(word), Terrain.OPEN)
                look = canonical(text(thing.properties, "look"))[:40]
                self.tiles[thing.cell] = Tile(from_offset(*thing.cell, self.flat, self.odd), terrain, look)
        for word, cell in faults.items():
            fault = tr(
                'the tile at {cell}: terrain is "{word}"{other_word}',
                cell=place(cell),
                word=word[:40],
                other_word=hint(word, TERRAINS),
            )
            self.errors.append(tr("{fault}; it must be open, cover or wall", fault=fault))
        if not self.tiles:
            self.errors.append(tr("no tile is painted; the board is the painted hexes"))
        elif len(self.tiles) > MOST_TILES:
            self.errors.append(
                tr(
                    "{tiles:,} hexes are painted; the limit is {most_tiles:,}",
                    tiles=len(self.tiles),
                    most_tiles=MOST_TILES,
                )
            )
        return 0 < len(self.tiles) <= MOST_TILES

    def of_class(self, kind: str) -> list[Thing]:
        return [thing for thing in self.tiled.things if thing.kind == kind]

    def floor(self, cells: Iterable[Cell | None]) -> list[Cell]:
        return [cell for cell in cells if cell in self.tiles and self.tiles[cell].terrain is not Terrain.WALL]

    def covered(self, thing: Thing) -> list[Cell]:
        """The cells that an object takes.

        An area takes the hexes whose middles are in it. Anything smaller takes the hex under it.
        """
        areas = [shape.points for shape in thing.shapes if shape.kind == "area" and len(shape.points) > 2]
        inside: list[Cell | None] = []
        for area in map(shapely.Polygon, areas if thing.id else ()):
            inside += [cell for cell in self.tiles if shapely.intersects_xy(area, *self.tiled.middles[cell])]
        return self.floor(inside or [thing.cell])

    def side_of(self, thing: Thing) -> int | None:
        side = whole_number(given := text(thing.properties, "side"), min(SIDES), max(SIDES))
        if side is None:
            fault = tr('side is "{given}"', given=given[:40]) if given else tr("it has no side")
            self.errors.append(tr("{thing}: {fault}; it must be 1 or 2", thing=named(thing), fault=fault))
        return side
