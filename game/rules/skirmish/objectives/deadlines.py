"""Whether the mission can still be won in the turns that are left, so that a player is asked before giving it up.

Every bound is generous: a step is called out of reach only if no dice could meet it.
"""

import math

from game.engine.machine import Command, Match, Roll
from game.engine.odds import outcomes
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.activation import AgentPhase, EndPhase
from game.rules.skirmish.constants import BASE, CONTACT, RADIUS
from game.rules.skirmish.geometry.shapes import distance_to_ring
from game.rules.skirmish.objectives.status import is_anyone_out, is_done, is_ready, needed_steps
from game.rules.skirmish.pool import can_act, dice_left
from game.rules.skirmish.rolls import TestRoll
from game.rules.skirmish.roster import actors, agents, holder, turn
from game.rules.skirmish.terms import Goal, Phase, Side, Task
from game.rules.skirmish.units.cargo import pace_left


def given_up_by(match: Match, command: Command) -> c.Objective | None:
    """A required step that is still in reach, and will not be after this legal order, however its dice fall."""
    if out_of_reach(match.world, may_act=_is_mid_action(match)):
        return None
    if match.world.get(c.MISSION, c.Clock).phase is not Phase.AGENT:
        return None
    if isinstance(command, EndPhase):
        ended = match.fork()
        ended.submit(command)
        return out_of_reach(ended.world)
    wanted = {target for step in needed_steps(match.world) for target in step.targets}

    def matters(roll: Roll) -> bool:
        return not (isinstance(roll, TestRoll) and roll.test.task is Task.DEFENCE) or roll.test.model in wanted

    ends = [outcome.match for outcome in outcomes(match, command, matters, lambda match, prompt: None)]
    for end in ends:
        end.settle()
    lost = [None if end.over else out_of_reach(end.world, may_act=_is_mid_action(end)) for end in ends]
    return lost[0] if all(lost) else None


def _is_mid_action(match: Match) -> bool:
    """Whether someone has been granted an action, so that more may happen than the pools show."""
    return not isinstance(match.prompt, AgentPhase)


def out_of_reach(world: World, *, may_act: bool = False) -> c.Objective | None:
    """The first required step that cannot be met in time. With `may_act`, agents are taken to have dice left."""
    last = world.get(c.MISSION, c.Mission).turns
    schedule = _Schedule(world, may_act)
    return next(
        (step for step in needed_steps(world) if schedule.earliest(step) > min(step.turn or last, last)), None
    )


class _Schedule:
    """The earliest turn in which each step could be met."""

    def __init__(self, world: World, may_act: bool) -> None:
        self.world, self.now = world, turn(world)
        ready = [model for model in actors(world, Side.AGENTS) if can_act(world, model)]
        may_act = may_act or any(world.has(agent, c.Watching) for agent in agents(world))
        self.next_move = self.now + (not (may_act or ready))
        self.next_roll = self.now + (not (may_act or any(dice_left(world, model) for model in ready)))

    def earliest(self, step: c.Objective) -> float:
        world, start = self.world, self._start(step)
        undone = [target for target in step.targets if not is_done(world, step, target)]
        match step.goal:
            case Goal.PROTECT:
                return self.now
            case Goal.SURVIVE:
                return max(start, step.turn or world.get(c.MISSION, c.Mission).turns)
            case Goal.HOLD:
                spots = [board.position(world, agent) for agent in agents(world)]
                there = all(any(board.is_within(world, at, zone) for at in spots) for zone in step.targets)
                return max(start, self.now if there else self.next_move) + step.turns_to_hold - step.held - 1
            case Goal.HACK:
                return max([start, *(self._hacked(terminal, start) for terminal in undone)])
            case Goal.ESCAPE:
                return start if is_anyone_out(world) else max(start, self.next_move, self._exit_opens())
            case Goal.EXTRACT | Goal.DELIVER:
                return max([start, *(self._carried(step, cargo) for cargo in undone)])
            case Goal.DISARM | Goal.INTERACT | Goal.ELIMINATE | Goal.DESTROY:
                return max(start, self.next_roll) if undone else start

    def _start(self, step: c.Objective) -> float:
        if is_ready(self.world, step):
            return self.now
        return self.earliest(self.world.get(step.after or 0, c.Objective))

    def _exit_opens(self) -> int:
        return min((way_out.opens_on_turn for _, way_out in self.world.all(c.Exit)), default=self.now)

    def _hacked(self, entity: int, start: float) -> float:
        """A terminal takes one hack a turn."""
        terminal = self.world.get(entity, c.Terminal)
        return max(start, self.next_roll, terminal.last_turn + 1) + terminal.hacks - terminal.done - 1

    def _carried(self, step: c.Objective, cargo: int) -> float:
        world, at = self.world, board.location_of(self.world, cargo)
        if at is None or world.has(cargo, c.OnRoute):
            return self.now
        soonest = self.next_move if holder(world, cargo) else self.next_roll
        if step.goal is Goal.EXTRACT:
            soonest = max(soonest, self._exit_opens())
        elif world.has(cargo, c.Asset):
            # An asset that lags behind catches up as the phase ends.
            soonest = self.now
        if pace := world.find(cargo, c.Pace):
            zones = [step.to] if step.to else [way_out for way_out, _ in world.all(c.Exit)]
            span = min(distance_to_ring(at, world.get(zone, c.Area).ring) for zone in zones)
            # Whoever picks a package up, or leads an asset out, stands a base further on.
            span -= RADIUS + BASE + CONTACT
            span -= pace_left(world, cargo) if self.next_move == self.now or world.has(cargo, c.Asset) else 0
            return max(soonest, self.now + math.ceil(span / pace.limit))
        return soonest
