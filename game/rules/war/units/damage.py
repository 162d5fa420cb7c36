"""Damage, losses and repairs (W18, W19, W25)."""

from dataclasses import replace

from game.engine.machine import Frames, Match
from game.engine.world import World, amend
from game.rules.war.board.hexes import around
from game.rules.war.components import BATTLE, Case, Condition, LooseCases, Position, Score, Unit
from game.rules.war.events import CaseDropped, Damaged, Healed, Lost
from game.rules.war.scoring import EndBattle
from game.rules.war.terms import SIDES, enemy_of
from game.rules.war.units.stats import occupants, piece, troops


def through_armour(damage: int, pierce: int, armour: int) -> int:
    return max(damage - max(armour - pierce, 0), 0)


def hurt(match: Match, unit: int, amount: int) -> None:
    """Whoever calls this returns `if_wiped_out` once all of its damage is dealt."""
    if victim := piece(match.world, unit):
        hp = max(victim.condition.hp - amount, 0)
        rattled = victim.condition.rattled or (amount > 0 and 2 * hp <= victim.stats.hp)
        match.world.put(unit, replace(victim.condition, hp=hp, rattled=rattled))
        match.emit(Damaged(unit, amount, hp))
        if not hp:
            lose(match, unit)


def heal(match: Match, unit: int, amount: int) -> None:
    if patient := piece(match.world, unit):
        hp = min(patient.condition.hp + amount, patient.stats.hp)
        amend(match.world, unit, Condition, hp=hp)
        match.emit(Healed(unit, hp - patient.condition.hp, hp))


def lose(match: Match, unit: int, *, routed: bool = False) -> None:
    """The enemy scores a loss, whatever caused it."""
    world, lost = match.world, piece(match.world, unit)
    assert lost is not None
    world.drop(unit, Position)
    scorer = enemy_of(lost.side)
    amend(world, scorer, Score, destroyed=world.get(scorer, Score).destroyed + lost.stats.lc)
    for neighbour in map(occupants(world).get, around(lost.tile)):
        if neighbour and world.get(neighbour, Unit).side == lost.side:
            amend(world, neighbour, Condition, rattled=True)
    match.emit(Lost(unit, routed))
    if lost.condition.case:
        dropped = Case(lost.tile, lost.condition.case, from_round=1)
        world.put(BATTLE, LooseCases((*world.get(BATTLE, LooseCases).cases, dropped)))
        match.emit(CaseDropped(unit))


def _wiped_out(world: World) -> bool:
    return not all(troops(world, side) for side in SIDES)


def if_wiped_out(world: World) -> Frames:
    return [EndBattle()] if world.derive(_wiped_out, Position) else []
