"""Making a mission with the game open beside Tiled."""

from pathlib import Path

import pygame
import pytest
from pygame import Vector2 as V

from game.content.library import find
from game.paths import data_root
from game.rules.skirmish.components import MISSION, Table
from game.rules.skirmish.terms import Cover
from game.session.saves import saves_folder
from game.ui.authoring.map_tester import MapTester
from game.ui.authoring.rule_overlays import SIGHT_COLOURS
from game.ui.authoring.watch import watched
from tests.tiled.maps import mission, room, thing
from tools.gamepad import Gamepad


@pytest.fixture
def save(ui, tmp_path):
    """Saves the map that is being watched, and lets a fifth of a second pass."""
    path = tmp_path / "map.tmx"
    path.write_text(mission(thing("wall", 10, 10, 4, 1), thing("hard_cover", 20, 14, 0.5, 4), room(24, 22, 5)))
    ui.app.open(watched(ui.app, find(str(path)), 1))
    ui.frame()

    def save(text, file=path):
        file.write_text(text)
        ui.frame(2, 0.1)

    return save


def corners(ui):
    return [piece.polygon().bounds[:2] for piece in ui.scene.stage.world.get(MISSION, Table).pieces]


def test_a_save_lays_the_table_again_under_the_same_camera(ui, save):
    ui.clicks("zoom in", "overlay terrain", "finish", "menu")
    ppi = ui.app.scenes[1].stage.camera.ppi
    save(mission(thing("light_cover", 16, 17, 2, 1)))
    assert corners(ui) == [(16_000, 17_000)] and ui.scene.stage.camera.ppi == ppi
    assert ui.sees("Reloaded") and ui.sees("DEPLOYMENT") and ui.sees("LIGHT COVER · VAULT")
    assert len(ui.app.scenes) == 2 and not list(saves_folder().glob("*"))


def test_a_broken_save_shows_its_findings_and_keeps_the_last_good_table(ui, save):
    table = ui.scene
    save("<map")
    assert ui.scene is table and ui.sees("1 ERROR") and ui.sees("damaged") and ui.sees("last good table")
    save(mission(thing("wal", 2, 3, 2, 2)))
    assert ui.scene is table and ui.sees('did you mean "wall"')
    ui.clicks(*["zoom in"] * 5, "finding 1")
    ui.frame(4, 0.25)
    assert table.stage.camera.view.collidepoint(table.stage.camera.to_screen((3, 4)))
    save(mission(thing("wall", 2, 3, 2, 2, colour="red")))
    assert corners(ui) == [(2000, 3000)] and ui.sees("1 WARNING") and not ui.sees("ERROR")


def test_a_template_is_watched_too_even_while_it_is_missing(ui, save, tmp_path):
    save(mission('<object id="50" template="crate.tx" x="70" y="80"/>'))
    assert ui.sees("crate.tx")
    save('<template><object type="wall" width="9" height="9"/></template>', tmp_path / "crate.tx")
    assert corners(ui) == [(7000, 8000)]


def test_the_lenses_show_what_the_rules_say(ui, save):
    ui.clicks("overlay sight", "overlay reach")
    ui.click(ui.scene.stage.camera.to_screen((12, 16)))
    overlays = ui.scene.overlays
    assert V(overlays.probe).distance_to((12_000, 16_000)) < 100
    while not overlays.sight.is_done:
        overlays.sight.look_on()
    for (x, y), cover in {(12, 20): Cover.NONE, (12, 6): None, (21.25, 16): Cover.HARD, (26.5, 24.5): None}.items():
        assert overlays.sight.picture.get_at((int(2 * x), int(2 * y))) == pygame.Color(SIGHT_COLOURS[cover])
    assert overlays.cut_off.bounds == pytest.approx((24_500, 22_500, 28_500, 26_500), abs=30)
    assert ui.sees("Cut off") and ui.sees("Out of sight")


def test_a_battle_is_watched_too(ui, tmp_path):
    maps, path = data_root() / "maps", tmp_path / "battle.tmx"
    text = (maps / "battles" / "old-canal.tmx").read_text().replace('source="..', f'source="{maps.as_posix()}')
    path.write_text(text)
    ui.app.open(first := watched(ui.app, find(str(path)), 1))
    path.write_text(text.replace("deployment", "zone"))
    ui.frame(2, 0.1)
    assert ui.scene is first and ui.sees("last good table")
    path.write_text(text)
    ui.frame(2, 0.1)
    assert ui.scene is not first and type(ui.scene) is type(first) and ui.sees("Reloaded")
    ui.frame(10, 0.25)
    assert not list(saves_folder().glob("*"))


def test_leaving_the_table_ends_the_watch(ui, save):
    ui.app.close(ui.scene)
    save(mission())
    assert len(ui.app.scenes) == 1 and not ui.sees("Watching")


def test_a_project_is_started_and_watched_from_the_mission_list_by_pad(ui, home):
    pad = Gamepad(ui)
    pad.plug()
    for control in ("mission", "make a mission", "yes", "yes", "watch map", "overlay terrain"):
        ui.frame(2)
        pad.click(control)
    pad.unplug()
    assert (home / "missions" / "project-1" / "project-1.tiled-project").is_file()
    assert isinstance(ui.scene, MapTester) and ui.sees("The Ledger") and ui.sees("WALL")


def test_a_dropped_map_opens_or_says_why_not(ui, tmp_path):
    (tmp_path / "bad.tmx").write_text(mission(deployment=""))
    (tmp_path / "Good.TMX").write_text(mission())
    ui.post(pygame.DROPFILE, file=str(tmp_path / "bad.tmx"))
    ui.frame()
    assert ui.sees("nowhere to deploy")
    ui.click("yes")
    ui.post(pygame.DROPFILE, file=str(tmp_path / "Good.TMX"))
    ui.frame(2)
    assert ui.sees("DEPLOYMENT") and ui.sees("Good")


def test_a_mission_that_is_played_directly_shows_its_briefing_and_the_menu_shows_it_again(ui):
    ui.post(pygame.DROPFILE, file=str(Path(__file__).parents[1] / "tiled" / "misread" / "map-long-text.tmx"))
    ui.frame(2)
    assert ui.sees("Mara leans over the table")
    ui.click("no")
    assert not ui.sees("Mara leans over the table") and ui.sees("DEPLOYMENT")
    ui.clicks("menu", "read briefing")
    assert ui.sees("Mara leans over the table")
