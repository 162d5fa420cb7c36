"""What the table tells a player before they commit, and the expert bot at their service."""

import time
from dataclasses import replace

import pygame
import pytest
from pygame import Vector2 as V

from game.rules.skirmish import commands as do
from game.rules.skirmish.components import MISSION, Clock
from game.rules.skirmish.pool import can_act
from game.rules.skirmish.roster import turn
from game.rules.skirmish.terms import Phase
from game.session.settings import Speed
from game.ui.kit import effects
from game.ui.kit.debrief import Debrief
from game.ui.modes.skirmish.hud.instruction import instruction_box
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard, named, objective, thing
from tests.ui.player import sit_down


def test_a_hovered_spot_shows_who_could_be_shot_and_who_could_shoot_back(ui):
    player = sit_down(ui, Table(agent(SPLICER, 10, 10), guard(20, 13), thing("wall", 12, 0, 1, 11)).match)
    ui.hover(player.screen(at(11.5, 13)))
    assert ui.sees("35%") and ui.sees("25%") and ui.sees("1 H-SEC CAN ATTACK HERE WITHOUT MOVING")
    ui.hover(player.screen(at(10, 7)))
    assert ui.sees("NOBODY CAN ATTACK HERE") and not ui.sees("35%")


def test_the_threat_view_shades_open_ground_worse_than_cover_and_hidden_ground_as_safe(ui):
    terrain = thing("wall", 12, 0, 1, 30), thing("hard_cover", 17, 14, 0.4, 3)
    player = sit_down(ui, Table(agent(SPLICER, 14, 4), guard(26, 15, 3, behaviour="hold"), *terrain).match)
    ui.app.settings = replace(ui.app.settings, idle_motion=False)
    ui.key("home")
    spots = [ui.pixel(player.scene.stage.screen(at(*spot))) for spot in ((9, 15), (16.2, 15.5), (21, 15))]

    def redness():
        ui.frame(2)
        colours = (pygame.transform.average_color(ui.app.gui.surface, (x - 3, y - 3, 7, 7)) for x, y in spots)
        return [red - green for red, green, *_ in colours]

    before = redness()
    ui.click("threats")
    hidden, covered, exposed = (now - then for now, then in zip(redness(), before, strict=True))
    assert ui.sees("CHANCE THAT SPLICER IS WOUNDED") and hidden < -30 and hidden + 30 < covered < exposed - 30


def errand():
    file = named("package", "file", carried=True)
    models = agent(RONIN, 10, 12), agent(RAZOR, 14, 12)
    return Table(*models, thing("exit", 0, 0, 36, 1), file, objective("extract", target="file"))


def test_a_hint_is_shown_rolls_nothing_and_can_be_followed(ui):
    player = sit_down(ui, errand().match)
    before = player.match.snapshot()
    ui.click("hint")
    advice = player.scene.state.advice
    assert ui.sees("Hint: ") and player.match.snapshot() == before
    ui.click("follow")
    assert player.scene.session.commands == [advice]


def test_a_handed_over_agent_plays_itself_and_the_rest_wait_for_the_player(ui):
    t = errand()
    player = sit_down(ui, t.match)
    ui.click("auto 2")
    player.wait()
    assert {command.actor for command in player.scene.session.commands} == {t.b}
    assert can_act(t.world, t.a) and not can_act(t.world, t.b) and turn(t.world) == 1
    assert player.scene.session.save().seating.handed_over == (1,)
    ui.click("auto 1")
    player.wait()
    assert isinstance(ui.scene, Debrief) and ui.sees("CLEAN WIN")


def test_an_agent_can_be_taken_back(ui):
    t = Table(agent(RONIN, 10, 12), agent(RAZOR, 14, 12))
    player = sit_down(ui, t.match)
    for _ in range(2):
        ui.click("auto 2")
        player.wait()
    player.perform(do.EndPhase())
    assert can_act(t.world, t.b)


def test_shake_and_rain_obey_their_switches_and_the_rain_lets_an_idle_window_sleep(ui):
    stage = sit_down(ui, Table(agent(RONIN, 10, 10)).match, Speed.NORMAL).scene.stage
    stage.add(effects.sparks(stage, at(10, 10), "#FFFFFF"))
    ui.frame()
    assert stage.shake() != V() and stage.camera.shake == V() and ui.app.gui.rest < 0.05
    ui.app.change(shake=False, idle_motion=False)
    # Work that gets only spare time keeps the loop awake too, for as long as a busy machine takes over it.
    for task, _ in ui.app.gui.scheduler.tasks:
        task.finish()
    ui.hover("menu")
    assert stage.shake() == V() and ui.app.gui.rest == 1
    ui.app.change(idle_motion=True)
    ui.frame(200, seconds=30)
    assert ui.app.gui.rest == 1 and not ui.app.gui.moving


def test_the_music_tightens_with_the_waves_and_a_menu_does_not_break_it(ui):
    assert "music/title" in ui.scene.sound_track()[0]
    t = Table(agent(RONIN, 10, 10), waves="1d6, 1d8, 1d6, none", turns=4)
    scene, heard = sit_down(ui, t.match).scene, []
    for number in range(1, 5):
        scene.stage.world.put(MISSION, Clock(number, Phase.AGENT))
        heard.append(scene.sound_track()[0][0])
    assert heard == [f"music/mission-{level}" for level in (1, 2, 2, 3)]
    ui.click("rules")
    assert ui.scene.sound_track() == scene.sound_track()


def test_loops_start_together_fade_in_and_stop_when_they_are_not_wanted(ui):
    audio, both = ui.app.audio, ("ambience/rain", "ambience/city")
    audio.plays_loops = True
    pygame.mixer.stop()

    def playing():
        channels = (pygame.mixer.Channel(k) for k in range(pygame.mixer.get_num_channels()))
        return sorted(channel.get_sound().get_volume() for channel in channels if channel.get_busy())

    while not playing():
        audio.loop(both[:1], both, 0)
        time.sleep(0.01)
    audio.loop(both[:1], both, 9)
    assert playing() == pytest.approx([0, 0.6**2], abs=0.01)
    audio.loop((), (), 9)
    assert playing() == []


def test_the_instruction_line_covers_no_pin(ui):
    ui.app.settings = replace(ui.app.settings, speed=Speed.INSTANT)
    ui.clicks("mission", "start", "finish")
    ui.wait_for("END PHASE")
    pins = [control.id for control in ui.app.gui.controls if control.id.startswith(("exit", "access"))]
    before = [ui.control(pin).rect for pin in pins]
    ui.clicks("combat", "verb Nano-Shield")
    line = instruction_box(ui.app.gui, ui.scene.stage.camera.view, ui.scene.state.instruction())
    assert ui.sees("the way that it should face") and line.collidelist(before) >= 0
    assert line.collidelist([ui.control(pin).rect for pin in pins]) < 0


def test_an_objective_out_of_view_is_pinned_once_it_is_ready_and_a_click_goes_there(ui):
    steps = objective("eliminate", "first", target="boss"), objective("hack", target="desk", after="first")
    t = Table(agent(RONIN, 4, 4), guard(32, 33, name="boss"), named("terminal", "desk", 4, 33), *steps)
    player = sit_down(ui, t.match)
    (pin,) = (control for control in ui.app.gui.controls if control.id.startswith("objective pin"))
    ui.click(pin.id)
    ui.frame(3)
    assert player.scene.stage.camera.view.collidepoint(player.screen(at(32, 33))) and not ui.control(pin.id)


def test_choosing_to_shoot_brings_a_target_into_view_if_none_is(ui):
    player = sit_down(ui, Table(agent(RONIN, 18, 33), guard(18, 17)).match)
    camera = player.scene.stage.camera
    camera.ppi = 64
    camera.show([(18, 36)], at_once=True)
    ui.frame()
    assert not camera.view.collidepoint(player.scene.stage.screen(at(18, 17)))
    ui.click("shoot")
    ui.frame(2)
    assert camera.view.collidepoint(player.scene.stage.screen(at(18, 17)))
