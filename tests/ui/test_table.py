"""What the table shows at a glance, and where a click on far ground goes."""

import math
import random

import pygame
import pytest
from pygame import FRect

from game.rules.growth import Perk
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish import events as e
from game.rules.skirmish.components import Gone, Name
from game.rules.skirmish.firefight.events import Befell
from game.rules.skirmish.firefight.terms import HitResult
from game.rules.skirmish.growth.records import Abilities
from game.rules.skirmish.previews.tally import Tally
from game.rules.skirmish.terms import Fate, Item, Phase, Status
from game.rules.skirmish.triggers.effects import Brought, Said
from game.session.seating import Player, Seating
from game.session.settings import Speed
from game.ui.kit.placing import free_place
from game.ui.modes.skirmish.drawing.portraits import portrait
from game.ui.modes.skirmish.hud import cards, log, recap
from game.ui.modes.skirmish.hud.layout import NARROW_SIDE
from game.ui.modes.skirmish.hud.objectives import Standing, entries
from game.ui.modes.skirmish.previews.overlays import _cut_template
from game.ui.render.gui import Gui
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard, named, objective, thing
from tests.ui.player import sit_down
from tools.tour.positions import label_faults, picking_faults


def in_view(player, x, y):
    stage = player.scene.stage
    return stage.camera.view.collidepoint(stage.screen(at(x, y)))


def test_the_view_opens_on_the_agent_its_whole_move_and_a_gun_at_full_range(ui):
    player = sit_down(ui, Table(agent(RONIN, 18, 26), guard(18, 8)).match)
    assert in_view(player, 18, 30) and in_view(player, 18, 6.5)
    assert ui.sees("RONIN ACTS") and ui.sees("WORST THREAT")


def test_a_zoom_by_hand_is_kept_and_a_hidden_gun_pinned_until_the_agent_s_card_is_clicked(ui):
    t = Table(agent(RONIN, 18, 26), guard(18, 8))
    player = sit_down(ui, t.match)
    ui.wheel(player.scene.stage.screen(at(18, 26)), 4)
    player.give(do.Move(t.a, 0, at(19, 26)))
    ui.frame(2)
    assert not in_view(player, 18, 8) and ui.control(f"enemy pin {t['guard']}") and ui.sees("WORST THREAT")
    ui.click("agent 1")
    assert in_view(player, 18, 8) and not ui.control(f"enemy pin {t['guard']}")


def test_the_controls_move_aside_for_the_whole_table_and_still_give_orders(ui):
    t = Table(agent(RONIN, 18, 26), guard(18, 12))
    player, window = sit_down(ui, t.match), ui.app.gui.rect
    ui.key("home")
    assert (
        36 * player.scene.stage.camera.unit > 0.85 * window.h and in_view(player, 0, 0) and in_view(player, 36, 36)
    )
    player.give(do.RangedAttack(t.a, 8, t["guard"]))
    ui.key("home")
    assert ui.control("shoot").rect.top > player.scene.stage.camera.view.bottom


def test_a_click_beyond_a_wall_sets_off_round_it_and_shows_each_leg(ui):
    t = Table(agent(RONIN, 10, 10), thing("wall", 10.6, 4, 2, 9))
    player = sit_down(ui, t.match)
    ui.hover(player.screen(at(16, 9)))
    assert all(map(ui.sees, ("FREE", "D6: 50%", "D8: 63%", "IN ALL"))) and not ui.sees("LEFT FOR LATER")
    player.click(at(16, 9))
    player.wait()
    assert t.where(t.a)[1] > 13


def test_a_later_leg_that_ends_on_watched_ground_warns_of_the_alarm(ui):
    player = sit_down(ui, Table(agent(RONIN, 6, 10), guard(22, 10), quiet_until=4).match)
    ui.hover(player.screen(at(13.9, 10)))
    assert ui.sees("D6: 50% · ALARM") and ui.sees("NEAREST GUARD") and ui.sees("KEEP OFF THE AMBER")


def test_a_click_on_a_far_terminal_heads_for_the_gap_in_the_wall(ui):
    desk = named("terminal", "desk", 14, 9.5, 1, 1)
    t = Table(agent(SPLICER, 10, 10), thing("wall", 10.6, 0, 1, 18), desk, objective("hack", target="desk"))
    player = sit_down(ui, t.match)
    player.click(t["desk"])
    player.wait()
    assert t.where(t.a)[1] == pytest.approx(14, abs=0.05)


@pytest.mark.parametrize(
    ("gap", "said"), [(thing("wall", 10.52, 9, 1, 2), "no way to get any nearer"), (None, "Open Gate first")]
)
def test_no_move_is_spent_on_getting_nowhere(ui, gap, said):
    walls = (
        thing("wall", 10.52, 0, 1, 9),
        thing("wall", 10.52, 11, 1, 25),
        gap or named("door", "Gate", 10.52, 9, 1, 2),
    )
    player = sit_down(ui, Table(agent(RONIN, 10, 10), *walls).match)
    player.click(at(16, 10))
    assert player.scene.session.commands == [] and ui.sees(said)


def test_a_way_past_an_exit_does_not_stop_on_it(ui):
    t = Table(agent(RONIN, 10, 10), thing("exit", 13.5, 8, 1, 4), objective("escape"))
    player = sit_down(ui, t.match)
    player.click(at(22, 10))
    player.wait()
    assert 12 < t.where(t.a)[0] < 13


def test_each_objective_says_how_it_stands_and_how_far_along_it_is():
    t = Table(
        agent(SPLICER, 10, 10),
        named("terminal", "desk", 10.52, 9.5, 1, 1, hacks=3),
        named("package", "file", 20, 20),
        thing("exit", 0, 0, 36, 1),
        objective("hack", "first", target="desk"),
        objective("extract", target="file", after="first"),
        objective("survive", turn=4, optional=True),
    )
    t.do(next(each for each in t.match.prompt.candidates(t.world) if isinstance(each, do.Hack)), 6, 6)
    hack, extract, survive = entries(t.world)
    assert (hack.standing, hack.note, hack.parts) == (Standing.NEXT, "NEXT · 1 of 3 hacks", (1, 3))
    assert extract.standing is Standing.LOCKED and survive.standing is Standing.OPTIONAL
    assert "0 of 4 turns" in survive.note


def test_the_list_hides_none_of_twelve_objectives_and_the_briefing_opens_over_it(ui):
    steps = [
        objective("survive", turn=3, text=f"Stay on your feet, as you were told to in order {k}") for k in range(12)
    ]
    sit_down(ui, Table(agent(RONIN, 10, 10), agent(RAZOR, 12, 10), *steps, briefing="Mind the gap.").match)
    rows = [control.rect for control in ui.app.gui.controls if control.id.startswith("objective ")]
    assert len(rows) == 12 and min(row.h for row in rows) > 24 and not ui.control("objectives bar")
    ui.key("b")
    assert ui.sees("Mind the gap.")


def test_in_a_crowd_no_label_covers_another_and_every_model_can_be_picked(ui):
    crowd = (guard(15 + 1.1 * (k % 4), 9 + 1.1 * (k // 4), 1 + k % 3) for k in range(12))
    player = sit_down(ui, Table(agent(RONIN, 12, 13), agent(RAZOR, 13.1, 13), *crowd).match)
    for _ in range(2):
        ui.hover(player.scene.stage.screen(at(14, 15)))
        assert len(player.scene.stage.labels.placed) > 20 and [*label_faults(ui), *picking_faults(ui)] == []
        ui.key("home")


def test_a_free_place_is_inside_clear_and_within_reach():
    chance, within = random.Random(1), FRect(0, 0, 400, 300)
    for _ in range(200):
        *taken, wanted = (FRect(chance.uniform(0, 340), chance.uniform(0, 270), 60, 30) for _ in range(20))
        if found := free_place(wanted, taken, within, 90):
            assert within.contains(found) and found.collidelist(taken) < 0
            assert math.dist(found.topleft, wanted.topleft) <= 90.01
        assert found == wanted or wanted.collidelist(taken) >= 0
    assert free_place(FRect(10, 10, 60, 30), [within], within, 900) is None


def test_the_template_covers_just_the_ground_that_the_blast_reaches(ui):
    t = Table(agent(RONIN, 10, 10, Item.FRAG), thing("wall", 15, 5, 0.3, 10))
    picture = _cut_template(board.sight(t.world), at(14, 10), 40, "#FF9A3C")
    x, y = picture.get_rect().center
    assert picture.get_at((x - 70, y + 6)).a > 20 and picture.get_at((x + 70, y + 6)).a == 0


def test_the_recap_names_who_was_hurt_by_whom_and_lasts_until_an_agent_acts():
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 12, 10), guard(20, 10, name="Cop"))
    (ronin, razor), cop = t.agents, t["cop"]
    events = [e.PhaseBegan(1, Phase.HSEC), e.Activated(cop), e.Wounded(ronin, 1, cop), e.Wounded(ronin, 2, cop)]
    events += [e.Wounded(razor, 4, cop), e.Removed(razor, Fate.DOWN, cop), e.PhaseBegan(2, Phase.AGENT)]
    said = [row.words for row in recap.rows(t.world, recap.last_hsec_phase(events))]
    assert said == ["Razor was put down by Cop", "Ronin took 2 wounds from Cop"]
    assert (
        recap.last_hsec_phase(events[:-1]) is None and recap.last_hsec_phase([*events, e.Activated(ronin)]) is None
    )


def test_the_recap_tells_of_a_dropped_package_wrecked_kit_and_troops_that_the_new_turn_brings():
    t = Table(agent(RONIN, 10, 10), guard(20, 10, name="Cop"), named("package", "File", carried=True))
    events = [e.PhaseBegan(1, Phase.HSEC), e.Wounded(t.a, 1, t["cop"]), e.Dropped(t["file"], at(10, 10))]
    events += [
        Befell(t.a, HitResult.WRECKED, Item.FRAG),
        e.PhaseBegan(2, Phase.AGENT),
        Brought((t["cop"], t["file"])),
    ]
    said = [row.words for row in recap.rows(t.world, recap.last_hsec_phase(events))]
    assert said[1:] == ["File is dropped", "Ronin: Kit is wrecked: Frag", "Arrived: Cop"]


def test_the_top_bar_says_how_many_turns_there_are(ui):
    sit_down(ui, Table(agent(RONIN, 10, 10), turns=9).match)
    assert ui.sees("TURN 1/9")


def test_an_agent_whom_nobody_can_attack_has_no_warning_and_is_named_alone_once_done(ui):
    t = Table(agent(RONIN, 2, 2), guard(34, 34))
    player = sit_down(ui, t.match)
    ui.wait_for("RONIN ACTS · OUT OF THEIR REACH")
    assert not ui.sees("<10%")
    player.give(do.EndActivation(t.a))
    assert not ui.sees("RONIN ACTS")


def test_an_agent_is_not_out_of_reach_of_an_enemy_whom_another_would_open_a_door_for(ui):
    walls = thing("wall", 10, 0, 1, 9), thing("wall", 10, 11, 1, 25)
    # Each has one die, so neither could both open the door and shoot.
    t = Table(agent(RONIN, 16, 10), guard(9.45, 10), guard(6, 10), *walls, named("door", "Gate", 10, 9, 1, 2))
    scene = sit_down(ui, t.match).scene
    scene.state.intent_view.task.finish()
    ui.frame(3)
    assert scene.threats.outlook.danger.chance_here == 0 < scene.state.intent_view.intent.wound_chance(t.a)
    assert ui.sees("RONIN ACTS") and not ui.sees("OUT OF THEIR REACH")


def test_a_line_is_said_under_the_agents_own_name_and_never_by_one_who_is_down():
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 12, 10))
    t.world.put(t.a, Name("Shrike"))
    assert log.note(t.world, Said("Ronin", "Go."))[0] == "Shrike: Go."
    t.world.put(t.a, Gone(Fate.DOWN))
    assert log.note(t.world, Said("Ronin", "Go."))[0] == "Razor: Go."


def test_the_debrief_counts_every_cap_that_passed():
    t = Table(agent(RONIN, 10, 10))
    t.wound(t.a, 1)
    events = [*t.do(do.Medic(t.a, 6, t.a), 1), *t.do(do.Medic(t.a, 8, t.a), 8)]
    assert Tally(t.world, events).caps[t.a] == 1


def test_the_log_gives_the_number_needed_follows_new_lines_and_opens_tall(ui):
    t = Table(agent(SPLICER, 10, 10), guard(20, 10), thing("hard_cover", 19, 9, 0.3, 2))
    player = sit_down(ui, t.match)
    player.give(do.Move(t.a, 6, at(10, 10.5)))
    player.give(do.Move(t.a, 8, at(10, 9.5)))
    ui.wheel("log", 3)
    assert ui.control("newest")
    player.give(do.RangedAttack(t.a, 10, t["guard"]))
    ui.frame(2)
    assert ui.sees("D10 needs 6+") and not ui.control("newest")
    ui.key("l")
    assert ui.control("log").rect.h > 800 and not ui.control("agent 1")


@pytest.mark.parametrize("height", [cards.COMPACT, cards.SLIM])
def test_nothing_covers_the_portrait_on_a_short_card(display, height):
    t = Table(agent(RONIN, 10, 10), named("package", "File", carried=True))
    t.world.put(t.a, Abilities((Perk.SENTRY,)))
    g, card = Gui(pygame.Surface((960, 540))), FRect(10, 10, NARROW_SIDE, height)
    g.begin(g.surface, 1)
    cards.draw(g, t.world, height, t.a, print, print, Seating((Player(agents=(0,)), Player())), card)
    drawn, place = g.surface.copy(), cards._picture(card)
    portrait(g, RONIN, place)
    seen, bare = (pygame.image.tobytes(each.subsurface(place), "RGB") for each in (drawn, g.surface))
    assert seen == bare and [each.id for each in g.controls] == ["agent 1", "agent 1 runner", "auto 1"]


def test_a_banner_shows_that_it_has_cut_a_long_objective_short(ui):
    t = Table(agent(RONIN, 10, 10), objective("survive", turn=3, text="Stay alive. " * 10 + "Then rest."))
    scene = sit_down(ui, t.match, Speed.NORMAL).scene
    scene.playback.take([e.ObjectiveChanged(entries(t.world)[0].entity, Status.FAILED)])
    ui.wait_for("OBJECTIVE FAILED")
    assert ui.sees("Stay…")
