"""Properties of sight and movement on terrain drawn by lot, checked with shapely."""

import itertools
import math

import pytest
import shapely
from hypothesis import assume, given
from hypothesis import strategies as st

from game.engine.stepped_task import SteppedTask
from game.rules.skirmish.geometry.long_paths import Field, route_between
from game.rules.skirmish.geometry.move_area import outlining
from game.rules.skirmish.geometry.obstacles import Ground
from game.rules.skirmish.geometry.paths import Reach
from game.rules.skirmish.geometry.shapes import Piece, Point, circle, merged, path_length, rings_of
from game.rules.skirmish.geometry.sight import Sight
from game.rules.skirmish.geometry.spatial_index import SpatialIndex
from game.rules.skirmish.geometry.standing_room import StandingRoom
from game.rules.skirmish.terms import Terrain

SIZE = Point(16_000, 16_000)
# Half of all numbers are whole half inches, so that walls touch and lines graze.
lengths = st.integers(600, 15_400) | st.integers(2, 30).map(lambda half: half * 500)
points = st.builds(Point, lengths, lengths)


@st.composite
def pieces(draw, terrain=None):
    (x, y), w, h = draw(points), draw(lengths) // 4, draw(lengths) // 4
    box = shapely.affinity.rotate(shapely.box(x, y, x + w, y + h), draw(st.sampled_from((0, 0, 17, 45))))
    kind = terrain or draw(st.sampled_from(Terrain))
    return Piece(kind, rings_of(box), vault=kind is Terrain.LIGHT_COVER)


terrains = st.tuples(st.lists(pieces(Terrain.WALL), min_size=1, max_size=5), st.lists(pieces(), max_size=4)).map(
    lambda lists: (*lists[0], *lists[1])
)


def walls_of(terrain):
    return shapely.union_all([piece.polygon() for piece in terrain if piece.terrain is Terrain.WALL])


@given(terrains, st.lists(points, min_size=6, max_size=6), st.lists(points, max_size=1))
def test_sight_is_mutual(terrain, spots, smoke):
    sight = Sight(terrain, ())
    for a in spots:
        for b in spots:
            assert (sight.view(a, b, tuple(smoke)) is None) == (sight.view(b, a, tuple(smoke)) is None)


@given(terrains, points, points)
def test_a_centre_line_clear_of_walls_is_sight(terrain, a, b):
    assume(a != b and walls_of(terrain).distance(shapely.LineString([a, b])) > 5)
    assert Sight(terrain, ()).view(a, b) is not None


@given(terrains, st.lists(pieces(Terrain.WALL), max_size=3), st.lists(points, min_size=4, max_size=4))
def test_a_shut_door_hides_what_a_wall_in_its_place_would(terrain, doors, spots):
    shut, walled = Sight(terrain, [door.rings[0] for door in doors]), Sight((*terrain, *doors), ())
    for a, b in itertools.permutations(spots, 2):
        assert (shut.view(a, b) is None) == (walled.view(a, b) is None)


def test_no_line_slips_between_a_shut_door_and_its_wall():
    wall, door = (rings_of(shapely.box(x, 4000, x + 3000, 4500)) for x in (2000, 5000))
    above, below = Point(5000, 1000), Point(5000, 8000)
    assert Sight([Piece(Terrain.WALL, wall)], [door[0]]).walled_off(above, below)
    assert not Sight([Piece(Terrain.WALL, wall)], []).walled_off(above, below)


@given(terrains, points, st.lists(points, max_size=3), st.lists(points, max_size=3))
def test_no_path_passes_through_a_wall_or_an_enemy_or_ends_on_a_base(terrain, start, enemies, friends):
    ground, walls = Ground(SIZE, terrain, (), False), walls_of(terrain)
    assume(
        ground.standing_room.room.contains(shapely.Point(start))
        and all(math.dist(start, e) >= 1000 for e in enemies)
    )
    reach = Reach(ground, start, 8000, enemies, friends)
    for end in reach.legal([*circle(start, 2500, 12), *circle(start, 6000, 12), *enemies, *friends]):
        route = reach.route(end)
        line = shapely.LineString(route.path)
        assert (route.path[0], route.path[-1]) == (start, end) and path_length(
            route.path
        ) - 5 <= route.length <= 8000
        assert walls.distance(line) > 480 and all(line.distance(shapely.Point(e)) > 980 for e in enemies)
        assert all(math.dist(end, other) >= 1000 for other in (*enemies, *friends))


@given(terrains, points)
def test_the_area_that_is_drawn_is_the_area_that_can_be_reached(terrain, start):
    ground = Ground(SIZE, terrain, (), False)
    assume(ground.standing_room.room.contains(shapely.Point(start)))
    reach = Reach(ground, start, 4000)
    drawn, spots = (
        SteppedTask(outlining(reach)).finish(),
        [spot for radius in (1200, 2400, 3500, 4300) for spot in circle(start, radius, 16)],
    )
    inner, outer, legal = drawn.buffer(-120), drawn.buffer(120), reach.legal(spots)
    assert [spot for spot in spots if inner.contains(shapely.Point(spot)) and spot not in legal] == []
    roomy = [spot for spot in legal if len(reach.legal(circle(spot, 120, 6))) == 6]
    assert [spot for spot in roomy if not outer.contains(shapely.Point(spot))] == []


@given(terrains, points, points, st.integers(0, 600))
def test_the_sieve_misses_nothing_within_its_margin(terrain, a, b, margin):
    line = shapely.LineString([a, b]) if a != b else shapely.Point(a)
    found = list(SpatialIndex(terrain, [piece.rings[0] for piece in terrain], margin).near(*a, *b))
    assert [piece for piece in terrain if piece.polygon().distance(line) < margin and piece not in found] == []


@given(terrains, points, points)
def test_a_move_and_both_kinds_of_walk_find_the_same_length(terrain, a, b):
    ground = Ground(SIZE, terrain, (), False)
    assume(a != b and len(ground.standing_room.with_room([a, b])) == 2)
    move = Reach(ground, a, 60_000).route(b)
    for walk in (route_between(ground, a, [b]), Field(ground, [b], rough=False).route(a)):
        assert (walk is None) == (move is None)
        assert move is None or walk.length == pytest.approx(move.length, abs=2)


@given(terrains, points)
def test_a_move_finds_the_same_routes_however_many_have_failed_before(terrain, origin):
    ground = Ground(SIZE, terrain, (), False)
    asked, ends = (
        Reach(ground, origin, 6000),
        [at for span in (5900, 4500, 3000) for at in circle(origin, span, 12)],
    )
    assert [asked.route(at) for at in ends] == [Reach(ground, origin, 6000).route(at) for at in ends]


def test_cover_does_not_depend_on_the_order_in_which_a_union_meets_its_pieces():
    """That order differs between Windows and Linux."""
    boxes = [
        shapely.box(x, y, x + 2100, y + 900) for x, y in ((2000, 2000), (4000, 2500), (3000, 3000), (9000, 9000))
    ]
    orders = [tuple(map(rings_of, order)) for order in itertools.permutations(boxes)]
    assert len({tuple(StandingRoom(SIZE, (), order).cover_spots) for order in orders}) == 1
    assert (
        len({merged([shapely.reverse(box) for box in boxes]).wkt, merged(boxes).wkt, merged(boxes[::-1]).wkt}) == 1
    )
