"""The pointer player: a short seeded run in every mode, and that it notices what it is there to notice."""

import pytest

from game.rules.skirmish import commands as do
from game.ui.modes.skirmish.hud import verbs
from game.ui.modes.skirmish.states.commanding import Commanding
from tests.ui.conftest import ui as ui
from tools.faults.no_paint import no_paint
from tools.pointer.clicks import Fault
from tools.pointer.games import Game, open_game


@pytest.fixture(autouse=True)
def unpainted():
    with no_paint():
        yield


@pytest.mark.parametrize(
    ("name", "seed"), [("wiretap", 0), ("ward-nine", 1), ("dive-run", 0), ("dead-letter", 0), ("neon-crossing", 0)]
)
def test_a_whole_game_is_played_by_clicking(ui, name, seed):
    open_game(ui, name, seed)
    assert Game(ui, seed).play()


def test_a_campaign_is_played_by_clicking_through_a_job_and_its_downtime(ui):
    open_game(ui, "campaign", 0)
    (game := Game(ui, 0)).play(most_orders=130)
    assert {"campaign.take", "skirmish.move", "campaign.roll_upkeep"} <= set(game.orders)


def test_a_button_that_is_greyed_though_its_order_is_legal_is_a_fault(ui, monkeypatch):
    monkeypatch.setattr(verbs.Offer, "why", "Not today")
    open_game(ui, "wiretap", 0)
    with pytest.raises(Fault, match="greyed"):
        Game(ui, 0).play()


def test_a_click_that_does_other_than_its_preview_is_a_fault(ui, monkeypatch):
    monkeypatch.setattr(
        Commanding, "click", lambda state: state.scene.submit(do.EndActivation(state.options.actor))
    )
    open_game(ui, "wiretap", 0)
    with pytest.raises(Fault, match="a click that showed"):
        Game(ui, 0).play()
