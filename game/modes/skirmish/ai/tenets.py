"""How an H-SEC model judges targets and ground (H44)."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.world import World
from game.modes.skirmish import board
from game.modes.skirmish.combat import attack_test
from game.modes.skirmish.components import (
    Allegiance,
    Asset,
    Door,
    Footprint,
    Gone,
    Guarding,
    Package,
    Position,
    Shield,
    Terminal,
    Used,
    Wounds,
)
from game.modes.skirmish.defence import Hit, defence_test, shield_test
from game.modes.skirmish.firefight.exposure import harm_share
from game.modes.skirmish.noise import target_ranks
from game.modes.skirmish.roster import enemies, has_cargo, is_fighter, side, wounds
from game.modes.skirmish.table.geometry import Point
from game.modes.skirmish.tables import BASE, CONTACT, INCH, RANGE
from game.modes.skirmish.terms import Cover, Side, Task
from game.modes.skirmish.tests_and_dice import Test

LEASH = 4 * INCH
"""How far a guard strays from its charge."""
TIE = INCH // 10
"""Ranges that differ by less than this are the same to the eye."""
HIDDEN = Cover.HARD.rank + 1


def odds(test: Test | None) -> float:
    """`Test.chance` as a float, which is far quicker than its exact fraction."""
    return 1 - (min(test.needs - 1, test.die) / test.die) ** test.count if test else 1


def charge_of(world: World, model: int) -> int | None:
    """What the model stays near, until that is taken."""
    guarding = world.find(model, Guarding)
    if guarding is None or world.has(guarding.charge, Gone) or not board.whereabouts(world, guarding.charge):
        return None
    charge = guarding.charge
    asset, package = world.find(charge, Asset), world.find(charge, Package)
    terminal, door = world.find(charge, Terminal), world.find(charge, Door)
    taken = (
        world.has(charge, Used)
        or (asset and asset.freed)
        or (package and package.taken)
        or (terminal and terminal.done >= terminal.hacks)
        or (door and door.open)
    )
    return None if taken else charge


_Aim = tuple[int, Task, Cover]


class _Enemy(NamedTuple):
    precedence: tuple[bool, int, int]
    entity: int
    at: Point
    is_round: bool
    fights: bool


def _size_up(world: World, enemy: int) -> _Enemy:
    precedence = not has_cargo(world, enemy), -wounds(world, enemy), enemy
    at = board.position(world, enemy)
    return _Enemy(precedence, enemy, at, not world.has(enemy, Footprint), is_fighter(world, enemy))


def _enemies_of(world: World) -> dict[Side, list[_Enemy]]:
    return {}


class Appraisal:
    """The table as one model sees it at one moment, from wherever it might stand."""

    def __init__(self, world: World, model: int, die: int) -> None:
        self.world, self.model, self.die = world, model, die
        self._sight, self._clouds = board.sight(world), board.clouds(world)
        self._chances: dict[_Aim, float] = {}
        self._ranks = target_ranks(world)
        self._shielded = {agent for agent, _ in world.all(Shield)}
        known = world.derive(_enemies_of, Position, Allegiance, Wounds, Package, Asset, Footprint)
        if (own := side(world, model)) not in known:
            known[own] = sorted(_size_up(world, enemy) for enemy in enemies(world, model))
        self.enemies = known[own]

    def _ranged(self, at: Point) -> list[tuple[float, _Enemy]]:
        world, model = self.world, self.model
        return sorted(
            [
                (math.dist(at, e.at) - BASE if e.is_round else board.gap(world, model, e.entity, at), e)
                for e in self.enemies
            ]
        )

    def nearest_gap(self, at: Point) -> float:
        return self._ranged(at)[0][0]

    def sees_nearest(self, at: Point) -> bool:
        """Whether either of the two nearest enemies could be shot from there."""
        return any(gap <= RANGE and self._sight.view(at, e.at, self._clouds) for gap, e in self._ranged(at)[:2])

    def _aim(self, at: Point) -> _Aim | None:
        ranged = self._ranged(at)
        if ranged and ranged[0][0] <= CONTACT:
            close = (enemy for gap, enemy in ranged if gap <= CONTACT)
            if touching := [e for e in close if board.in_contact(self.world, self.model, e.entity, at)]:
                return min(touching, key=lambda e: (self._rank(e), e)).entity, Task.MELEE, Cover.NONE
        for rank in (-1, 0, 1) if self._ranks else ():
            if aim := self._nearest(at, [row for row in ranged if self._rank(row[1]) == rank]):
                return aim
        return None if self._ranks else self._nearest(at, ranged)

    def _rank(self, enemy: _Enemy) -> int:
        return self._ranks.get(enemy.entity, 0)

    def _nearest(self, at: Point, ranged: list[tuple[float, _Enemy]]) -> _Aim | None:
        best: tuple[_Enemy, Cover] | None = None
        limit: float = RANGE
        for gap, enemy in ranged:
            if gap > limit:
                break
            if (view := self._sight.view(at, enemy.at, self._clouds)) and (best is None or enemy < best[0]):
                limit, best = min(limit, gap + TIE), (enemy, view.cover)
        return (best[0].entity, Task.RANGED, best[1]) if best else None

    def target(self, at: Point) -> Hit | None:
        """The attack on the nearest visible enemy. Ties go to the carrier, the most wounded, then the lowest id."""
        aim = self._aim(at)
        return Hit(self.model, aim[0], aim[1], at, aim[2]) if aim else None

    def chance(self, at: Point) -> float:
        """Of wounding with one attack from there."""
        aim = self._aim(at)
        if aim is None:
            return 0
        world, (target, task, cover) = self.world, aim
        if aim not in self._chances:
            hit = Hit(self.model, target, task, at, cover)
            through = (1 - odds(defence_test(world, hit))) * (
                harm_share(world, target) if task is Task.RANGED else 1
            )
            self._chances[aim] = odds(attack_test(world, hit, self.die)) * through
        shield = shield_test(world, Hit(self.model, target, task, at, cover)) if target in self._shielded else None
        return self._chances[aim] * (1 - odds(shield) if shield else 1)

    def shelter(self, at: Point) -> int:
        """How well the spot is covered from the two nearest enemies who fight back."""
        nearest = sorted([(math.dist(at, enemy.at), enemy.at) for enemy in self.enemies if enemy.fights])[:2]
        views = [self._sight.view(there, at, self._clouds) for _, there in nearest]
        return sum([view.cover.rank if view else HIDDEN for view in views])

    def best_shelter(self, spots: Sequence[Point], legal: Callable[[Point], bool]) -> Point | None:
        """The earliest of the legal spots that shelter best."""
        ranked = []
        for at in spots:
            shelter = self.shelter(at)
            if shelter == 2 * HIDDEN and legal(at):
                return at
            ranked.append((shelter, at))
        return next((at for _, at in sorted(ranked, key=lambda pair: -pair[0]) if legal(at)), None)

    def quarry(self, at: Point) -> int | None:
        """Whom to close on: an agent with the objective, else the nearest enemy."""
        closest = min(self.enemies, key=lambda e: (e.precedence[0], math.dist(at, e.at)), default=None)
        return closest.entity if closest else None

    def best_firing_spot(self, spots: Sequence[Point], legal: Callable[[Point], bool]) -> Point | None:
        """The best shot, then the best cover, then the earliest of `spots`. None if none has a shot."""
        by_chance: dict[float, list[Point]] = {}
        for at in spots:
            by_chance.setdefault(self.chance(at), []).append(at)
        best = (self.best_shelter(by_chance[each], legal) for each in sorted(by_chance, reverse=True) if each)
        return next(filter(None, best), None)
