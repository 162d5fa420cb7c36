"""Grenades and their template (H36)."""

import math
from collections.abc import Iterator
from typing import Self

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import Action
from game.rules.skirmish.actions.combat import distance_refusal, engaged_refusal
from game.rules.skirmish.components import MISSION, Table, Wounds
from game.rules.skirmish.constants import BLAST_RADIUS, COVER_TO_ATTACK, RADIUS, RANGE, TARGET_SYSTEM
from game.rules.skirmish.defence import Defend
from game.rules.skirmish.dice_tests import Modifier, Test, make_test
from game.rules.skirmish.events import Thrown
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.geometry.sight import View
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.items.grenades import GRENADES
from game.rules.skirmish.noise import make_noise
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import enemies, holds, on_table, runs
from game.rules.skirmish.terms import AlarmCause, Cap, Cover, Item, Source, Task
from game.rules.skirmish.units.inventory import item_refusal, use_up


def blast_hit(world: World, attacker: int, grenade: Item, at: Point, model: int, there: Point) -> Hit | None:
    """The hit on a model that is taken to stand `there`, unless a wall shields it."""
    view = board.sight(world).view(at, there, (), (0, RADIUS)) if GRENADES[grenade].affects(world, model) else None
    return Hit(attacker, model, Task.RANGED, at, view.cover, grenade) if view else None


def blast_hits(world: World, attacker: int, grenade: Item, at: Point) -> list[Hit]:
    """A hit for each model that a template there touches and can harm."""
    touched = (
        e for e, _ in world.all(Wounds) if on_table(world, e) and board.distance_to(world, at, e) <= BLAST_RADIUS
    )
    return [
        hit for e in touched if (hit := blast_hit(world, attacker, grenade, at, e, board.aim_point(world, e, at)))
    ]


@record("skirmish.throw")
class Throw(Action):
    grenade: Item
    at: Point

    is_attack = is_aimed_at_a_point = True

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        """A sample, since any point will do: on each enemy, and at the thrower's own feet."""
        for grenade in GRENADES:
            if holds(world, actor, grenade):
                for model in (*enemies(world, actor), actor):
                    yield cls(actor, die, grenade, board.position(world, model))

    def refusal(self, world: World) -> Refusal | None:
        if self.grenade not in GRENADES:
            return Why.NOT_NOW()
        if refusal := item_refusal(world, self.actor, self.grenade) or engaged_refusal(world, self.actor):
            return refusal
        size = world.get(MISSION, Table).size
        if not (0 <= self.at.x <= size.x and 0 <= self.at.y <= size.y and self.view(world)):
            return Why.POINT_UNSEEN()
        return distance_refusal(math.dist(board.position(world, self.actor), self.at) - RADIUS, RANGE)

    def view(self, world: World) -> View | None:
        return board.sight(world).view(board.position(world, self.actor), self.at, board.clouds(world), (RADIUS, 0))

    def hits(self, world: World) -> list[Hit]:
        return blast_hits(world, self.actor, self.grenade, self.at)

    def alarm_cause(self, world: World) -> AlarmCause | None:
        return None if GRENADES[self.grenade].screens else AlarmCause.GRENADE

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test:
        modifiers, view = list(bonus), self.view(world)
        if runs(world, self.actor, Cap.TARGET_SYSTEM):
            modifiers.append(Modifier(Source.TARGET_SYSTEM, TARGET_SYSTEM))
        if view and view.cover is not Cover.NONE and not GRENADES[self.grenade].screens:
            modifiers.append(Modifier(Source.BLOCKED_THROW, COVER_TO_ATTACK))
        return make_test(world, self.actor, Task.RANGED, self.die, modifiers, item=self.grenade)

    def passed(self, match: Match, granted: bool) -> Frames:
        world = match.world
        self._let_fly(match, landed=True)
        GRENADES[self.grenade].land(match, self.at)
        # The thrower defends last, so that its Target System is still running for all the others.
        return [Defend(hit) for hit in sorted(self.hits(world), key=lambda hit: hit.target == self.actor)]

    def failed(self, match: Match) -> None:
        self._let_fly(match, landed=False)

    def _let_fly(self, match: Match, landed: bool) -> None:
        use_up(match.world, self.actor, self.grenade)
        match.emit(Thrown(self.actor, self.grenade, self.at, landed))
        if cause := GRENADES[self.grenade].noise:
            make_noise(match, self.actor, cause)
