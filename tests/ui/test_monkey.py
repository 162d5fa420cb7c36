"""A short run of random input from each way into the game. `python -m tools.monkey` makes a long one."""

import pytest

from game.ui.menus.pause import Pause
from tools import monkey


@pytest.mark.parametrize("seed", range(len(monkey.ENTRANCES) - 1), ids=monkey.ENTRANCES[:-1])
def test_random_input_meets_no_fault(seed):
    assert monkey.run(seed, 100).total() == 100


def test_the_monkey_reports_a_screen_with_no_way_back(monkeypatch):
    monkeypatch.setattr(Pause, "draw", lambda self, g: None)
    monkeypatch.setattr(Pause, "back", lambda self: None)
    with pytest.raises(AssertionError, match="no way back to the title from Pause"):
        monkey.run(monkey.ENTRANCES.index("tutorial"), 0)
