"""The outline of a Reach, for showing and for snapping to. Whether a move is legal is for the Reach to say."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.stepped_task import SteppedTask, Steps
from game.rules.skirmish.constants import BASE, RADIUS, VAULT
from game.rules.skirmish.geometry.corners import STEP
from game.rules.skirmish.geometry.obstacles import SLACK
from game.rules.skirmish.geometry.paths import Reach
from game.rules.skirmish.geometry.shapes import XY, Floats, Point, circle, lengths, point, polygons

SLIVER = 30
"""A little over a pixel."""
RAYS = 9
"""In a wedge."""
_ALL_ROUND: Floats = np.linspace(0, math.tau, 27 * RAYS, endpoint=False).reshape(-1, RAYS)
_WEDGE: Floats = np.linspace(-STEP * 0.55, STEP * 0.55, RAYS)


def outlining(reach: Reach) -> Steps[BaseGeometry]:
    """Where the base's centre can end: the union of a fan of rays from every point that a path can turn at."""
    if not reach.turns or reach.allowance < 20:
        return shapely.Polygon()
    yield
    window = shapely.Point(reach.origin).buffer(reach.allowance + BASE, cap_style="square")
    blockers = [shapely.Point(at).buffer(BASE - SLACK, quad_segs=6) for at in reach.blockers]
    stops = edges_of(shapely.union_all([reach.ground.impassable.intersection(window), *blockers]))
    onward = np.array([*_ways_on(reach)], np.float64).reshape(-1, 4)
    first = len(_ALL_ROUND)
    nodes = np.vstack([np.tile(reach.origin, (first, 1)), onward[:, :2]])
    left = np.append(np.full(first, reach.allowance), onward[:, 2])
    angles = np.vstack([_ALL_ROUND, onward[:, 3:] + _WEDGE])
    rays = np.stack([np.cos(angles), np.sin(angles)], axis=2)
    vaults = [vault for vault in reach.ground.vaults if vault.intersects(window)]
    ends = np.minimum(_vaulted(nodes, rays, left, vaults), _first_hits(nodes, rays, stops, left))
    yield
    rims = nodes[:, None] + rays * ends[..., None]
    wedges = np.concatenate([nodes[first:, None], rims[first:]], axis=1)
    # The rays may pass to either side of a corner, but the leg that leads to it is certainly in reach.
    legs = [(turn.node[:2], reach.turns[turn.previous].node[:2]) for turn in reach.turns[1:]]
    fans = [
        shapely.Polygon(rims[:first].reshape(-1, 2)),
        *np.asarray(shapely.polygons(wedges)),
        *(shapely.LineString(leg) for leg in legs if math.dist(*leg) > RADIUS),
    ]
    # Closing first hides the slivers between neighbouring fans.
    swollen = shapely.buffer(shapely.simplify(fans, 2), 68, quad_segs=1)
    yield
    whole = shapely.union_all(swollen)
    yield
    whole = whole.buffer(-70, quad_segs=2)
    bases = shapely.union_all([shapely.Point(at).buffer(BASE + 6, quad_segs=12) for at in reach.bases])
    return whole.intersection(reach.ground.standing_room.room).difference(bases)


def nearest_stop(reach: Reach, outline: BaseGeometry, at: XY) -> Point | None:
    """The legal end of a move that is nearest to `at`."""
    if reach.route(point(at)):
        return point(at)
    stop = stop_within(reach, outline, at)
    if (stop and math.dist(stop, at) < SLIVER) or math.dist(reach.origin, at) > reach.allowance + SLIVER:
        return stop
    # The outline leaves out a sliver of legal ground, such as the one between a base and the end of a move.
    beside = [spot for radius in range(5, SLIVER, 5) for spot in circle(at, radius, 24)]
    return next(iter(reach.legal(beside)), stop)


def stop_within(reach: Reach, part: BaseGeometry, near: XY) -> Point | None:
    """The legal end of a move that is nearest to `near`, in that part of the reach's outline."""
    for margin in (0, 20, 80, 250):
        inner = _shrunk(part, margin) if margin else part
        if not inner.is_empty:
            stop = point(shapely.shortest_line(inner, shapely.Point(near)).coords[0])
            if reach.route(stop):
                return stop
    return None


def any_stop_in(reach: Reach, region: BaseGeometry, near: XY) -> Point | None:
    """Search the whole reach for a move that ends in the region. It is slow, so try a sample of spots first."""
    if region.is_empty or region.distance(shapely.Point(reach.origin)) > reach.allowance:
        return None
    return stop_within(reach, SteppedTask(outlining(reach)).finish().intersection(region), near)


@lru_cache(maxsize=6)
def _shrunk(outline: BaseGeometry, margin: int) -> BaseGeometry:
    return shapely.buffer(outline.simplify(4, preserve_topology=False), -margin, quad_segs=2)


def _ways_on(reach: Reach) -> Iterator[tuple[float, float, float, float]]:
    """x, y, the move that is left and a heading, for each way that a path can leave each corner by."""
    for (x, y, _), (u, v), spent, previous in reach.turns[1:]:
        from_x, from_y, _ = reach.turns[previous].node
        for way in (1, -1) if reach.allowance - spent >= 20 else ():
            # A shortest path never doubles back, unless it began inside the ring of a corner's turning points.
            if way * (u * (y - from_y) - v * (x - from_x)) > (-1 if previous else -RADIUS):
                yield x, y, reach.allowance - spent, math.atan2(v, u) + way * math.pi / 2


def _vaulted(nodes: Floats, rays: Floats, left: Floats, vaults: list[shapely.Polygon]) -> Floats:
    """How far each ray gets after paying for the pieces that it enters."""
    entries = []
    for vault in vaults:
        astride = np.asarray(shapely.contains_xy(vault, *nodes.T))
        left = left - astride * VAULT / 2
        entries.append(np.where(astride[:, None], math.inf, _first_hits(nodes, rays, edges_of(vault), left)))
    ends = np.broadcast_to(np.maximum(left, 0)[:, None], rays.shape[:2])
    for entry in np.sort(entries, axis=0) if entries else ():
        ends = np.where(entry < ends, np.maximum(ends - VAULT, entry), ends)
    return ends


def edges_of(geometry: BaseGeometry) -> Floats:
    rings = [shapely.get_coordinates(ring) for part in polygons(geometry) for ring in shapely.get_rings(part)]
    return np.concatenate([np.stack([ring[:-1], ring[1:]], axis=1) for ring in rings] or [np.zeros((0, 2, 2))])


def _hits(starts: Floats, spans: Floats, rays: Floats) -> Floats:
    """How far along each ray from the origin each edge lies; infinite if it is missed."""
    x, y, u, v, dx, dy = (vectors[..., axis] for vectors in (starts, spans, rays) for axis in (0, 1))
    with np.errstate(divide="ignore", invalid="ignore"):
        across = dx * v - dy * u
        distance, share = (x * v - y * u) / across, (x * dy - y * dx) / across
    return np.where((distance > 0) & (share >= 0) & (share <= 1), distance, math.inf)


def first_hit(origin: Floats, rays: Floats, edges: Floats, limit: float) -> Floats:
    starts, spans = edges[:, 0] - origin, edges[:, 1] - edges[:, 0]
    near = lengths(starts) - lengths(spans) < limit
    return np.asarray(_hits(starts[near], spans[near], rays[:, None]).min(axis=1, initial=math.inf))


def _first_hits(nodes: Floats, rays: Floats, edges: Floats, limits: Floats) -> Floats:
    """The same for many narrow wedges of rays at once. Only the edges that lie in a wedge are tried on its rays."""
    inside = np.ones((len(nodes), len(edges)), bool)
    for side, way in ((rays[:, 0], 1), (rays[:, -1], -1)):
        inward = way * side[:, ::-1] * (-1, 1)
        level = (inward * nodes).sum(axis=1)[:, None]
        inside &= (inward @ edges[:, 0].T >= level) | (inward @ edges[:, 1].T >= level)
    wedge, edge = inside.nonzero()
    starts, spans = edges[edge, 0] - nodes[wedge], edges[edge, 1] - edges[edge, 0]
    near = lengths(starts) - lengths(spans) < limits[wedge]
    found = np.full(rays.shape[:2], math.inf)
    np.minimum.at(found, wedge[near], _hits(starts[near, None], spans[near, None], rays[wedge[near]]))
    return found
