"""The computer's orders for one model: engage the nearest enemy, use cover, keep attacking, deny the objective."""

import math
from functools import cached_property

import shapely

from game.engine.machine import Command
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.movement import move_reach
from game.rules.skirmish.ai.denial import zones_to_contest
from game.rules.skirmish.ai.pathfinding import (
    FEW,
    door_on,
    furthest_on,
    spaced,
    spots_at,
    way_on_errand,
    way_to,
    way_toward,
)
from game.rules.skirmish.ai.targeting import LEASH, TargetEvaluator, behaviour_of, charge_of
from game.rules.skirmish.commands import Attack, EndActivation, Interact, MeleeAttack, Move, RangedAttack
from game.rules.skirmish.components import Area, Footprint, OnRoute, Pool
from game.rules.skirmish.constants import DEFENCE_DIE, INCH, RADIUS
from game.rules.skirmish.geometry.move_area import any_stop_in
from game.rules.skirmish.geometry.paths import Reach
from game.rules.skirmish.geometry.shapes import Point, along, circle, path_length
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.pool import FREE, dice_left
from game.rules.skirmish.roster import side
from game.rules.skirmish.terms import Behaviour, Side, Task
from game.rules.skirmish.units.traits import traits_of

COVER_WEIGHED = 8
"""Of the places in cover that a move might reach."""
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
        self.targeting = TargetEvaluator(world, model, self.die)
        self.charge = charge_of(world, model)
        self.behaviour = behaviour_of(world, model)
        self.is_fixed = world.has(model, Footprint) or (self.behaviour is Behaviour.HOLD and not self.pool.arriving)
        # A patrol keeps to its route.
        self.mobile = not (self.is_fixed or world.has(model, OnRoute))
        self._errand = [at for rule in traits_of(world, model) for at in rule.errand(world, model)]
        self.mobile &= self.here not in self._errand
        self.zones = zones_to_contest(world, model) if side(world, model) is Side.HSEC else ()
        self.is_contesting = self._is_in_zone(self.here)

    @cached_property
    def _reach(self) -> Reach:
        return move_reach(self.world, self.model)

    def choose(self) -> Command:
        return (
            self.contest()
            or self.errand()
            or self.rush()
            or self.free_move()
            or self.action()
            or EndActivation(self.model)
        )

    def _is_in_zone(self, at: Point) -> bool:
        return any(board.is_within(self.world, at, zone) for zone in self.zones)

    def contest(self) -> Command | None:
        """The next step into a zone that the agents are about to hold, if it can be reached in this activation."""
        world, model, dice = self.world, self.model, [FREE] * self.pool.free_move + list(self.dice)
        if not (self.zones and dice) or self.is_contesting or self.is_fixed:
            return None
        reach, spots = self._reach, [at for zone in self.zones for at in spots_at(world, zone)]
        if inside := reach.legal([at for at in spots if self._is_in_zone(at)]):
            return Move(model, dice[0], self.targeting.best_firing_spot(inside, self._is_legal) or inside[0])
        touching = [shapely.Polygon(world.get(zone, Area).ring).buffer(RADIUS - 5) for zone in self.zones]
        if spot := any_stop_in(reach, shapely.union_all(touching), self.here):
            return Move(model, dice[0], spot)
        way = way_to(world, model, spots)
        if not (way and dice[1:]) or path_length(way) > len(dice) * reach.allowance + RADIUS:
            return None
        if (door := door_on(world, way, reach.allowance)) and board.in_contact(world, model, door):
            return Interact(model, self.die, door)
        spot = reach.nearest(board.contact_spots(world, door, self.here)) if door else furthest_on(reach, way)
        return Move(model, dice[0], spot) if spot and spot != self.here else None

    def errand(self) -> Command | None:
        """A specialist's next step toward where its trick is needed."""
        world, model, dice = self.world, self.model, [FREE] * self.pool.free_move + list(self.dice)
        if not (self._errand and self.mobile and dice):
            return None
        if spot := self._reach.nearest(self._errand):
            return self._move(dice[0], spot)
        way = way_on_errand(world, model, self._reach.ground.standing_room.with_room(self._errand))
        if way and (door := door_on(world, way, self._reach.allowance)):
            if board.in_contact(world, model, door):
                return Interact(model, self.die, door) if self.dice else None
            return self._move(dice[0], self._reach.nearest(board.contact_spots(world, door, self.here)))
        return self._move(dice[0], furthest_on(self._reach, way)) if way else None

    def rush(self) -> Command | None:
        """A rushing model's next step toward contact, or its attack once it is there."""
        if self.behaviour is not Behaviour.RUSH or not self.mobile:
            return None
        hit, dice = self.targeting.target(self.here), [FREE] * self.pool.free_move + list(self.dice)
        if hit and hit.task is Task.MELEE:
            return attack(hit, self.die) if self.dice else EndActivation(self.model)
        step = self._contact_spot() or self._advance(takes_cover=False)
        return self._move(dice[0], step) if dice else None

    def _contact_spot(self) -> Point | None:
        """The nearest end of a move that is in contact with an enemy."""
        world, near = self.world, self.targeting.within(self._reach.allowance)
        spots = [at for enemy in near for at in board.contact_spots(world, enemy, self.here)]
        touching = (
            at for at in self._allowed(spots) if any(board.in_contact(world, self.model, e, at) for e in near)
        )
        return self._reach.nearest(list(touching))

    def free_move(self) -> Move | None:
        """The Free Move: before attacking, to the best place to attack from; afterwards, into cover."""
        if not (self.pool.free_move and self.mobile):
            return None
        if self.pool.arriving:
            spot = self._nearest_cover() or self._advance()
        elif not self.dice:
            spot = self._safest() if self.targeting.target(self.here) else self._advance()
        elif self.pool.spent and self.targeting.target(self.here):
            return None
        else:
            spot = self._firing_spot or self._advance()
        return self._move(FREE, spot)

    def action(self) -> Command | None:
        if not self.dice:
            return None
        hit = self.targeting.target(self.here)
        if hit and not (len(self.dice) > 1 and self.mobile and self.targeting.chance(self.here) < 0.1):
            return attack(hit, self.die)
        spot = self._firing_spot if self.mobile else None
        if hit:
            # A die spent on getting round the cover must be paid back by the attacks that are left.
            gain = self.targeting.chance(spot or self.here) * (len(self.dice) - 1)
            if gain <= self.targeting.chance(self.here) * len(self.dice):
                return attack(hit, self.die)
        if spot is None and (door := self._door_ahead()) and board.in_contact(self.world, self.model, door):
            return Interact(self.model, self.die, door)
        spot = spot or (self._advance() if self.mobile else None)
        return self._move(self.dice[0], spot)

    def _move(self, die: int, spot: Point | None) -> Move | None:
        """A move to the spot, if it is legal. The only model in a contested zone does not leave it."""
        if spot is None or spot == self.here or (self.is_contesting and not self._is_in_zone(spot)):
            return None
        return Move(self.model, die, spot)

    def _allowed(self, spots: list[Point]) -> list[Point]:
        """Those with room that a guard's leash reaches, or that at least take it no further off."""
        spots = self._reach.free(spots)
        if self.is_contesting:
            return [at for at in spots if self._is_in_zone(at)]
        if self.charge is not None:
            leash = max(LEASH, board.gap(self.world, self.model, self.charge))
            spots = [at for at in spots if board.gap(self.world, self.model, self.charge, at) <= leash]
        return spots

    def _is_legal(self, at: Point) -> bool:
        return at == self.here or bool(self._reach.route(at))

    def _cover(self) -> list[Point]:
        """Places in cover, nearest first.

        Whether a move reaches one is asked last, of the best alone, since that is slow.
        """
        spots = self._allowed(self._reach.ground.standing_room.cover_near(self.here, self._reach.allowance))
        return spaced(spots, 1.3 * INCH, COVER_WEIGHED)

    @cached_property
    def _firing_spot(self) -> Point | None:
        world, allowance = self.world, self._reach.allowance
        target = self.targeting.enemy_to_approach()
        if target is None or not self.targeting.is_any_within(self.targeting.range + allowance):
            return None
        if not self.targeting.range:
            return self.here if self.targeting.target(self.here) else self._contact_spot()
        spots = circle(self.here, allowance - 2, 6)
        if not self.targeting.target(self.here):
            # Out of sight, only the way ahead and a step to each side are worth a look before the rest are.
            ahead = [along(self._way, allowance - 2)] if self._way else []
            glimpse = (at for at in self._allowed([*ahead, *spots]) if self.targeting.sees_nearest(at))
            if (glimpsed := next(filter(self._is_legal, glimpse), None)) is None:
                return None
            spots.append(glimpsed)
        for enemy in self.targeting.within(allowance):
            spots += board.contact_spots(world, enemy, self.here)
        there = board.position(world, target)
        # Among equals, press whoever has the objective; a guard keeps its place.
        spots = sorted([self.here, *self._cover(), *self._allowed(spots)], key=lambda at: math.dist(at, there))
        return self.targeting.best_firing_spot([self.here, *spots] if self.charge else spots, self._is_legal)

    def _safest(self) -> Point | None:
        return self.targeting.best_shelter([self.here, *self._cover()], self._is_legal)

    def _nearest_cover(self) -> Point | None:
        """The nearest spot that shelters best; with none in reach, as far as it can get toward one."""
        if spot := self.targeting.best_shelter(self._cover(), self._is_legal):
            return spot
        way = way_to(self.world, self.model, self._reach.ground.standing_room.cover_near(self.here, math.inf)[:FEW])
        return furthest_on(self._reach, way) if way else None

    @cached_property
    def _way(self) -> tuple[Point, ...] | None:
        """The path to follow: back to a guard's charge, or to the quarry, or to any enemy that can be reached."""
        if self.charge is not None:
            strayed = board.gap(self.world, self.model, self.charge) > LEASH
            return way_to(self.world, self.model, spots_at(self.world, self.charge)) if strayed else None
        enemy = self.targeting.enemy_to_approach()
        if enemy and (way := way_toward(self.world, self.model, enemy)):
            return way
        ways = (way_toward(self.world, self.model, enemy) for enemy in self.targeting.enemies())
        return next(filter(None, ways), None)

    def _door_ahead(self) -> int | None:
        way = self._way if self.mobile else None
        return door_on(self.world, way, self._reach.allowance) if way else None

    def _advance(self, *, takes_cover: bool = True) -> Point | None:
        """Where to stop when closing in with nobody to attack: in cover, when that costs little ground."""
        world, reach, way = self.world, self._reach, self._way
        if way is None:
            return self._safest()
        if door := door_on(world, way, reach.allowance):
            if board.in_contact(world, self.model, door):
                return None
            if spot := reach.nearest(board.contact_spots(world, door, self.here)):
                return spot
        ahead = furthest_on(reach, way)
        if ahead is None or not takes_cover:
            return ahead
        detour = min(DETOUR, math.dist(self.here, ahead) / 3)
        near = self._allowed(reach.ground.standing_room.cover_near(ahead, detour))
        near = [at for at in near if not board.sight(world).walled_off(at, ahead)]
        return self.targeting.best_shelter([ahead, *near], self._is_legal)
