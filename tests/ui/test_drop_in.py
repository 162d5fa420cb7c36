"""Friends who come and go, wait their turn, and cannot spoil another's."""

import itertools

import pytest
from pygame import Vector2 as V

from game.rules.skirmish import commands as do
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import turn
from game.rules.war.components import Army
from game.rules.war.terms import General
from game.rules.war.units.stats import pieces
from game.session.seating import Player as Seat
from game.session.seating import Seating
from game.ui.kit.dialog import Question
from game.ui.kit.sofa.players import Players
from game.ui.kit.sofa.poll import Poll
from game.ui.scene import PATIENCE
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard
from tests.ui.player import sit_down
from tools.gamepad import L3, RB, START, VIEW, A, B, Gamepad, X
from tools.pointer import war
from tools.pointer.games import open_game
from tools.pointer.pad_driver import PadDriver
from tools.pointer.sofa import SofaGame

TWO_PADS = Seating((Seat(True, (0,)), Seat(True, (1,))))


@pytest.fixture
def plug(ui):
    pads = []
    yield lambda: pads.append(Gamepad(ui).plug()) or pads[-1]
    for pad in pads:
        if pad.stick:
            pad.unplug()


@pytest.fixture
def sofa(ui, plug):
    one, two, t = plug(), plug(), Table(agent(RONIN, 10, 10), agent(RAZOR, 14, 12), guard(22, 12))
    return one, two, t, sit_down(ui, t.match, seating=TWO_PADS)


def test_whoever_comes_or_goes_every_agent_has_a_player_who_leads_agents():
    for agents, hsec, script in itertools.product((1, 4, 8), ((), (0,)), itertools.product(range(5), repeat=4)):
        seating = Seating(hsec=hsec)
        for step in script:
            count = len(seating.players)
            if step < 3 and count < 4:
                seating = seating.joined(True, agents)
            elif count > 1:
                seating = seating.without(step % count, None if step == 3 else (step + 1) % count, agents)
            assert all(seating.owner(k) in seating.crew for k in range(agents))
            assert all(seat < len(seating.players) for seat in seating.hsec)
    two = Seating().joined(True, 4)
    assert [two.hand(seat, 4) for seat in (0, 1)] == [[0, 1], [2, 3]]
    assert two.without(1, None, 4).handed_over == (2, 3)
    assert two.without(1, None, 4).joined(True, 4).hand(1, 4) == [2, 3]


def test_a_waiting_player_sees_their_odds_and_leaves_a_plan_that_one_press_carries_out(ui, sofa):
    one, two, t, player = sofa
    two.press(RB)
    assert ui.sees("to wound") and player.scene.couch.onlookers.washes(ui.app.gui)
    two.click(player.scene.stage.screen(at(15, 14.5)))
    ui.frame(1, seconds=10)
    assert ui.sees("RAZOR PLANS") and player.scene.session.commands == []
    one.press(L3)
    player.wait()
    assert ui.sees("PLAYER 2 · RAZOR")
    two.press(A)
    player.wait()
    assert t.where(t.b) == pytest.approx((15, 14.5), abs=0.1) and not ui.sees("PLANS")


def test_a_waiting_pad_moves_no_camera_and_takes_no_go_from_a_player_who_is_choosing(ui, sofa):
    one, two, t, player = sofa
    camera = player.scene.stage.camera
    camera.zoom(3, camera.view.center)
    ui.frame(20)
    before = V(camera.centre), camera.ppi
    two.tilt((1, 1), first_axis=2)
    two.tilt((0, 0), first_axis=2)
    for value in (1, -1):
        two.tilt([value], first_axis=4)
    for button in (RB, RB, RB, L3 + 1):
        two.press(button)
    two.click("zoom out")
    one.press(B)
    two.press(X)
    two.press(VIEW)
    assert (camera.centre, camera.ppi) == before and ui.scene is player.scene and ui.scene.state.selected == t.a
    ui.frame(1, seconds=5)
    two.press(X)
    assert ui.scene.state.selected == t.b


def test_a_friends_question_and_a_friends_move_are_not_yours_to_answer_or_undo(ui, sofa):
    one, two, _, player = sofa
    one.press(VIEW)
    for button in (A, B, START, VIEW):
        two.press(button)
    assert isinstance(ui.scene, Question)
    one.press(B)
    one.click(player.scene.stage.screen(at(10, 13)))
    player.wait()
    one.press(L3)
    player.wait()
    two.click("undo")
    assert len(player.scene.session.commands) == 2 and ui.sees("Ronin is Player 1's")


@pytest.mark.parametrize("answer", [A, B, None])
def test_ending_the_phase_asks_a_friend_with_dice_left_and_goes_on_without_an_answer(ui, sofa, answer):
    one, two, t, player = sofa
    one.press(VIEW)
    one.press(A)
    one.press(A)
    assert isinstance(ui.scene, Poll) and ui.sees("Razor: D6, D8, D10")
    if answer is None:
        ui.frame(2, seconds=PATIENCE)
    one.press(VIEW) if answer is None else two.press(answer)
    player.wait()
    assert (turn(t.world), ui.scene.state.selected) == (1, t.b) if answer == B else turn(t.world) == 2


def test_a_friend_who_is_asked_is_waited_for_until_eight_seconds_after_they_last_touched_their_pad(ui, sofa):
    one, two, t, player = sofa
    for button in (VIEW, A, A):
        one.press(button)
    for _ in range(2):
        ui.app.gui.now += 5
        two.press(X)
        one.press(VIEW)
        assert isinstance(ui.scene, Poll)
    ui.frame(2, seconds=PATIENCE)
    one.press(VIEW)
    player.wait()
    assert turn(t.world) == 2


def test_a_new_pad_joins_with_one_press_and_one_with_no_seat_is_never_the_mouse(ui, plug):
    one, t = plug(), Table(agent(RONIN, 10, 10), agent(RAZOR, 14, 12), agent(SPLICER, 12, 14))
    scene = sit_down(ui, t.match).scene
    one.press(B)
    (two := plug()).press(A)
    assert isinstance(ui.scene, Players) and (one.device.seat, two.device.seat) == (0, 1)
    two.press(A)
    assert ui.scene is scene and [scene.session.seating.owner(k) for k in range(3)] == [0, 0, 1]
    scene.reseat(Seating((Seat(False, (0, 1)), Seat(True, (2,)))))
    ui.frame(2)
    assert one.device.seat is None and scene.seats(one.device) == []
    one.press(L3)
    assert scene.session.commands == [] and isinstance(ui.scene, Players)


@pytest.mark.parametrize(("control", "handed_over"), [("take over 1", ()), ("leave 1", (0,))])
def test_whoever_is_left_takes_an_absent_friends_agents_or_gives_them_to_the_bot(ui, sofa, control, handed_over):
    one, two, t, player = sofa
    one.unplug()
    two.press(START)
    for target in ("players", control, "ready"):
        two.click(target)
    player.wait()
    assert ui.scene.session.seating == Seating((Seat(True, (0, 1)),), (), handed_over)
    assert any(getattr(each, "actor", 0) == t.a for each in ui.scene.session.commands) == bool(handed_over)


def test_a_present_friend_is_asked_before_their_agent_is_taken(ui, sofa):
    one, two, _, player = sofa
    two.press(START)
    for target in ("players", "give 1 2"):
        two.click(target)
    one.press(B)
    assert player.scene.session.seating == TWO_PADS
    two.click("give 1 2")
    one.press(A)
    assert player.scene.session.seating.owner(0) == 1


def test_two_pads_of_one_model_that_come_back_together_do_not_swap_seats(ui, sofa):
    one, two, *_ = sofa
    for act in (one.unplug, two.unplug, two.plug, one.plug):
        act()
    assert (one.device.seat, two.device.seat) == (None, None)
    two.press(A)
    two.click("claim 2")
    one.press(A)
    assert (one.device.seat, two.device.seat) == (0, 1)


def test_a_party_carries_over_to_the_next_mode_and_continue_asks_who_is_here(ui, plug):
    one, two = plug(), plug()
    for control in ("mission", "players"):
        one.click(control)
    two.press(A)
    for control in ("ready", "start"):
        one.click(control)
    one.press(VIEW)
    two.press(A)
    ui.wait_for("END PHASE")
    del ui.app.scenes[1:]
    ui.frame(2)
    two.click("campaign")
    assert ui.sees("PLAYERS: 2")
    two.click("players")
    one.click("join")
    assert (one.device.seat, two.device.seat) == (0, 1) and len(ui.scene.seating.players) == 2
    del ui.app.scenes[1:]
    for act in (one.unplug, two.unplug, one.plug):
        act()
    one.click("continue")
    ui.wait_for("WHO IS HERE?", "Not here")


def test_in_deployment_x_goes_to_the_next_agent_and_a_waiting_player_places_their_own(ui, plug):
    one, two = plug(), plug()
    for control in ("mission", "players"):
        one.click(control)
    two.press(A)
    for control in ("ready", "start"):
        one.click(control)
    ui.wait_for("BEGIN")
    scene, first = ui.scene, ui.scene.state.selected
    one.press(X)
    assert scene.state.selected == first + 1
    two.click(scene.stage.screen(scene.stage.where(first)) - V(3 * scene.stage.camera.unit, 0))
    ui.wait_for("BEGIN")
    assert scene.session.commands[-1].agent == first + 2 and scene.state.selected == first + 1


def test_a_pad_that_chooses_a_side_of_a_war_leads_it_and_only_it(ui, plug):
    one, two = plug(), plug()
    one.click("open war")
    two.click("general 2 Player")
    one.click("start")
    (player := war.Player(ui)).wait()
    scene, side = player.scene, player.scene.selection.side
    acting, waiting = (one, two) if side == 1 else (two, one)
    assert scene.session.seating.players == (Seat(True, (0,)), Seat(True, (1,)))
    waiting.press(VIEW)
    assert scene.session.commands == [] and ui.sees(f"PLAYER {side}")
    own = next(each for each in pieces(scene.stage.world) if each.side != side)
    waiting.point(scene.stage.view.screen(own.tile))
    assert ui.app.gui.texts.count("HEAT") + ui.app.gui.texts.count("Heat") >= 1
    acting.unplug()
    waiting.press(START)
    for target in ("players", f"leave {side}", "ready"):
        waiting.click(target)
    player.wait()
    assert scene.session.match.world.get(side, Army).general is General.NAIVE and scene.selection.side != side


def test_pads_that_come_and_go_play_on_with_no_dead_end(ui):
    ui.__class__ = PadDriver
    open_game(ui, "data-theft", 2)
    game = SofaGame(ui, 2)
    try:
        with game.watching_owners():
            game.play(most_orders=50)
    finally:
        game.unplug_all()
    assert game.orders["random press"] and game.orders[do.Move(0, FREE, at(0, 0)).tag]
