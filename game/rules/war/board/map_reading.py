"""A battle from a hexagonal Tiled map, and everything that `check` has to say of it (W1, W7)."""

from dataclasses import dataclass, field, replace

from game.rules.war.battle import Terms
from game.rules.war.board.goal_reading import with_goals
from game.rules.war.board.hexes import Hex, distance
from game.rules.war.board.painted_map import TERRAINS, PaintedMap, hint, place, text, whole_number
from game.rules.war.components import Board
from game.rules.war.constants import DEFAULT_LC, ZONE_GAP
from game.rules.war.terms import SIDES, Faction, Goal
from game.rules.war.units.forces import LARGEST_LIST, LEAST_LC, MOST_LC
from game.tiled.model import Cell, Layer, TiledMap, canonical
from game.translation import tr

LONGEST_TITLE = 60
CLASSES = ("deployment", *(goal.slug for goal in Goal))
MAP_PROPERTIES = ("title", "briefing", "side_1", "side_2", "lc", "inches_per_tile")
FACTIONS = {canonical(name): faction for faction in Faction for name in (faction.name, faction.value)}
USUAL_FACTIONS = (Faction.ASIAN_PACIFIC, Faction.HAN_CHOU)


@dataclass
class Battlefield:
    """A map as the war reads it. The board can be played on only if there are no errors."""

    board: Board
    factions: tuple[Faction, Faction] = USUAL_FACTIONS
    lc: int = DEFAULT_LC
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def _classes_of(layer: Layer) -> tuple[str, ...]:
    return {"objects": CLASSES, "tiles": (*CLASSES, *TERRAINS)}.get(layer.kind, ())


def _with_class_given(layer: Layer) -> Layer:
    return layer.with_class_given() if layer.class_name in _classes_of(layer) else layer


def _layer_fault(layer: Layer) -> str:
    """Why a layer's class or name will not do what its author expects."""
    known = _classes_of(layer)
    if layer.class_name and layer.class_name not in known:
        kind = layer.class_name[:40]
        return tr('the class "{kind}"{hint} has no effect on this layer', kind=kind, hint=hint(kind, known))
    is_named_so = layer.is_named_after(*CLASSES, "cover", "wall")
    if is_named_so and any(
        not (each.kind or each.lettering or "terrain" in each.properties) for each in layer.things
    ):
        return tr("a layer's name has no effect; give the layer, or what is on it, a Class (or Type)")
    return ""


class _Reader(PaintedMap):
    def read(self) -> Battlefield:
        properties = self.tiled.properties
        title = " ".join(text(properties, "title").split())[:LONGEST_TITLE] or self.tiled.path.stem
        board = Board(title, self.flat, (), ((), ()), (), briefing=text(properties, "briefing"))
        if self.paint():
            board = with_goals(self, replace(board, tiles=tuple(self.tiles.values()), zones=self._zones()))
            self._check_strays()
        factions, lc = (self._faction(1), self._faction(2)), self._lc()
        return Battlefield(
            board, factions, lc, list(dict.fromkeys(self.errors)), list(dict.fromkeys(self.warnings))
        )

    def _zones(self) -> tuple[tuple[Hex, ...], tuple[Hex, ...]]:
        cells: dict[int, dict[Cell, None]] = {}
        for thing in self.of_class("deployment"):
            if side := self.side_of(thing):
                cells.setdefault(side, {}).update(dict.fromkeys(self.covered(thing)))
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
                where = tr("the zones are {gap} tiles apart, from {a} to {b}", gap=gap, a=place(a), b=place(b))
                self.errors.append(
                    tr("{where}; they must be at least {zone_gap} apart", where=where, zone_gap=ZONE_GAP)
                )
        return tuple(self.tiles[cell].at for cell in first), tuple(self.tiles[cell].at for cell in second)

    def _check_strays(self) -> None:
        for name in (each for each in self.tiled.properties if each not in MAP_PROPERTIES):
            self.warnings.append(
                tr(
                    'the map property "{name}"{hint} means nothing in a battle',
                    name=name[:40],
                    hint=hint(name, MAP_PROPERTIES),
                )
            )
        for thing in (each for each in self.tiled.things if each.id and each.kind not in CLASSES):
            if thing.kind or "terrain" in thing.properties:
                name = tr(
                    'object {id}: the class "{kind}"{other_kind}',
                    id=thing.id,
                    kind=thing.kind[:40],
                    other_kind=hint(thing.kind, CLASSES),
                )
                name = name if thing.kind else tr("object {id}: terrain on an object", id=thing.id)
                self.warnings.append(
                    tr("{name} means nothing in a battle; terrain is painted on tile layers", name=name)
                )
        for layer in self.tiled.layers:
            if fault := _layer_fault(layer):
                self.warnings.append(tr('the layer "{name}": {fault}', name=layer.name[:40], fault=fault))
        for layer in self.tiled.hidden:
            if any(each.kind in CLASSES or "terrain" in each.properties for each in layer.things):
                self.warnings.append(
                    tr('the layer "{name}": what is hidden there is left out of play', name=layer.name)
                )

    def _faction(self, side: int) -> Faction:
        word = text(self.tiled.properties, f"side_{side}", USUAL_FACTIONS[side - 1])
        if canonical(word) not in FACTIONS:
            fault = tr('the map property side_{side} is "{word}"', side=side, word=word[:40])
            self.errors.append(
                tr("{fault}; it must be one of {items}", fault=fault, items=", ".join(map(str, Faction)))
            )
        return FACTIONS.get(canonical(word), USUAL_FACTIONS[side - 1])

    def _lc(self) -> int:
        if lc := whole_number(given := text(self.tiled.properties, "lc", DEFAULT_LC), LEAST_LC, MOST_LC):
            return lc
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
    layers, hidden = (tuple(map(_with_class_given, each)) for each in (tiled.layers, tiled.hidden))
    found = _Reader(replace(tiled, layers=layers, hidden=hidden)).read()
    if not found.errors and (fault := Terms(found.board, found.factions, (found.lc, found.lc)).fault()):
        found.errors.append(fault)
    return found
