"""What a click on the table does when no action has been chosen."""

import pytest

from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish.quiet import is_quiet
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard, named, objective
from tests.ui.player import sit_down


def click(player, *spot):
    """The order that a click there gives."""
    given = len(player.scene.session.commands)
    player.click(at(*spot))
    player.wait()
    return next(iter(player.scene.session.commands[given:]), None)


def test_before_the_alarm_a_guard_within_a_move_is_closed_in_on_and_then_struck(ui):
    t = Table(agent(RAZOR, 10, 10), guard(14, 10), quiet_until=4)
    player = sit_down(ui, t.match)
    assert isinstance(click(player, 14, 10), do.Move)
    assert board.in_contact(t.world, t.a, t["guard"]) and is_quiet(t.world)
    ui.hover(player.screen(at(14, 10)))
    assert ui.sees("Blow hits") and isinstance(click(player, 14, 10), do.MeleeAttack)


@pytest.mark.parametrize(("x", "start"), [(14, {}), (22, {"quiet_until": 4})])
def test_after_the_alarm_or_further_off_a_guard_is_shot(ui, x, start):
    player = sit_down(ui, Table(agent(RAZOR, 10, 10), guard(x, 10), **start).match)
    ui.hover(player.screen(at(x, 10)))
    assert ui.sees("Shot hits") and isinstance(click(player, x, 10), do.RangedAttack)


def test_a_package_under_the_agents_feet_is_picked_up(ui):
    t = Table(agent(RONIN, 10, 10), named("package", "file", 10, 10))
    order = click(sit_down(ui, t.match), 10, 10)
    assert isinstance(order, do.Interact) and order.target == t["file"]


def test_a_terminal_behind_the_agent_is_hacked_and_a_click_on_the_agent_alone_does_nothing(ui):
    t = Table(agent(SPLICER, 10, 10), named("terminal", "till", 10, 9), objective("hack", target="till"))
    player = sit_down(ui, t.match)
    ui.key("home")
    assert click(player, 10, 10.2) is None
    assert isinstance(click(player, 10, 8.1), do.Hack)


def test_a_wounded_friend_who_has_acted_is_walked_up_to_and_then_healed(ui):
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 13, 10))
    t.wound(t.b, 1)
    t.do(do.EndActivation(t.b))
    player = sit_down(ui, t.match)
    ui.click("support")
    assert "Needs base contact with Razor" in ui.control("verb Medic").why
    ui.click("support")
    assert isinstance(click(player, 13, 10), do.Move)
    assert click(player, 13, 10) == do.Medic(t.a, 10, t.b)


def test_the_table_stays_under_the_pointer_between_the_legs_of_a_way(ui):
    t = Table(agent(RONIN, 18, 20), guard(18, 34))
    player = sit_down(ui, t.match)
    ui.wheel(player.scene.stage.screen(at(18, 20)), 4)
    pointer = player.screen(at(18, 15))
    ui.click(pointer)
    player.wait()
    assert t.where(t.a) != at(18, 20) and player.scene.stage.screen(at(18, 15)) == pointer
