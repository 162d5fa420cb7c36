"""The yardstick: head for the next objective, try it with the best die, and otherwise attack the nearest enemy."""

import math
from collections.abc import Iterator
from functools import cached_property

from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import Action
from game.rules.skirmish.actions.movement import move_reach, would_leave
from game.rules.skirmish.ai import computer
from game.rules.skirmish.ai.hsec import attack
from game.rules.skirmish.ai.pathfinding import door_on, furthest_on, spots_at, way_to
from game.rules.skirmish.ai.targeting import TargetEvaluator
from game.rules.skirmish.commands import (
    AgentPhase,
    Begin,
    Deployment,
    EndActivation,
    EndPhase,
    Hack,
    Interact,
    MeleeAttack,
    Move,
    RangedAttack,
)
from game.rules.skirmish.components import Agent, Area, Exit, Objective
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.objectives.base import CARRYING, CYBER, Approach
from game.rules.skirmish.objectives.kinds import approach_of
from game.rules.skirmish.objectives.status import is_done
from game.rules.skirmish.objectives.steps import fate, is_ready, open_destinations, open_objectives
from game.rules.skirmish.pool import FREE, dice_left, ready_to_act
from game.rules.skirmish.roster import holder
from game.rules.skirmish.terms import Cap


def choose(match: Match) -> Command:
    world = match.world
    if isinstance(match.prompt, Deployment):
        return Begin()
    if not isinstance(match.prompt, AgentPhase):
        return computer.choose(match)
    model = next(iter(ready_to_act(world)), None)
    if model is None:
        return EndPhase()
    if not world.has(model, Agent):
        return computer.activate(match, model)
    ideas = Errand(world, model).ideas(dice_left(world, model))
    return next((idea for idea in ideas if match.check(idea) is None), EndActivation(model))


class Errand:
    """One agent's part in the next objective."""

    def __init__(self, world: World, agent: int) -> None:
        self.world, self.agent, self.here = world, agent, board.position(world, agent)
        steps = [o for _, o in open_objectives(world) if not o.optional and is_ready(world, o)]
        # Standing guard and leaving both wait for whatever there is to do.
        steps.sort(
            key=lambda o: (approach_of(o) is Approach.LEAVE, approach_of(o) in (Approach.GUARD, Approach.WAIT))
        )
        self.objective: Objective | None = steps[0] if steps else None
        self.approach = approach_of(self.objective) if self.objective else Approach.LEAVE
        undone = (
            [t for t in self.objective.targets if not is_done(world, self.objective, t)] if self.objective else []
        )
        # What is to be protected may have left by an exit.
        self.target = min((t for t in undone if not fate(world, t)), key=self._distance, default=None)
        self.holder = holder(world, self.target) if self.target and self.approach in CARRYING else None
        self.leaving = self.approach is Approach.LEAVE or (
            self.approach is Approach.CARRY_OUT and self.holder == agent
        )

    def _distance(self, entity: int) -> float:
        return math.dist(self.here, board.location_of(self.world, entity) or self.here)

    def ideas(self, dice: tuple[int, ...]) -> Iterator[Action]:
        if dice:
            yield from self.attempts(dice[-1])
        step, door = self.step
        if door and dice:
            yield Interact(self.agent, dice[-1], door)
            yield Hack(self.agent, dice[-1], Cap.BLACK_HAT, door)
        if step:
            yield Move(self.agent, FREE, step)
        if not dice:
            return
        hit = TargetEvaluator(self.world, self.agent, dice[-1]).target(self.here)
        waiting = self.approach in (Approach.GUARD, Approach.WAIT) or self.holder not in (None, self.agent)
        if hit and (waiting or not step):
            yield attack(hit, dice[-1])
        if step:
            yield Move(self.agent, dice[-1], step)

    def attempts(self, die: int) -> Iterator[Action]:
        agent, target = self.agent, self.target
        if target is None or self.holder:
            return
        if self.approach is Approach.ATTACK:
            yield MeleeAttack(agent, die, target)
            yield RangedAttack(agent, die, target)
        elif self.approach in CYBER:
            yield Hack(agent, die, Cap.BLACK_HAT if self.approach is Approach.HACK else Cap.OVERLOAD, target)
        elif self.approach in (Approach.CARRY_OUT, Approach.CARRY_TO, Approach.INTERACT):
            yield Interact(agent, die, target)

    def _destinations(self) -> list[int]:
        """Whoever does not hold the cargo still heads where it is going."""
        exits = [entity for entity, _ in self.world.all(Exit)]
        if self.leaving or (self.holder and self.approach is Approach.CARRY_OUT):
            return exits
        if self.holder and self.objective and self.objective.to:
            return list(open_destinations(self.world, self.objective))
        return [self.target] if self.target else []

    @cached_property
    def step(self) -> tuple[Point | None, int | None]:
        """Where to move next, and any shut door that is in the way."""
        world, agent, goals = self.world, self.agent, self._destinations()
        reach = move_reach(world, agent)
        zones = [goal for goal in goals if world.has(goal, Area) and self.approach is not Approach.INTERACT]
        arrived = any(board.is_within(world, self.here, zone) for zone in zones)
        if (arrived and not self.leaving) or any(
            board.in_contact(world, agent, g) for g in goals if g not in zones
        ):
            return None, None
        inside = [at for goal in goals for at in spots_at(world, goal)]
        ends = inside if zones else [at for goal in goals for at in board.contact_spots(world, goal, self.here)]
        ends = [at for at in ends if at != self.here and (zones or board.in_contact(world, agent, goals[0], at))]
        step, door = reach.nearest(ends), None
        if step is None and (way := way_to(world, agent, inside)):
            door = door_on(world, way, reach.allowance)
            if door and board.in_contact(world, agent, door):
                return None, door
            at_door = reach.nearest(board.contact_spots(world, door, self.here)) if door else None
            step = at_door or furthest_on(reach, way)
        return (None if step and not self.leaving and would_leave(world, agent, step) else step), None
