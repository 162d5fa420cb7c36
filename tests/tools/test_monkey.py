"""A short run of random input from each way into the game, and that the monkey notices each kind of fault."""

import pytest

from game.session import store
from game.session.session import Session
from game.ui.menus.pause import Pause
from game.ui.modes.dive.scene import DiveScene
from tools.faults import monkey
from tools.faults.monkey import RUNS, Tally
from tools.faults.stalls import Stall

TUTORIAL, DIVE = map(RUNS.index, ("tutorial", "dive"))


@pytest.mark.parametrize("seed", range(len(RUNS)), ids=RUNS)
def test_random_input_meets_no_fault(seed):
    monkey.run(seed, 100, tally := Tally(), painted=0.5)
    assert tally.kinds.total() == tally.scenes.total() >= 100


def test_it_reports_a_screen_with_no_way_back(monkeypatch):
    monkeypatch.setattr(Pause, "draw", lambda self, g: None)
    monkeypatch.setattr(Pause, "back", lambda self: None)
    with pytest.raises(Stall, match="no way back to the title from Pause"):
        monkey.run(TUTORIAL, 0, Tally())


def _full_disk(path, data):
    raise store.StoreError("the disk is full")


@pytest.mark.parametrize(
    ("owner", "name", "broken", "fault", "words"),
    [
        (DiveScene, "submit", lambda self, command: 1 / 0, ZeroDivisionError, "division"),
        (DiveScene, "submit", lambda self, command: None, Stall, "takes no order"),
        (Session, "waiting", None, Stall, "never comes to a player's turn"),
        (store, "write_serialized", _full_disk, AssertionError, "apologises"),
    ],
)
def test_it_reports_a_crash_a_dead_end_a_stall_and_an_apology(monkeypatch, owner, name, broken, fault, words):
    monkeypatch.setattr(monkey.Monkey, "enter", lambda self: self.ui.clicks("deep dive", "start"))
    monkeypatch.setattr(monkey, "DEAD_END", 60)
    monkeypatch.setattr(monkey, "PATIENCE", 20)
    if broken is None:
        monkeypatch.setattr(DiveScene, "update", lambda self, seconds: None)
    monkeypatch.setattr(owner, name, broken)
    with pytest.raises(fault, match=words):
        monkey.run(DIVE, 1000, Tally(), painted=0)


@pytest.mark.parametrize(("events", "runs"), [("500", [(7, 500)]), ("4100", [(7, 2000), (8, 2000), (9, 100)])])
def test_it_sends_all_the_events_asked_for_however_few(monkeypatch, events, runs):
    made = []
    monkeypatch.setattr(monkey, "run", lambda seed, count, *_: made.append((seed, count)))
    monkey.main([events, "--seed", "7"])
    assert made == runs
