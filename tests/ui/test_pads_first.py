"""A gamepad reaches every order in a few presses, and the screen speaks of its buttons."""

import re

import pytest

from game.rules.skirmish import commands as do
from game.rules.skirmish.components import Gear
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import turn
from game.rules.skirmish.terms import Item
from game.session.seating import Player as Seat
from game.session.seating import Seating
from game.ui.input import pad_legend
from game.ui.modes.skirmish.states.hsec_phase import RunningHsec
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard, thing
from tests.ui.player import sit_down
from tools.gamepad import DOWN, L3, RB, RIGHT, UP, A, Gamepad, Y


@pytest.fixture
def pad(ui):
    pad = Gamepad(ui).plug()
    yield pad
    pad.unplug()


def with_a_frag(*others):
    t = Table(agent(RONIN, 10, 10), *others)
    t.world.put(t.a, Gear((Item.FRAG,)))
    return t


def test_two_moves_and_two_shots_take_two_aims_and_at_most_seven_presses(ui, pad):
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 9, 8), guard(22, 10), guard(22, 14), guard(22, 6))
    player = sit_down(ui, t.match)
    for y in (12, 14):
        pad.click(player.scene.stage.screen(at(11, y)))
        player.wait()
    for _ in range(2):
        pad.press(RB)
        pad.press(A)
        player.wait()
    kinds = [type(command) for command in player.scene.session.commands]
    assert kinds == [do.Move, do.Move, do.RangedAttack, do.RangedAttack] and pad.presses <= 7


def test_a_grenade_takes_three_presses_and_a_flick_and_goes_to_enemies_clear_of_friends(ui, pad):
    t = with_a_frag(agent(RAZOR, 11.5, 10), agent(SPLICER, 10, 11.5), guard(13, 10), guard(20, 16), guard(21, 17))
    player = sit_down(ui, t.match)
    pad.press(Y)
    pad.pick(str(Item.FRAG))
    assert not ui.sees("Also hits")
    pad.press(A)
    (throw,) = player.scene.session.commands
    assert isinstance(throw, do.Throw) and throw.at.y > at(0, 15).y and pad.presses == 3


def test_the_radial_menu_picks_dice_and_is_taken_by_letting_go(ui, pad):
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 12, 10), guard(20, 10))
    player = sit_down(ui, t.match)
    pad.press(Y)
    pad.pick("Dice", "D6")
    pad.press(RB)
    pad.press(A)
    player.wait()
    assert player.scene.session.commands[-1].die == 6
    pad.hold(Y, True)
    labels = [spoke.label for spoke in ui.app.input.pads.radial[1].spokes]
    for _ in range(labels.index("Done") + 1):
        pad.press(RIGHT)
    pad.hold(Y, False)
    player.wait()
    pad.press(L3)
    assert player.scene.session.commands[1:] == [do.EndActivation(t.a), do.EndActivation(t.b)]


def test_the_shoulder_button_goes_to_the_best_shot_before_a_nearer_friend_or_a_covered_enemy(ui, pad):
    t = Table(
        agent(RONIN, 10, 10),
        agent(RAZOR, 9, 11),
        guard(16, 10),
        guard(10, 19),
        thing("hard_cover", 14.9, 9, 0.5, 2),
    )
    scene = sit_down(ui, t.match).scene
    seen = []
    for _ in range(3):
        pad.press(RB)
        seen.append(t.where(scene.state.over))
    assert seen == [(10, 19), (16, 10), (9, 11)]


def test_the_shoulder_button_gets_past_two_things_on_one_spot(ui, pad):
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 9, 12), *(thing("pickup", 14, 10, item="frag") for _ in range(2)))
    scene = sit_down(ui, t.match).scene
    for _ in range(3):
        pad.press(RB)
    assert scene.state.over == t.b


def test_prompts_name_the_pads_buttons_and_the_legend_has_a_strip_of_its_own(ui, pad):
    sit_down(ui, with_a_frag(guard(20, 10)).match)
    height = ui.app.gui.rect.h
    assert "Enter" in ui.app.gui.texts
    pad.press(Y)
    pad.pick(str(Item.FRAG))
    texts = ui.app.gui.texts
    assert ui.sees("press B to go back") and "View" in texts and not {"Enter", "Q", "Tab", "F1"} & {*texts}
    assert not re.search("click|mouse", " ".join(texts), re.IGNORECASE)
    assert ui.app.gui.rect.h == height - pad_legend.HEIGHT
    assert all(control.rect.bottom <= ui.app.gui.rect.bottom + 1 for control in ui.app.gui.controls)
    buttons, words = zip(*pad_legend.hints(ui.app.gui, ui.scene, pad.device), strict=True)
    assert len({*buttons, *words}) == len(buttons) + len(words)
    ui.hover((900, 500))
    assert ui.sees("right click to go back") and "Enter" in ui.app.gui.texts


def test_the_d_pad_stays_in_an_open_list(ui, pad):
    t = with_a_frag(guard(20, 10))
    t.do(do.Move(t.a, FREE, at(10, 12)))
    sit_down(ui, t.match)
    pad.click("gear")
    for way in (UP, UP, DOWN, DOWN, RIGHT, RIGHT):
        pad.press(way)
        assert ui.app.gui.under(ui.app.input.at(pad.device)).id.startswith("verb ")


def test_whoever_runs_hsec_accepts_the_rest_of_a_phase_at_once_and_is_warned_of_agents(ui):
    t = Table(agent(RONIN, 10, 10), guard(22, 10), guard(30, 30), guard(32, 26))
    player = sit_down(ui, t.match, seating=Seating((Seat(False, (0,)), Seat()), hsec=(1,)))
    player.perform(do.EndPhase())
    here = t.where(player.scene.state.selected)
    ui.hover(player.screen(at(here[0] - 1, here[1] + 1)))
    ui.wait_for("1 AGENT CAN ATTACK HERE")
    assert any(box.contains(ui.control("accept all").rect) for box in player.scene.stage.labels.clear)
    ui.click("accept all")
    player.wait()
    assert turn(t.world) == 2 and not isinstance(player.scene.state, RunningHsec)
    player.perform(do.EndPhase())
    assert isinstance(player.scene.state, RunningHsec)
