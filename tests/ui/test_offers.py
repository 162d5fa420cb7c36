"""The screen offers whatever the rules allow, and says what an order will cost."""

from pathlib import Path

import pytest

from game.engine.stepped_task import SteppedTask
from game.rules.contracts.mission import Standing
from game.rules.dive.start import JackIn
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.firefight.components import Rattled
from game.rules.skirmish.geometry.move_area import nearest_stop, outlining
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.noise import Operative
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import name, squad
from game.rules.skirmish.terms import HardPoint
from game.ui.modes.dive.scene import DiveScene
from game.ui.opening import open_save
from tests.skirmish.table import RONIN, SPLICER, Table, agent, at, guard, named, objective, thing
from tests.ui.player import sit_down
from tools.pointer.dive import give, rest
from tools.pointer.skirmish import Player

HACK = objective("hack", target="desk")


def test_an_agent_whose_only_sampled_move_is_its_own_spot_can_still_move(ui):
    open_save(ui.app, Path(__file__).parents[1] / "faults" / "frozen-agent.json")
    player = Player(ui)
    world = player.match.world
    razor = next(model for model in squad(world) if name(world, model) == "Razor")
    x, y = board.position(world, razor)
    spots = [Point(x + dx, y + dy) for dx in range(-3000, 3001, 500) for dy in range(-3000, 3001, 500)]
    moves = [do.Move(razor, die, to) for die in (FREE, 6, 8, 10) for to in spots]
    player.give(next(move for move in moves if player.match.check(move) is None))
    assert any(isinstance(each, do.Move) for each in player.match.prompt.candidates(world))


def test_a_click_on_a_terminal_ends_in_contact_even_at_the_very_end_of_the_move(ui):
    t = Table(agent(SPLICER, 10, 10), named("terminal", "desk", 14.54, 9, 1, 2), HACK)
    sit_down(ui, t.match).click(t["desk"])
    Player(ui)
    assert board.in_contact(t.world, t.a, t["desk"])


def test_a_move_that_cannot_make_contact_says_by_how_much_before_and_after(ui):
    t = Table(agent(SPLICER, 10, 10), named("terminal", "desk", 14.65, 9, 1, 2), HACK)
    player = sit_down(ui, t.match)
    ui.hover(player.screen(at(15, 10)))
    assert ui.sees('STOPS 0.2" SHORT OF DESK')
    player.click(t["desk"])
    player.wait()
    ui.hover("undo")
    assert ui.sees('0.2" FROM DESK')
    ui.hover(player.screen(at(15, 10)))
    assert ui.sees("NOT YET IN CONTACT")


def test_the_move_button_stops_just_short_of_an_enemy_if_asked_to(ui):
    t = Table(agent(RONIN, 10, 10), guard(14, 10))
    sit_down(ui, t.match).give(do.Move(t.a, FREE, at(12.8, 10)))
    assert not board.in_contact(t.world, t.a, t["guard"])


def test_things_under_a_base_and_under_each_other_can_each_be_picked_up(ui):
    t = Table(agent(RONIN, 10, 10), named("package", "file", 10, 10), named("package", "case", 10, 10))
    player = sit_down(ui, t.match)
    player.give(do.Interact(t.a, 6, t["file"]))
    player.give(do.Interact(t.a, 8, t["case"]))


def test_get_down_takes_any_place_in_cover(ui):
    t = Table(
        agent(RONIN, 10, 10),
        guard(20, 14),
        thing("light_cover", 12, 7, 0.3, 5),
        rules=HouseRules(firefight_moves=True),
    )
    assert sit_down(ui, t.match).perform(do.GetDown(t.a, 6, at(10.7, 8.6))).to == pytest.approx(
        at(10.7, 8.6), abs=40
    )


def test_get_down_forgives_a_click_that_is_a_pixel_out_of_cover(ui):
    t = Table(
        agent(RONIN, 10, 10),
        guard(20, 14),
        thing("light_cover", 12, 7, 0.3, 5),
        rules=HouseRules(firefight_moves=True),
    )
    legal = (Point(x, 8900) for x in range(9000, 11400, 5))
    edge = next(spot for spot in legal if t.match.check(do.GetDown(t.a, 6, spot)) is None)
    taken = sit_down(ui, t.match).perform(do.GetDown(t.a, 6, Point(edge.x - 25, edge.y)))
    assert taken.to == pytest.approx(edge, abs=100)


def test_a_click_finds_the_sliver_of_ground_between_a_friend_and_the_end_of_the_move():
    t = Table(agent(RONIN, 25.711, 24.6), agent(SPLICER, 26, 21.489), thing("wall", 24, 19, 1, 4))
    assert t.match.check(do.Move(t.a, FREE, Point(25510, 20608))) is None
    reach = board.reach(t.world, t.a, 4000)
    stop = nearest_stop(reach, SteppedTask(outlining(reach)).finish(), Point(25518, 20616))
    assert stop == pytest.approx((25510, 20608), abs=40)


def test_a_dive_is_offered_when_the_roll_is_hopeless(ui):
    t = Table(
        agent(RONIN, 10, 10),
        named("terminal", "desk", 10.5, 9, 1, 2, security=3),
        rules=HouseRules(deep_dives=True),
    )
    t.world.put(t.a, Rattled())
    sit_down(ui, t.match).give(do.DeepDive(t.a, 6, t["desk"]))
    ui.frame(2)
    assert isinstance(ui.scene, DiveScene)


def test_an_agent_can_be_deployed_just_behind_another(ui):
    t = Table(agent(RONIN, 10, 35.4), agent(SPLICER, 20, 35))
    t.match.stack.append(do.Deployment())
    sit_down(ui, t.match).give(do.Deploy(t.b, at(10, 34.2)))


def test_ending_the_phase_asks_if_that_gives_the_mission_up(ui):
    desk = named("terminal", "desk", 20, 20, hacks=2), objective("hack", target="desk", text="Tap the line")
    t = Table(agent(SPLICER, 10, 10), *desk, turns=2)
    sit_down(ui, t.match)
    ui.click("finish")
    assert ui.sees("This loses the mission") and ui.sees("Tap the line")


def test_a_move_under_an_enemys_overwatch_is_not_shown_as_safe(ui):
    t = Table(agent(SPLICER, 10, 10), named("enemy_agent", "rival", 20, 10, protocol="ronin", gear="frag"))
    t.world.put(t["rival"], c.Watching(10))
    ui.hover(sit_down(ui, t.match).screen(at(10, 13)))
    assert ui.sees("ENEMY OVERWATCH: 48% TO WOUND SPLICER")


def test_a_list_says_which_actions_cut_the_drones_link(ui):
    t = Table(agent(SPLICER, 10, 10, drone=(HardPoint.GUN,) * 2))
    t.do(do.Pilot(t.a, 6, t["splicer's drone"]), 4, 4)
    sit_down(ui, t.match)
    ui.click("combat")
    assert ui.sees("This cuts the drone's link")
    ui.click("gear")
    assert not ui.sees("This cuts the drone's link")


def test_jack_out_in_a_campaign_tells_of_the_trace(ui):
    t = Table(agent(RONIN, 10, 10), named("terminal", "desk", 10.5, 9, 1, 2), rules=HouseRules(deep_dives=True))
    t.world.put(t.a, Operative(Standing()))
    sit_down(ui, t.match).give(do.DeepDive(t.a, 6, t["desk"]))
    rest(ui)
    give(ui, JackIn())
    ui.click("jack out")
    assert ui.sees("Noise") and not ui.sees("costs nothing")


def test_a_second_click_on_a_switch_does_not_spend_a_die_on_a_pointless_hack(ui):
    steps = objective("interact", target="box"), objective("survive")
    t = Table(agent(SPLICER, 10, 10), named("terminal", "box", 10.5, 9, 1, 2), *steps)
    t.do(do.Interact(t.a, 10, t["box"]), 9)
    sit_down(ui, t.match).click(t["box"])
    assert t.dice(t.a) == (6, 8)
