"""A battle from its terms, and its result (W41)."""

from dataclasses import dataclass
from functools import lru_cache

from game.engine.dice import Dice
from game.engine.machine import Match
from game.engine.world import Entities, World
from game.rules.war.board.hexes import Hex, distance
from game.rules.war.board.terrain import goal_tiles, ground_of
from game.rules.war.components import BATTLE, Army, Barricades, Board, Chain, Clock, LooseCases, Result, Score, Unit
from game.rules.war.constants import DEFAULT_LC, FOR_SALE, FREE_STRATAGEMS, LC_A_POINT, PROFILES
from game.rules.war.phases import RollFirstTurn
from game.rules.war.terms import SIDES, Faction, General, Kind, Tag
from game.rules.war.units.forces import Force, Pick, stock
from game.rules.war.units.stats import spawn_unit
from game.translation import tr


@dataclass(frozen=True)
class Terms:
    """What a battle is set up from. Each pair is side 1's and side 2's. A faction stands for its stock list."""

    board: Board
    factions: tuple[Faction | Force, Faction | Force]
    lc: tuple[int, int] = (DEFAULT_LC, DEFAULT_LC)
    generals: tuple[General, General] = (General.PLAYER, General.NAIVE)

    def force(self, side: int) -> Force:
        chosen = self.factions[side - 1]
        return chosen if isinstance(chosen, Force) else stock(chosen, self.lc[side - 1])

    def fault(self) -> str:
        for side in SIDES:
            force, room = self.force(side), len(self.board.zones[side - 1])
            if fault := force.fault(self.lc[side - 1]):
                return fault
            if len(force.picks) > room:
                return tr(
                    "{name} has {picks} units, and side {side}'s zone has room for {room}",
                    name=force.name,
                    picks=len(force.picks),
                    side=side,
                    room=room,
                )
        return ""


@lru_cache(maxsize=16)
def _line_up(board: Board, side: int) -> list[Hex]:
    """The zone's tiles, from the front and middle outwards, keeping them apart for as long as it can."""
    ahead, placed = ground_of(board).to_enemy_zone[side], list[Hex]()
    left = sorted(
        board.zones[side - 1], key=lambda at: (ahead[at], sum(distance(at, o) for o in goal_tiles(board)))
    )
    while left:
        placed.append(next((at for at in left if all(distance(at, other) > 1 for other in placed)), left[0]))
        left.remove(placed[-1])
    return placed


def take_field(world: World, terms: Terms) -> None:
    """Set a battle up. Raises ValueError for a list that may not take the field.

    The world may be another mode's. The sides and the battle then share its first three entities, and no component.
    """
    if fault := terms.fault():
        raise ValueError(fault)
    while BATTLE not in world:
        world.spawn()
    world.put(BATTLE, terms.board, Barricades(), LooseCases(terms.board.cases), Clock())
    for side in SIDES:
        force, general = terms.force(side), terms.generals[side - 1]
        stratagems, reserve = FREE_STRATAGEMS[force.faction] + force.stratagems, terms.lc[side - 1] - force.lc
        world.put(side, Army(force.name, force.faction, general, reserve, stratagems), Score())
        for pick, tile in zip(force.picks, _line_up(terms.board, side)[: len(force.picks)], strict=True):
            unit = spawn_unit(world, side, pick, tile)
            if Tag.COMMANDER in PROFILES[pick.kind].tags:
                world.put(side, Chain(unit))
    for depot in terms.board.depots:
        spawn_unit(world, depot.side, Pick(Kind.DEPOT), depot.tile, depot.points * LC_A_POINT)


def new_battle(terms: Terms, seed: int) -> Match:
    world = World()
    take_field(world, terms)
    return Match(world, [RollFirstTurn()], Dice(seed))


def result(world: World) -> Result | None:
    return world.find(BATTLE, Result)


def terms_of(start: Entities) -> Terms:
    """What a battle was set up from, given its world before the first roll."""
    world = World(start)
    one, two = armies = [world.get(side, Army) for side in SIDES]
    first, second = (
        Force(
            army.name,
            army.faction,
            tuple(
                Pick(unit.kind, unit.upgrades)
                for _, unit in world.all(Unit)
                if unit.side == side and unit.kind is not Kind.DEPOT
            ),
            tuple(each for each in army.stratagems if each in FOR_SALE),
        )
        for side, army in zip(SIDES, armies, strict=True)
    )
    lc = first.lc + one.reserve, second.lc + two.reserve
    return Terms(world.get(BATTLE, Board), (first, second), lc, (one.general, two.general))
