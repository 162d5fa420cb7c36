"""H-SEC deny every kind of objective (H44)."""

import random

import pytest

from game.engine.machine import Roll
from game.rules.skirmish.ai import computer
from game.rules.skirmish.commands import AgentPhase, EndPhase, Move, RangedAttack
from game.rules.skirmish.terms import Goal
from tests.skirmish.table import RONIN, Table, agent, guard, named, objective, thing


def play_phase(t, face=1):
    """The computer's H-SEC Phase, with every die showing that face. Returns its commands."""
    t.match.submit(EndPhase())
    commands = []
    while not (t.match.over or isinstance(t.match.prompt, AgentPhase)):
        if t.match.prompt:
            commands.append(computer.choose(t.match))
            t.match.submit(commands[-1])
        else:
            top = t.match.stack[-1]
            t.match.advance((face,) * len(top.dice()) if isinstance(top, Roll) else None)
    return commands


def helipad(*guards):
    pad = named("zone", "pad", 15, 15, 6, 6), objective("hold", target="pad"), thing("hard_cover", 23, 14, 0.5, 3)
    return Table(agent(RONIN, 18, 18), *pad, *guards, turns=1)


@pytest.mark.parametrize("seed", range(20))
def test_a_trooper_whose_free_move_reaches_a_held_zone_steps_into_it(seed):
    chance = random.Random(seed)
    t = helipad(guard(chance.uniform(21.6, 25.45), chance.uniform(18, 21)))
    play_phase(t)
    assert not t.ending.won


def test_a_trooper_spends_its_dice_on_reaching_the_zone_and_a_guard_leaves_its_charge():
    t = helipad(named("terminal", "desk", 33, 20), guard(32, 20, tier=2, guards="desk"))
    assert [type(each) for each in play_phase(t, face=6)] == [Move] * 3
    assert not t.ending.won


def test_a_trooper_that_cannot_reach_the_zone_shoots_instead():
    t = helipad(guard(33, 20))
    assert RangedAttack in map(type, play_phase(t)) and t.ending.won


def test_the_only_trooper_in_the_zone_stays_there_though_there_is_cover_outside():
    t = helipad(guard(21, 15.5))
    play_phase(t)
    assert not t.ending.won


EXIT = thing("exit", 24, 0, 4, 2)
STEPS = {
    Goal.HACK: (named("terminal", "it", 27, 10),),
    Goal.INTERACT: (named("terminal", "it", 27, 10),),
    Goal.DISARM: (named("asset", "it", 27, 10, implant_security=1),),
    Goal.EXTRACT: (named("package", "it", 27, 10), EXIT),
    Goal.DELIVER: (named("package", "it", 27, 10), named("zone", "drop", 0, 0, 2, 2)),
    Goal.DESTROY: (named("target", "it", 27, 10),),
    Goal.ELIMINATE: (named("target", "it", 27, 10),),
    Goal.HOLD: (named("zone", "it", 24.9, 9.9, 0.2, 0.2),),
    Goal.REACH: (named("zone", "it", 27, 10, 1, 1),),
    Goal.ESCAPE: (EXIT,),
    Goal.SURVIVE: (),
    Goal.PROTECT: (named("asset", "it", 25, 10),),
}


@pytest.mark.parametrize("goal", Goal)
def test_a_trooper_moves_to_shoot_at_whoever_the_objective_hangs_on(goal):
    """The bystander is the nearer of the two, so the first tenet alone would have it shot."""
    properties = {"target": "it"} if goal not in (Goal.ESCAPE, Goal.SURVIVE) else {}
    properties |= {"to": "drop"} if goal is Goal.DELIVER else {}
    team = [agent(RONIN, 9, 10), *[agent(RONIN, 25, 10)] * (goal is not Goal.PROTECT)]
    t = Table(*team, guard(15.5, 13.5), *STEPS[goal], objective(goal.slug, **properties))
    key = t["it"] if goal is Goal.PROTECT else t.b
    if goal is Goal.SURVIVE:
        t.wound(key, 1)
    assert [each.target for each in play_phase(t) if isinstance(each, RangedAttack)] == [key]
