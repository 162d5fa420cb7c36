"""A bot's use of the firefight moves, where they plainly beat the order that it had in mind."""

from collections.abc import Iterator

from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.skirmish.actions.movement import allowance
from game.rules.skirmish.commands import (
    BraveTheHeat,
    EndActivation,
    GetDown,
    Move,
    Pick,
    Picking,
    Reload,
    UseAbility,
)
from game.rules.skirmish.components import MISSION, Exit, Mission
from game.rules.skirmish.firefight.terms import TICK, TICKS, PickOption
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.pool import dice_left
from game.rules.skirmish.roster import has_moves, turn, wounds

FAVOURITES = (
    PickOption.SAFE,
    PickOption.UNSEEN,
    PickOption.COVERED,
    PickOption.CLIP,
    PickOption.NO_NOISE,
    PickOption.ADVANCE,
    PickOption.INCIDENTAL,
    PickOption.SHELTER,
)
# Wounds, and the turns that are kept for reaching an exit.
BADLY_HURT = 2
WAY_HOME = 3


def pick(prompt: Picking) -> Pick:
    return Pick(tuple(option for option in FAVOURITES if option in prompt.options)[: prompt.count])


def _ideas(world: World, agent: int, planned: Command, leads: bool) -> Iterator[Command]:
    dice = dice_left(world, agent)
    if not dice or (isinstance(planned, UseAbility) and not planned.is_attack):
        return
    yield Reload(agent, dice[0])
    must_leave = world.all(Exit) and world.get(MISSION, Mission).turns - turn(world) < WAY_HOME
    if wounds(world, agent) >= BADLY_HURT and not (leads or must_leave):
        yield from GetDown.choices(world, agent, dice[-1])
    if world.get(MISSION, HouseRules).brave_by_picks:
        return
    if isinstance(planned, Move) and (test := planned.test(world, ())):
        chances = (brave := BraveTheHeat(agent, planned.die)).check(world).chances
        if sum(chances[grade] * ticks * TICK for grade, ticks in TICKS.items()) > test.chance * allowance(
            world, agent
        ):
            yield brave
    elif isinstance(planned, EndActivation) and BraveTheHeat(agent, dice[-1]).check(world).modifier > 0:
        yield BraveTheHeat(agent, dice[-1])


def instead(match: Match, agent: int, planned: Command, leads: bool) -> Command:
    """A firefight move that is better than the planned order, or else that order.

    `leads` is whether the agent has an errand of its own.
    """
    ideas = _ideas(match.world, agent, planned, leads) if has_moves(match.world, agent) else ()
    return next((idea for idea in ideas if match.check(idea) is None), planned)
