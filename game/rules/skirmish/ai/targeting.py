"""How an H-SEC model judges targets and ground (H44)."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.combat import attack_test
from game.rules.skirmish.ai.denial import ORDINARY, priority_targets
from game.rules.skirmish.components import (
    Asset,
    Door,
    Footprint,
    Gone,
    Guarding,
    Package,
    Position,
    Shield,
    Terminal,
    Trooper,
    Used,
    Wounds,
)
from game.rules.skirmish.constants import BASE, CONTACT, INCH, MOVE
from game.rules.skirmish.defence import defence_test, shield_test
from game.rules.skirmish.dice_tests import Test
from game.rules.skirmish.firefight.exposure import harm_share
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.noise import target_ranks
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import PLACED, actors, is_enemy, is_fighter, range_of, side, wounds
from game.rules.skirmish.specialists.effects import ordered_target
from game.rules.skirmish.terms import Behaviour, Cover, Side, Task
from game.rules.skirmish.units.traits import trait_refusal, traits_of

LEASH = 4 * INCH
"""How far a guard strays from its charge."""
TIE = INCH // 10
"""Ranges that differ by less than this are the same to the eye."""
PRIORITY = 1.5
"""A shot at a priority target is worth so many shots at anyone else."""
OBEDIENCE = 4
"""The same, for the target that a captain has named."""
HIDDEN = Cover.HARD.rank + 1
NEARBY = MOVE + BASE
"""Nearly every spot that is weighed is this near, and can be judged without a look at far-off enemies."""


def odds(test: Test | None) -> float:
    """`Test.chance` as a float, which is far quicker than its exact fraction."""
    return 1 - (min(test.needs - 1, test.die) / test.die) ** test.count if test else 1


def behaviour_of(world: World, model: int) -> Behaviour:
    """How the computer moves the model. One that would assault, but cannot shoot, rushes."""
    trooper = world.find(model, Trooper)
    if trooper and trooper.behaviour is Behaviour.ASSAULT and not trooper.range:
        return Behaviour.RUSH
    return trooper.behaviour if trooper else Behaviour.ASSAULT


def charge_of(world: World, model: int) -> int | None:
    """What the model stays near: what it guards, or for an escort the nearest ally that is not one."""
    charge = _guarded_by(world, model)
    if charge is None and behaviour_of(world, model) is Behaviour.ESCORT:
        allies = (e for e in actors(world, side(world, model)) if behaviour_of(world, e) is not Behaviour.ESCORT)
        return min(allies, key=lambda ally: board.gap(world, model, ally), default=None)
    return charge


def _guarded_by(world: World, model: int) -> int | None:
    """What the map tells the model to guard, until that is taken."""
    guarding = world.find(model, Guarding)
    if guarding is None or world.has(guarding.charge, Gone) or not board.location_of(world, guarding.charge):
        return None
    charge = guarding.charge
    asset, package = world.find(charge, Asset), world.find(charge, Package)
    terminal, door = world.find(charge, Terminal), world.find(charge, Door)
    taken = (
        world.has(charge, Used)
        or (asset and asset.freed)
        or (package and package.taken)
        or (terminal and terminal.is_hacked)
        or (door and door.open)
    )
    return None if taken else charge


_Aim = tuple[int, Task, Cover]


class _Enemy(NamedTuple):
    precedence: tuple[int, int, int]
    entity: int
    at: Point
    is_round: bool
    fights: bool


def _sized_up(world: World) -> dict[int, _Enemy]:
    return {}


class TargetEvaluator:
    """The table as one model sees it at one moment, from wherever it might stand."""

    def __init__(self, world: World, model: int, die: int) -> None:
        self.world, self.model, self.die, self.here = world, model, die, board.position(world, model)
        self._sight, self._clouds = board.sight(world), board.clouds(world)
        self._aims: dict[Point, _Aim | None] = {}
        self._chances: dict[_Aim, float] = {}
        self._ranks = target_ranks(world, model)
        self._is_restricted = bool(traits_of(world, model))
        self._priority = priority_targets(world) if side(world, model) is Side.HSEC else {}
        self._sized = world.derive(_sized_up, Wounds, PLACED, Footprint)
        self._by_distance = board.enemies_by_distance(world, model)
        self.range = range_of(world, model)
        self._marks = self._near(self.range + NEARBY)
        self._may_meet_shield = bool(world.all(Shield))

    def _size_up(self, enemy: int) -> _Enemy:
        world, known = self.world, self._sized.get(enemy)
        at, priority = world.get(enemy, Position).at, self._priority.get(enemy, ORDINARY)
        if known is None or known.at is not at or known.precedence[0] != priority:
            precedence = priority, -wounds(world, enemy), enemy
            known = _Enemy(precedence, enemy, at, not world.has(enemy, Footprint), is_fighter(world, enemy))
            self._sized[enemy] = known
        return known

    def _near(self, gap: float) -> list[_Enemy]:
        return list(map(self._size_up, board.enemies_near(self.world, self.model, gap)))

    def enemies(self) -> list[int]:
        """All of them, by precedence."""
        return [enemy.entity for enemy in sorted(self._near(math.inf))]

    def within(self, gap: float) -> list[int]:
        """The enemies that are nearer than that, by precedence."""
        close = (e for e in sorted(self._near(gap)) if board.gap(self.world, self.model, e.entity) < gap)
        return [enemy.entity for enemy in close]

    def is_any_within(self, gap: float) -> bool:
        near = board.enemies_near(self.world, self.model, gap)
        return any(board.gap(self.world, self.model, enemy) <= gap for enemy in near)

    def _ranged(self, at: Point) -> list[tuple[float, _Enemy]]:
        """The enemies that might be shot from there, nearest first. It may leave out those who are out of range."""
        world, model, off = self.world, self.model, math.dist(at, self.here)
        return sorted(
            [
                (math.dist(at, e.at) - BASE if e.is_round else board.gap(world, model, e.entity, at), e)
                for e in (self._marks if off <= NEARBY else self._near(self.range + off))
            ]
        )

    def sees_nearest(self, at: Point) -> bool:
        """Whether either of the two nearest enemies could be shot from there."""
        return any(
            gap <= self.range and self._sight.view(at, e.at, self._clouds) for gap, e in self._ranged(at)[:2]
        )

    def _aim(self, at: Point) -> _Aim | None:
        if at not in self._aims:
            self._aims[at] = self._take_aim(at)
        return self._aims[at]

    def _take_aim(self, at: Point) -> _Aim | None:
        ranged = self._ranged(at)
        if ranged and ranged[0][0] <= CONTACT:
            close = (enemy for gap, enemy in ranged if gap <= CONTACT)
            if touching := [e for e in close if board.in_contact(self.world, self.model, e.entity, at)]:
                return min(touching, key=lambda e: (self._rank(e), e)).entity, Task.MELEE, Cover.NONE
        for rank in sorted({0, *self._ranks.values()}) if self._ranks else ():
            if aim := self._nearest(at, [row for row in ranged if self._rank(row[1]) == rank]):
                return aim
        return None if self._ranks else self._nearest(at, ranged)

    def _is_barred(self, target: int) -> bool:
        """Whether a marksman's laser is on someone else. An unarmed model still seeks a line of sight."""
        refusal = trait_refusal(self.world, self.model, target, Task.RANGED)
        return refusal is not None and refusal.reason is Why.NOT_AIMED

    def _rank(self, enemy: _Enemy) -> int:
        return self._ranks.get(enemy.entity, 0)

    def _nearest(self, at: Point, ranged: list[tuple[float, _Enemy]]) -> _Aim | None:
        best: tuple[_Enemy, Cover] | None = None
        limit: float = self.range or -math.inf
        for gap, enemy in ranged:
            if gap > limit:
                break
            if self._is_restricted and self._is_barred(enemy.entity):
                continue
            if (view := self._sight.view(at, enemy.at, self._clouds)) and (best is None or enemy < best[0]):
                limit, best = min(limit, gap + TIE), (enemy, view.cover)
        return (best[0].entity, Task.RANGED, best[1]) if best else None

    def target(self, at: Point) -> Hit | None:
        """The attack on the nearest visible enemy. Ties go by priority, then wounds, then the lowest id."""
        aim = self._aim(at)
        return Hit(self.model, aim[0], aim[1], at, aim[2]) if aim else None

    def chance(self, at: Point) -> float:
        """The chance of wounding with one attack from there."""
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
        shield = shield_test(world, Hit(self.model, target, task, at, cover)) if self._may_meet_shield else None
        return self._chances[aim] * (1 - odds(shield) if shield else 1)

    def _worth(self, at: Point) -> float:
        if (aim := self._aim(at)) is None:
            return 0
        return (
            self.chance(at)
            * (PRIORITY if aim[0] in self._priority else 1)
            * (OBEDIENCE if self._ranks.get(aim[0], 0) < -1 else 1)
        )

    def _threats(self, off: float) -> list[Point]:
        """Those who fight back, and could be among the nearest two to a spot that is so far off."""
        found, limit = list[Point](), math.inf
        for span, entity in self._by_distance:
            if span > limit:
                break
            if (enemy := self._size_up(entity)).fights:
                found.append(enemy.at)
                limit = span + 2 * off + 1 if len(found) == 2 else limit
        return found

    @cached_property
    def _threats_nearby(self) -> list[Point]:
        return self._threats(NEARBY)

    def shelter(self, at: Point) -> int:
        """How well the spot is covered from the two nearest enemies who fight back."""
        threats = self._threats_nearby if (off := math.dist(at, self.here)) <= NEARBY else self._threats(off)
        nearest = sorted([(math.dist(at, there), there) for there in threats])[:2]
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

    def enemy_to_approach(self) -> int | None:
        """Whom to close on: whoever a captain has named, or else the nearest enemy of the highest priority."""
        if (named := ordered_target(self.world, self.model)) and is_enemy(self.world, self.model, named):
            return named
        first = min((self._priority.get(enemy, ORDINARY) for _, enemy in self._by_distance), default=ORDINARY)
        ranged = [row for row in self._by_distance if self._priority.get(row[1], ORDINARY) == first]
        return min(self._size_up(e) for span, e in ranged if span == ranged[0][0]).entity if ranged else None

    def best_firing_spot(self, spots: Sequence[Point], legal: Callable[[Point], bool]) -> Point | None:
        """The best shot, then the best cover, then the earliest of `spots`. None if none has a shot."""
        by_chance: dict[float, list[Point]] = {}
        for at in spots:
            by_chance.setdefault(self._worth(at), []).append(at)
        best = (self.best_shelter(by_chance[each], legal) for each in sorted(by_chance, reverse=True) if each)
        return next(filter(None, best), None)
