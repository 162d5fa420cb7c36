"""Whether the mission can still be won in the turns that are left, so that a player is asked before giving it up.

Every bound is generous: a step is called out of reach only if no dice could meet it.
"""

from game.engine.machine import Command, Match, Roll
from game.engine.odds import outcomes
from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.activation import AgentPhase, EndPhase
from game.rules.skirmish.objectives.base import Soonest
from game.rules.skirmish.objectives.kinds import kind_of
from game.rules.skirmish.objectives.steps import awaits_reserve, needed_steps, steps_before
from game.rules.skirmish.pool import dice_left, ready_to_act
from game.rules.skirmish.rolls import TestRoll
from game.rules.skirmish.roster import agents, turn
from game.rules.skirmish.terms import Phase, Task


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
    now, ready = turn(world), ready_to_act(world)
    may_act = may_act or any(world.has(agent, c.Watching) for agent in agents(world))
    next_move = now + (not (may_act or ready))
    next_roll = now + (not (may_act or any(dice_left(world, model) for model in ready)))

    def earliest(step: c.Objective) -> float:
        counts = max(map(earliest, steps_before(world, step)), default=now)
        if awaits_reserve(world, step):
            return counts
        return kind_of(step).earliest(world, step, Soonest(counts, next_move, next_roll))

    return next((step for step in needed_steps(world) if earliest(step) > min(step.turn or last, last)), None)
