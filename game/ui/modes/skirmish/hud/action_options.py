"""One model's options at one prompt: which die pays, what is legal and at what odds. The rules answer it all."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from game.engine.machine import Match, Refusal
from game.engine.stepped_task import Steps
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import choices
from game.rules.skirmish.actions.movement import move_reach
from game.rules.skirmish.commands import (
    Action,
    Attack,
    DeepDive,
    DroneControl,
    FollowUp,
    FreeInteract,
    GrantedAction,
    OrderDrone,
    Throw,
)
from game.rules.skirmish.components import MISSION, Agent, Pool, Table
from game.rules.skirmish.constants import BASE, DIE_SIZES, RADIUS
from game.rules.skirmish.diving.action import dive_for
from game.rules.skirmish.geometry.move_area import nearest_stop
from game.rules.skirmish.geometry.paths import Reach
from game.rules.skirmish.geometry.shapes import Point, between, circle, nearest_on_segment, toward
from game.rules.skirmish.pool import FREE, dice_left
from game.rules.skirmish.previews.forecast import Forecast, Forecaster
from game.ui.modes.skirmish.previews.move_area import outline_of

A = TypeVar("A", bound=Action)


class ActionOptions:
    """The selected model's actions, refusals and odds. It is good until the match changes."""

    def __init__(self, match: Match, actor: int) -> None:
        self.match, self.world, self.actor = match, match.world, actor
        self.picked: int | None = None
        """The die that the player has asked for."""
        prompt = match.prompt
        self.own_pool = not isinstance(prompt, GrantedAction | DroneControl | FollowUp)
        if self.own_pool:
            self.dice, self.free_move = dice_left(self.world, actor), self.world.get(actor, Pool).free_move
        else:
            self.dice, self.free_move = (
                (prompt.die if isinstance(prompt, GrantedAction | FreeInteract) else FREE,),
                False,
            )
        self._refusals: dict[Action, Refusal | None] = {}
        self.odds = Forecaster(match)

    @cached_property
    def actions(self) -> list[Action]:
        """Every action on offer, legal or not, still to be given its die. A dive is reached through its roll."""
        return [each for each in choices(self.world, self.actor, FREE) if not isinstance(each, DeepDive)]

    @cached_property
    def reach(self) -> Reach:
        return move_reach(self.world, self.actor)

    @cached_property
    def cover_spots(self) -> list[Point]:
        """Where the model could end a move hard against each side of the terrain within its reach."""
        spots = []
        for piece in self.world.get(MISSION, Table).pieces:
            ring = piece.rings[0]
            for a, b in zip(ring, ring[1:] + ring[:1], strict=True):
                x, y = nearest_on_segment(self.at, a, b) if math.dist(a, b) > 3 * BASE else between(a, b, 0.5)
                if math.dist(a, b) > RADIUS and math.dist(self.at, (x, y)) < self.reach.allowance + BASE:
                    spots += [
                        toward((x, y), (x + a.y - b.y, y + b.x - a.x), way * (RADIUS + 30)) for way in (1, -1)
                    ]
        return self.reach.legal(spots) if spots else []

    @property
    def at(self) -> Point:
        return board.position(self.world, self.actor)

    def refusal(self, action: Action) -> Refusal | None:
        if action not in self._refusals:
            self._refusals[action] = self.match.check(action)
        return self._refusals[action]

    def dive_in_place_of(self, action: Action) -> DeepDive | None:
        """The legal dive that is offered beside this roll. It may be open even when the roll is hopeless."""
        dive = dive_for(action) if self.world.has(action.actor, Agent) else None
        return dive if dive and self.refusal(dive) is None else None

    def with_die(self, action: A) -> A:
        """The action on the picked die. Otherwise the best, but the cheapest for a move or a drone's order."""
        if self.picked is not None and (self.picked != FREE or action.is_move):
            return replace(action, die=self.picked)
        order = [FREE] * self.free_move + list(self.dice) if action.is_move else self.dice[::-1]
        # The drone rolls a die of its own, whichever it is handed.
        order = self.dice if isinstance(action, OrderDrone) else order
        return replace(action, die=(order or DIE_SIZES)[0])

    def forecast(self, action: Action) -> Forecast | None:
        """An action's odds, or None if it is refused."""
        return None if self.refusal(action) else self.odds.of(action)

    def chance(self, action: Action) -> Fraction | None:
        """The chance that the action's own rolls pass. None for one that is refused."""
        return None if self.refusal(action) else self.odds.chance_of_success(action)

    def precompute_odds(self) -> Steps[None]:
        """Works out the odds of the attacks on offer, before the pointer gets to them."""
        attacks = [self.with_die(each) for each in self.actions if isinstance(each, Attack | Throw)]
        throws = [each for each in attacks if isinstance(each, Throw)]
        # From beside a model, its cover and the line of the throw may differ.
        beside = [replace(each, at=at) for each in throws for at in circle(each.at, 2 * BASE, 4)]
        for action in (*attacks, *beside):
            if not self.refusal(action):
                yield from self.odds.working_out(action)
                for die in self.dice:
                    yield
                    self.chance(replace(action, die=die))
            yield

    def stop_near(self, at: Point) -> Point | None:
        return nearest_stop(self.reach, outline_of(self.reach), at)
