"""The firefight moves by mouse, in the real app."""

import pytest

from game.engine.dice import Dice
from game.engine.machine import Event
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.firefight.components import Rubble, Stance, Unloaded
from game.session.settings import Speed
from game.ui.modes.skirmish.animation.cue import present
from tests.conformance import kinds
from tests.firefight.test_moves import BY_PICKS, street
from tests.skirmish.table import at, named
from tests.ui.conftest import ui as ui
from tests.ui.player import sit_down


def dice_that_total(total):
    return next(Dice(seed) for seed in range(999) if sum(Dice(seed).roll((6, 6))[0]) == total)


def seated(ui, t, total, speed=Speed.INSTANT):
    t.match.dice = dice_that_total(total)
    return sit_down(ui, t.match, speed)


def test_every_event_has_a_presenter():
    assert kinds(Event, "firefight.") | kinds(Event, "noise.") <= set(present.registry)


def test_the_moves_have_a_button_only_under_the_house_rule(ui):
    ui.click("mission")
    ui.click("firefight_moves")
    assert ui.app.settings.house_rules.firefight_moves
    sit_down(ui, street(rules=None).match)
    assert ui.control("gear") and not ui.control("firefight")


def test_spray_and_pray_shows_its_odds_then_its_picks_and_the_reload(ui):
    t = street()
    player = seated(ui, t, 5, Speed.FOURFOLD)
    ui.clicks("firefight", "verb Spray and Pray")
    ui.hover(player.screen(at(14, 20)))
    assert all(map(ui.sees, ("Edge +2, D10 +1", "58%", "33%", "8%")))
    player.click(t.b)
    player.wait()
    assert ui.sees("WILL BE DESTROYED")
    ui.clicks("option Keep them covered", "finish")
    assert isinstance(t.match.prompt, do.Picking)
    ui.clicks("option No Noise", "finish")
    player.wait()
    assert t.world.get(t.a, Stance).covering == t.b and t.world.all(Rubble) and ui.sees("WRECKED")
    assert "must reload" in ui.control("shoot").why
    ui.clicks("firefight", "verb Reload")
    assert not t.world.has(t.a, Unloaded)


def test_brave_the_heat_shows_its_odds_in_the_list_and_then_grants_the_move(ui):
    t = street()
    player = seated(ui, t, 8)
    ui.click("firefight")
    assert ui.sees("Strong 42% · Weak 42% · Miss 17%")
    ui.click("verb Brave the Heat")
    player.wait()
    assert ui.sees('may move up to 6"')
    player.click(at(10, 25.5))
    player.wait()
    assert t.where(t.a) == pytest.approx((10, 25.5), abs=0.05) and t.dice(t.a) == (6, 8)


def test_the_other_version_grants_its_interact(ui):
    t = street(named("door", "hatch", 9, 20.52, 2, 0.3), rules=BY_PICKS)
    player = seated(ui, t, 6)
    ui.clicks("firefight", "verb Brave the Heat")
    player.wait()
    ui.clicks("option Do what you came for", "option Get there", "finish")
    player.wait()
    ui.click("finish")
    player.wait()
    player.click(at(10.8, 20.67))
    player.wait()
    assert player.scene.session.commands[-1] == do.Interact(t.a, 10, t["hatch"])


def test_get_down_snaps_to_cover(ui):
    t = street()
    t.place(t.a, 10, 21.5)
    player = seated(ui, t, 7)
    ui.clicks("firefight", "verb Get Down")
    player.click(at(10, 19.5))
    player.wait()
    ui.clicks("option Safe", "finish")
    assert t.where(t.a)[1] < 20 and t.world.get(t.a, Stance).safe and t.world.get(t.a, c.Pool).finished
