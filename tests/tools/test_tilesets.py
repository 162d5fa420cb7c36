"""The shipped tilesets, as a map author meets them through docs/tilesets.md."""

import re
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
import shapely

from game.authoring.maps import terrain
from game.authoring.maps.map_objects import MapObjects
from game.paths import data_root
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.obstacles import Ground
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.geometry.sight import Sight
from game.tiled.load import load
from tools.art import sets, tilesets

ROOT = data_root()
TILESETS = ROOT / "maps" / "tilesets"
MANUAL = (ROOT / "docs" / "tilesets.md").read_text(encoding="utf-8")
SIDE = 16


def documented(group):
    """Name to id, class and size."""
    section = MANUAL.split(f"## {group}.tsx")[1].split("\n#")[0]
    rows = re.findall(r"^\| (\d+) \| `(.+?)` \| (.+?) \| (.*?) ?\|$", section, re.MULTILINE)
    return {name: (int(id), kind, size) for id, name, kind, size in rows}


def mapped(tmp_path, tileset, objects=(), cells=None):
    ids = documented(tileset) if objects else {}
    placed = "".join(
        f'<object id="{k + 1}" gid="{ids[name][0] + 1}" x="{x * 64}" y="{y * 64}"/>'
        for k, (name, x, y) in enumerate(objects)
    )
    painted = ",".join(str(cells(x, y) + 1 if cells else 0) for y in range(SIDE) for x in range(SIDE))
    path = tmp_path / "trial.tmx"
    path.write_text(
        f'<map orientation="orthogonal" width="{SIDE}" height="{SIDE}" tilewidth="64" tileheight="64">'
        f'<tileset firstgid="1" source="{TILESETS / tileset}.tsx"/>'
        f'<layer name="floor" width="{SIDE}" height="{SIDE}"><data encoding="csv">{painted}</data></layer>'
        f"<objectgroup>{placed}</objectgroup></map>"
    )
    return load(path)


def at(x, y):
    return Point(round(x * INCH), round(y * INCH))


def pieces_of(tiled):
    return tuple(piece for _, piece in terrain.pieces_by_entry(MapObjects(tiled)))


def walkable(pieces, start, end):
    ground = Ground(at(SIDE, SIDE), pieces, [], flying=False)
    free = shapely.box(0, 0, *ground.size).difference(ground.impassable)
    return any(part.contains(shapely.MultiPoint([start, end])) for part in shapely.get_parts(free))


@pytest.mark.parametrize("group", sets.SETS)
def test_every_tile_is_what_the_manual_says_and_is_placed_by_its_centre(tmp_path, group):
    rows = documented(group)
    assert list(rows) == list(sets.SETS[group])
    things = mapped(tmp_path, group, [(name, 8, 8) for name in rows]).things
    for (name, (_, kind, size)), thing in zip(rows.items(), things, strict=True):
        assert thing.picture.path.stem == name
        lies = thing.properties.get("lies")
        assert kind == (f"lies `{lies}`" if lies else f"`{thing.kind}`" if thing.kind else "none")
        assert thing.at == pytest.approx((8, 8), abs=0.01)
        if size:
            xs, ys = zip(*thing.shapes[0].points, strict=True)
            wanted = [float(number) for number in re.findall(r"[\d.]+", size)]
            assert (max(xs) - min(xs), max(ys) - min(ys)) == pytest.approx((wanted[0], wanted[-1]), abs=0.01)


def test_walls_that_share_posts_seal_a_room_and_a_two_inch_gap_lets_a_base_in(tmp_path):
    room = [("wall-6-ew", 7, 4), ("wall-4-ns", 4, 6), ("wall-3-ns", 10, 5.5), ("wall-1-ns", 10, 7.5)]
    room += [("wall-4-logo", 6, 8)]
    inside, outside = at(7, 6), at(7, 12)
    assert walkable(pieces_of(mapped(tmp_path, "lab", room)), inside, outside)
    sealed = pieces_of(mapped(tmp_path, "lab", [*room, ("wall-2-ew", 9, 8)]))
    assert not walkable(sealed, inside, outside)
    for corner in ((2, 3), (13, 2), (13, 10), (1, 10), (8, 12)):
        assert Sight(sealed, []).view(inside, at(*corner)) is None


@pytest.mark.parametrize("first", [192, 256])
def test_water_and_the_drop_stop_feet_but_not_eyes(tmp_path, first):
    tiled = mapped(tmp_path, "docks-ground", cells=lambda x, y: first * (6 <= y < 10) + x % 8 + 8 * (y % 8))
    pieces = pieces_of(tiled)
    assert not walkable(pieces, at(8, 2), at(8, 14))
    standable = Ground(at(SIDE, SIDE), pieces, [], flying=True).standing_room.standable(
        np.array([at(8, 2), at(8, 8)])
    )
    assert list(standable) == [True, False]
    assert Sight(pieces, []).view(at(8, 2), at(8, 14)) is not None


def test_the_shipped_tilesets_are_the_ones_that_the_baker_writes(tmp_path):
    tilesets.write(ROOT / "sprites", tmp_path)
    for path in tmp_path.iterdir():
        assert path.read_text() == (TILESETS / path.name).read_text(), path.name


def test_whatever_stands_has_effects_that_fit_it():
    for group in ("street", *sets.SETS):
        tiles = ElementTree.parse(TILESETS / f"{group}.tsx").iterfind("tile")
        standing = [tile.find("image") for tile in tiles if tile.find("properties") is None]
        assert standing
        for image in standing:
            effects = pygame.image.load((TILESETS / image.get("source")).with_suffix(".fx.png"))
            assert effects.size == (3 * int(image.get("width")), int(image.get("height")))


@pytest.mark.parametrize("sheet", sets.GROUNDS)
def test_no_floor_has_a_seam_where_its_tiles_meet(sheet):
    pixels = pygame.surfarray.array3d(pygame.image.load(ROOT / "sprites" / "ground" / f"{sheet}.png")).mean(2)
    for k, name in enumerate(sets.GROUNDS[sheet].floors):
        block = pixels[:, 512 * k :][:, :512]
        # Ripples run east to west, so any row of the water differs from the next.
        for lines in [block.mean(1)] if name == "water" else [block.mean(0), block.mean(1)]:
            # Each tile's first line of pixels against the line before, which wraps round the block.
            assert abs(lines - np.roll(lines, 1))[::64].max() < 4, name


def test_no_tileset_has_outgrown_its_range_in_a_shipped_map():
    for path in (ROOT / "maps").rglob("*.tmx"):
        named = ElementTree.parse(path).findall("tileset")
        for one, following in pairwise(sorted(named, key=lambda each: int(each.get("firstgid")))):
            count = int(ElementTree.parse(path.parent / one.get("source")).getroot().get("tilecount"))
            assert int(one.get("firstgid")) + count <= int(following.get("firstgid")), (
                path.name,
                one.get("source"),
            )
