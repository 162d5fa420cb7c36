import base64
import struct
import zlib

import pygame
import pytest

from game.tiled.load import load
from game.tiled.model import MapError

TILESET = """<tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="1" columns="1">
<image source="tile.png" width="32" height="32"/><tile id="0" type="wall"/></tileset>"""


@pytest.fixture
def read(tmp_path):
    def read(body, orientation="orthogonal"):
        pygame.image.save(pygame.Surface((32, 32)), tmp_path / "tile.png")
        head = f'<map orientation="{orientation}" width="2" height="2" tilewidth="32" tileheight="32">'
        (tmp_path / "map.tmx").write_text(f"{head}{body}</map>")
        return load(tmp_path / "map.tmx")

    return read


def test_objects_come_in_inches_with_group_offsets_and_plain_names(read):
    properties = '<properties><property name="Opens On-Turn" value="2"/></properties>'
    body = (
        f'<objectgroup><object id="7" class="Light Cover" x="32" y="0" width="64" height="16">{properties}</object>'
    )
    (thing,) = read(f'<group offsetx="16" offsety="32">{body}</objectgroup></group>').things
    assert (thing.id, thing.kind, thing.properties) == (7, "light_cover", {"opens_on_turn": "2"})
    assert thing.shapes[0].points == ((1.5, 1), (3.5, 1), (3.5, 1.5), (1.5, 1.5))


@pytest.mark.parametrize(
    "data",
    [
        '<data encoding="csv">0,1,0,0</data>',
        '<data encoding="base64" compression="zlib">{}</data>'.format(
            base64.b64encode(zlib.compress(struct.pack("<4I", 0, 1, 0, 0))).decode()
        ),
    ],
)
def test_a_painted_tile_takes_its_class_from_the_tileset(read, data):
    (thing,) = read(f'{TILESET}<layer width="2" height="2">{data}</layer>').things
    assert (thing.kind, thing.at, thing.picture.path.name) == ("wall", (1.5, 0.5), "tile.png")


@pytest.mark.parametrize(
    ("body", "orientation", "cause"),
    [
        ("<layer", "orthogonal", "not a Tiled file"),
        ("", "isometric", "isometric"),
        ('<tileset firstgid="1" source="gone.tsx"/>', "orthogonal", "gone.tsx"),
        (TILESET + '<layer><data encoding="csv">1</data></layer>', "orthogonal", "fewer"),
    ],
)
def test_a_bad_map_names_its_fault(read, body, orientation, cause):
    with pytest.raises(MapError, match=cause):
        read(body, orientation)


def test_an_accent_in_a_name_is_the_same_however_it_is_stored(read, tmp_path):
    pygame.image.save(pygame.Surface((32, 32)), tmp_path / "caf\u00e9.png")
    layer = '<objectgroup><object id="1" gid="1" type="Cafe&#x301;"/></objectgroup>'
    (thing,) = read(TILESET.replace("tile.png", "cafe&#x301;.png") + layer).things
    assert thing.kind == "caf\u00e9" and thing.picture.path.is_file()
