"""Several players, and gamepads."""

import pygame
import pytest
from pygame import Vector2 as V

from game.rules.skirmish import commands as do
from game.rules.skirmish.components import MISSION, Result
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import turn
from game.rules.skirmish.terms import Cap, Ending
from game.session import store
from game.session.seating import Player as Seat
from game.session.seating import Seating
from game.session.squads import SavedSquads, squads_file
from game.ui.kit.debrief import Debrief
from game.ui.kit.dialog import Question
from game.ui.modes.skirmish.states.hsec_phase import RunningHsec
from tests.skirmish.table import RAZOR, RONIN, Table, agent, at, guard, named, objective, thing
from tests.ui.player import sit_down
from tools.gamepad import A, B, Gamepad, X, Y

TWO_PADS = Seating((Seat(True, (0,)), Seat(True, (1,))))


@pytest.fixture
def pads(ui):
    """Two, whose instance ids are not their device indexes, since a third has come and gone."""
    Gamepad(ui).plug().unplug()
    both = Gamepad(ui).plug(), Gamepad(ui).plug()
    assert all(pad.instance != pad.index for pad in both)
    yield both
    for pad in both:
        if pad.stick:
            pad.unplug()


def test_two_pads_join_and_share_out_the_squad(ui, pads):
    one, two = pads
    ui.post(pygame.CONTROLLERDEVICEADDED, device_index=one.index)
    for control in ("mission", "players"):
        one.click(control)
    two.press(A)
    ui.frame()
    assert len(ui.app.devices.pads) == 2 and (one.device.seat, two.device.seat) == (0, 1)
    two.click("claim 2 1")
    assert ui.control("ready").why == "Player 2 must lead 1 to 2 agents"
    one.click("claim 1 4")
    for control in ("ready", "start"):
        one.click(control)
    assert ui.scene.session.seating.players == (Seat(True, (1, 3)), Seat(True, (0, 2)))


def test_back_leaves_the_lobby_with_uneven_hands_and_deals_them_again(ui):
    for control in ("mission", "players", "join", "claim 2 1"):
        ui.click(control)
    assert ui.control("ready").why
    for control in ("back", "start"):
        ui.click(control)
    assert [len(player.agents) for player in ui.scene.session.seating.players] == [2, 2]


@pytest.mark.parametrize("menu", ["mission", "campaign"])
def test_a_second_pad_that_is_pressed_before_a_game_joins_it_and_does_not_start_it(ui, pads, menu):
    one, two = pads
    one.click(menu)
    two.press(A)
    ui.frame()
    assert (one.device.seat, two.device.seat) == (0, 1)
    one.click("ready")
    assert ui.sees("PLAYERS: 2")


def test_a_lone_player_may_put_down_the_mouse_and_start_with_a_pad(ui, pads):
    ui.click("mission")
    pads[0].click("start")
    assert not ui.scene.session.seating.is_shared


def test_two_seats_play_a_mission_to_its_end_through_an_unplugging(ui, pads):
    one, two = pads
    file = named("package", "file", carried=True)
    t = Table(
        agent(RONIN, 10, 7),
        agent(RAZOR, 14, 7),
        thing("exit", 0, 0, 36, 1),
        file,
        objective("extract", target="file"),
    )
    player = sit_down(ui, t.match, seating=TWO_PADS)

    def walk(pad, x, y):
        pad.click(player.scene.stage.screen(at(x, y)))
        player.wait()

    # The second player's click on the table, while the first has the floor, is only a ping.
    walk(two, 10, 4)
    two.click("done")
    assert player.scene.session.commands == [] and ui.sees("Ronin is Player 1's to command")
    walk(one, 10, 3.5)
    two.click("agent 2")
    assert ui.sees("Wait for Ronin to finish")
    one.click("done")
    player.wait()

    two.unplug()
    assert ui.sees("GAMEPAD UNPLUGGED")
    walk(one, 14, 3.5)
    assert t.where(t.b) == (14, 7)
    two.plug()
    ui.post(pygame.CONTROLLERDEVICEADDED, device_index=two.index)
    ui.frame(2)
    assert two.device.seat == 1 and len(ui.app.devices.pads) == 2
    walk(two, 14, 3.5)
    two.press(pygame.CONTROLLER_BUTTON_BACK)
    assert isinstance(ui.scene, Question)
    two.press(A)
    player.wait()

    assert turn(t.world) == 2
    two.press(X)
    walk(two, 14, 1)
    walk(one, 10, 1)
    assert isinstance(ui.scene, Debrief) and t.world.get(MISSION, Result).ending is Ending.CLEAN_WIN


def test_the_mouse_stands_in_only_while_a_pad_is_away(ui, pads):
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 14, 10))
    player = sit_down(ui, t.match, seating=TWO_PADS)
    player.click(at(10, 13))
    assert t.where(t.a) == (10, 10)
    pads[0].unplug()
    player.click(at(10, 13))
    player.wait()
    assert t.where(t.a) == pytest.approx((10, 13), abs=0.05)


def test_squad_link_and_overwatch_ask_the_right_seat_while_the_other_measures_and_pings(ui, pads):
    one, two = pads
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 14, 12), named("turret", "gun", 20, 12))
    t.do(do.SquadLink(t.a, 8, t.b), 4)
    player = sit_down(ui, t.match, seating=TWO_PADS)
    one.click("finish")
    assert isinstance(t.match.prompt, do.GrantedAction) and ui.sees("PLAYER 2")
    one.point(player.scene.stage.screen(at(20, 12)))
    one.press(Y)
    assert ui.sees('9.2" · In the open') and ui.sees("Tier 1") and player.scene.stage.effects
    two.click("finish")
    player.wait()
    t.do(do.StartCap(t.a, 6, Cap.OVERWATCH), 4)
    t.do(do.Move(t.b, FREE, at(14, 13)))
    player = sit_down(ui, t.match, seating=TWO_PADS)
    two.click("finish")
    two.press(A)
    player.wait()
    assert ui.sees("about to attack") and ui.sees("PLAYER 1")


def test_a_pad_snaps_to_targets_and_cover_and_shows_its_buttons(ui, pads):
    pad, t = pads[0], Table(agent(RONIN, 10, 10), guard(20, 10), thing("hard_cover", 12, 11, 0.5, 2))
    stage = sit_down(ui, t.match).scene.stage
    pad.press(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert ui.sees("WOUND CHANCE") and ui.sees("Targets")
    pad.click(stage.screen(at(11.2, 12.3)))
    ui.frame(3)
    assert t.where(t.a) == pytest.approx((11.47, 12), abs=0.05)
    before = V(stage.camera.centre)
    pad.tilt((1, 0), first_axis=2)
    pad.tilt((0, 0), first_axis=2)
    assert stage.camera.centre.x > before.x


def test_menus_and_naming_need_only_the_buttons(ui, pads):
    pad = pads[0]

    for control in ("squads", "name", "letter J", "letter O", "yes"):
        pad.jump_to(control)
        pad.press(A)
    pad.press(B)
    assert ui.control("quit") and store.read(squads_file(), SavedSquads).current.recruits[0].name == "Jo"


def test_h45_players_run_hsec_in_turns_with_the_computers_move_on_offer(ui):
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 10, 14), guard(34, 30))
    player = sit_down(ui, t.match, seating=Seating((Seat(False, (0,)), Seat(False, (1,))), hsec=(0, 1)))
    for seat in ("PLAYER 1", "PLAYER 2"):
        player.perform(do.EndPhase())
        advice = player.scene.state.advice
        assert isinstance(player.scene.state, RunningHsec) and ui.sees(seat) and ui.sees("ACCEPT")
        ui.click("finish")
        player.wait()
        assert player.scene.session.commands[-1] == advice
        ui.click("done")
        player.wait()
    assert turn(t.world) == 3


def test_one_mouse_seats_four_and_one_of_them_runs_hsec(ui):
    for control in ("mission", "players", "join", "join", "join", "hsec Player 4", "ready", "start"):
        ui.click(control)
    seating = ui.scene.session.seating
    assert [player.agents for player in seating.players] == [
        (0, 1),
        (2,),
        (3,),
        (),
    ] and ui.scene.session.computer == {}
