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
from game.translation import tr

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
    return tr(' (did you mean "{close}"?)', close=close[0]) if close else ""


def _at(cell: Cell) -> str:
    return tr("column {cell}, row {other_cell}", cell=cell[0], other_cell=cell[1])


def _named(thing: Thing) -> str:
    which = f"object {thing.id}" if thing.id else tr("tile at {cell}", cell=_at(thing.cell or (0, 0)))
    return f"{thing.kind} {which}"


def _text(properties: Properties, name: str, default: object = "") -> str:
    """A map property as text. An empty property counts as unset."""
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
            self.errors.append(tr("a battle needs a hexagonal map"))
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
            fault = tr(
                'the tile at {cell}: terrain is "{word}"{other_word}',
                cell=_at(cell),
                word=word[:40],
                other_word=_hint(word, TERRAINS),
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

    def _of_class(self, kind: str) -> list[Thing]:
        return [thing for thing in self.tiled.things if thing.kind == kind]

    def _floor(self, cells: Iterable[Cell | None]) -> list[Cell]:
        return [cell for cell in cells if cell in self.tiles and self.tiles[cell].terrain is not Terrain.WALL]

    def _covered(self, thing: Thing) -> list[Cell]:
        """The cells that an object takes.

        An area takes the hexes whose middles are in it. Anything smaller takes the hex under it.
        """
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
                fault = tr('side is "{given}"', given=given[:40]) if given else tr("it has no side")
                self.errors.append(tr("{thing}: {fault}; it must be 1 or 2", thing=_named(thing), fault=fault))
        first, second = (sorted(cells.get(side, ())) for side in SIDES)
        for side, zone in zip(SIDES, (first, second), strict=True):
            if side not in cells:
                self.errors.append(
                    tr("side {side} has no zone; draw a deployment object with side = {side}", side=side)
                )
            elif not zone:
                self.errors.append(tr("side {side}'s zone covers no hex that a unit can stand on", side=side))
            elif len(zone) < LARGEST_LIST:
                room = tr("side {side}'s zone has room for {zone} units", side=side, zone=len(zone))
                self.warnings.append(
                    tr("{room}, and a list can have {largest_list}", room=room, largest_list=LARGEST_LIST)
                )
        if first and second:
            gap, a, b = min((distance(self.tiles[a].at, self.tiles[b].at), a, b) for a in first for b in second)
            if gap < ZONE_GAP:
                where = tr("the zones are {gap} tiles apart, from {a} to {b}", gap=gap, a=_at(a), b=_at(b))
                self.errors.append(
                    tr("{where}; they must be at least {zone_gap} apart", where=where, zone_gap=ZONE_GAP)
                )
        return tuple(self.tiles[cell].at for cell in first), tuple(self.tiles[cell].at for cell in second)

    def _objectives(self) -> tuple[Hex, ...]:
        things, found = self._of_class("objective"), list[Hex]()
        for thing in things:
            if thing.cell is None or thing.cell not in self.tiles:
                self.errors.append(tr("{thing}: it is not on a painted hex", thing=_named(thing)))
            elif not self._floor([thing.cell]):
                self.errors.append(
                    tr("{thing}: it is on a wall, at {cell}", thing=_named(thing), cell=_at(thing.cell))
                )
            elif self.tiles[thing.cell].at in found:
                self.errors.append(
                    tr("{thing}: there is another objective at {cell}", thing=_named(thing), cell=_at(thing.cell))
                )
            else:
                found.append(self.tiles[thing.cell].at)
        if len(things) != OBJECTIVES:
            self.errors.append(
                tr(
                    "a battle has {objectives} objectives, and this map has {things}",
                    objectives=OBJECTIVES,
                    things=len(things),
                )
            )
        return tuple(found)

    def _check_ways(self, board: Board) -> None:
        if not all(board.zones):
            return
        cells = {tile.at: cell for cell, tile in self.tiles.items()}
        for goal in board.objectives:
            reached = ground_of(board).walks(goal)
            for side, zone in zip(SIDES, board.zones, strict=True):
                if not any(at in reached for at in zone):
                    self.errors.append(
                        tr("side {side} has no way to the objective at {cells}", side=side, cells=_at(cells[goal]))
                    )

    def _check_strays(self) -> None:
        for name in (each for each in self.tiled.properties if each not in MAP_PROPERTIES):
            hint = _hint(name, MAP_PROPERTIES)
            self.warnings.append(
                tr('the map property "{name}"{hint} means nothing in a battle', name=name[:40], hint=hint)
            )
        for thing in (each for each in self.tiled.things if each.id and each.kind not in CLASSES):
            if thing.kind or "terrain" in thing.properties:
                name = tr(
                    'object {id}: the class "{kind}"{other_kind}',
                    id=thing.id,
                    kind=thing.kind[:40],
                    other_kind=_hint(thing.kind, CLASSES),
                )
                name = name if thing.kind else tr("object {id}: terrain on an object", id=thing.id)
                self.warnings.append(
                    tr("{name} means nothing in a battle; terrain is painted on tile layers", name=name)
                )
        for layer in self.tiled.hidden:
            if any(each.kind in CLASSES or "terrain" in each.properties for each in layer.things):
                self.warnings.append(
                    tr('the layer "{name}": what is hidden there is left out of play', name=layer.name)
                )

    def _faction(self, side: int) -> Faction:
        word = _text(self.tiled.properties, f"side_{side}", USUAL_FACTIONS[side - 1])
        if canonical(word) not in FACTIONS:
            fault = tr('the map property side_{side} is "{word}"', side=side, word=word[:40])
            self.errors.append(
                tr("{fault}; it must be one of {items}", fault=fault, items=", ".join(map(str, Faction)))
            )
        return FACTIONS.get(canonical(word), USUAL_FACTIONS[side - 1])

    def _lc(self) -> int:
        lc = _number(given := _text(self.tiled.properties, "lc", DEFAULT_LC))
        if lc is not None and LEAST_LC <= lc <= MOST_LC and lc.is_integer():
            return int(lc)
        fault = tr('the map property lc is "{given}"', given=given[:40])
        self.errors.append(
            tr(
                "{fault}; it must be a whole number from {least_lc} to {most_lc}",
                fault=fault,
                least_lc=LEAST_LC,
                most_lc=MOST_LC,
            )
        )
        return DEFAULT_LC


def battlefield(tiled: TiledMap) -> Battlefield:
    found = _Reader(tiled).read()
    if not found.errors and (fault := Terms(found.board, found.factions, (found.lc, found.lc)).fault()):
        found.errors.append(fault)
    return found
