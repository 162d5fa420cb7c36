"""The expert bot: it answers everything, sees no dice, and makes the plays that the odds call for."""

import pytest

from game.content.bots import play_out
from game.engine.dice import Dice
from game.engine.machine import Match
from game.rules.skirmish import components as c
from game.rules.skirmish.ai import expert
from game.rules.skirmish.ai.expert.jobs import share_out
from game.rules.skirmish.commands import EndActivation, Hack, Interact, OrderDrone, Pilot, SquadLink, Throw
from game.rules.skirmish.pool import can_act
from game.rules.skirmish.terms import Cap, Ending, HardPoint, Item
from tests.skirmish.everything import random_match
from tests.skirmish.table import RAZOR, RONIN, SAWBONES, SPLICER, Table, agent, guard, named, objective, thing

WAY_OUT = thing("exit", 14, 14, 8, 1)
YARD = named("zone", "yard", 15, 15, 5, 4)
JOBS = {
    "extract a package": (named("package", "it", 12, 24), WAY_OUT, objective("extract", target="it")),
    "extract an asset": (named("asset", "it", 12, 24, pace=5), WAY_OUT, objective("extract", target="it")),
    "deliver": (named("package", "it", carried=True, pace=6), YARD, objective("deliver", target="it", to="yard")),
    "hack": (named("terminal", "it", 18, 18, security=1, hacks=2), objective("hack", target="it")),
    "disarm": (named("asset", "it", 18, 18, implant_security=1), objective("disarm", target="it")),
    "interact": (named("terminal", "it", 18, 18), objective("interact", target="it")),
    "eliminate": (guard(18, 8, name="it"), objective("eliminate", target="it")),
    "destroy": (named("target", "it", 18, 14, wounds=3), objective("destroy", target="it")),
    "protect": (named("target", "it", 18, 24, wounds=2), guard(18, 12), objective("protect", target="it")),
    "hold": (YARD, guard(17, 17), objective("hold", target="yard", for_=2)),
    "survive": (guard(18, 20), objective("survive", turn=2)),
    "escape": (WAY_OUT, objective("escape")),
    "pass a locked door": (
        thing("wall", 0, 24, 36, 0.5),
        thing("door", 8, 24, 2, 0.5, security=1),
        WAY_OUT,
        objective("escape"),
    ),
    "wait for an exit": (thing("exit", 14, 24, 8, 1, opens_on_turn=3), objective("escape")),
}


def play(match):
    for _ in play_out(match, expert.choose):
        pass
    return match.world.get(c.MISSION, c.Result).ending


@pytest.mark.parametrize("job", JOBS)
def test_it_does_every_kind_of_objective(job):
    team = agent(RONIN, 16, 34, Item.SMART_AMMO), agent(SPLICER, 18, 34)
    assert play(Table(*team, *JOBS[job]).match).won


def test_it_disarms_an_implant_before_it_leaves_with_the_asset():
    vip = named("asset", "vip", 18, 18, implant_security=2)
    steps = objective("disarm", target="vip"), objective("extract", target="vip")
    assert play(Table(agent(SPLICER, 18, 30), agent(RAZOR, 16, 30), vip, WAY_OUT, *steps).match) is Ending.CLEAN_WIN


def test_it_answers_every_prompt_for_any_squad_and_never_sees_the_dice(soak):
    def blind(match):
        command = expert.choose(match)
        if match.dice.rolled % 5 == 0:
            before = match.snapshot()
            twin = Match.restore(before)
            twin.dice = Dice(match.dice.seed + 1)
            assert expert.choose(twin) == command
            assert match.snapshot() == before
        return command

    for seed in range(soak or 3):
        match = random_match(seed)
        assert sum(1 for _ in zip(play_out(match, blind), range(20_000), strict=False)) < 20_000
        assert match.over


def test_one_agent_can_be_handed_over_and_the_others_are_left_alone():
    table = Table(agent(RONIN, 10, 30), agent(SPLICER, 18, 30), *JOBS["hack"])
    while not isinstance(command := expert.choose_for(table.match, table.b), EndActivation):
        assert command.actor == table.b
        table.match.submit(command)
        table.match.settle()
    assert table.where(table.b)[1] < 27
    assert table.where(table.a) == (10, 30) and can_act(table.world, table.a)


def test_the_biggest_die_goes_on_the_hack():
    table = Table(
        agent(SPLICER, 18, 19.02), named("terminal", "it", 18, 18, security=3), objective("hack", target="it")
    )
    assert expert.choose(table.match) == Hack(table.a, 10, Cap.BLACK_HAT, table["it"])


def test_a_sawbones_links_to_a_splicer_who_has_failed():
    table = Table(agent(SPLICER, 18, 19.02), agent(SAWBONES, 18, 30), *JOBS["hack"])
    table.do(EndActivation(table.a))
    assert expert.choose(table.match) == SquadLink(table.b, 10, table.a)


def commands_of_the_turn(table):
    done = []
    while can_act(table.world, table.a) or table.match.prompt.tag != "skirmish.agent_phase":
        done.append(expert.choose(table.match))
        table.match.submit(done[-1])
        table.match.settle()
    return done


@pytest.mark.parametrize(("bystander", "thrown"), [((), True), ((named("asset", "vip", 18, 21.2),), False)])
def test_a_frag_is_for_a_crowd_but_never_with_an_asset_in_it(bystander, thrown):
    table = Table(agent(RONIN, 18, 30, Item.FRAG), *(guard(x, 20, 2) for x in (16.8, 18, 19.2)), *bystander)
    assert any(isinstance(command, Throw) for command in commands_of_the_turn(table)) is thrown


def test_it_flies_a_drone_that_shoots_better_than_its_pilot():
    table = Table(agent(SPLICER, 18, 30, drone=(HardPoint.GUN,) * 2), *(guard(x, 20, 2) for x in (12, 18, 24)))
    assert {Pilot, OrderDrone} <= set(map(type, commands_of_the_turn(table)))


def test_it_ends_its_turn_in_cover():
    table = Table(
        agent(SAWBONES, 21, 30), thing("hard_cover", 17, 28, 2, 0.5), guard(18, 14, 3), guard(19.2, 14, 3)
    )
    commands_of_the_turn(table)
    x, y = table.where(table.a)
    assert 16.9 < x < 19.1 and 28.5 < y < 30.1


def test_the_errand_passes_with_a_package_that_a_player_hands_over():
    package = named("package", "it", carried=True)
    t = Table(agent(RONIN, 10, 30), agent(RAZOR, 11, 30), package, WAY_OUT, objective("extract", target="it"))
    assert [model for model, job in share_out(t.world).items() if job.leads] == [t.a]
    t.do(Interact(t.a, 10, t.b), 10)
    assert [model for model, job in share_out(t.world).items() if job.leads] == [t.b]
