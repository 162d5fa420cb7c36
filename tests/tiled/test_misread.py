"""What an author types gives what they meant, or a message that names the cause."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.authoring.maps.setup import set_up
from game.cli.main import main
from game.content.missions import check
from game.content.skirmish import play_game
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.objectives.steps import is_ready
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.terms import Cap, Item, Status, Terrain
from game.tiled.load import load
from tests.skirmish import table as t
from tests.tiled.maps import mission, properties, thing

FILES = Path(__file__).with_name("misread")
ROOM = '<polyline points="0,0 -50,0 -50,-80 60,-80 60,0 {gap},0"/>'


def world_of(name, rules=None):
    return set_up(load(FILES / f"map-{name}.tmx"), rules=rules)


def only(world, kind):
    ((_, found),) = world.all(kind)
    return found


@pytest.fixture
def saved(tmp_path):
    def saved(*extra, **replaced):
        (tmp_path / "map.tmx").write_text(mission(*extra, **replaced), encoding="utf-8")
        return tmp_path / "map.tmx"

    return saved


@pytest.mark.parametrize("name", ["after-shared", "after-two"])
@pytest.mark.parametrize("first", [0, 1])
def test_a_step_waits_for_all_that_it_names(name, first):
    world = world_of(name)
    *pair, (_, last) = world.all(c.Objective)
    for entity, step in (pair[first], pair[1 - first]):
        assert not is_ready(world, last)
        world.put(entity, replace(step, status=Status.MET))
    assert is_ready(world, last)


def test_a_circle_through_any_of_the_steps_before_is_an_error(saved):
    steps = (
        thing("objective", 1, 1, name=name, kind="survive", after=after) for name, after in ("ab", ("b", "2, a"))
    )
    assert sum("circle" in error for error in check(saved(*steps)).errors) == 2


def test_a_terminal_opens_every_door_of_a_shared_name():
    world = world_of("controls-shared")
    assert next(each.devices for _, each in world.all(c.Terminal)) == tuple(door for door, _ in world.all(c.Door))
    doors = (t.named("door", "gate", x, 5, 2, 0.4, security=1) for x in (5, 9))
    table = t.Table(t.agent(t.SPLICER, 18, 21), t.named("terminal", "panel", 18, 20, controls="gate"), *doors)
    table.do(do.Hack(table["splicer"], 10, Cap.BLACK_HAT, table["panel"]), 9, 9)
    assert [door.open for _, door in table.world.all(c.Door)] == [True, True]


@pytest.mark.parametrize("x", [15, 21])
def test_a_delivery_may_go_to_any_zone_of_a_shared_name(x):
    assert len(only(world_of("to-shared"), c.Objective).destinations) == 2
    zones = (t.named("zone", "drop", left, 19, 2, 2) for left in (14, 20))
    step = t.objective("deliver", target="box", to="drop")
    table = t.Table(t.agent(t.RONIN, 18, 20), t.named("package", "box", carried=True), step, *zones)
    table.do(do.Move(table["ronin"], FREE, t.at(x, 20)))
    assert only(table.world, c.Objective).status is Status.MET


def test_a_guard_takes_the_nearest_route_and_charge_of_a_shared_name(saved):
    beats = (thing("route", x, 5, name="beat", inside='<polyline points="0,0 0,90"/>') for x in (5, 30))
    kiosks = (thing("terminal", x, 20, name="kiosk") for x in (5, 30))
    world = set_up(load(saved(*beats, *kiosks, thing("guard", 29, 9, route="beat", guards="kiosk"))))
    assert only(world, c.OnRoute).path[0].x == world.get(only(world, c.Guarding).charge, c.Position).at.x == 30_000


def test_shapes_take_the_class_and_properties_of_their_layer_or_group(saved):
    assert [piece.terrain for piece in only(world_of("layer-class"), c.Table).pieces] == [Terrain.WALL]
    things = thing("", 5, 5, 2, 1) + thing("", 9, 5, 2, 1, vault="false") + thing("wall", 13, 5, 2, 1)
    path = saved(
        layers=f'<group class="Hard Cover">{properties(vault=True)}<objectgroup>{things}</objectgroup></group>'
    )
    pieces = [(piece.terrain, piece.vault) for piece in only(set_up(load(path)), c.Table).pieces]
    assert pieces == [(Terrain.HARD_COVER, True), (Terrain.HARD_COVER, False), (Terrain.WALL, False)]
    assert check(path).warnings == ()


def test_a_doorway_between_polylines_is_as_wide_as_it_is_drawn(capsys):
    path = FILES / "map-polyline-doorway.tmx"
    assert main(["measure", str(path), "16.5,16", "16.5,21", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["walk"] == 5 and check(path).warnings == ()


@pytest.mark.parametrize(("gap", "warnings"), [(10, 0), (9.9, 1), (8.5, 1), (3, 0)])
def test_a_gap_that_is_just_too_narrow_gets_a_warning(saved, gap, warnings):
    found = check(saved(thing("wall", 15, 20, inside=ROOM.format(gap=gap)))).warnings
    assert len(found) == warnings and all(f'{gap / 10:.2f}" wide' in warning for warning in found)


@pytest.mark.parametrize(("name", "commas"), [("lines", "2d6, 3d6, 2d8"), ("semi", "2d6, none, 2d10+agent")])
def test_waves_on_lines_or_with_semicolons_are_the_same_as_with_commas(saved, name, commas):
    plain = set_up(load(saved(head=properties(waves=commas))))
    assert only(world_of(f"waves-{name}"), c.Mission).waves == only(plain, c.Mission).waves


def test_other_lists_are_parted_alike(saved):
    world = set_up(load(saved(thing("enemy_agent", 9, 9, gear="Smart Ammo;\nflashbang;"))))
    assert world.all(c.Gear)[-1][1].items == (Item.SMART_AMMO, Item.FLASH_BANG)


def test_a_decimal_comma_is_read_unless_it_may_part_thousands(saved):
    assert [route.pace for _, route in world_of("decimal-comma").all(c.OnRoute)] == [2500, 3000]
    assert load(saved(head=properties(inches_per_tile="0,5"))).width == 18
    for text in ("2,50", "2.5 in", "2,5”"):
        assert only(set_up(load(saved(thing("asset", 9, 9, pace=text)))), c.Pace).limit == 2500
    assert "such as 4 or 2.5" in check(saved(thing("asset", 9, 9, pace="1,250"))).errors[0]


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(by_the_booklet=True, eight_turns=True)])
def test_a_mission_with_no_waves_plays_without_access_points(rules):
    assert check(FILES / "map-no-waves.tmx").errors == ()
    assert play_game(world_of("no-waves", rules).snapshot(), "naive", 1).turns > 1


def test_a_triggers_wave_needs_access_points(saved):
    path = saved(thing("trigger", 1, 1, when="turn", turn=2, wave="2d6"), access="", head=properties(waves="none"))
    assert "access point 1 is missing" in check(path).errors[0]


def test_a_hint_is_given_only_where_it_is_likely_to_be_right(saved):
    (error,) = check(FILES / "map-note.tmx").errors
    assert '"note" is not a class' in error and "did you mean" not in error
    assert "did you mean" not in check(saved(thing("collision", 9, 9))).errors[0]
    assert 'did you mean "guard"' in check(saved(thing("Gaurd", 9, 9))).errors[0]


def test_a_property_with_two_values_is_refused(saved):
    (error,) = check(saved(thing("door", 9, 9, 2, 1, security=1, Security=3))).errors
    assert '"security" twice' in error


@pytest.mark.parametrize(
    ("name", "words"), [("layer-named", 'layer "wall"'), ("waves-long", "first 2 never arrive")]
)
def test_a_file_with_something_of_no_effect_gets_one_warning(name, words):
    found = check(FILES / f"map-{name}.tmx")
    assert found.errors == () and len(found.warnings) == 1 and words in found.warnings[0]


def layer(attributes, inside=""):
    return {"layers": f"<objectgroup {attributes}>{inside}{thing('', 5, 5, 2, 2)}</objectgroup>"}


def step(**values):
    return {"more": thing("objective", 1, 1, kind="survive", **values)}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (layer('name="Walls 2"'), "a layer's name has no effect"),
        (layer('name="Collision"'), "a layer's name has no effect"),
        (layer('name="a" class="wal"'), 'did you mean "wall"'),
        (layer('name="a"', properties(vault=True)), 'its property "vault" has no effect'),
        ({"more": thing("", 5, 5, 2, 1, security=2)}, 'its property "security" has no effect'),
        ({"more": thing("guard", 9, 9, unit="hound", tier=3)}, '"tier" has no effect'),
        ({"more": thing("guard", 9, 9, pace=2)}, '"pace" has no effect'),
        ({"more": thing("asset", 9, 9, house_first_turn=2)}, '"house_first_turn" has no effect'),
        ({"more": thing("terminal", 9, 9, subsystem_cycles=5)}, '"subsystem_cycles" has no effect'),
        ({"more": thing("zone", 9, 9, 2, 2)}, "nothing names it"),
        (step(target=1), '"target" has no effect'),
        (step(to=1), '"to" has no effect'),
        (step(for_=3), '"for" has no effect'),
        ({"more": thing("objective", 1, 1, kind="hold", target=1, turn=9)}, "only 6 turns"),
        ({"more": thing("terminal", 9, 9, name="1") + thing("guard", 9, 12, guards="1")}, "taken as an id"),
    ],
)
def test_whatever_has_no_effect_gets_a_warning(saved, change, words):
    found = check(saved(**change))
    assert found.errors == () and len(found.warnings) == 1 and words in found.warnings[0]


def test_a_tile_with_collision_shapes_and_no_class_gets_one_warning(saved):
    shapes = '<objectgroup><object id="1" type="wall" x="1" y="1" width="4" height="4"/></objectgroup>'
    image = f'<image source="{Path(__file__).parent / "cases/res/prop.png"}"/>'
    head = f'<tileset firstgid="1"><tile id="0">{image}{shapes}</tile></tileset>'
    (warning,) = check(saved(*(thing("", x, 9, 1, 1, attributes='gid="1"') for x in (5, 9)), head=head)).warnings
    assert "give the tile itself a class" in warning


def test_repeated_findings_are_grouped_and_keep_the_first_ones_place(saved):
    trees = (thing("tree", 1 + k % 30, 5 + k // 30, id=100 + k) for k in range(120))
    first, other = check(saved(*trees, thing("wal", 3, 3))).errors
    assert first.startswith('tree 100 at 1.0", 5.0": ') and "119 more" in first and '"wall"' in other
    found = check(saved(*(thing(f"npc{k}", k, 5) for k in range(30)), thing("guard", 9, 9, tier=7))).errors
    assert len(found) == 6 and "25 more findings" in found[4] and "tier" in found[5]
