"""The foot race, which a mission should not fall to: Adrenal Boost, and Squad Link for whoever has the job."""

import math
from collections.abc import Iterator

from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.activation import active_agent
from game.rules.skirmish.actions.base import Action
from game.rules.skirmish.ai import naive
from game.rules.skirmish.ai.naive import Errand
from game.rules.skirmish.commands import AgentPhase, Decline, EndActivation, GrantedAction, SquadLink, StartCap
from game.rules.skirmish.constants import INCH, MOVE
from game.rules.skirmish.dice_tests import is_linked
from game.rules.skirmish.objectives.base import CYBER, Approach
from game.rules.skirmish.pool import can_act, dice_left
from game.rules.skirmish.roster import agents, runs
from game.rules.skirmish.terms import Cap, Task
from game.rules.skirmish.units.cargo import pace_left

ALL_HANDS = (Approach.ATTACK, Approach.GUARD, Approach.WAIT, Approach.OCCUPY, Approach.LEAVE)


def choose(match: Match) -> Command:
    world, prompt = match.world, match.prompt
    ready = [agent for agent in agents(world) if can_act(world, agent)]
    if isinstance(prompt, GrantedAction):
        ideas = Errand(world, prompt.agent).ideas((prompt.die,))
        return next((idea for idea in ideas if match.check(idea) is None), Decline())
    if not (isinstance(prompt, AgentPhase) and ready):
        return naive.choose(match)
    runner = _runner(world)
    agent = next(each for each in (active_agent(world), runner, *ready) if each is not None and each in ready)
    return next((idea for idea in _ideas(world, agent, runner) if match.check(idea) is None), EndActivation(agent))


def _runner(world: World) -> int | None:
    """Whoever has the cargo, or the hacker, or the nearest; nobody, when it is a job for all."""
    team = agents(world)
    errand = Errand(world, team[0])
    if errand.approach in ALL_HANDS or errand.target is None:
        return None
    there, cyber = board.location_of(world, errand.target) or errand.here, errand.approach in CYBER
    return errand.holder or min(
        team,
        key=lambda each: (
            cyber and not is_linked(world, each, Task.CYBER),
            math.dist(there, board.position(world, each)),
        ),
    )


def _has_use_for(errand: Errand, die: int) -> bool:
    world = errand.world
    if any(attempt.refusal(world) is None for attempt in errand.attempts(die)):
        return True
    return any(errand.step) and not (errand.holder and pace_left(world, errand.target or 0) < INCH)


def _ideas(world: World, agent: int, runner: int | None) -> Iterator[Action]:
    errand, dice = Errand(world, agent), dice_left(world, agent)
    if dice and runner is not None and runner != agent and _has_use_for(Errand(world, runner), dice[-1]):
        yield SquadLink(agent, dice[-1], runner)
    if len(dice) > 1:
        yield from errand.attempts(dice[-1])
        step, _ = errand.step
        if step and math.dist(step, errand.here) > 0.75 * MOVE and not runs(world, agent, Cap.ADRENAL_BOOST):
            yield StartCap(agent, dice[-1], Cap.ADRENAL_BOOST)
    yield from errand.ideas(dice)
