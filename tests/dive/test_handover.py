"""The table hands the screen to a dive and takes it back: in play, from a save and in a replay."""

import pygame
import pytest

from game.engine.machine import Event
from game.rules.contracts.dive import Skill
from game.rules.dive import bots
from game.rules.dive.ending import Disconnect, RunCommand
from game.rules.dive.laying import Flip
from game.rules.dive.moving import Move
from game.rules.dive.start import JackIn
from game.rules.dive.state import find_dive
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.diving.records import CommandKind, Sealed
from game.rules.skirmish.terms import Cap, Item
from game.session import saves
from game.session.seating import Player as Seat
from game.session.seating import Seating
from game.session.settings import Speed
from game.ui.modes.dive.replay import DiveReplay
from game.ui.modes.dive.scene import DiveScene
from game.ui.modes.skirmish.animation.cue import present
from game.ui.modes.skirmish.replay import ReplayScene
from game.ui.opening import open_save
from tests.conformance import kinds, reloaded
from tests.dive.rig import E
from tests.dive.terminal import Terminal
from tests.dive.test_terminal import GATE
from tests.skirmish.table import RAZOR, SPLICER, agent, guard, objective
from tests.ui.player import sit_down
from tools.gamepad import Gamepad
from tools.pointer.dive import give, rest
from tools.pointer.skirmish import Player


def dive_in(player, t):
    player.click(t.desk)
    player.ui.click("pick Dive")
    player.wait()
    rest(player.ui)


def test_the_house_rule_is_on_the_briefing_and_every_event_has_a_presenter(ui):
    for control in ("mission", "deep_dives"):
        ui.click(control)
    assert ui.app.settings.house_rules.deep_dives and kinds(Event, "skirmish_dive.") <= set(present.registry)


def test_d36_a_terminal_offers_the_roll_or_the_dive_with_the_odds_of_each(ui):
    t = Terminal(security=2, protocol=SPLICER)
    player = sit_down(ui, t.match)
    player.click(t.desk)
    assert ui.sees("84% exactly") and ui.sees("27 cycles")
    ui.click("pick Roll")
    assert player.scene.session.commands == [do.Hack(t.a, 10, Cap.BLACK_HAT, t.desk)]


def test_a_gibson_dives_too_and_undo_comes_back_to_the_table(ui):
    t = Terminal(items=[Item.GIBSON])
    before, player = t.match.snapshot(), sit_down(ui, t.match)
    for control in ("gear", "verb Gibson"):
        ui.click(control)
    dive_in(player, t)
    assert isinstance(ui.scene, DiveScene) and player.scene.session.commands == [do.DeepDive(t.a, 10, t.desk, True)]
    ui.click("undo")
    player.wait()
    assert ui.scene is player.scene and player.match.snapshot() == before and ui.control("finish")


def test_bought_commands_are_aimed_on_the_table_and_shown_there(ui):
    t = Terminal(GATE, guard(14, 14, 1, "drone"), security=1, waves="2d6")
    t.crack()
    player = sit_down(ui, t.match, Speed.FOURFOLD)
    rest(ui)
    for each in (
        CommandKind.OPEN_LOCKS,
        CommandKind.SHUT_DOWN_DRONE,
        CommandKind.READ_DISPATCH,
        CommandKind.SEAL_A_GATE,
    ):
        give(ui, RunCommand(each.name))
    give(ui, Disconnect())
    gate = t.world.all(c.AccessPoint)[0][0]
    for controls in ((f"aim {t['gate']}", "pick Open"), (f"aim {t['guard']}",), (f"aim {gate}",)):
        player.wait()
        ui.frame(2, 1)
        for control in controls:
            ui.click(control)
    player.wait()
    assert (
        t.world.get(t["gate"], c.Door).open and t.world.has(t["guard"], c.Sidelined) and t.world.has(gate, Sealed)
    )
    assert all(map(ui.sees, ("SEALED", "NEXT WAVE", "Ronin cracks the core", "Sealed: Access point 1")))


def test_a_save_in_the_middle_of_a_flip_in_a_mission_goes_on_as_it_would_have(ui):
    t = Terminal(protocol=SPLICER)
    player = sit_down(ui, t.match)
    dive_in(player, t)
    give(ui, JackIn(True, Skill.CUTOUT))
    session = ui.scene.session
    session.submit(Move(E))
    session.step()
    assert isinstance(session.match.stack[-1], Flip)
    ui.app.close(player.scene)
    twin = reloaded(session.match)
    twin.settle()
    ui.frame()
    ui.click("continue")
    ui.frame(2)
    rest(ui)
    assert isinstance(ui.scene, DiveScene) and ui.scene.session.match.snapshot() == twin.snapshot()
    while isinstance(ui.scene, DiveScene):
        command = bots.expert(twin)
        give(ui, command := Disconnect() if isinstance(command, RunCommand) else command)
        twin.submit(command)
        twin.settle()
    assert Player(ui).match.snapshot() == twin.snapshot() and twin.world.get(t.desk, c.Terminal).done == 1


@pytest.fixture
def two_pads(ui):
    both = Gamepad(ui).plug(), Gamepad(ui).plug()
    yield both
    for pad in both:
        pad.unplug()


def test_only_the_hackers_seat_steers_the_dive(ui, two_pads):
    one, two = two_pads
    t = Terminal(agent(RAZOR, 20, 20))
    t.start()
    sit_down(ui, t.match, seating=Seating((Seat(True, (1,)), Seat(True, (0,)))))
    rest(ui)
    assert (one.device.seat, two.device.seat) == (0, 1) and ui.sees("PLAYER 2")
    for hand in (one, ui):
        hand.click("jack in")
    assert ui.sees("is Player 2's to command") and not ui.scene.session.commands
    for _ in range(3):
        give(ui, bots.expert(t.match), two)
    assert len(t.dive.tiles) > 1


def test_the_bot_dives_for_an_agent_that_it_was_handed_until_it_is_taken_over(ui):
    t = Terminal(agent(RAZOR, 20, 20), security=3)
    t.wound(t.a, 2)
    t.start(6)
    sit_down(ui, t.match)
    rest(ui)
    assert ui.sees("which would kill you")
    ui.scene.session.seating = Seating(handed_over=(0,))
    ui.frame(3)
    ui.click("take over")
    rest(ui)
    given = len(ui.scene.session.commands)
    ui.frame(3)
    assert len(t.dive.tiles) > 1 and len(ui.scene.session.commands) == given and not ui.control("take over")


def test_a_replay_shows_the_dive_and_can_step_through_it_or_skip_it(ui):
    t = Terminal(objective("hack", target="desk"), protocol=SPLICER)
    player = sit_down(ui, t.match)
    dive_in(player, t)
    session = player.scene.session
    while find_dive(t.world):
        session.submit(bots.naive(t.match)) if session.waiting else session.step()
    ui.frame(6)
    ui.app.close(player.scene)
    ui.app.change(speed=Speed.FOURFOLD)
    open_save(ui.app, *saves.files(saves.replays_folder()), watch=True)
    table = ui.scene
    ui.frame(8, 0.25)
    assert isinstance(ui.scene, DiveReplay)
    ui.click("play")
    ui.frame(3, 0.25)
    paused = table.replay.position
    ui.click("step")
    ui.frame(3, 0.25)
    assert table.replay.position > paused and len(ui.scene.playback.dive.tiles) > 1
    ui.key("z", pygame.KMOD_CTRL)
    assert table.replay.position <= paused
    for control in ("play", "skip"):
        ui.click(control)
    ui.frame(20, 0.25)
    assert isinstance(ui.scene, ReplayScene) and table.stage.world.get(t.desk, c.Terminal).done == 1
