"""A battle from a hexagonal Tiled map, and everything that `check` has to say of it (W1, W7)."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field

import shapely

from game.rules.war.battle import Terms
from game.rules.war.board.hexes import Hex, distance, from_offset
from game.rules.war.board.terrain import ground_of
from game.rules.war.components import Board, Tile
from game.rules.war.constants import DEFAULT_LC, OBJECTIVES, ZONE_GAP
from game.rules.war.terms import SIDES, Faction, Terrain
from game.rules.war.units.forces import LARGEST_LIST, LEAST_LC, MOST_LC
from game.tiled.model import Cell, Properties, Thing, TiledMap, canonical

MOST_TILES = 1600
LONGEST_TITLE = 60
CLASSES = ("deployment", "objective")
MAP_PROPERTIES = ("title", "briefing", "side_1", "side_2", "lc", "inches_per_tile")
TERRAINS = {terrain.value: terrain for terrain in Terrain}
FACTIONS = {canonical(name): faction for faction in Faction for name in (faction.name, faction.value)}
USUAL_FACTIONS = (Faction.ASIAN_PACIFIC, Faction.HAN_CHOU)


@dataclass
class Battlefield:
    """A map as the war reads it. The board can be played on only if there are no errors."""

    board: Board
    briefing: str = ""
    factions: tuple[Faction, Faction] = USUAL_FACTIONS
    lc: int = DEFAULT_LC
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def _hint(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(canonical(word)[:80], list(known), 1, 0.7)
    return f' (did you mean "{close[0]}"?)' if close else ""


def _at(cell: Cell) -> str:
    return f"column {cell[0]}, row {cell[1]}"


def _named(thing: Thing) -> str:
    which = f"object {thing.id}" if thing.id else f"tile at {_at(thing.cell or (0, 0))}"
    return f"{thing.kind} {which}"


def _text(properties: Properties, name: str, default: object = "") -> str:
    """An empty property counts as unset."""
    return str(properties.get(name, "")).strip() or str(default)


def _number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None


class _Reader:
    def __init__(self, tiled: TiledMap) -> None:
        self.tiled, self.errors, self.warnings = tiled, list[str](), list[str]()
        self.flat = tiled.hexes is not None and tiled.hexes.axis == "x"
        self.odd = tiled.hexes is not None and tiled.hexes.index == "odd"
        self.tiles: dict[Cell, Tile] = {}

    def read(self) -> Battlefield:
        properties = self.tiled.properties
        title = " ".join(_text(properties, "title").split())[:LONGEST_TITLE] or self.tiled.path.stem
        board = Board(title, self.flat, (), ((), ()), ())
        if self._paint():
            zones = self._zones()
            board = Board(title, self.flat, tuple(self.tiles.values()), zones, self._objectives())
            self._check_ways(board)
            self._check_strays()
        factions, lc = (self._faction(1), self._faction(2)), self._lc()
        errors, warnings = list(dict.fromkeys(self.errors)), list(dict.fromkeys(self.warnings))
        return Battlefield(board, _text(properties, "briefing"), factions, lc, errors, warnings)

    def _paint(self) -> bool:
        """A tile that names a terrain overrides those beneath it. One that names none is open, or decoration."""
        if self.tiled.hexes is None:
            self.errors.append("a battle needs a hexagonal map")
            return False
        faults: dict[str, Cell] = {}
        for thing in (each for layer in self.tiled.layers if layer.kind == "tiles" for each in layer.things):
            assert thing.cell is not None
            by_class = thing.kind if thing.kind in TERRAINS else ""
            word = _text(thing.properties, "terrain", by_class)
            if word and canonical(word) not in TERRAINS:
                faults.setdefault(word, thing.cell)
            if word or thing.cell not in self.tiles:
                terrain = TERRAINS.get(canonical(word), Terrain.OPEN)
                look = canonical(_text(thing.properties, "look"))[:40]
                self.tiles[thing.cell] = Tile(from_offset(*thing.cell, self.flat, self.odd), terrain, look)
        for word, cell in faults.items():
            fault = f'the tile at {_at(cell)}: terrain is "{word[:40]}"{_hint(word, TERRAINS)}'
            self.errors.append(f"{fault}; it must be open, cover or wall")
        if not self.tiles:
            self.errors.append("no tile is painted; the board is the painted hexes")
        elif len(self.tiles) > MOST_TILES:
            self.errors.append(f"{len(self.tiles):,} hexes are painted; the limit is {MOST_TILES:,}")
        return 0 < len(self.tiles) <= MOST_TILES

    def _of_class(self, kind: str) -> list[Thing]:
        return [thing for thing in self.tiled.things if thing.kind == kind]

    def _floor(self, cells: Iterable[Cell | None]) -> list[Cell]:
        return [cell for cell in cells if cell in self.tiles and self.tiles[cell].terrain is not Terrain.WALL]

    def _covered(self, thing: Thing) -> list[Cell]:
        """An area takes the hexes whose middles are in it. Anything smaller takes the hex under it."""
        areas = [shape.points for shape in thing.shapes if shape.kind == "area" and len(shape.points) > 2]
        inside: list[Cell | None] = []
        for area in map(shapely.Polygon, areas if thing.id else ()):
            inside += [cell for cell in self.tiles if shapely.intersects_xy(area, *self.tiled.middles[cell])]
        return self._floor(inside or [thing.cell])

    def _zones(self) -> tuple[tuple[Hex, ...], tuple[Hex, ...]]:
        cells: dict[int, dict[Cell, None]] = {}
        for thing in self._of_class("deployment"):
            side = _number(given := _text(thing.properties, "side"))
            if side is not None and side in SIDES:
                cells.setdefault(int(side), {}).update(dict.fromkeys(self._covered(thing)))
            else:
                fault = f'side is "{given[:40]}"' if given else "it has no side"
                self.errors.append(f"{_named(thing)}: {fault}; it must be 1 or 2")
        first, second = (sorted(cells.get(side, ())) for side in SIDES)
        for side, zone in zip(SIDES, (first, second), strict=True):
            if side not in cells:
                self.errors.append(f"side {side} has no zone; draw a deployment object with side = {side}")
            elif not zone:
                self.errors.append(f"side {side}'s zone covers no hex that a unit can stand on")
            elif len(zone) < LARGEST_LIST:
                room = f"side {side}'s zone has room for {len(zone)} units"
                self.warnings.append(f"{room}, and a list can have {LARGEST_LIST}")
        if first and second:
            gap, a, b = min((distance(self.tiles[a].at, self.tiles[b].at), a, b) for a in first for b in second)
            if gap < ZONE_GAP:
                where = f"the zones are {gap} tiles apart, from {_at(a)} to {_at(b)}"
                self.errors.append(f"{where}; they must be at least {ZONE_GAP} apart")
        return tuple(self.tiles[cell].at for cell in first), tuple(self.tiles[cell].at for cell in second)

    def _objectives(self) -> tuple[Hex, ...]:
        things, found = self._of_class("objective"), list[Hex]()
        for thing in things:
            if thing.cell is None or thing.cell not in self.tiles:
                self.errors.append(f"{_named(thing)}: it is not on a painted hex")
            elif not self._floor([thing.cell]):
                self.errors.append(f"{_named(thing)}: it is on a wall, at {_at(thing.cell)}")
            elif self.tiles[thing.cell].at in found:
                self.errors.append(f"{_named(thing)}: there is another objective at {_at(thing.cell)}")
            else:
                found.append(self.tiles[thing.cell].at)
        if len(things) != OBJECTIVES:
            self.errors.append(f"a battle has {OBJECTIVES} objectives, and this map has {len(things)}")
        return tuple(found)

    def _check_ways(self, board: Board) -> None:
        if not all(board.zones):
            return
        cells = {tile.at: cell for cell, tile in self.tiles.items()}
        for goal in board.objectives:
            reached = ground_of(board).walks(goal)
            for side, zone in zip(SIDES, board.zones, strict=True):
                if not any(at in reached for at in zone):
                    self.errors.append(f"side {side} has no way to the objective at {_at(cells[goal])}")

    def _check_strays(self) -> None:
        for name in (each for each in self.tiled.properties if each not in MAP_PROPERTIES):
            hint = _hint(name, MAP_PROPERTIES)
            self.warnings.append(f'the map property "{name[:40]}"{hint} means nothing in a battle')
        for thing in (each for each in self.tiled.things if each.id and each.kind not in CLASSES):
            if thing.kind or "terrain" in thing.properties:
                name = f'object {thing.id}: the class "{thing.kind[:40]}"{_hint(thing.kind, CLASSES)}'
                name = name if thing.kind else f"object {thing.id}: terrain on an object"
                self.warnings.append(f"{name} means nothing in a battle; terrain is painted on tile layers")
        for layer in self.tiled.hidden:
            if any(each.kind in CLASSES or "terrain" in each.properties for each in layer.things):
                self.warnings.append(f'the layer "{layer.name}": what is hidden there is left out of play')

    def _faction(self, side: int) -> Faction:
        word = _text(self.tiled.properties, f"side_{side}", USUAL_FACTIONS[side - 1])
        if canonical(word) not in FACTIONS:
            fault = f'the map property side_{side} is "{word[:40]}"'
            self.errors.append(f"{fault}; it must be one of {', '.join(map(str, Faction))}")
        return FACTIONS.get(canonical(word), USUAL_FACTIONS[side - 1])

    def _lc(self) -> int:
        lc = _number(given := _text(self.tiled.properties, "lc", DEFAULT_LC))
        if lc is not None and LEAST_LC <= lc <= MOST_LC and lc.is_integer():
            return int(lc)
        fault = f'the map property lc is "{given[:40]}"'
        self.errors.append(f"{fault}; it must be a whole number from {LEAST_LC} to {MOST_LC}")
        return DEFAULT_LC


def battlefield(tiled: TiledMap) -> Battlefield:
    found = _Reader(tiled).read()
    if not found.errors and (fault := Terms(found.board, found.factions, (found.lc, found.lc)).fault()):
        found.errors.append(fault)
    return found
