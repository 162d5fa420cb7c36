"""A shape of many rings is buffered in portions, which must come to what buffering it whole does."""

import random

import pytest
import shapely

from game.rules.skirmish.geometry import buffers


@pytest.fixture(params=["islands", "holes"])
def shape(request, monkeypatch):
    monkeypatch.setattr(buffers, "MANY_RINGS", 6)
    chance = random.Random(1)
    corners = [(chance.randrange(9000), chance.randrange(9000)) for _ in range(60)]
    islands = shapely.union_all([shapely.box(x, y, x + 600, y + 400) for x, y in corners])
    return islands if request.param == "islands" else shapely.box(-500, -500, 10_000, 10_000).difference(islands)


def test_a_shape_that_is_grown_in_portions_has_no_seams(shape):
    whole, ours = shape.buffer(100, quad_segs=12), buffers.grown(shape, 100, 12)
    assert ours.is_valid and whole.buffer(1).contains(ours) and ours.buffer(1).contains(whole)
    assert len(shapely.get_rings(shapely.get_parts(ours))) == len(shapely.get_rings(shapely.get_parts(whole)))


def test_a_shape_that_is_eroded_part_by_part_is_the_same_shape(shape):
    assert buffers.eroded(shape, 2).equals(shape.buffer(-2, join_style="mitre"))
