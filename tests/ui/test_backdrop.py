"""The table's picture: it has no seams, stays sharp, and dresses bare shapes where they stand."""

import itertools
import random

import numpy as np
import PIL.Image
import pygame
import pytest
import shapely
from pygame import Rect, Surface
from pygame import Vector2 as V

from game.authoring.maps.review import review
from game.authoring.maps.setup import set_up
from game.rules.skirmish.components import MISSION, Table
from game.tiled.load import load
from game.ui.render.gui import Gui
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.terrain.baking.pictures import Stamp
from game.ui.render.terrain.default_art import buildings, cover, street
from game.ui.render.terrain.default_art import props as prop_art
from game.ui.render.terrain.view import TableView
from tests.tiled.maps import mission, thing

pytestmark = pytest.mark.usefixtures("display")


@pytest.fixture
def backdrop(tmp_path):
    def make(*objects, **details):
        (tmp_path / "map.tmx").write_text(mission(*objects, **details))
        tiled = load(tmp_path / "map.tmx")
        return Backdrop(set_up(tiled).get(MISSION, Table), tiled)

    return make


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def props(backdrop):
    return [each.part.picture.path.stem for each in backdrop.scenery.standing if isinstance(each.part, Stamp)]


SECONDS = itertools.count()


def look(view, centre, ppi):
    g = Gui(Surface((480, 270)))
    view.camera.fit(g.rect, g.scale)
    view.camera.centre, view.camera.ppi = V(centre), ppi
    g.now = next(SECONDS)
    view.draw(g)
    g.run_tasks()
    return g


def test_neighbouring_squares_agree_where_they_overlap(backdrop):
    made = backdrop(thing("wall", 3, 3, 8, 6), thing("hard_cover", 4, 9.5, 4, 2, attributes='rotation="10"'))
    for x, y in ((1, 1), (1, 2), (1, 3), (2, 2)):
        (left, _), (right, _) = made.square(x, y, 64), made.square(x + 1, y, 64)
        apart = abs(pixels(left)[-16:] - pixels(right)[:16])
        assert apart.mean() < 0.3 and pixels(left).std() > 5


@pytest.mark.parametrize(
    ("kind", "size", "expected"),
    [
        ("hard_cover", (2, 4), ("car", "coupe", "taxi")),
        ("hard_cover", (6, 0.5), ("barrier",)),
        ("light_cover", (6, 0.2), ("fence",)),
        ("light_cover", (1.4, 1.3), ("crates", "cargo", "pallets", "barrels")),
        ("obstruction", (1.5, 1.5), ("planter",)),
        ("wall", (5, 2), ("container",)),
    ],
)
def test_a_bare_rectangle_becomes_a_prop_of_its_class_and_size(backdrop, kind, size, expected):
    found = props(backdrop(thing(kind, 10, 10, *size)))
    assert found and all(name.startswith(expected) for name in found)


def test_a_prop_is_never_dressed_as_another_class():
    for terrain, names in cover.PROPS.items():
        assert {prop_art.tile(name).kind for name in names} == {terrain.name.lower()}
    assert {prop_art.tile(name).kind for name in (*buildings.FRONTS, *buildings.CONTAINERS)} == {"wall"}
    assert all(
        prop_art.tile(name).picture.path.is_file()
        for name in (*buildings.ON_ROOFS, *street.LITTER, *street.PUDDLES)
    )


def test_a_building_has_shops_and_fills_its_outline_and_no_more(backdrop):
    made = backdrop(thing("wall", 10, 10, 9, 7))
    assert any(f"street/{name}" in buildings.FRONTS for name in props(made))
    solid = pygame.surfarray.array_alpha(made.hiding((14, 9.5), 16, Rect(0, 0, 400, 400))) > 200
    xs, ys = np.nonzero(solid)
    assert (xs.min() / 16, ys.min() / 16, (xs.max() + 1) / 16, (ys.max() + 1) / 16) == pytest.approx(
        (10, 10, 19, 17), abs=0.2
    )
    assert solid[162:302, 162:270].all()
    pavement = [
        part.area for part in made.scenery.ground if getattr(part, "fill", "") == prop_art.texture("street", 1, 0)
    ]
    assert pavement[0].contains(shapely.box(9, 9, 20, 18))


def test_a_wall_veils_the_model_behind_it_and_not_the_one_before(backdrop):
    view = TableView(backdrop(thing("wall", 10, 10, 8, 0.3)))
    figure = Surface((32, 64), pygame.SRCALPHA)
    figure.fill("white")
    behind, before = (view.occlusion.behind_props(figure, V(-16, -48), V(14, y), 32) for y in (9.5, 10.9))
    assert behind.get_at((16, 58)).a < 130 and behind.get_at((16, 4)).a == 255
    assert pygame.surfarray.array_alpha(before).min() == 255


@pytest.mark.parametrize("side", [36, 108])
def test_a_map_s_finest_detail_survives_at_the_closest_zoom_on_any_table(backdrop, tmp_path, side):
    """Stripes one pixel wide, at 128 pixels to the inch."""
    PIL.Image.fromarray(np.tile(np.array([[0, 200]], np.uint8), (256, 128))).save(tmp_path / "stripes.png")
    tileset = '<tileset firstgid="1" name="s"><tile id="0"><image source="stripes.png"/></tile></tileset>'
    view = TableView(backdrop(thing("", 9, 11, 2, 2, attributes='gid="1"'), head=tileset, size=(side, side)))
    row = pixels(look(view, (10, 10), 128).surface)[200:280, 135, 2]
    assert abs(np.diff(row)).min() > 100


def test_a_zoom_is_rough_at_first_and_then_as_sharp_as_a_fresh_view(backdrop):
    made = backdrop(thing("wall", 8, 4, 8, 6))
    view = TableView(made)
    look(view, (12, 9), 14)
    assert look(view, (12, 9), 54).moving
    settled = next(g for g in (look(view, (12, 9), 54) for _ in range(30)) if not g.moving)
    assert (pixels(settled.surface) == pixels(look(TableView(made), (12, 9), 54).surface)).all()


def test_a_picture_stretched_far_past_the_table_is_drawn_where_it_shows(backdrop, tmp_path):
    PIL.Image.new("RGB", (4, 4), "red").save(tmp_path / "red.png")
    tileset = '<tileset firstgid="1" name="s"><tile id="0"><image source="red.png"/></tile></tileset>'
    made = backdrop(thing("", -5000, 5000, 9000, 9000, attributes='gid="1"', lies="flat"), head=tileset)
    red, green, _ = pixels(made.square(4, 4, 64)[0]).mean(axis=(0, 1))
    assert red > 150 and green < 30


def random_shape(chance):
    def length():
        return chance.choice((0, 0.001, 0.1, 0.5, 1, 2.8, 3, 5, 9, 400, chance.uniform(0, 8)))

    points = " ".join(f"{10 * length()},{10 * length()}" for _ in range(chance.randint(2, 6)))
    inside = chance.choice(
        ("", "", "<ellipse/>", f'<polygon points="{points}"/>', f'<polyline points="{points}"/>')
    )
    kind = chance.choice(("wall", "wall", "hard_cover", "light_cover", "obstruction", "door", "light"))
    turn = f'rotation="{chance.choice((0, 0, 90, 0.01, chance.uniform(0, 360)))}"'
    return thing(
        kind, chance.randint(-2, 13), chance.randint(-2, 13), length(), length(), inside=inside, attributes=turn
    )


def test_terrain_of_any_shape_is_dressed(tmp_path, soak):
    for seed in range(soak or 10):
        chance = random.Random(seed)
        (tmp_path / "map.tmx").write_text(mission(*(random_shape(chance) for _ in range(7)), size=(12, 12)))
        tiled = load(tmp_path / "map.tmx")
        table = review(tiled).world.get(MISSION, Table)
        made = Backdrop(table, tiled)
        assert made.whole(16).size == (256, 256)
        parts = [each.part for each in made.scenery.standing] + made.scenery.ground[1:]
        drawn = shapely.union_all([shapely.box(*part.bounds) for part in parts]).buffer(0.05)
        for piece in table.pieces:
            seen = shapely.transform(piece.polygon(), lambda points: points / 1000) & shapely.box(0, 0, 12, 12)
            assert seen.difference(drawn).area < 0.02, seed
