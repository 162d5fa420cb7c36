"""The table, through the real app."""

import math
from dataclasses import replace

import pygame
import pytest
from pygame import Vector2 as V

from game.content.bots import random_bot
from game.engine.machine import Command, Event
from game.rules.skirmish import commands as do
from game.rules.skirmish.ai import naive
from game.rules.skirmish.components import MISSION, Result, Watching, Wounds
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import drone_of, turn
from game.rules.skirmish.terms import Cap, HardPoint, Item
from game.session.settings import OverwatchStyle, Speed
from game.ui.kit.dialog import Question
from game.ui.modes.skirmish.animation.cue import present
from game.ui.modes.skirmish.menus.briefing import Briefing
from game.ui.modes.skirmish.states.blast_template import BlastTemplate
from game.ui.modes.skirmish.states.drone_control import DroneControl
from game.ui.modes.skirmish.states.interrupts import Granted
from tests.conformance import kinds
from tests.skirmish.everything import random_match
from tests.skirmish.table import RAZOR, RONIN, SAWBONES, SPLICER, Table, agent, at, guard, named, objective, thing
from tests.ui.player import sit_down
from tools.pointer.skirmish import Player


@pytest.mark.parametrize("mission", ["data-theft", "all-in-your-head"])
def test_a_mission_is_won_with_the_mouse_alone(ui, mission, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    for control in ("settings", "speed Instant", "back", "mission", f"mission {mission}", "start"):
        ui.click(control)
    player = Player(ui)
    while not player.match.over:
        player.perform(naive.choose(player.match))
    assert player.match.world.get(MISSION, Result).ending.won and ui.sees("LUCK")
    ui.click("leave")
    assert isinstance(ui.scene, Briefing)


def test_every_command_can_be_made_with_the_mouse(ui):
    t = Table(
        agent(RONIN, 10, 10, Item.FRAG, Item.NEO),
        agent(SAWBONES, 10, 14, drone=(HardPoint.GUN,) * 2),
        agent(RAZOR, 14, 18),
        agent(SPLICER, 6, 18),
        guard(20, 10, 3, "drone"),
        named("target", "van", 14.5, 17, 2, 2, wounds=9),
        named("door", "gate", 5, 18.5, 2, 0.3),
    )
    t.wound(t.b, 1)
    ronin, sawbones, razor, splicer = t.agents
    drone, player, made = drone_of(t.world, sawbones), sit_down(ui, t.match), set()

    def perform(command, passes=False):
        """With `passes`, the dice are wound on to a place where the next few are all high."""
        while passes and min(t.match.dice.roll((command.die,) * 2 + (8,))[0] + t.match.dice.roll((8,))[0]) < 4:
            t.match.dice = t.match.dice.roll((6,))[1]
        taken = player.perform(command)
        spots = {key: value for key, value in vars(command).items() if isinstance(value, tuple)}
        assert replace(taken, **spots) == command and all(
            math.dist(vars(taken)[k], v) < 50 for k, v in spots.items()
        )
        made.add(type(taken))

    perform(do.Move(ronin, FREE, at(11, 9)))
    perform(do.Throw(ronin, 6, Item.FRAG, at(20, 5)))
    perform(do.RaiseShield(ronin, 8, at(14, 9)))
    perform(do.UseItem(ronin, 10, Item.NEO, ronin))
    perform(do.Pilot(sawbones, 6, drone), passes=True)
    perform(do.OrderDrone(sawbones, 8, drone), passes=True)
    assert isinstance(player.scene.state, DroneControl) and ui.sees("Linked to Sawbones") and ui.sees("Act twice")
    perform(do.RangedAttack(drone, FREE, t["van"]))
    perform(do.EndActivation(drone))
    perform(do.MeleeAttack(razor, 6, t["van"]))
    perform(do.StartCap(razor, 8, Cap.DERMAL_ARMOR))
    perform(do.SquadLink(razor, 10, sawbones), passes=True)
    perform(do.Medic(sawbones, 10, sawbones))
    perform(do.Interact(splicer, 6, t["gate"]))
    perform(do.SquadLink(splicer, 8, ronin), passes=True)
    perform(do.Decline())
    perform(do.Hack(splicer, 10, Cap.OVERLOAD, t["guard"]))
    perform(do.EndPhase())

    player = sit_down(ui, random_match(3))
    proposals = player.match.prompt.candidates(player.match.world)
    for kind in (do.Deploy, do.ChooseCarrier, do.Begin):
        made.add(type(player.perform(next(each for each in proposals if isinstance(each, kind)))))
    assert made == kinds(Command, "skirmish.")


@pytest.mark.parametrize("seed", [2, 5])
def test_random_commands_by_mouse_and_every_greyed_action_says_why(ui, seed):
    player, bot, greyed = sit_down(ui, random_match(seed)), random_bot(seed), set()
    for _ in range(25):
        if player.match.over:
            break
        command = bot(player.match)
        assert type(player.perform(command)) is type(command)
        for control in [each for each in ui.app.gui.controls if each.why and each.rect and each.why not in greyed]:
            greyed.add(control.why)
            ui.hover(control.id)
            assert ui.sees(control.why)
    assert len(greyed) > 3


def test_a_list_greys_exactly_what_the_rules_refuse_and_gives_their_reason(ui):
    sit_down(ui, Table(agent(RONIN, 10, 10), guard(20, 10, 3, "drone")).match)
    ui.click("support")
    assert [ui.control(f"verb {cap}").why for cap in (Cap.OVERWATCH, Cap.MEDIC, Cap.SQUAD_LINK)] == [
        "",
        "Ronin has no wound to heal",
        "That needs another agent of the same side",
    ]
    ui.click("die 1")
    ui.click("cyber")
    assert ui.sees("No chance: a D6 at -3 cannot reach 4")


def test_every_event_has_a_presenter():
    assert kinds(Event, "skirmish.") <= set(present.registry)


@pytest.mark.parametrize("seed", [0, 7])
def test_animated_play_ends_as_instant_play_does(ui, seed):
    def play(speed):
        player, bot = sit_down(ui, random_match(seed), speed), random_bot(seed)
        while not player.match.over:
            player.scene.submit(bot(player.match))
            for _ in range(10_000):
                player.scene.update(0.1)
                if player.scene.playback.at_rest:
                    break
                if speed is not Speed.INSTANT and player.scene.stage.effects:
                    player.scene.stage.draw_effects(ui.app.gui)
        assert player.scene.stage.world.snapshot() == player.match.world.snapshot()
        return player.match.snapshot(), player.scene.playback.shown

    assert play(Speed.DOUBLE) == play(Speed.INSTANT)


def duel(ui, *items, speed=Speed.INSTANT):
    t = Table(
        agent(RONIN, 10, 10, *items), agent(RAZOR, 18, 12), guard(20, 10, 2), thing("light_cover", 18.8, 9, 0.5, 2)
    )
    return t, sit_down(ui, t.match, speed)


def test_the_odds_card_names_each_modifier_and_every_die_shows_its_chance(ui):
    _, player = duel(ui, Item.SMART_AMMO)
    ui.hover(player.screen(at(20, 10)))
    ui.frame()
    # Two dice needing 5+; then a D8 needing 4+ fails three times in eight.
    shown = (
        "56%",
        "75%",
        "84%",
        "38%",
        "32%",
        "Smart Ammo +1",
        "Light cover −2",
        "Smart Ammo −1",
        "Light cover +1",
    )
    assert [words for words in shown if words not in ui.app.gui.texts] == []


def test_the_template_marks_each_model_and_warns_of_friends(ui):
    _, player = duel(ui, Item.FRAG)
    ui.click("gear")
    ui.click("verb Frag")
    ui.hover(player.screen(at(19, 12.5)))
    ui.frame()
    # The throw lands 91 times in 100; the Razor then fails two D6s at -2 with 25 in 36.
    assert isinstance(player.scene.state, BlastTemplate) and ui.sees("FRIEND 63%") and ui.sees("Also hits Razor")
    ui.click(player.screen(at(19, 12.5)), pygame.BUTTON_RIGHT)
    assert not isinstance(player.scene.state, BlastTemplate) and player.scene.session.commands == []


def test_no_result_is_shown_before_its_dice_land(ui):
    t, player = duel(ui, speed=Speed.NORMAL)
    player.click(t["guard"])
    assert ui.sees("SHOOT · 6+") and not ui.sees("PASS") and not ui.sees("FAIL")
    player.wait()
    assert ui.sees("PASS") or ui.sees("FAIL")


def test_a_double_click_neither_spends_two_dice_nor_ends_the_phase(ui):
    t, player = duel(ui)
    t.world.put(t["guard"], Wounds(9))
    ui.click(player.screen(at(20, 10)), times=2)
    assert t.dice(t.a) == (6, 8)
    ui.click("finish", times=2)
    assert isinstance(ui.scene, Question) and ui.sees("Ronin: D6, D8") and turn(t.world) == 1


def test_commanding_another_agent_asks_before_dice_are_lost(ui):
    t, player = duel(ui)
    player.click(at(8, 10))
    player.wait()
    player.click(t.b)
    player.click(at(16, 13))
    assert ui.sees("End Ronin's activation?")
    ui.click("no")
    assert t.where(t.b) == (18, 12)


def test_undo_goes_back_to_the_last_roll(ui):
    t, player = duel(ui)
    before = player.match.snapshot()
    player.click(at(8, 10))
    player.wait()
    ui.click("undo")
    assert player.match.snapshot() == before
    player.wait()
    player.click(t["guard"])
    player.wait()
    assert "stops at the last roll" in ui.control("undo").why


def test_a_click_on_a_terminal_walks_up_to_it_and_another_hacks_it(ui):
    t = Table(agent(SPLICER, 10, 10), named("terminal", "desk", 14, 11), objective("hack", target="desk"))
    player = sit_down(ui, t.match)
    for _ in range(2):
        player.click(t["desk"])
        player.wait()
    assert player.scene.session.commands[1] == do.Hack(t.a, 10, Cap.BLACK_HAT, t["desk"])


@pytest.mark.parametrize("style", OverwatchStyle)
def test_overwatch_asks_or_fires_by_itself(ui, style):
    t = Table(agent(RONIN, 10, 10), named("turret", "gun", 20, 10))
    ui.app.change(overwatch=style)
    t.do(do.StartCap(t.a, 8, Cap.OVERWATCH), 4)
    player = sit_down(ui, t.match)
    player.perform(do.EndPhase())
    asks = style is not OverwatchStyle.FIRE
    assert (
        isinstance(player.scene.state, Granted) == t.world.has(t.a, Watching) == ui.sees("about to attack") == asks
    )


def test_the_wheel_zooms_to_the_pointer_and_dragging_pans(ui):
    _, player = duel(ui)
    camera, spot = player.scene.stage.camera, V(1200, 450)
    under, inch = camera.to_world(spot), camera.unit
    ui.wheel(spot, 2)
    assert camera.unit > inch and camera.to_world(spot).distance_to(under) < 0.1
    ui.drag(spot, spot - (150, 90))
    assert camera.to_world(spot - (150, 90)).distance_to(under) < 0.1 and player.scene.session.commands == []
    ui.key("home")
    assert all(camera.view.collidepoint(camera.to_screen(corner)) for corner in ((0, 0), (36, 36)))


def test_twenty_hsec_take_under_twenty_seconds_of_animation(ui):
    force = [guard(8 + 2 * (k % 10), 4 + 2 * (k // 10), 1 + k % 2) for k in range(20)]
    t = Table(*(agent(RONIN, 14 + 2 * k, 16) for k in range(4)), *force)
    player, shown = sit_down(ui, t.match, Speed.NORMAL), 0.0
    player.scene.submit(do.EndPhase())
    # Only time spent on a beat counts, so that a slow machine's thinking does not.
    while not player.scene.playback.at_rest:
        shown += 0.02 * player.scene.playback.is_animating
        player.scene.update(0.02)
    assert 5 < shown < 20 and turn(t.world) == 2
