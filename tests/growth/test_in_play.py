"""Abilities in whole games, and by mouse and gamepad in the real app."""

import random
from collections import Counter

import pytest

from game.authoring.maps.setup import set_up
from game.engine.machine import Command, Event
from game.rules.growth import SIGNATURES, Loot, Perk, Signature
from game.rules.skirmish import campaign_bridge
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.growth.active import ActiveRule
from game.rules.skirmish.growth.base import RULES
from game.rules.skirmish.growth.records import Crate, Found, GotUp
from game.session.settings import Speed
from game.ui.modes.skirmish.animation.cue import present
from tests.conformance import kinds, play_checked
from tests.growth.veterans import Veterans
from tests.skirmish.everything import EVERYTHING
from tests.skirmish.table import RAZOR, RONIN, SAWBONES, SPLICER, Table, agent, at, guard, named
from tests.skirmish.test_conformance import against_hsec
from tests.ui.conftest import ui as ui
from tests.ui.player import sit_down
from tests.ui.test_sofa import pads as pads
from tools.faults.no_paint import no_paint
from tools.faults.random_setups import curious_bot, random_veterans

ACTIVE = [ability for ability, rule in RULES.items() if isinstance(rule, ActiveRule)]


def test_random_games_of_veterans_conform(soak):
    met = Counter()
    for seed in range(soak or 1):
        terms = random_veterans(random.Random(seed), "", seed)
        world = set_up(EVERYTHING, campaign_bridge.squad_of(terms), campaign_bridge.rules_of(terms))
        match = campaign_bridge.crewed_match(world, terms)
        met += play_checked(match, against_hsec(curious_bot(seed)), matters=lambda roll: False, every=7)
    assert kinds(Command, "growth.") <= set(met)


def test_every_event_has_a_presenter():
    assert kinds(Event, "growth.") <= set(present.registry)


def test_there_is_no_special_button_outside_a_campaign(ui):
    sit_down(ui, Table(agent(RONIN, 10, 10)).match)
    assert ui.control("gear") and not ui.control("special")


def test_every_ability_that_takes_a_die_can_be_used_by_clicking(ui):
    for ability in ACTIVE:
        protocol = next((each for each, own in SIGNATURES.items() if own is ability), SPLICER)
        t = Veterans(
            agent(protocol, 10, 10),
            agent(RONIN, 9, 10),
            agent(RAZOR, 10, 11),
            *([] if isinstance(ability, Signature) else [ability]),
            guard(14, 10),
            guard(14, 13, 1, "drone", "drone"),
            named("terminal", "desk", 11, 10),
        )
        t.wound(t.b, 1)
        t.fell(t.agents[2])
        legal = (each for each in t.match.prompt.candidates(t.world) if isinstance(each, do.UseAbility))
        action = next(each for each in legal if each.ability is ability)
        with no_paint():
            player = sit_down(ui, t.match)
            player.give(action)
        assert player.scene.session.commands[0] == action


def test_a_plain_click_lunges_with_its_odds_shown_and_the_perk_is_named_as_it_fires(ui):
    t = Veterans(agent(RAZOR, 10, 10), Perk.POUNCE, guard(17, 10))
    player = sit_down(ui, t.match, Speed.FOURFOLD)
    ui.hover("agent 1")
    assert "Runner: Pounce" in ui.control("agent 1").tip
    assert all("A Lunge reaches" in ui.control(f"agent 1 {mark}").tip for mark in ("runner", "pounce"))
    ui.hover(player.screen(at(17, 10)))
    # Two D10s hit 91 times in 100, and a D6 fails half of its defences.
    assert ui.sees("WOUND CHANCE") and ui.sees("91%") and ui.sees("46%")
    player.click(t["guard"])
    ui.wait_for("POUNCE")


@pytest.mark.parametrize(("protocol", "event"), [(SAWBONES, GotUp), (RONIN, Found)])
def test_a_pad_walks_up_to_a_fallen_agent_or_a_crate_and_sees_to_it(ui, pads, protocol, event):
    t = Veterans(agent(protocol, 10, 10), agent(RAZOR, 13, 10), Loot.LUCKY_COIN)
    thing = t.fell(t.b) if event is GotUp else t.world.spawn(Crate(Loot.SEEKER), c.Position(at(10, 13)))
    spot, player = t.world.get(thing, c.Position).at, sit_down(ui, t.match, Speed.FOURFOLD)
    for _ in range(4):
        if t.where(thing):
            pads[0].click(player.screen(spot))
            player.wait()
    assert any(isinstance(each, event) for each in player.scene.session.events)


def test_pointing_at_the_badge_over_a_crate_offers_to_pick_it_up(ui):
    t = Veterans(agent(RONIN, 10, 10), Loot.LUCKY_COIN)
    t.world.spawn(Crate(Loot.SEEKER), c.Position(at(11, 10)))
    stage = sit_down(ui, t.match).scene.stage
    # The badge's radius is 10 or 13 units, and it ends 0.9" above the crate.
    ui.hover(stage.screen(at(11, 10)) - (0, 0.9 * stage.camera.unit + 13))
    assert isinstance(ui.app.scene.state.preview, do.Interact)


def test_a_pad_reaches_the_special_list(ui, pads):
    t = Veterans(agent(RONIN, 10, 10), Loot.HOLO_CLOAK)
    player = sit_down(ui, t.match)
    for control in ("special", "verb Holo-cloak"):
        pads[0].click(control)
    assert player.scene.session.commands == [t.using(Loot.HOLO_CLOAK, die=10)]
