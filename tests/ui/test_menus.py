import pygame
import pytest

from game.content.rulebook import entries
from game.rules.skirmish.components import MISSION
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import name, squad
from game.rules.skirmish.terms import HardPoint, Item, Protocol
from game.rules.skirmish.units.squads import Fitting, Recruit
from game.session import store
from game.session.squads import SavedSquads, squads_file
from game.ui.modes.skirmish.drawing.looks import miniature_of
from game.ui.modes.skirmish.scene import TableScene


def test_a_squad_is_built_kept_and_fielded_with_the_house_rules(ui):
    ui.clicks("squads", "new squad", "agent 2", "protocol Splicer", "slot 1")
    assert ui.sees("It never runs out")
    ui.clicks("pick Drone", "hard point 2", "pick Magic Bag", "bag 1", "pick Med-kit", "name")
    ui.type("Zoë\x00 K")
    ui.clicks("letter A", "yes", "agent 1", "remove agent", "add agent", "slot 2", "pick Neo", "back")
    kept = store.read(squads_file(), SavedSquads)
    drone = Fitting((HardPoint.GUN, HardPoint.MAGIC_BAG), (Item.MED_KIT,))
    assert kept.squads[0] == SavedSquads().current
    assert kept.current.recruits[0] == Recruit("Zoë Ka", Protocol.SPLICER, (), drone)
    assert kept.current.recruits[3].items == (Item.NEO,)
    ui.clicks("mission", "ones_fail", "hsec_free_move", "start")
    world = ui.scene.session.match.world
    assert [name(world, agent) for agent in squad(world)] == ["Zoë Ka", "Glitch", "Tallow", "Shrike"]
    assert world.get(MISSION, HouseRules) == HouseRules(hsec_free_move=False, ones_fail=True)


def test_a_squad_has_one_to_eight_agents(ui):
    ui.clicks("squads", *["add agent"] * 5)
    assert ui.control("agent 8") and not ui.control("agent 9") and ui.sees("at most 8 agents")
    ui.clicks(*["remove agent"] * 8)
    assert ui.control("agent 1") and ui.sees("needs one agent")


def test_the_rulebook_is_searched_and_marks_our_rulings(ui):
    ui.clicks("rules", "chapter Skirmish: Gear")
    assert ui.sees("two slots") and ui.sees("OUR RULING")
    ui.type("cortex BOMB")
    assert ui.sees("Yawan Yukori") and not ui.sees("two slots")


def test_a_search_that_finds_most_of_the_rulebook_lays_out_only_what_is_near_and_scrolls_to_its_end(ui):
    ui.click("rules")
    ui.type("e")
    found = sorted(
        (each for each in entries() if each.mentions("e")),
        key=lambda each: ("e" not in each.title.lower(), -sum(it.text.lower().count("e") for it in each.passages)),
    )
    assert len(found) > 100 and len({each.title for each in found}.intersection(ui.app.gui.texts)) < 40
    for _ in range(3):
        ui.wheel("text", -10_000)
    ui.frame()
    assert found[-1].title in ui.app.gui.texts


def test_a_broken_mission_says_what_is_wrong(ui, home):
    (home / "missions").mkdir(parents=True)
    (home / "missions" / "broken.tmx").write_text("<map")
    ui.clicks("mission", "mission broken", "start")
    assert ui.sees("broken.tmx is not a Tiled file") and not isinstance(ui.scene, TableScene)


@pytest.mark.parametrize("size", [(960, 540), (1024, 1000), (2560, 1080)])
def test_clicks_land_where_things_are_drawn_at_any_size(ui, size):
    ui.app.window.size = size
    ui.frame()
    ui.clicks("mission", "start", "finish", "menu", "leave", "back")
    assert ui.app.gui.surface.size == size and ui.control("quit")


def test_closing_the_window_ends_the_game(ui):
    ui.post(pygame.QUIT)
    ui.app.run()
    assert ui.app.scenes == []


def test_a_paint_scheme_is_chosen_kept_and_worn_at_the_table(ui):
    ui.clicks("squads", "scheme 3", "back", "mission", "start")
    world = ui.scene.stage.world
    assert [miniature_of(world, agent)[0] for agent in squad(world)[:2]] == ["figures/ronin-3", "figures/razor"]


def test_only_a_new_search_takes_the_rulebook_back_to_the_top(ui):
    ui.click("rules")
    ui.key("page down")
    ui.key("left shift")
    assert not ui.sees("Select an agent. Then")
    ui.type("how to play")
    assert ui.sees("Select an agent. Then")


@pytest.mark.parametrize(
    ("way_in", "book"), [(("solo run", "open"), "Solo run"), (("deep dive", "start"), "Deep dive")]
)
def test_the_menu_opens_the_rules_of_the_mode_with_its_chapters_in_view(ui, way_in, book):
    ui.clicks(*way_in, "menu", "rules")
    chapters = [each for each in ui.app.gui.controls if each.id.startswith(f"chapter {book}")]
    assert ui.scene.chapter[0] == book and chapters and all(each.rect.h > 40 for each in chapters)


def test_escape_backs_out_of_choosing_a_key_but_can_be_given_back_to_the_menu(ui):
    ui.clicks("settings", "key shoot")
    ui.key("escape")
    assert ui.app.settings.keys == () and ui.control("key shoot") and not ui.sees("Press a key")
    ui.click("key menu")
    ui.key("p")
    assert ui.app.settings.keys == (("menu", "p"),)
    ui.click("key menu")
    ui.key("escape")
    assert ui.app.settings.keys == ()
