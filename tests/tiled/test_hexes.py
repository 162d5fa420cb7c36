import json

import pygame
import pytest

from game.authoring.maps.setup import set_up
from game.tiled.load import load, orientation_of
from game.tiled.model import HexGrid, MapError


def hex_map(folder, axis, index, at=(0, 0)):
    pygame.image.save(pygame.Surface((40, 40)), folder / "tile.png")
    (folder / "map.tmx").write_text(
        f"""<map orientation="hexagonal" width="3" height="3" tilewidth="40" tileheight="40" hexsidelength="20"
        staggeraxis="{axis}" staggerindex="{index}">
        <tileset firstgid="1" tilewidth="40" tileheight="40"><image source="tile.png"/></tileset>
        <layer><data encoding="csv">0,0,0, 0,0,0, 0,1,0</data></layer>
        <objectgroup><object id="1" x="{at[0]}" y="{at[1]}"><point/></object></objectgroup></map>"""
    )
    return folder / "map.tmx"


@pytest.mark.parametrize(
    ("axis", "index", "middle"),
    [("x", "odd", (50, 120)), ("x", "even", (50, 100)), ("y", "odd", (60, 80)), ("y", "even", (80, 80))],
)
def test_tiles_and_objects_know_their_hex(tmp_path, axis, index, middle):
    tiled = load(hex_map(tmp_path, axis, index, (middle[0] + 9, middle[1] - 9)))
    tile, marker = tiled.things
    assert tiled.hexes == HexGrid(3, 3, axis, index)
    assert tile.cell == marker.cell == (1, 2)
    assert tile.at == pytest.approx((middle[0] / 40, middle[1] / 40))


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize(
    ("version", "step"), [("1.8.2", 22), ("1.10.0", 22), ("1.10.1", 23), ("1.11.2", 23), ("", 23)]
)
def test_odd_hexes_lie_as_in_the_tiled_that_saved_them(tmp_path, suffix, axis, version, step):
    """A hex of 31 with a side of 15 slants for 8, so steps by 23. Older Tileds made it 30, which slants for 7."""
    size, at = (31, 28), (40 * step + 15, 14)
    (width, height), (x, y), cell = (each if axis == "x" else each[::-1] for each in (size, at, (40, 0)))
    head = {"orientation": "hexagonal", "width": 50, "height": 50, "tilewidth": width, "tileheight": height}
    head |= {"hexsidelength": 15, "staggeraxis": axis, "staggerindex": "odd"}
    head |= {"tiledversion": version} if version else {}
    attributes = " ".join(f'{name}="{value}"' for name, value in head.items())
    layer = {"type": "objectgroup", "objects": [{"id": 1, "x": x, "y": y, "point": True}]}
    (path := tmp_path / f"map.{suffix}").write_text(
        f'<map {attributes}><objectgroup><object id="1" x="{x}" y="{y}"><point/></object></objectgroup></map>'
        if suffix == "tmx"
        else json.dumps({"type": "map", **head, "layers": [layer]})
    )
    assert load(path).things[0].cell == cell


def test_an_object_off_the_map_has_no_hex(tmp_path):
    assert load(hex_map(tmp_path, "x", "odd", (400, 10))).things[1].cell is None


def test_the_orientation_is_told_without_loading(tmp_path):
    (tmp_path / "book.md").write_bytes(b"\xff# A book")
    assert orientation_of(hex_map(tmp_path, "x", "odd")) == "hexagonal"
    assert [orientation_of(tmp_path / name) for name in ("book.md", "gone.tmx", ".")] == [None] * 3


def test_the_skirmish_refuses_a_hex_map_by_name(tmp_path):
    with pytest.raises(MapError, match="hexagonal"):
        set_up(load(hex_map(tmp_path, "y", "odd")))
