"""One small file for each thing that pytmx alone misreads. Their tiles are 32 pixels, so 32 pixels are an inch."""

from pathlib import Path

import pytest

from game.content.missions import check
from game.tiled.load import load
from game.tiled.model import HexGrid, MapError

CASES = Path(__file__).parent / "cases"
FIRST = (0, 0, 32, 32)
SECOND = (32, 0, 32, 32)
CHEQUER = {(0, 0): FIRST, (1, 0): SECOND, (0, 1): SECOND, (1, 1): FIRST}


def case(name):
    return load(CASES / (name if "." in name else f"{name}.tmx"))


def objects(name):
    return [thing for thing in case(name).things if thing.id]


def painted(tiled):
    return {thing.cell: thing for layer in tiled.layers if layer.kind == "tiles" for thing in layer.things}


def pixels(points):
    return [(round(x * 32, 4), round(y * 32, 4)) for x, y in points]


def box(thing):
    xs, ys = zip(*pixels(point for shape in thing.shapes for point in shape.points), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


@pytest.mark.parametrize(
    "name",
    [
        *(f"enc_{kind}" for kind in ("csv", "base64", "zlib", "gzip", "zstd")),
        *("backslash", "bom_crlf", "carte_é_日本", "external_tsx", "external_tsj", "json_map.tmj"),
    ],
)
def test_every_spelling_gives_the_same_four_tiles(name):
    tiled = case(name)
    assert (tiled.width, tiled.height) == (2, 2)
    assert {cell: thing.picture.crop for cell, thing in painted(tiled).items()} == CHEQUER
    assert pixels(painted(tiled)[1, 1].corners) == [(32, 32), (64, 32), (64, 64), (32, 64)]
    assert painted(tiled)[0, 0].picture.path.is_file()


def test_an_empty_xml_tile_is_a_gap():
    found = {cell: thing.picture.crop for cell, thing in painted(case("enc_xml")).items()}
    assert found == {(0, 0): FIRST, (1, 0): SECOND, (1, 1): FIRST}


@pytest.mark.parametrize("name", ["external_tsx", "external_tsj", "json_map.tmj"])
def test_an_external_tileset_gives_class_properties_and_collision_shape(name):
    wall = painted(case(name))[1, 0]
    assert (wall.kind, wall.properties, box(wall)) == ("wall", {"cover": "heavy"}, (36, 4, 46, 24))


def test_an_embedded_collision_shape_is_no_object():
    assert [(thing.name, box(thing)) for thing in objects("collision_embedded")] == [("real", (40, 40, 48, 48))]
    assert box(painted(case("collision_embedded"))[0, 1]) == (4, 36, 14, 56)


@pytest.mark.parametrize("name", ["class_1_9", "type_1_10"])
def test_a_class_is_read_under_either_name(name):
    assert [(thing.kind, box(thing)) for thing in objects(name)] == [("wall", (0, 0, 8, 8))]


@pytest.mark.parametrize(
    ("name", "flips"),
    [("flips", ["x", "y", "d", "xd"]), ("flips2", ["xy", "yd", "xyd", ""]), ("collection_flip", ["", "x"])],
)
def test_flips(name, flips):
    pictures = [thing.picture for thing in case(name).things]
    assert ["x" * p.flip_x + "y" * p.flip_y + "d" * p.transpose for p in pictures] == flips


def test_a_collection_tile_may_be_part_of_its_image():
    (thing,) = objects("collection_subrect")
    assert (thing.picture.path.name, thing.picture.crop, box(thing)) == ("prop.png", (8, 8, 16, 16), (0, 8, 16, 24))


def test_groups_pass_on_offset_opacity_and_visibility():
    tiled = case("groups")
    floor, things = tiled.hidden
    assert tiled.layers == ()
    assert (floor.opacity, box(floor.things[0]), box(things.things[0])) == (0.5, (11, 22, 43, 54), (16, 27, 24, 35))


def test_layer_offsets_whole_or_not():
    assert box(painted(case("offset_float"))[0, 0]) == (4.5, 6, 36.5, 38)
    assert box(painted(case("offset_int"))[0, 0]) == (4, 6, 36, 38)
    assert box(objects("offset_int")[0]) == (15, 25, 15, 25)


def test_hexes_are_staggered():
    tiled = case("hex")
    assert (tiled.hexes, tiled.width * 32, tiled.height * 32) == (HexGrid(2, 2, "y", "odd"), 80, 56)
    assert box(painted(tiled)[0, 1]) == (16, 24, 48, 56)


@pytest.mark.parametrize(("name", "top_edge"), [("hex_rot60", (16, 27.71)), ("hex_rot120", (-16, 27.71))])
def test_a_hex_tile_turns_about_its_middle(name, top_edge):
    thing = painted(case(name))[0, 0]
    left, right, *_ = pixels(thing.corners)
    assert (right[0] - left[0], right[1] - left[1]) == pytest.approx(top_edge, abs=0.01)
    assert (pixels([thing.at]), thing.picture.crop, thing.picture.transpose) == ([(16, 16)], FIRST, False)


def test_image_layers():
    repeated = case("imagelayer").layers[1].things
    assert [box(thing) for thing in repeated] == [(-45, 4, 3, 28), (3, 4, 51, 28), (51, 4, 99, 28)]
    assert case("imagelayer_wrong_gid").layers[1].things[0].picture.path.name == "prop.png"
    assert case("imagelayer_empty").things == case("imagelayer_hidden").things == []
    assert [layer.kind for layer in case("layer_order").layers] == ["image", "objects", "tiles"]


def test_an_infinite_map_is_as_large_as_its_painted_tiles():
    tiled = case("infinite")
    assert (tiled.width, tiled.height, list(painted(tiled))) == (18, 17, [(0, 0), (1, 0), (16, 16), (17, 16)])
    assert box(objects("infinite")[0]) == (472, 472, 480, 480)
    unpainted = case("infinite_empty_layer")
    assert (unpainted.width, unpainted.height, unpainted.things) == (2, 2, [])


@pytest.mark.parametrize(
    ("name", "properties"),
    [
        ("prop_class_object", {"stats": {"hp": "4"}}),
        ("prop_class_tile", {"stats": {"hp": "4"}}),
        ("prop_list_1_12", {"route": ["1", "2"]}),
        ("prop_points", {"points": "2"}),
        ("prop_reserved_closed", {"closed": "2"}),
        ("prop_reserved_height", {"height": "2"}),
        ("prop_reserved_name", {"name": "2"}),
        ("prop_tile_height", {"height": "2"}),
        ("prop_tile_source", {"source": "neon"}),
        (
            "prop_types",
            {"e": "heavy", "ei": "5", "o": "7", "f": "res/prop.png", "c": "#80ff0000", "empty": "", "ml": "a\nb"},
        ),
    ],
)
def test_properties_of_any_name_and_type(name, properties):
    assert case(name).things[0].properties == properties


def test_a_property_never_stands_in_for_an_attribute():
    assert box(objects("prop_reserved_height")[0]) == (0, 0, 8, 8)
    assert objects("prop_reserved_name")[0].name == "w"
    tiled = case("prop_reserved_map_name")
    assert (tiled.width, tiled.properties) == (2, {"width": "36"})
    assert case("prop_class_map").properties == {"stats": {"hp": "4"}}


def test_every_shape():
    found = {thing.name: thing for thing in objects("shapes")}
    outlines = {name: (thing.shapes[0].kind, pixels(thing.shapes[0].points)) for name, thing in found.items()}
    assert outlines["rot"] == ("area", [(10, 10), (10, 30), (0, 30), (0, 10)])
    assert outlines["point"] == ("point", [(10, 10)])
    assert outlines["poly"] == ("area", [(5, 15), (5, 25), (0, 25)])
    assert outlines["line"] == ("line", [(10, 10), (0, 15)])
    assert box(found["ellipse"]) == box(found["capsule"]) == box(found["text"]) == (10, 10, 30, 20)
    for x, y in outlines["ellipse"][1]:
        assert ((x - 20) / 10) ** 2 + ((y - 15) / 5) ** 2 == pytest.approx(1, abs=0.001)
    for x, y in outlines["capsule"][1]:
        assert (x - min(max(x, 15), 25)) ** 2 + (y - 15) ** 2 == pytest.approx(25, abs=0.01)
    assert found["text"].lettering.words == "Hello"


def test_templates_give_what_the_instance_leaves_out():
    guard, crate = objects("templates")
    assert (guard.name, guard.kind, guard.properties) == ("guard", "enemy", {"hp": "5", "weapon": "smg"})
    assert box(guard) == (10, 10, 42, 42) and len(guard.shapes[0].points) > 4
    assert (crate.name, crate.kind, crate.picture.crop, box(crate)) == ("crate", "wall", SECOND, (36, 36, 46, 56))


def test_tile_objects_turn_about_their_anchor():
    plain, turned = objects("tile_object")
    assert (plain.kind, pixels(plain.corners)) == ("wall", [(32, 32), (64, 32), (64, 64), (32, 64)])
    assert (pixels(turned.corners), box(turned)) == ([(32, 0), (32, 32), (0, 32), (0, 0)], (8, 4, 28, 14))
    assert box(objects("tile_object_align")[0]) == (16, 16, 48, 48)


def test_the_bare_mission_is_ready_to_play():
    found = check(CASES / "reference.tmx")
    assert found.errors == found.warnings == ()
    assert next(box(thing) for thing in objects("reference") if thing.name == "server") == (560, 512, 592, 544)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("isometric", '"isometric"'),
        ("entity_bomb", "entities"),
        ("zlib_bomb", "unpacks to more than"),
        ("huge_declared", 'the limit is 144"'),
        ("huge_tileset_image", "64000 x 64000"),
        ("nan_coords", 'object 1 has x "nan"'),
        ("short_data", "3 tiles, fewer than the 4"),
        ("missing_image", "res/nope.png.* is missing"),
        ("missing_tsx", "res/nope.tsx.* is missing"),
        ("absolute_windows_path", "C:/Users/a/tiles.png.* is missing"),
        ("gid_out_of_range", '0.5", 1.5": tile number 99'),
        ("attr_overwrites_member", 'attribute "layers"'),
    ],
)
def test_a_refusal_names_its_cause(name, cause):
    with pytest.raises(MapError, match=cause):
        case(name)
