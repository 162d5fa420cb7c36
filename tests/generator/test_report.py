"""`simulate` as an author's balance report."""

import json

import numpy as np
import pytest
from PIL import Image

from game.authoring.generator.draft import Box, Draft
from game.authoring.generator.layout import write
from game.cli.main import main
from game.content.simulation import interval
from game.content.skirmish import Fall
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.terms import Side
from game.tiled.load import load
from game.ui.authoring.heat_map import HEAD, heat_map


@pytest.fixture
def duel(tmp_path):
    """One turret to destroy, which cannot fall anywhere else, and no waves."""
    draft = Draft(36, 36, "concrete")
    draft.properties["waves"] = "none"
    draft.add("deployment", Box(0, 34, 36, 2))
    for number, at in enumerate(((1, 10), (10, 1), (26, 1), (35, 10)), 1):
        draft.add("access_point", at, number=number)
    draft.add("objective", (0, 0), kind="destroy", target=draft.add("turret", (9, 27)), text="Stop the gun")
    write(draft, tmp_path / "duel.tmx")
    return draft, tmp_path / "duel.tmx"


def report(path, capsys, *more):
    assert main(["simulate", str(path), "--games", "3", "--jobs", "1", "--json", *more]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)]
)
def test_the_interval_is_wilsons(wins, games, low, high):
    assert interval(wins, games) == pytest.approx((low, high), abs=1e-4)


def test_it_counts_wins_and_the_fallen_and_draws_them(duel, capsys, tmp_path):
    found = report(duel[1], capsys, "--heat-map", str(tmp_path / "heat.png"))
    assert (found["win_rate"], found["mean_hsec_down"], found["lost_on"]) == (100, 1, {})
    assert sum(found["decided_on_turn"].values()) == 3 and Image.open(tmp_path / "heat.png").width > 1000


def test_it_names_the_step_that_was_lost_and_the_turn(duel, capsys):
    draft, path = duel
    terminal = draft.add("terminal", (18, 2), hacks=2)
    draft.add("objective", (0, 0), kind="hack", target=terminal, turn=1, text="Too far")
    draft.items = [item for item in draft.items if item.properties.get("kind") != "destroy"]
    write(draft, path)
    found = report(path, capsys)
    assert (found["wins"], found["lost_on"], found["decided_on_turn"]) == (0, {"Too far": 3}, {"1": 3})


def test_heat_lies_where_each_side_fell(duel):
    falls = [Fall(Point(9000, 27000), Side.AGENTS), Fall(Point(30000, 6000), Side.HSEC)]
    picture = np.asarray(heat_map(load(duel[1]), [falls] * 5)).astype(int)
    side = picture.shape[1] // 2
    for panel, inches in ((0, (9, 27)), (1, (30, 6))):
        table = picture[HEAD : HEAD + side, panel * side : (panel + 1) * side]
        # The table beneath is grey, and has an inch of border.
        rows, columns = np.nonzero(np.ptp(table, axis=2) > 20)
        assert np.array([columns.mean(), rows.mean()]) * 38 / side - 1 == pytest.approx(inches, abs=0.2)


@pytest.mark.parametrize(
    ("name", "out", "cause"), [("data-theft", "a.txt", ".png"), ("dive-0", "a.png", "a mission")]
)
def test_a_heat_map_that_cannot_be_made_is_refused_before_any_game(name, out, cause, capsys, tmp_path):
    assert main(["simulate", name, "--heat-map", str(tmp_path / out)]) == 2
    assert cause in capsys.readouterr().err
