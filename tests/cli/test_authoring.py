"""`hardwired new` and `hardwired render`."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import PIL.Image
import pytest
import shapely

from game.authoring.maps.format import CLASSES, MAP_PROPERTIES
from game.authoring.maps.map_objects import MapObjects
from game.authoring.maps.setup import set_up
from game.authoring.maps.terrain import pieces_by_entry
from game.cli.main import main
from game.content.missions import check, listings
from game.paths import data_root
from game.rules.skirmish.terms import Terrain
from game.tiled.load import load, read
from tests.tiled.maps import BY_THE_BOOK, mission, properties, thing

CASES = Path(__file__).parents[1] / "tiled" / "cases"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "my missions"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HARDWIRED_HOME", str(folder.parent / "home"))
        assert main(["new", str(folder)]) == 0
    return folder


def declared(project, kind):
    types = json.loads((project / "my missions.tiled-project").read_text())["propertyTypes"]
    return {each["name"]: each for each in types if each["type"] == kind}


def test_the_starter_has_no_findings_needs_no_other_folder_and_can_be_won(project, capsys):
    starter = project / "missions" / "starter.tmx"
    assert check(starter).errors == check(starter).warnings == ()
    assert all(path.is_relative_to(project) for path in read(starter).files)
    assert main(["simulate", str(starter), "--games", "2", "--jobs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["wins"] > 0


def test_a_project_holds_no_path_of_its_machine_and_tiled_still_finds_the_game(project):
    paths = (str(project.parent), str(data_root()), sys.prefix)
    texts = (path.read_text("utf-8") for path in project.rglob("*.*") if path.suffix != ".png")
    assert not any(path in text for text in texts for path in paths)
    _, command = json.loads((project / "my missions.tiled-project").read_text("utf-8"))["commands"]
    call = [command["command"], *command["arguments"].replace("%mapfile", "--help").split()]
    environment = os.environ | {"HARDWIRED_HOME": str(project.parent / "home"), "PYTHONPATH": str(data_root())}
    assert b"usage: hardwired check" in subprocess.check_output(call, cwd=project, env=environment)


def test_new_overwrites_nothing(project, capsys):
    (project / "README.txt").write_text("mine")
    assert main(["new", str(project)]) == 1 and "nothing was written" in capsys.readouterr().err
    assert main(["new", str(project / "README.txt" / "inside")]) == 1 and "cannot write" in capsys.readouterr().err
    assert (project / "README.txt").read_text() == "mine"


def test_every_class_is_declared_with_a_colour_and_its_properties(project):
    classes, older = declared(project, "class"), ElementTree.parse(project / "objecttypes.xml").getroot()
    assert {name: {m["name"] for m in each["members"]} for name, each in classes.items()} == {
        name: set(members) for name, members in {**CLASSES, "mission": MAP_PROPERTIES}.items()
    }
    assert {each.get("name"): each.get("color")[1:] for each in older} == {
        k: classes[k]["color"][3:] for k in CLASSES
    }
    enums = declared(project, "enum")
    for kind, readers in {**CLASSES, "mission": MAP_PROPERTIES}.items():
        for member in (each for each in classes[kind]["members"] if "propertyType" in each):
            choices = enums[member["propertyType"]]["values"]
            assert member["value"] in choices
            assert len({readers[member["name"]](choice) for choice in choices if choice}) > 2


def test_the_defaults_that_tiled_shows_are_the_ones_that_the_game_uses(project, tmp_path):
    classes = declared(project, "class")
    kinds = [kind for kind in CLASSES if kind not in ("deployment", "access_point")]
    needed = {"pickup": {"item": "emp"}, "objective": {"kind": "survive"}, "trigger": {"when": "enter"}}
    needed["medal"] = {"kind": "melee"}

    def table(spelt_out):
        def values(kind):
            return {each["name"]: each["value"] for each in classes[kind]["members"] if spelt_out} | needed.get(
                kind, {}
            )

        things = (
            thing(kind, 3 + k % 6 * 5, 5 + k // 6 * 5, 1, 1, id=100 + k, **values(kind))
            for k, kind in enumerate(kinds)
        )
        (tmp_path / "map.tmx").write_text(mission(*things, head=properties(**values("mission"))))
        return set_up(load(tmp_path / "map.tmx")).snapshot()

    assert table(True) == table(False)


def test_there_is_a_working_template_for_every_class_and_prop(project):
    templates = sorted((project / "templates").rglob("*.tx"))
    placed = "".join(
        f'<object id="{k}" template="{path.relative_to(project)}"/>' for k, path in enumerate(templates, 1)
    )
    (project / "all.tmx").write_text(mission(placed, **dict.fromkeys(BY_THE_BOOK, "")))
    tiled = load(project / "all.tmx")
    assert MapObjects(tiled).errors == []
    assert {each.kind for each in tiled.things} == {"", *CLASSES} - {"heavy_cover"}
    props = {path.name for path in (data_root() / "sprites" / "street").glob("*.png") if ".fx" not in path.name}
    assert props <= {each.picture.path.name for each in tiled.things if each.picture}


def test_brushes_paint_terrain_of_their_class(project):
    """As Tiled's brush paints one corner of the grid, and two edges that meet."""
    brushes = {
        each.get("name"): each for each in ElementTree.parse(project / "tilesets/brushes.tsx").iter("wangset")
    }

    def gid(brush, *places):
        wanted = ",".join("01"[k in places] for k in range(8))
        return next(
            int(tile.get("tileid")) + 1 for tile in brushes[brush].iter("wangtile") if tile.get("wangid") == wanted
        )

    block = [gid("Building", corner) for corner in (3, 5, 1, 7)]
    fence = [gid("Fence", 2), gid("Fence", 6, 4), 0, gid("Fence", 0)]
    layers = "".join(f'<layer><data encoding="csv">{str(row)[1:-1]}</data></layer>' for row in (block, fence))
    size = 'width="2" height="2" tilewidth="64" tileheight="64"'
    (project / "brushed.tmx").write_text(
        f'<map {size}><tileset firstgid="1" source="tilesets/brushes.tsx"/>{layers}</map>'
    )
    (_, wall), (_, cover) = pieces_by_entry(MapObjects(load(project / "brushed.tmx")))
    assert (wall.terrain, cover.terrain) == (Terrain.WALL, Terrain.LIGHT_COVER)
    assert wall.polygon().equals(shapely.box(500, 500, 1500, 1500))
    line = shapely.LineString([(500, 500), (1500, 500), (1500, 1500)])
    assert cover.polygon().equals(line.buffer(125, cap_style="square", join_style="mitre"))


def test_the_user_s_maps_and_projects_are_listed(home):
    (home / "missions" / "pack" / "missions").mkdir(parents=True)
    for name, title in (("Loose.TMX", "One"), ("pack/missions/deep.tmx", "Two")):
        (home / "missions" / name).write_text(mission(head=properties(title=title)))
    (home / "missions" / "broken.tmj").write_text("{")
    own = {each.name: each.title for each in listings() if each.path.is_relative_to(home)}
    assert own == {"Loose": "One", "pack/missions/deep": "Two", "broken": "broken"}


def test_a_title_cannot_break_or_steer_a_plain_terminal(home, monkeypatch):
    (home / "missions").mkdir(parents=True)
    (home / "missions" / "odd.tmx").write_text(mission(head=properties(title="Café\x9b2J")), "utf-8")
    monkeypatch.setattr("sys.stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    assert main(["list"]) == 0 and rb"Caf\xe9\x9b2J" in terminal.buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "size"), [("flips.tmx", (64, 64)), ("hex.tmx", (80, 56)), ("json_map.tmj", (64, 64))]
)
def test_any_map_is_rendered_at_its_own_size(tmp_path, name, size):
    assert main(["render", str(CASES / name), str(tmp_path / "out.png")]) == 0
    picture = PIL.Image.open(tmp_path / "out.png")
    assert picture.size == size and picture.getpixel((20, 20))[3] == 255


def test_an_unfinished_mission_is_rendered_dressed_unless_it_is_asked_for_plain(tmp_path):
    (tmp_path / "map.tmx").write_text(mission(thing("wall", 5, 5, 8, 6), access="", size=(20, 36)))
    assert main(["render", str(tmp_path / "map.tmx"), str(tmp_path / "a.png"), "--ppi", "16"]) == 0
    assert main(["render", str(tmp_path / "map.tmx"), str(tmp_path / "b.png"), "--plain"]) == 0
    dressed, plain = (PIL.Image.open(tmp_path / name) for name in ("a.png", "b.png"))
    assert (dressed.size, plain.size) == ((22 * 16, 38 * 16), (200, 360))
    assert len(dressed.getcolors(10**6)) > 1000 > len(plain.getcolors())


def test_render_names_what_stops_it(tmp_path, capsys):
    out, own = str(tmp_path / "out.png"), CASES / "res" / "tiles.png"
    for source, target, status, words in (
        ("isometric.tmx", out, 1, "isometric"),
        ("missing_image.tmx", out, 1, "nope.png"),
        ("flips.tmx", str(tmp_path / "map.tmx"), 2, ".png or .jpg"),
        ("flips.tmx", str(own), 2, "own images"),
    ):
        assert main(["render", str(CASES / source), target]) == status and words in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
