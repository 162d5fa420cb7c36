"""What a fight leaves on the table, and the moments that stop it."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.rules.skirmish import commands as do
from game.rules.skirmish import events as e
from game.rules.skirmish.terms import Fate, Item, Phase, Protocol
from game.session.session import Label, Session
from game.session.settings import Settings, Speed
from game.session.squads import FIRST_SQUAD, fresh_name
from game.ui.modes.skirmish.animation import impacts, moments
from game.ui.modes.skirmish.animation.barks import LINES, Occasion
from game.ui.modes.skirmish.animation.cue import Cue, present
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.remains import Remains
from tests.skirmish.table import RAZOR, RONIN, Table, agent, at, guard, named
from tests.ui.player import sit_down


def test_a_casualty_and_a_scorch_stay_where_they_fell_through_a_save_and_go_with_a_rewind(ui):
    t = Table(agent(RONIN, 10, 10, Item.FRAG), guard(18, 10))
    session = Session(Label("skirmish", "Test"), t.match, {})
    session.rewinds_left, remains = 1, Remains(session)
    session.mark(1)
    session.submit(do.Throw(t.a, 10, Item.FRAG, at(19, 10)))
    faces = [(10, 10), (1,)]
    while not t.match.prompt:
        session._stepped(t.match.advance(faces.pop(0) if hasattr(t.match.stack[-1], "dice") else None))
    scorch, casualty = left = remains.sprites(len(session.events))
    assert at(19, 10) in scorch.arguments and at(18, 10) in casualty.arguments and remains.sprites(1) == []
    assert casualty.at(40)[0].width > casualty.at(40)[0].height
    assert Remains(Session.resume(session.save())).sprites(99) == left
    session.rewind()
    assert remains.sprites(99) == []


def test_a_boss_that_starts_on_the_table_makes_its_entrance_as_the_first_turn_begins_and_not_again(ui):
    t = Table(agent(RONIN, 10, 30), named("guard", "", 20, 10, unit="juggernaut"))
    scene = sit_down(ui, t.match, Speed.NORMAL).scene
    for turn, moments_shown in ((1, 1), (2, 0)):
        beats = present(e.PhaseBegan(turn, Phase.AGENT), Cue(scene.stage, t.world, None))
        assert sum(effect.slot == moments.SLOT for beat in beats for effect in beat.effects) == moments_shown


def test_an_agent_s_fall_holds_the_game_until_a_click_skips_it(ui):
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 12, 10), guard(20, 10))
    scene = sit_down(ui, t.match, Speed.NORMAL).scene
    scene.playback.take([e.Removed(t.a, Fate.DOWN, t["guard"])])
    ui.wait_for("RONIN IS DOWN")
    ui.frame(10)
    assert not scene.playback.at_rest and any(map(ui.sees, LINES[RONIN][Occasion.LAST_WORDS]))
    ui.click("skip")
    ui.frame()
    assert scene.playback.at_rest and not ui.sees("RONIN IS DOWN") and scene.session.commands == []
    assert any(map(ui.sees, LINES[RAZOR][Occasion.FRIEND_DOWN]))


def test_a_recoil_moves_the_figure_back_and_returns_it_facing_as_it_was(ui):
    t = Table(agent(RONIN, 10, 10), guard(20, 10))
    stage = sit_down(ui, t.match, Speed.NORMAL).scene.stage
    stage.face(t.a, at(20, 10))
    impacts.jolt(stage, t.a, at(20, 10), impacts.RECOIL)
    ui.frame(2)
    assert stage.where(t.a).x < 9900 and stage.placement(t.a).heading.x > 0
    ui.frame(4)
    assert stage.where(t.a) == at(10, 10)


@pytest.mark.parametrize("flashing", [True, False])
def test_with_flashes_off_no_effect_flickers_and_with_shake_off_none_shakes(ui, flashing):
    t = Table(agent(RONIN, 10, 10))
    stage, g = sit_down(ui, t.match).scene.stage, ui.app.gui
    stage.settings, here = replace(Settings(), flashing=flashing, shake=flashing), at(10, 10)
    pause = impacts.kill_pause(stage, here, miniatures.look(stage, t.world, t.a)[0], "#000000")

    def brightness(effect):
        for step in range(6, 34):
            g.surface.fill("#303030")
            effect.draw(g, step / 40)
            yield sum(
                pygame.transform.average_color(g.surface, g.pixel_rect(stage.base_box(here).move(30, -20)))[:3]
            )

    for effect in (impacts.muzzle_light(stage, here, at(20, 10)), *moments.alarm(stage, None, "").effects):
        levels = list(brightness(effect))
        assert (max(abs(a - b) for a, b in pairwise(levels)) > 14) == flashing
    stage.add(pause)
    assert bool(stage.shake()) == flashing


def test_every_protocol_has_lines_for_every_occasion_and_every_new_agent_a_name_of_its_own():
    assert all(len(LINES[protocol][occasion]) >= 2 for protocol in Protocol for occasion in Occasion)
    recruits = list(FIRST_SQUAD.recruits)
    while len(recruits) < 8:
        recruits.append(replace(recruits[0], name=fresh_name(recruits)))
    assert len({recruit.name for recruit in recruits} - set(map(str, Protocol))) == 8
