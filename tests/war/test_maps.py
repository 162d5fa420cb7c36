"""Battles in Tiled, through the command line."""

import json

import pygame
import pytest

from game.authoring import project
from game.cli.main import main
from game.content import war
from game.paths import data_root
from game.rules.war.board.hexes import distance, from_offset
from game.rules.war.components import Case, Depot, Exit
from game.rules.war.terms import Faction, Terrain
from game.session import store
from game.tiled.load import read
from tests.war.field import at

SHIPPED = ["neon-crossing", "container-yard", "dead-drop", "last-ferry", "old-canal", "tank-farm"]
TILESET = """<tileset firstgid="1" tilewidth="40" tileheight="40"><image source="tiles.png"/>
<tile id="1"><properties><property name="terrain" value="cover"/></properties></tile>
<tile id="2"><properties><property name="Terrain" value="Wall"/></properties></tile>
<tile id="3"><properties><property name="terrain" value="cuver"/></properties></tile></tileset>"""
ZONES = {"1": (0, 1), "2": (13, 14)}
GOALS = ((7, 1), (7, 5), (7, 9))


def write(folder, axis="x", index="odd", zones=ZONES, goals=GOALS, paint=(), properties="", more=""):
    """15 by 11. A zone is a range of columns, and `paint` gives cells their tile numbers."""

    def middle(column, row):
        shifted = (column if axis == "x" else row) % 2 == (index == "odd")
        return (
            (30 * column + 20, 40 * row + 20 + 20 * shifted)
            if axis == "x"
            else (40 * column + 20 + 20 * shifted, 30 * row + 20)
        )

    objects = ""
    for side, (first, last) in zones.items():
        xs = [middle(column, row)[0] for column in (first, last) for row in (0, 1)]
        objects += f"""<object type="deployment" x="{min(xs) - 5}" y="0" width="{max(xs) - min(xs) + 10}"
        height="999"><properties><property name="side" value="{side}"/></properties></object>"""
    objects += "".join(
        '<object type="objective" x="{}" y="{}"><point/></object>'.format(*middle(*at)) for at in goals
    )
    for number in range(1, objects.count("<object ") + 1):
        objects = objects.replace("<object type", f'<object id="{number}" type', 1)
    cells = ",".join(str(dict(paint).get((x, y), 1)) for y in range(11) for x in range(15))
    folder.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.Surface((160, 40)), folder / "tiles.png")
    (folder / "mine.tmx").write_text(
        f"""<map orientation="hexagonal" width="15" height="11" tilewidth="40" tileheight="40" hexsidelength="20"
        staggeraxis="{axis}" staggerindex="{index}"><properties>{properties}</properties>{TILESET}
        <layer><data encoding="csv">{cells}</data></layer><objectgroup>{objects}{more}</objectgroup></map>"""
    )
    return folder / "mine.tmx"


def goal(kind, column, row, id=20, **properties):
    """A point object on a map of `write`'s usual stagger."""
    rows = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    x, y = 30 * column + 20, 40 * row + 20 + 20 * (column % 2)
    return f'<object id="{id}" type="{kind}" x="{x}" y="{y}"><properties>{rows}</properties><point/></object>'


def run(capsys, *arguments):
    return main([*map(str, arguments), "--json"]), json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("axis", "index", "beside"),
    [
        ("x", "odd", {(5, 4), (5, 6), (4, 5), (4, 6), (6, 5), (6, 6)}),
        ("x", "even", {(5, 4), (5, 6), (4, 4), (4, 5), (6, 4), (6, 5)}),
        ("y", "odd", {(4, 5), (6, 5), (5, 4), (6, 4), (5, 6), (6, 6)}),
        ("y", "even", {(4, 5), (6, 5), (4, 4), (5, 4), (4, 6), (5, 6)}),
    ],
)
def test_either_stagger_axis_and_index_works(tmp_path, axis, index, beside):
    path = write(tmp_path, axis, index, paint={(5, 5): 3} | dict.fromkeys(beside, 2))
    board = war.open_battlefield(path).board
    (wall,) = (tile.at for tile in board.tiles if tile.terrain is Terrain.WALL)
    assert [distance(wall, tile.at) for tile in board.tiles if tile.terrain is Terrain.COVER] == [1] * 6
    assert [len(zone) for zone in board.zones] == [22, 22]
    assert board.objectives == tuple(from_offset(*at, axis == "x", index == "odd") for at in GOALS)


@pytest.mark.parametrize(("column", "code"), [(11, 0), (10, 1)])
def test_w1_zones_are_at_least_ten_tiles_apart(tmp_path, capsys, column, code):
    exit, (found,) = run(capsys, "check", write(tmp_path, zones={"1": (0, 1), "2": (column, 14)}))
    assert exit == code
    assert ["9 tiles apart" in each and "at least 10" in each for each in found["errors"]] == [True] * code


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"zones": {"1": (0, 1)}}, "side 2 has no zone"),
        ({"zones": ZONES | {"3": (5, 5)}}, 'deployment object 3: side is "3"; it must be 1 or 2'),
        ({"goals": ()}, "the battle has no goal"),
        ({"goals": [(x, 5) for x in range(1, 14)]}, "13 objectives, depots and cases; the limit is 12"),
        ({"more": goal("depot", 5, 5)}, "depot object 20: it has no side; it must be 1 or 2"),
        ({"more": goal("depot", 1, 5, side=1)}, "it is in a deployment zone"),
        ({"more": goal("depot", 7, 5, side=1)}, "there is another objective at column 7, row 5"),
        ({"more": goal("depot", 5, 5, side=1, points=0)}, 'points is "0"; it must be a whole number from 1 to 20'),
        ({"more": goal("case", 5, 5, points="2,5")}, 'points is "2,5"; it must be a whole number'),
        ({"more": goal("case", 5, 5, from_round=7)}, 'from_round is "7"; it must be a whole number from 1 to 6'),
        ({"more": goal("case", 5, 5), "paint": {(5, 5): 3}}, "case object 20: it is on a wall"),
        ({"more": goal("exit", 5, 5, side="left")}, 'exit object 20: side is "left"'),
        ({"more": goal("exit", 5, 5, side=1), "paint": {(5, 5): 3}}, "it covers no hex that a unit can stand on"),
        (
            {"more": goal("exit", 5, 5, side=1) + goal("exit", 5, 5, 21, side=1, points=2)},
            "it overlaps another exit",
        ),
        (
            {"goals": (), "more": goal("exit", 9, 5, side=1), "paint": {(4, y): 0 for y in range(11)}},
            "exit object 20: side 1 has no way to it",
        ),
        ({"goals": (*GOALS[:2], (7, 5))}, "another objective at column 7, row 5"),
        ({"goals": (*GOALS[:2], (30, 5))}, "not on a painted hex"),
        ({"paint": {(7, 5): 3}}, "on a wall, at column 7, row 5"),
        ({"paint": {(3, 2): 4}}, 'column 3, row 2: terrain is "cuver" (did you mean "cover"?)'),
        ({"paint": {(4, y): 0 for y in range(11)}}, "side 1 has no way to the objective at column 7, row 1"),
        ({"paint": {(x, y): 3 for x in (0, 1) for y in range(11) if y}}, "side 1's zone has room for 2"),
        ({"paint": {(x, y): 0 for x in range(15) for y in range(11)}}, "no tile is painted"),
        ({"properties": '<property name="lc" value="lots"/>'}, 'lc is "lots"'),
        ({"properties": '<property name="side_2" value="Elves"/>'}, 'side_2 is "Elves"'),
    ],
)
def test_check_names_what_is_wrong(tmp_path, change, error):
    assert error in "\n".join(war.check(write(tmp_path, **change)).errors)


def test_goals_are_read_with_their_numbers_or_the_defaults_however_they_are_spelt(tmp_path):
    more = '<object id="30" type="Exit" x="340" y="0" width="20" height="90"><properties>'
    more += '<property name="Side" value="1"/><property name="From Round" value=" 4.0"/></properties></object>'
    more += goal("depot", 4, 2, side=2) + goal("DEPOT", 4, 8, 21, side=1, Points=7)
    more += goal("case", 7, 5, 22, points="") + goal("exit", 3, 3, 23, side=2, points=0)
    field = war.open_battlefield(write(tmp_path, goals=(), more=more))
    assert field.board.depots == (Depot(at(4, 2), 2, 3), Depot(at(4, 8), 1, 7))
    assert field.board.cases == (Case(at(7, 5), 4, 2),)
    assert field.board.exits == (Exit((at(11, 0), at(11, 1)), 1, 1, 4), Exit((at(3, 3),), 2, 0, 1))
    assert not field.warnings


@pytest.mark.parametrize(
    ("more", "warning"),
    [
        (goal("case", 5, 5, point=3), 'the property "point" (did you mean "points"?) means nothing here'),
        (goal("exit", 5, 5, side=1, opens_on_turn=3), "it takes points, from_round, side"),
        (goal("case", 1, 5), "that side scores it without carrying it"),
        (goal("exit", 1, 5, side=1), "units leave at once"),
        (goal("depots", 5, 5, side=1), 'did you mean "depot"'),
    ],
)
def test_check_warns_of_a_goal_that_is_unlikely_to_be_meant(tmp_path, more, warning):
    found = war.check(write(tmp_path, more=more))
    assert not found.errors and [warning in each for each in found.warnings] == [True]


def with_layers(folder, layers):
    path = write(folder)
    path.write_text(path.read_text().replace("</map>", f"{layers}</map>"))
    return path


def one_tile(attributes):
    cells = ",".join("1" if cell == 3 * 15 + 4 else "0" for cell in range(15 * 11))
    return f'<layer {attributes}><data encoding="csv">{cells}</data></layer>'


def test_what_has_no_class_takes_its_layers_and_numbers_may_have_a_decimal_comma(tmp_path):
    depots = '<objectgroup class="Depot"><properties><property name="side" value="2,0"/></properties>'
    field = war.open_battlefield(
        with_layers(tmp_path, f"{depots}{goal('', 5, 5)}</objectgroup>" + one_tile('class="wall"'))
    )
    assert field.board.depots == (Depot(at(5, 5), 2, 3),) and not field.warnings
    assert [tile.at for tile in field.board.tiles if tile.terrain is Terrain.WALL] == [at(4, 3)]


@pytest.mark.parametrize(
    ("layer", "warning"),
    [
        (one_tile('name="Walls"'), "a layer's name has no effect"),
        (f'<objectgroup name="cases">{goal("", 5, 5)}</objectgroup>', "a layer's name has no effect"),
        (
            f'<objectgroup class="wall">{goal("", 5, 5)}</objectgroup>',
            'the class "wall" has no effect on this layer',
        ),
        (f"<objectgroup>{goal('note', 5, 5)}</objectgroup>", 'the class "note" means nothing'),
    ],
    ids=["named tiles", "named objects", "terrain on objects", "no unlikely hint"],
)
def test_a_layer_that_will_not_do_what_it_seems_to_is_a_warning(tmp_path, layer, warning):
    assert [warning in each for each in war.check(with_layers(tmp_path, layer)).warnings] == [True]


def test_a_force_list_may_be_spelt_as_the_manual_does(tmp_path):
    picks = [{"$": "war.pick", "kind": "captain"}, {"$": "war.pick", "kind": "Tank", "upgrades": ["heat-sinks"]}]
    force = {
        "$": "war.force",
        "name": "Mine",
        "faction": "Han Chou",
        "picks": picks,
        "stratagems": ["Thermal virus"],
    }
    (path := tmp_path / "war.json").write_text(
        json.dumps({"format": 1, "data": {"$": "war.armoury", "lists": [force]}})
    )
    (read_back,) = store.read(path, war.SavedLists).lists
    assert (read_back.faction, read_back.lc, read_back.fault()) == (Faction.HAN_CHOU, 300 + 575 + 50 + 100, "")


def test_a_misspelt_class_is_a_warning(tmp_path):
    found = war.check(write(tmp_path, more='<object id="9" type="objectiv" x="9" y="9"/>'))
    assert not found.errors and 'did you mean "objective"' in found.warnings[0]


def test_a_misspelt_map_property_is_a_warning(tmp_path):
    found = war.check(write(tmp_path, properties='<property name="side1" value="Shunyi"/>'))
    assert not found.errors and '"side1" (did you mean "side_1"?)' in found.warnings[0]


def test_an_empty_property_counts_as_unset(tmp_path):
    empty = "".join(f'<property name="{name}" value=" "/>' for name in ("title", "side_1", "side_2", "lc"))
    field = war.open_battlefield(write(tmp_path, properties=empty))
    assert (field.board.title, field.factions, field.lc) == (
        "mine",
        (Faction.ASIAN_PACIFIC, Faction.HAN_CHOU),
        2500,
    )


def test_a_new_project_has_a_battle_that_is_sound_needs_no_other_folder_and_is_listed(home, capsys):
    folder = project.write(home / "missions" / "mine").parent
    (listing,) = (each for each in war.listings() if each.name not in SHIPPED)
    assert (listing.name, listing.path) == ("mine/battles/starter", folder / "battles" / "starter.tmx")
    assert run(capsys, "check", listing.name) == (0, [{"file": listing.name, "errors": [], "warnings": []}])
    assert all(path.is_relative_to(folder) for path in read(listing.path).files)


def test_a_map_names_its_title_lists_and_lc(tmp_path):
    named = {"title": "Mine", "side_1": "shunyi", "Side 2": "asian pacific", "lc": "1500"}
    path = write(tmp_path, properties="".join(f'<property name="{k}" value="{v}"/>' for k, v in named.items()))
    terms = war.usual_terms(war.open_battlefield(path))
    assert (terms.board.title, terms.factions, terms.lc) == (
        "Mine",
        (Faction.SHUNYI, Faction.ASIAN_PACIFIC),
        (1500, 1500),
    )


def test_the_shipped_battles_and_a_users_are_listed_and_sound(home, capsys):
    write(home / "battles")
    assert [row["name"] for row in run(capsys, "list")[1] if row["mode"] == "war"] == [*SHIPPED, "mine"]
    _, found = run(capsys, "check", *(data_root() / "maps" / "battles" / f"{name}.tmx" for name in SHIPPED))
    assert [each["errors"] + each["warnings"] for each in found] == [[]] * len(SHIPPED)


def test_simulate_plays_a_battle_the_same_way_twice(capsys):
    first, second = (run(capsys, "simulate", "old-canal", "--games", 2, "--jobs", 1)[1] for _ in range(2))
    assert (first["games"], first["digest"]) == (2, second["digest"])
