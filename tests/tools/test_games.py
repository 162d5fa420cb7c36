"""A few of the bots' games in every mode, and that the tool notices each kind of fault."""

import random
import signal

import pytest

from game.content.library import listings
from game.engine.dice import Dice
from game.engine.machine import Match, Step
from game.engine.world import World
from game.rules.modes import MODES
from game.rules.war.battle import Terms
from game.rules.war.board.text_boards import field
from tools.faults import games
from tools.faults.games import Fixture
from tools.faults.random_setups import random_force
from tools.faults.stalls import Stall, watchdog


def test_every_listing_of_every_mode_is_met_by_every_bot():
    assert set(games.MODES) == set(MODES)
    wanted = {Fixture(each.mode, each.name, bot) for each in listings() for bot in ("random", "naive", "expert")}
    assert wanted < set(games.fixtures())


@pytest.mark.parametrize(
    ("fixture", "last"),
    [
        (Fixture("skirmish", "job-1-easy", "curious"), "skirmish.mission_ended"),
        (Fixture("war", "old-canal", "curious"), "war.battle_ended"),
        (Fixture("dive", "dive-run", "curious"), "dive.ended"),
        (Fixture("solo", "dead-letter", "curious"), "solo.ended"),
    ],
    ids=["skirmish", "war", "dive", "solo"],
)
def test_a_game_by_lot_comes_to_its_end(fixture, last):
    assert last in [event.tag for event in games.run(fixture, 1)]


def test_lists_by_lot_are_legal_and_differ():
    board, chance = field("tower-plaza"), random.Random(0)
    forces = [random_force(chance, 1500, 6) for _ in range(20)]
    assert not any(Terms(board, (force, force), (1500, 1500)).fault() for force in forces)
    assert len(set(forces)) == 20 and max(len(force.picks) for force in forces) == 6


def test_a_game_that_never_ends_is_a_stall(monkeypatch):
    class Again(Step):
        def run(self, match):
            return [self]

    monkeypatch.setattr(games, "LONGEST_GAME", 5)
    with pytest.raises(Stall, match="after 5 steps"):
        games.play(Match(World(), [Again()], Dice(0)), None, random.Random(0))


def test_an_endless_loop_is_a_stall():
    if not hasattr(signal, "setitimer"):
        pytest.skip("this system cannot count processor time")
    with pytest.raises(Stall, match="still busy"), watchdog(0.02):
        while True:
            pass
