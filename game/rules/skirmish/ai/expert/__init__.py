"""The expert bot. It weighs everything in wounds, asks the rules for each chance, and never looks at the dice."""

from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.skirmish.actions.activation import active_agent
from game.rules.skirmish.ai import computer, diving, firefight
from game.rules.skirmish.ai.expert import deploying, piloting
from game.rules.skirmish.ai.expert.jobs import Job, share_out
from game.rules.skirmish.ai.expert.plan import Plan
from game.rules.skirmish.commands import (
    AgentPhase,
    Dash,
    Decline,
    Deployment,
    DroneControl,
    EndActivation,
    EndPhase,
    GrantedAction,
    Move,
)
from game.rules.skirmish.components import Activating, Agent
from game.rules.skirmish.dice_tests import is_linked
from game.rules.skirmish.growth.active import active_rules
from game.rules.skirmish.pool import FREE, begin_activation, can_act, ready_to_act
from game.rules.skirmish.roster import wounds
from game.rules.skirmish.terms import Cap, Task

__all__ = ["choose", "choose_for"]


def choose(match: Match) -> Command:
    """The answer to any prompt of the agents' side."""
    world, prompt = match.world, match.prompt
    if isinstance(prompt, Deployment):
        return deploying.choose(match)
    if isinstance(prompt, DroneControl):
        return piloting.choose(match, prompt.drone)
    if isinstance(prompt, GrantedAction):
        plan = Plan(match, world, share_out(world), prompt.agent, (prompt.die,))
        action = plan.interrupt() if prompt.cap is Cap.OVERWATCH else plan.granted()
        return diving.roll_or_dive(match, action or Decline())
    if isinstance(prompt, Dash):
        plan = Plan(match, world, share_out(world), prompt.agent)
        dash = Move(prompt.agent, FREE, plan.best_stop(plan.dice)[1])
        return dash if plan.legal(dash) else Decline()
    if not isinstance(prompt, AgentPhase):
        return computer.choose(match)
    ready = ready_to_act(world)
    if not ready:
        return EndPhase()
    if (active := active_agent(world)) in ready:
        return choose_for(match, active)
    jobs = share_out(world)
    return choose_for(match, min(ready, key=lambda model: _place_in_order(world, jobs, model)))


def choose_for(match: Match, agent: int) -> Command:
    """The next command for one model that can still act in the Agent Phase: EndActivation when it is done."""
    world = match.world
    if not can_act(world, agent):
        return EndActivation(agent)
    if not world.has(agent, Agent):
        return computer.activate(match, agent)
    if not world.has(agent, Activating):
        # Last turn's CAPs lapse with the first command, so the plan must not count on them.
        begun = match.fork()
        begin_activation(begun, agent)
        world = begun.world
    jobs = share_out(world)
    planned = Plan(match, world, jobs, agent).activation() or EndActivation(agent)
    return diving.roll_or_dive(match, firefight.instead(match, agent, planned, jobs[agent].leads))


def _place_in_order(world: World, jobs: dict[int, Job], model: int) -> int:
    """Whoever has an errand goes first, so that the rest know whom to cover and what is left to mend."""
    if model not in jobs:
        return 1
    if any(rule.goes_first for rule in active_rules(world, model)):
        return 1
    if is_linked(world, model, Task.SUPPORT) and not jobs[model].leads:
        # A wound healed before its owner acts gives a die back.
        return 0 if any(job.leads and wounds(world, agent) for agent, job in jobs.items()) else 4
    return 2 if jobs[model].leads else 3
