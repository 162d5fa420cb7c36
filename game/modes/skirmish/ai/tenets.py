"""How an H-SEC model judges targets and ground (H44)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.world import World
from game.modes.skirmish import board
from game.modes.skirmish.combat import attack_test
from game.modes.skirmish.components import Asset, Door, Footprint, Gone, Guarding, Package, Shield, Terminal, Used
from game.modes.skirmish.defence import Hit, defence_test, shield_test
from game.modes.skirmish.firefight.exposure import harm_share
from game.modes.skirmish.noise import target_ranks
from game.modes.skirmish.roster import enemies, has_cargo, is_fighter, wounds
from game.modes.skirmish.table.geometry import Point
from game.modes.skirmish.tables import BASE, CONTACT, INCH, RANGE
from game.modes.skirmish.terms import Cover, Task

LEASH = 4 * INCH
"""How far a guard strays from its charge."""
TIE = INCH // 10
"""Ranges that differ by less than this are the same to the eye."""
HIDDEN = Cover.HARD.rank + 1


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


class _Enemy(NamedTuple):
    precedence: tuple[bool, int, int]
    entity: int
    at: Point
    is_round: bool
    fights: bool


class Appraisal:
    """The table as one model sees it at one moment, from wherever it might stand."""

    def __init__(self, world: World, model: int, die: int) -> None:
        self.world, self.model, self.die = world, model, die
        self._sight, self._clouds = board.sight(world), board.clouds(world)
        self._chances: dict[tuple[int, Task, Cover, bool], float] = {}
        self._ranks = target_ranks(world)
        self._shielded = {agent for agent, _ in world.all(Shield)}
        self.enemies = sorted(
            _Enemy(
                (not has_cargo(world, enemy), -wounds(world, enemy), enemy),
                enemy,
                board.position(world, enemy),
                not world.has(enemy, Footprint),
                is_fighter(world, enemy),
            )
            for enemy in enemies(world, model)
        )

    def _gap(self, at: Point, enemy: _Enemy) -> float:
        return (
            math.dist(at, enemy.at) - BASE
            if enemy.is_round
            else board.gap(self.world, self.model, enemy.entity, at)
        )

    def target(self, at: Point) -> Hit | None:
        """The attack on the nearest visible enemy. Ties go to the carrier, the most wounded, then the lowest id."""
        ranged = sorted((self._gap(at, enemy), enemy) for enemy in self.enemies)
        touching = [
            e for gap, e in ranged if gap <= CONTACT and board.in_contact(self.world, self.model, e.entity, at)
        ]
        if touching:
            return Hit(self.model, min(touching, key=lambda e: (self._rank(e), e)).entity, Task.MELEE, at)
        for rank in (-1, 0, 1) if self._ranks else ():
            if hit := self._nearest(at, [row for row in ranged if self._rank(row[1]) == rank]):
                return hit
        return None if self._ranks else self._nearest(at, ranged)

    def _rank(self, enemy: _Enemy) -> int:
        return self._ranks.get(enemy.entity, 0)

    def _nearest(self, at: Point, ranged: list[tuple[float, _Enemy]]) -> Hit | None:
        best: tuple[_Enemy, Cover] | None = None
        limit: float = RANGE
        for gap, enemy in ranged:
            if gap > limit:
                break
            if (view := self._sight.view(at, enemy.at, self._clouds)) and (best is None or enemy < best[0]):
                limit, best = min(limit, gap + TIE), (enemy, view.cover)
        return Hit(self.model, best[0].entity, Task.RANGED, at, best[1]) if best else None

    def chance(self, at: Point) -> float:
        """Of wounding with one attack from there."""
        hit = self.target(at)
        if hit is None:
            return 0
        shield = shield_test(self.world, hit) if hit.target in self._shielded else None
        key = hit.target, hit.task, hit.cover, shield is not None
        if key not in self._chances:
            through = (1 - defence_test(self.world, hit).chance) * (1 - shield.chance if shield else 1)
            share = harm_share(self.world, hit.target) if hit.task is Task.RANGED else 1
            self._chances[key] = float(attack_test(self.world, hit, self.die).chance * through) * share
        return self._chances[key]

    def shelter(self, at: Point) -> int:
        """How well the spot is covered from the two nearest enemies who fight back."""
        nearest = sorted((math.dist(at, enemy.at), enemy.at) for enemy in self.enemies if enemy.fights)[:2]
        views = (self._sight.view(there, at, self._clouds) for _, there in nearest)
        return sum(view.cover.rank if view else HIDDEN for view in views)

    def quarry(self, at: Point) -> int | None:
        """Whom to close on: an agent with the objective, else the nearest enemy."""
        closest = min(self.enemies, key=lambda e: (e.precedence[0], math.dist(at, e.at)), default=None)
        return closest.entity if closest else None

    def best_firing_spot(self, spots: Sequence[Point]) -> Point | None:
        """The best shot, then the best cover, then the earliest of `spots`. None if none has a shot."""
        chances = [self.chance(at) for at in spots]
        best = max(chances, default=0)
        return (
            max((at for at, c in zip(spots, chances, strict=True) if c == best), key=self.shelter) if best else None
        )
