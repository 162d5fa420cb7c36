"""Winning with someone already out, and knowing when an order gives the mission up (H49)."""

import pytest

from game.authoring.maps.setup import set_up
from game.content.bots import play_out
from game.content.missions import open_mission
from game.rules.skirmish import components as c
from game.rules.skirmish.ai import expert
from game.rules.skirmish.commands import EndActivation, EndPhase, Hack, Move, SquadLink, StartCap
from game.rules.skirmish.objectives.deadlines import given_up_by
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.terms import Cap, Ending
from tests.skirmish.table import RONIN, SPLICER, Table, agent, at, named, objective, thing


def wiretap(hacks=1, turns=2):
    things = named("terminal", "desk", 10, 11, hacks=hacks), thing("exit", 20, 8, 2, 4)
    steps = objective("hack", "tap", target="desk", text="Tap it"), objective("escape", after="tap")
    return Table(agent(SPLICER, 10, 10), agent(RONIN, 18, 10), *things, *steps, turns=turns)


def hack(t, die=10):
    return Hack(t.a, die, Cap.BLACK_HAT, t["desk"])


def test_someone_out_and_every_step_done_wins_in_either_order():
    t = wiretap()
    t.do(Move(t.b, FREE, at(21, 10)))
    t.next_turn()
    t.do(hack(t), 9, 9)
    t.next_turn()
    assert t.ending is Ending.WIN


def test_with_nobody_out_the_steps_alone_do_not_win():
    t = wiretap(turns=1)
    t.do(hack(t), 9, 9)
    t.next_turn()
    assert t.ending is Ending.OUT_OF_TIME


def test_ending_the_phase_gives_up_a_terminal_that_needs_every_turn_that_is_left():
    t = wiretap(hacks=2)
    assert given_up_by(t.match, EndPhase()).text == "Tap it"
    t.do(hack(t), 9, 9)
    assert given_up_by(t.match, EndPhase()) is None


def test_spending_the_squads_last_die_on_something_else_gives_it_up_but_the_hack_does_not():
    t = wiretap(turns=1)
    t.do(EndActivation(t.b))
    t.do(hack(t, 10), 1, 1)
    assert given_up_by(t.match, StartCap(t.a, 8, Cap.DERMAL_ARMOR)) is None
    t.do(hack(t, 8), 1, 1)
    assert given_up_by(t.match, StartCap(t.a, 6, Cap.DERMAL_ARMOR))
    assert given_up_by(t.match, EndActivation(t.a))
    for keeps_a_chance in (hack(t, 6), SquadLink(t.a, 6, t.b), StartCap(t.a, 6, Cap.OVERWATCH)):
        assert given_up_by(t.match, keeps_a_chance) is None


def test_nobody_is_asked_once_it_is_already_lost():
    t = wiretap(hacks=3)
    assert given_up_by(t.match, EndPhase()) is None


@pytest.mark.parametrize(("turns", "given_up"), [(3, True), (4, False)])
def test_a_turn_is_given_up_if_a_package_needs_it_to_travel(turns, given_up):
    things = named("package", "file", carried=True, pace=8), thing("exit", 0, 0, 36, 1)
    t = Table(agent(RONIN, 10, 24), *things, objective("extract", target="file"), turns=turns)
    assert bool(given_up_by(t.match, EndPhase())) is given_up


@pytest.mark.parametrize("name", ["wiretap", "last-lift", "ward-nine", "the-glass-cube"])
def test_no_order_of_a_game_that_is_won_is_said_to_give_it_up(name):
    for seed in range(20):
        match, alarms = new_match(set_up(open_mission(name)), seed), []

        def choose(match, alarms=alarms):
            command = expert.choose(match)
            alarms += filter(None, [given_up_by(match, command)])
            return command

        list(play_out(match, choose))
        if match.world.get(c.MISSION, c.Result).ending.won:
            assert alarms == []
            return
    pytest.fail("the expert won no game")
