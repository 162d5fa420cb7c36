"""Tiled's own tools as the judge: its rasteriser of our pictures, and its exporter of our reading."""

import random
import re
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import PIL.Image
import pytest

from game.authoring.maps.setup import set_up
from game.paths import data_root
from game.tiled.load import load
from game.tiled.tilesets import ANCHORS
from game.ui.authoring.tiled_picture import plain_picture

CASES = Path(__file__).parent / "cases"
SHIPPED = sorted(path for path in (data_root() / "maps").rglob("*") if path.suffix in (".tmx", ".tmj"))


@pytest.fixture
def differences(tiled_tool, display, tmp_path):
    """How far each pixel of ours is from Tiled's, out of 255."""

    def compare(path, corner=(0, 0)):
        tiled_tool("tmxrasterizer", path, tmp_path / "theirs.png")
        ours, theirs = plain_picture(load(path)), PIL.Image.open(tmp_path / "theirs.png").convert("RGBA")
        assert ours.getbbox(), "nothing was drawn"
        theirs = theirs.crop((*corner, corner[0] + ours.width, corner[1] + ours.height))
        a, b = (np.asarray(image.convert("RGBa"), np.int16) for image in (ours, theirs))
        return np.maximum.reduce([*np.moveaxis(abs(a - b), 2, 0)])

    return compare


@pytest.mark.parametrize(
    "name",
    [
        *("enc_zlib.tmx", "json_map.tmj", "flips.tmx", "flips2.tmx", "collection_flip.tmx", "tile_object.tmx"),
        *("tile_object_align.tmx", "imagelayer.tmx", "imagelayer_wrong_gid.tmx", "hex.tmx", "infinite.tmx"),
    ],
)
def test_tiles_match_the_rasteriser_pixel_for_pixel(differences, name, tmp_path):
    shutil.copytree(CASES / "res", tmp_path / "res")
    # The one object of the infinite map is an outline, which is drawn in a style of our own.
    (tmp_path / name).write_text((CASES / name).read_text().replace('width="8" height="8"', 'visible="0"'))
    assert differences(tmp_path / name).max() == 0


def random_map(seed, folder):
    """Tiles of several sizes, flipped, offset, tinted and faded, and tile objects scaled and turned."""
    chance = random.Random(seed)
    y, x = np.mgrid[:40, :96]
    colours = np.dstack([x * 2 + 40, y * 6, (x // 24) * 70, np.full_like(x, 255)])
    PIL.Image.fromarray(colours.astype(np.uint8)).save(folder / "sheet.png")
    hexes = seed % 3 == 2

    def gid(flags):
        return chance.randint(1, 4) | chance.choice(flags) << 28

    grid = 'orientation="orthogonal" renderorder="{}-{}"'.format(
        *map(chance.choice, (("left", "right"), ("up", "down")))
    )
    if hexes:
        axis, index = chance.choice("xy"), chance.choice(("odd", "even"))
        grid = f'orientation="hexagonal" hexsidelength="12" staggeraxis="{axis}" staggerindex="{index}"'
    cells = ",".join(str(gid(range(0, 16, 1 if hexes else 2)) * (chance.random() < 0.6)) for _ in range(80))
    objects = "".join(
        f'<object id="{k}" gid="{gid((0, 4, 8, 12))}" x="{chance.randint(20, 220)}" y="{chance.randint(20, 200)}"'
        f' width="{chance.randint(20, 70)}" height="{chance.randint(30, 70)}"'
        f' rotation="{chance.choice((0, 90, 180, 270, chance.uniform(0, 360)))}"/>'
        for k in range(1, 8)
    )
    (folder / "map.tmx").write_text(f"""<map {grid} width="10" height="8" tilewidth="24" tileheight="28">
        <tileset firstgid="1" name="t" tilewidth="22" tileheight="38" margin="1" spacing="2"
                 objectalignment="{chance.choice(list(ANCHORS))}">
         <tileoffset x="{chance.randint(-4, 4)}" y="{chance.randint(-4, 4)}"/>
         <image source="sheet.png" width="96" height="40"/></tileset>
        <group offsetx="3" offsety="5" opacity="{chance.choice((1, 0.7))}">
         <layer width="10" height="8" tintcolor="{chance.choice(("#ffffff", "#80c0ff"))}">
          <data encoding="csv">{cells}</data></layer>
         <objectgroup offsetx="2" draworder="{chance.choice(("index", "topdown"))}">{objects}</objectgroup>
        </group></map>""")
    return folder / "map.tmx"


def without_edges(wrong):
    """The wrong pixels, less lines one pixel wide: Qt rounds a slanting edge in its own way."""
    return wrong[1:, 1:] & wrong[:-1, 1:] & wrong[1:, :-1] & wrong[:-1, :-1]


def test_random_maps_match_the_rasteriser(differences, tmp_path, soak):
    for seed in range(soak or 12):
        found = differences(random_map(seed, tmp_path))
        assert found.mean() < 1.5 and not without_edges(found > 24).any(), seed


def test_a_shipped_mission_matches_the_rasteriser(differences):
    found = differences(data_root() / "maps" / "missions" / "data-theft.tmx")
    assert found.mean() < 0.5 and (found > 24).mean() < 0.003


def table_of(path):
    """Everything that was read, with lengths to a ten-thousandth of an inch and files by their real paths."""
    tiled = load(path)

    def points(row):
        return [round(each, 4) for point in row for each in point]

    def typed(properties):
        """Tiled writes 5.0 as 5."""
        return {name: re.sub(r"^(\d+)\.0+$", r"\1", str(value)) for name, value in properties.items()}

    real = {path: path.resolve() for path in {t.picture.path for t in tiled.things if t.picture}}
    things = [
        (
            t.id,
            t.name,
            t.kind,
            typed(t.properties),
            t.cell,
            points(t.corners),
            [(s.kind, points(s.points)) for s in t.shapes],
        )
        + ((replace(t.picture, path=real[t.picture.path]),) if t.picture else ())
        for t in tiled.things
    ]
    return (
        tiled.width,
        tiled.height,
        tiled.hexes,
        typed(tiled.properties),
        things,
        tiled.hexes or set_up(tiled).snapshot(),
    )


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_map_is_the_same_table_once_tiled_has_saved_it(tiled_tool, tmp_path, path):
    tiled_tool("tiled", "--export-map", "tmx", path, tmp_path / f"{path.stem}.tmx")
    tiled_tool("tiled", "--export-map", "json", "--embed-tilesets", path, tmp_path / f"{path.stem}.tmj")
    before = table_of(path)
    for saved in tmp_path.glob(f"{path.stem}.tm?"):
        assert table_of(saved) == before, saved.name
    assert len(list(tmp_path.glob("*.tm?"))) == 2
