"""The computer's orders for one model: engage the nearest enemy, use cover, keep attacking, deny the objective."""

import math
from functools import cached_property

from game.engine.machine import Command
from game.engine.world import World
from game.modes.skirmish import board
from game.modes.skirmish.ai.tenets import LEASH, Appraisal, charge_of
from game.modes.skirmish.ai.ways import cover_spots, door_on, furthest_on, nearest_legal, spots_at, way_to
from game.modes.skirmish.commands import Attack, EndActivation, Interact, MeleeAttack, Move, RangedAttack
from game.modes.skirmish.components import Footprint, OnRoute, Pool
from game.modes.skirmish.defence import Hit
from game.modes.skirmish.movement import move_reach
from game.modes.skirmish.pool import FREE, dice_left
from game.modes.skirmish.table.geometry import Point, circle
from game.modes.skirmish.table.paths import Reach
from game.modes.skirmish.tables import DEFENCE_DIE, INCH
from game.modes.skirmish.terms import Task

DETOUR = 1.5 * INCH
"""How much ground an advancing model gives up to stop in cover."""


def attack(hit: Hit, die: int) -> Attack:
    return (MeleeAttack if hit.task is Task.MELEE else RangedAttack)(hit.attacker, die, hit.target)


class Tactics:
    def __init__(self, world: World, model: int) -> None:
        self.world, self.model = world, model
        self.here, self.pool, self.dice = (
            board.position(world, model),
            world.get(model, Pool),
            dice_left(world, model),
        )
        self.die = max(self.dice, default=DEFENCE_DIE)
        self.appraisal = Appraisal(world, model, self.die)
        self.charge = charge_of(world, model)
        # A patrol keeps to its route.
        self.mobile = not (world.has(model, Footprint) or world.has(model, OnRoute))

    @cached_property
    def _reach(self) -> Reach:
        return move_reach(self.world, self.model)

    def choose(self) -> Command:
        return self.free_move() or self.action() or EndActivation(self.model)

    def free_move(self) -> Move | None:
        """Before attacking, to the best place to attack from; afterwards, if it was not needed, into cover."""
        if not (self.pool.free_move and self.mobile):
            return None
        if self.pool.arriving:
            spot = self._nearest_cover() or self._advance()
        elif not self.dice:
            spot = self._safest() if self.appraisal.target(self.here) else self._advance()
        elif self.pool.spent and self.appraisal.target(self.here):
            return None
        else:
            spot = self._firing_spot() or self._advance()
        return Move(self.model, FREE, spot) if spot and spot != self.here else None

    def action(self) -> Command | None:
        if not self.dice:
            return None
        hit = self.appraisal.target(self.here)
        if hit and not (len(self.dice) > 1 and self.mobile and self.appraisal.chance(self.here) < 0.1):
            return attack(hit, self.die)
        spot = self._firing_spot() if self.mobile else None
        if hit:
            # A die spent on getting round the cover must be paid back by the attacks that are left.
            gain = self.appraisal.chance(spot or self.here) * (len(self.dice) - 1)
            if gain <= self.appraisal.chance(self.here) * len(self.dice):
                return attack(hit, self.die)
        if spot is None and (door := self._door_ahead()) and board.in_contact(self.world, self.model, door):
            return Interact(self.model, self.die, door)
        spot = spot or (self._advance() if self.mobile else None)
        return Move(self.model, self.dice[0], spot) if spot and spot != self.here else None

    def _allowed(self, spots: list[Point]) -> list[Point]:
        """The legal ones that a guard's leash reaches, or that at least take it no further off."""
        if self.charge is not None:
            leash = max(LEASH, board.gap(self.world, self.model, self.charge))
            spots = [at for at in spots if board.gap(self.world, self.model, self.charge, at) <= leash]
        return self._reach.legal(spots)

    def _cover(self) -> list[Point]:
        return self._allowed(cover_spots(self._reach))

    def _firing_spot(self) -> Point | None:
        world, allowance = self.world, self._reach.allowance
        quarry = self.appraisal.quarry(self.here)
        if quarry is None:
            return None
        spots = self._cover() + circle(self.here, allowance - 2, 12) + circle(self.here, allowance / 2, 6)
        for enemy in self.appraisal.enemies:
            if board.gap(world, self.model, enemy.entity) < allowance:
                spots += board.contact_spots(world, enemy.entity, self.here)
        there = board.position(world, quarry)
        # Among equals, press whoever has the objective; a guard keeps its place.
        spots = sorted([self.here, *self._allowed(spots)], key=lambda at: math.dist(at, there))
        return self.appraisal.best_firing_spot([self.here, *spots] if self.charge else spots)

    def _safest(self) -> Point:
        return max([self.here, *self._cover()], key=self.appraisal.shelter)

    def _nearest_cover(self) -> Point | None:
        """The nearest spot that shelters best; with none in reach, as far as it can get toward one."""
        reach = self._reach
        spots = self._cover()
        if spots:
            by_distance = [at for _, at in sorted(zip(reach.costs(spots), spots, strict=True))]
            return max(by_distance, key=self.appraisal.shelter)
        everywhere = [Point(round(x), round(y)) for x, y in reach.ground.cover_spots.tolist()]
        way = way_to(self.world, self.model, sorted(everywhere, key=lambda at: math.dist(at, self.here))[:8])
        return furthest_on(reach, way) if way else None

    def _way(self) -> tuple[Point, ...] | None:
        """Back to a guard's charge; otherwise to the quarry, or failing that to any enemy that can be reached."""
        if self.charge is not None:
            strayed = board.gap(self.world, self.model, self.charge) > LEASH
            return way_to(self.world, self.model, spots_at(self.world, self.charge)) if strayed else None
        goals = (self.appraisal.quarry(self.here), *(enemy.entity for enemy in self.appraisal.enemies))
        ways = (way_to(self.world, self.model, spots_at(self.world, goal)) for goal in dict.fromkeys(goals) if goal)
        return next(filter(None, ways), None)

    def _door_ahead(self) -> int | None:
        way = self._way() if self.mobile else None
        return door_on(self.world, way, self._reach.allowance) if way else None

    def _advance(self) -> Point | None:
        """With nobody to attack, close in, stopping in cover when that costs little ground."""
        world, reach, way = self.world, self._reach, self._way()
        if way is None:
            return self._safest()
        if door := door_on(world, way, reach.allowance):
            if board.in_contact(world, self.model, door):
                return None
            if spot := nearest_legal(reach, board.contact_spots(world, door, self.here)):
                return spot
        ahead = furthest_on(reach, way)
        if ahead is None:
            return None
        detour = min(DETOUR, math.dist(self.here, ahead) / 3)
        near = [at for at in self._cover() if math.dist(at, ahead) <= detour]
        return max(
            [ahead, *(at for at in near if not board.sight(world).walled_off(at, ahead))],
            key=self.appraisal.shelter,
        )
