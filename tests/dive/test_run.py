"""Whole dives: the contract, the run, the bots, undo and the conformance suite."""

import json
import subprocess
import sys
from collections import Counter

import pytest

from game.content.bots import random_bot
from game.content.dive import new_session, play_game
from game.engine.codec import encode
from game.engine.machine import Command, Event
from game.rules.contracts.dive import DiveResult, Program, Skill, SystemCommand, dive_chance
from game.rules.dive import bots
from game.rules.dive.constants import pile
from game.rules.dive.ending import Disconnect, JackOut, RunCommand
from game.rules.dive.events import Flipped
from game.rules.dive.files import Download
from game.rules.dive.ice import Race
from game.rules.dive.moving import Crack, Move
from game.rules.dive.programs import Decoy, Peek, Pick, Reroute
from game.rules.dive.run import CLASSIC_RUN, HARDENED_RUN, RUN, Run, Score, new_match, single
from game.rules.dive.start import JackIn
from game.rules.dive.state import change, dive_in
from game.rules.dive.terms import Cell, Why
from game.session.autosave import Autosave
from game.ui.modes.dive.playback import note_of
from tests.conformance import kinds, play_checked
from tests.dive.rig import E, Rig, buffer, file, run_on

OFFERS = (SystemCommand("a", "A", 1, ""), SystemCommand("b", "B", 3, ""), SystemCommand("c", "C", 1, "", "No use"))


def test_d35_spare_cycles_buy_commands_once_each_and_ice_has_stopped():
    rig = Rig("I, I ICE 3", cycles=11, commands=OFFERS).east(2).do(Race()).go(3, 0, 1)
    assert rig.why(RunCommand("a")) is Why.NOT_NOW
    assert rig.do(Crack()).left == 4 and rig.why(RunCommand("b")) is None
    rig.do(RunCommand("a"))
    whys = [Why.ALREADY_RUN, Why.TOO_DEAR, Why.USELESS, Why.NO_SUCH_COMMAND]
    assert [rig.why(RunCommand(key)) for key in "abcd"] == whys


def test_d35_a_failed_dive_buys_nothing():
    assert Rig("I", commands=OFFERS).do(JackOut()).why(RunCommand("a")) is Why.NOT_NOW


def test_d41_a_dive_needs_only_its_terms_and_leaves_only_its_result():
    rig = Rig("", cycles=12, commands=OFFERS).east(1).do(Crack()).do(RunCommand("b")).do(RunCommand("a"))
    assert rig.result() == DiveResult(True, 3, False, 0, ("b", "a"))
    assert [component.tag for row in rig.match.world.snapshot() for component in row] == ["test.kept"]


def dives_of(*decks):
    """A run with those decks. Returns its score, and each dive's security and clock."""
    match, seen = new_match(CLASSIC_RUN, 0), []
    for deck, commands in decks:
        run_on(match)
        match.submit(JackIn(skill=next(iter(dive_in(match.world).request.skill_choice), None)))
        dive = change(match.world, upper=pile(deck))
        seen.append((dive.terms.security, dive.left))
        for command in (*commands, Disconnect()):
            run_on(match, [3] * (isinstance(command, Disconnect) and "ICE" in deck))
            match.submit(command)
    run_on(match)
    assert match.over
    return match.world.get(RUN, Run).score, seen


WIN = ("X core 20", (Move(E), Crack()))
LOSE = ("I", (JackOut(),))


def test_d40_a_run_is_four_dives_and_what_a_core_leaves_is_carried_on():
    assert dives_of(WIN, WIN, WIN, WIN) == (Score(4, 12), [(0, 24), (1, 27), (2, 30), (3, 33)])
    assert dives_of(WIN, LOSE, WIN, WIN) == (Score(3, 6), [(0, 24), (1, 27), (2, 24), (3, 27)])


def test_d40_the_score_is_cores_and_then_cycles():
    assert Score(3, 0).beats(Score(2, 9)) and Score(3, 1).beats(Score(3, 0)) and not Score(3, 1).beats(Score(3, 1))


def test_d38_a_run_ends_with_its_netcat():
    assert dives_of(WIN, ("I ICE 3", (Move(E), Race(), Move(E.plus(E))))) == (Score(1, 0), [(0, 24), (1, 27)])


def reckless(seed):
    """Plays well enough to get deep, and then races, freezes and links at random."""
    by_lot = random_bot(seed)

    def choose(match):
        command = by_lot(match)
        return command if isinstance(command, Race | JackIn) else bots.expert(match)

    return choose


def every_program():
    return Rig("", "X core 4, I").given(*Program, buffer(1, 0), file(1, 0, guard=3))


EVERY_PROGRAM = (
    Peek(),
    Pick(*pile("X core 4")),
    Move(E),
    Download(),
    Decoy(),
    Reroute(Cell(0, 0)),
    JackOut(),
    Disconnect(),
)


def scripted(commands):
    coming = iter(commands)
    return lambda match: next(coming)


def test_dives_conform_and_meet_every_command_and_event(soak):
    met = Counter()
    for seed in range(soak or 3):
        met += play_checked(new_match(CLASSIC_RUN, seed), reckless(seed), every=1 if seed == 0 else 7)
        met += play_checked(new_match(CLASSIC_RUN, seed), random_bot(seed))
        met += play_checked(new_match(HARDENED_RUN, seed), bots.expert, every=3 if seed == 0 else 11)
        met += play_checked(new_match(HARDENED_RUN, seed), random_bot(seed), every=2)
    met += play_checked(every_program().match, scripted(EVERY_PROGRAM))
    frozen = Rig("I ICE 3", commands=OFFERS, skills=(Skill.FREEZE,)).east(1).do(Race(freeze=True))
    change(frozen.match.world, lower=pile("X core 4"))
    met += play_checked(frozen.match, bots.expert)
    assert kinds(Command, "dive.") | kinds(Event, "dive.") <= set(met)


def test_every_event_is_shown():
    shown = set()
    for run, seed in [*((CLASSIC_RUN, seed) for seed in range(12)), *((HARDENED_RUN, seed) for seed in range(5))]:
        session, bot = new_session(run, seed), reckless(seed)
        while not session.match.over:
            session.submit(bot(session.match)) if session.waiting else session.step()
        shown |= {type(event) for event in session.events if note_of(event)}
    shown |= {
        type(e) for e in Rig("", commands=OFFERS).east(1).do(Crack()).do(RunCommand("a")).events if note_of(e)
    }
    assert shown == kinds(Event, "dive.")


@pytest.mark.parametrize(("run", "seed"), [(CLASSIC_RUN, 0), (CLASSIC_RUN, 1), (CLASSIC_RUN, 2), (HARDENED_RUN, 0)])
def test_undo_never_hides_a_tile_that_has_been_seen(run, seed):
    session, bot, undone = new_session(run, seed), reckless(seed), 0
    while not session.match.over:
        if not session.waiting:
            session.step()
            continue
        before, flips = session.match.snapshot(), sum(isinstance(event, Flipped) for event in session.events)
        while session.can_undo:
            session.undo()
            undone += 1
        assert sum(isinstance(event, Flipped) for event in session.events) == flips
        while session.redoable or not session.waiting:
            session.submit(session.redoable) if session.waiting else session.step()
        assert session.match.snapshot() == before
        session.submit(bot(session.match))
    assert undone > 10


def test_the_world_holds_no_order_of_the_piles():
    worlds = [new_match(single(3), seed) for seed in range(6)]
    for match in worlds:
        match.settle()
    assert len({json.dumps(encode(match.world.snapshot())) for match in worlds}) == 1
    for match in worlds:
        match.submit(Move(E))
    assert len({event.tile for match in worlds for event in match.settle() if isinstance(event, Flipped)}) > 1


def test_a_save_from_before_the_jack_in_loads_in_a_fresh_process():
    session = new_session(CLASSIC_RUN, 0)
    session.step()
    autosaver = Autosave(session)
    autosaver.write()
    code = "import sys, game.session.saves as s; print(s.load(s.Path(sys.argv[1]))[0].snapshot.stack[-1].tag)"
    assert (
        subprocess.check_output([sys.executable, "-c", code, autosaver.path], text=True).strip() == "dive.preparing"
    )


@pytest.mark.parametrize(("security", "target"), list(enumerate((98, 98, 87, 69))))
def test_the_expert_wins_as_often_as_the_rules_say_and_the_random_bot_seldom(security, target, soak):
    """The full check is `--soak 1000`. The short one allows for the noise of 40 games."""
    games, leeway = (soak, 8) if soak else (40, 16)
    expert, by_lot = (
        100 * sum(play_game(single(security), bot, seed).won for seed in range(games)) / games
        for bot in ("expert", "random")
    )
    assert abs(expert - target) <= leeway and by_lot < 10
    assert abs(expert - 100 * dive_chance(security, 27)) <= leeway


def test_the_estimate_rises_with_the_clock_falls_with_security_and_is_never_certain():
    table = [[dive_chance(security, cycles) for cycles in range(15, 40)] for security in range(4)]
    assert all(row == sorted(row) and 0 < row[0] < row[-1] < 1 for row in table)
    assert all(list(column) == sorted(column, reverse=True) for column in zip(*table, strict=True))
