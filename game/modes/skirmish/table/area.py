"""The outline of a Reach, for showing and for snapping to. Whether a move is legal is for the Reach to say."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.modes.skirmish.table.geometry import XY, Point, point, polygons
from game.modes.skirmish.table.ground import SLACK, STEP, Floats, lengths
from game.modes.skirmish.table.paths import Reach
from game.modes.skirmish.tables import BASE, VAULT

_ALL_ROUND: Floats = np.linspace(0, math.tau, 240, endpoint=False)[None]
_WEDGES: Floats = np.linspace(-STEP * 0.55, STEP * 0.55, 9) + np.array([[math.pi / 2], [-math.pi / 2]])


def area(reach: Reach) -> BaseGeometry:
    """Where the base's centre can end: the union of a fan of rays from every point that a path can turn at."""
    window = shapely.Point(reach.origin).buffer(reach.allowance + BASE, cap_style="square")
    blockers = [shapely.Point(at).buffer(BASE - SLACK, quad_segs=6) for at in reach.blockers]
    stops = edges_of(shapely.union_all([reach.ground.impassable.intersection(window), *blockers]))
    vaults = [(vault, edges_of(vault)) for vault in reach.ground.vaults if vault.intersects(window)]
    fans = []
    for turn in reach.turns:
        node, normal, left = np.array(turn.node[:2]), np.array(turn.normal), reach.allowance - turn.spent
        if left < 20:
            continue
        angles = _sweeps(normal)
        rays = np.stack([np.cos(angles.ravel()), np.sin(angles.ravel())], axis=1)
        ends = np.minimum(_vaulted(node, rays, left, vaults), first_hit(node, rays, stops, left))
        for rim in (node + rays * ends[:, None]).reshape(*angles.shape, 2):
            fans.append(shapely.polygons(np.vstack([node, rim]) if normal.any() else rim))
    bases = shapely.union_all([shapely.Point(at).buffer(BASE + 6, quad_segs=12) for at in reach.bases])
    # Closing first hides the slivers between neighbouring fans.
    whole = (
        shapely.union_all(shapely.buffer(np.array(fans, object), 8, quad_segs=1))
        .buffer(60, quad_segs=2)
        .buffer(-70, quad_segs=2)
    )
    return whole.intersection(reach.ground.room).difference(bases)


def nearest_stop(reach: Reach, outline: BaseGeometry, at: XY) -> Point | None:
    """The legal end of a move that is nearest to `at`."""
    if reach.route(point(at)):
        return point(at)
    for margin in (0, 20, 80, 250):
        inner = shapely.buffer(outline, -margin) if margin else outline
        if not inner.is_empty:
            stop = point(shapely.shortest_line(inner, shapely.Point(at)).coords[0])
            if reach.route(stop):
                return stop
    return None


def _sweeps(normal: Floats) -> Floats:
    """All round an origin; at a corner, only the two wedges that a path leaves by."""
    if not normal.any():
        return _ALL_ROUND
    return math.atan2(normal[1], normal[0]) + _WEDGES


def _vaulted(node: Floats, rays: Floats, left: float, vaults: list[tuple[shapely.Polygon, Floats]]) -> Floats:
    """How far each ray gets after paying for the pieces that it enters."""
    entries = []
    for vault, edges in vaults:
        if shapely.contains_xy(vault, *node):
            left -= VAULT / 2
        elif shapely.dwithin(vault, shapely.points(node), left):
            entries.append(first_hit(node, rays, edges, left))
    ends = np.full(len(rays), max(left, 0.0))
    for entry in np.sort(entries, axis=0) if entries else ():
        ends = np.where(entry < ends, np.maximum(ends - VAULT, entry), ends)
    return ends


def edges_of(geometry: BaseGeometry) -> Floats:
    rings = [shapely.get_coordinates(ring) for part in polygons(geometry) for ring in shapely.get_rings(part)]
    return np.concatenate([np.stack([ring[:-1], ring[1:]], axis=1) for ring in rings] or [np.zeros((0, 2, 2))])


def first_hit(origin: Floats, rays: Floats, edges: Floats, limit: float) -> Floats:
    starts, spans = edges[:, 0] - origin, edges[:, 1] - edges[:, 0]
    near = lengths(starts) - lengths(spans) < limit
    (x, y), (u, v), (dx, dy) = starts[near].T, spans[near].T, rays.T[..., None]
    with np.errstate(divide="ignore", invalid="ignore"):
        distance, share = (x * v - y * u) / (dx * v - dy * u), (x * dy - y * dx) / (dx * v - dy * u)
    hits = np.where((distance > 0) & (share >= 0) & (share <= 1), distance, math.inf)
    return np.asarray(hits.min(axis=1, initial=math.inf))
