"""A random mission, saved in any mixture of the ways of Tiled 1.8 to 1.12, gives the table that was drawn."""

import base64
import gzip
import json
import random
import struct
import zlib

import PIL.Image
import pytest
import shapely
import zstandard

from game.authoring.maps.setup import set_up
from game.rules.skirmish import components as c
from game.rules.skirmish.terms import Terrain
from game.tiled.load import load
from tests.tiled.maps import properties

SIDE = 16
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
WALL = 2
FLOOR = 1


class SavedMap:
    """`cover` and `walls` are what the author drew, in inches; `path` is how it happened to be saved."""

    def __init__(self, seed, folder):
        self.chance = chance = random.Random(seed)
        self.folder, self.ids, self.first = folder, iter(range(1, 99)), chance.choice((1, 7))
        self.cover = [(x, chance.randint(8, 40) / 4, chance.randint(1, 8) / 4, 1.5) for x in (1, 4.25, 7.5)]
        self.walls = {(chance.randint(11, 15), chance.randint(2, 11)) for _ in range(8)}
        self.tile = width, height = chance.choice((8, 32, 48, 100)), chance.choice((8, 32, 64))
        infinite = chance.random() < 0.4
        self.origin = (chance.randint(-40, 40), chance.randint(-40, 40)) if infinite else (0, 0)
        (folder / "Art").mkdir(parents=True)
        PIL.Image.new("RGB", (2 * width, height)).save(folder / "Art" / "sheet.png")
        tileset, shift = self._tileset(), (chance.randint(-90, 90) / 2, chance.randint(-90, 90) / 2)
        body = (
            f"{tileset}<layer width='{SIDE}' height='{SIDE}'>{self._data(infinite)}</layer>"
            f"<group offsetx='{shift[0]}'><objectgroup offsety='{shift[1]}'>"
            f"{self._objects(shift)}</objectgroup></group>"
        )
        size = f"width='{SIDE}' height='{SIDE}' tilewidth='{width}' tileheight='{height}'"
        text = (
            f"<?xml version='1.0'?>\n<map orientation='orthogonal' {size} infinite='{int(infinite)}'>\n{body}</map>"
        )
        self.path = folder / f"map.{chance.choice(('tmx', 'TMX', 'Tmx'))}"
        self.path.write_text(text, chance.choice(("utf-8", "utf-8-sig")), newline=chance.choice(("\n", "\r\n")))

    def _reference(self, name):
        """Tiled on Linux cannot follow what Tiled on Windows can, so those spellings are noted."""
        spelling = self.chance.choice(("Art/{}", "Art/{}", "./Art/{}", "Art\\{}", "art/{}"))
        self.from_windows = getattr(self, "from_windows", False) or "Art/" not in spelling
        return spelling.format(name)

    def _tileset(self):
        (width, height), word = self.tile, self.chance.choice(("type", "class"))
        self.form, self.from_1_9 = self.chance.choice(("embedded", "tsx", "tsj")), word == "class"
        inside = (
            f"name='t' tilewidth='{width}' tileheight='{height}'><image source='{{}}'/><tile id='1' {word}='Wall'/>"
        )
        if self.form == "embedded":
            return f"<tileset firstgid='{self.first}' {inside.format(self._reference('sheet.png'))}</tileset>"
        as_json = {"name": "t", "tilewidth": width, "tileheight": height, "image": "sheet.png", "type": "tileset"}
        as_json["tiles"] = [{"id": 1, word: "Wall"}]
        text = json.dumps(as_json) if self.form == "tsj" else f"<tileset {inside.format('sheet.png')}</tileset>"
        (self.folder / "Art" / f"t.{self.form}").write_text(text)
        return f"<tileset firstgid='{self.first}' source='{self._reference(f't.{self.form}')}'/>"

    def _data(self, infinite):
        encoding, packer = self.chance.choice((("csv", ""), ("", ""), *(("base64", each) for each in PACKERS)))

        def gid(x, y):
            tile = WALL if (x, y) in self.walls else FLOOR
            return (tile + self.first - 1 | self.chance.randrange(4) << 30) * (0 <= x < SIDE and 0 <= y < SIDE)

        def cells(left, top):
            gids = [gid(left + x, top + y) for y in range(SIDE) for x in range(SIDE)]
            if encoding == "base64":
                return base64.b64encode(PACKERS[packer](struct.pack(f"<{len(gids)}I", *gids))).decode()
            return ",\n".join(map(str, gids)) if encoding else "".join(f"<tile gid='{each}'/>" for each in gids)

        left, top = self.origin
        corners = [(left // 16 * 16 + x, top // 16 * 16 + y) for x in (0, 16) for y in (0, 16)]
        chunks = (
            f"<chunk x='{x}' y='{y}' width='16' height='16'>{cells(x - left, y - top)}</chunk>" for x, y in corners
        )
        how = f"encoding='{encoding}'" * bool(encoding) + f" compression='{packer}'" * bool(packer)
        return f"<data {how}>{''.join(chunks) if infinite else cells(0, 0)}</data>"

    def _objects(self, shift):
        rows = [("light_cover", box, {"vault": "false"}) for box in self.cover]
        rows += [("access_point", (3 * n, 0.5, 0, 0), {"number": n}) for n in range(1, 5)]
        rows += [("deployment", (0, 14, 16, 2), {}), ("objective", (1, 1, 0, 0), {"kind": "survive"})]
        return "".join(self._object(*row, shift) for row in rows)

    def _object(self, kind, box, values, shift):
        chance, id, (across, down) = self.chance, next(self.ids), self.tile
        x, y = (box[0] + self.origin[0]) * across - shift[0], (box[1] + self.origin[1]) * down - shift[1]
        w, h, shape = box[2] * across, box[3] * down, ""
        kind = chance.choice((kind, kind.upper(), kind.replace("_", " ").title(), kind.replace("_", "-")))
        head = {"class" if self.from_1_9 else "type": kind}
        match chance.choice(("rectangle", "turned", "polygon")) if w else "point":
            case "rectangle":
                head |= {"width": w, "height": h}
            case "turned":
                x, head = x + w, head | {"width": h, "height": w, "rotation": 90}
            case "polygon":
                shape = f"<polygon points='0,0 {w},0 {w},{h} 0,{h}'/>"
            case _:
                shape = "<point/>"
        rest = (
            " ".join(f"{name}='{value}'" for name, value in head.items())
            + f">{properties(**values)}{shape}</object>"
        )
        if chance.random() < 0.6:
            return f"<object id='{id}' x='{x}' y='{y}' {rest}"
        (self.folder / "Art" / f"{id}.tx").write_text(f"<template><object {rest}</template>")
        return f"<object id='{id}' x='{x}' y='{y}' template='{self._reference(f'{id}.tx')}'/>"

    def check(self, path):
        world = set_up(load(path))
        table = world.get(c.MISSION, c.Table)
        drawn = {Terrain.LIGHT_COVER: self.cover, Terrain.WALL: [(x, y, 1, 1) for x, y in self.walls]}
        for terrain, boxes in drawn.items():
            wanted = shapely.union_all(
                [shapely.box(*(1000 * k for k in (x, y, x + w, y + h))) for x, y, w, h in boxes]
            )
            found = shapely.union_all([piece.polygon() for piece in table.pieces if piece.terrain is terrain])
            # Tiles that meet at a corner are welded by a few thousandths of an inch.
            assert found.symmetric_difference(wanted).area < 1000
        assert table.size == (16_000, 16_000) and not any(piece.vault for piece in table.pieces)
        assert [(p.number, p.at) for _, p in world.all(c.AccessPoint)] == [
            (n, (3000 * n, 500)) for n in range(1, 5)
        ]


def test_any_way_of_saving_gives_the_table_that_was_drawn(tmp_path, soak):
    for seed in range(soak or 60):
        saved = SavedMap(seed, tmp_path / str(seed))
        saved.check(saved.path)


def test_and_so_does_tiled_s_own_json(tmp_path, tiled_tool, soak):
    maps = (SavedMap(seed, tmp_path / str(seed)) for seed in range(10**6))
    readable = (saved for saved in maps if not (saved.from_windows or saved.from_1_9))
    for _, saved in zip(range(soak // 20 or 5), readable, strict=False):
        tiled_tool("tiled", "--export-map", "json", saved.path, saved.folder / "map.tmj")
        saved.check(saved.folder / "map.tmj")


def test_json_of_tiled_1_12(tmp_path):
    """A template in JSON, a capsule, and class and list properties."""
    template = {"type": "template", "object": {"type": "guard", "width": 20, "height": 10, "capsule": True}}
    template["object"]["properties"] = [{"name": "tier", "type": "int", "value": 2}]
    (tmp_path / "guard.tj").write_text(json.dumps(template))
    gear = [{"type": "string", "value": "frag"}, {"type": "string", "value": "emp"}]
    values = [
        {"name": "gear", "type": "list", "value": gear},
        {"name": "Stats", "type": "class", "value": {"up": True}},
    ]
    layer = {
        "type": "objectgroup",
        "objects": [{"id": 1, "template": "guard.tj", "x": 10, "y": 20, "properties": values}],
    }
    size = {"width": 4, "height": 4, "tilewidth": 10, "tileheight": 10}
    (tmp_path / "MAP.TMJ").write_text(
        json.dumps({"type": "map", "orientation": "orthogonal", **size, "layers": [layer]})
    )
    (guard,) = load(tmp_path / "MAP.TMJ").things
    assert (guard.kind, guard.at) == ("guard", pytest.approx((2, 2.5)))
    assert guard.properties == {"tier": "2", "gear": ["frag", "emp"], "stats": {"up": "true"}}
    assert shapely.Polygon(guard.shapes[0].points).area == pytest.approx(1 + 3.1416 / 4, abs=0.02)
