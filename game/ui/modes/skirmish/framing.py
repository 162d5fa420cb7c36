"""What the camera holds while a model is being given orders: the model, its move, and what matters to it."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.movement import allowance
from game.rules.skirmish.constants import INCH, MOVE
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.previews.threats import threats_to
from game.rules.skirmish.roster import agents, enemies, on_table, range_of
from game.ui.kit.camera import ZOOMS, Camera
from game.ui.modes.skirmish.drawing.objective_markers import next_places
from game.ui.modes.skirmish.drawing.stage import inches

CLOSEST = 54
WIDEST = 32
"""Design units to the inch. At the widest, the view holds a model's move and a gun's range beyond it."""
USUAL_VIEW = 640
"""In a view of fewer design units than this from top to bottom, each of these zooms is wider in proportion."""
WITHOUT_ENEMIES = 38
"""The widest that it goes for the sake of an objective or a friend."""
MOST_FRAMED = 12
"""Of a larger crowd, only the nearest are weighed. Any other that can attack is pinned."""
ROOM = (1.5, 2.4, 1.5, 1.4)
"""Inches kept to the left of a base, above it, to its right and below it, for the figure and its labels."""


def _around(at: Point, radius: float = 0) -> FRect:
    (x, y), (left, top, right, bottom) = inches(at), (max(side, radius + 0.5) for side in ROOM)
    return FRect(x - left, y - top, left + right, top + bottom)


def _enemies_that_matter(world: World, model: int) -> list[int]:
    """Those that can attack it now, worst first. Then those in its sights or a move from them, nearest first."""
    at, near = board.position(world, model), sorted(enemies(world, model), key=lambda e: board.gap(world, model, e))
    del near[MOST_FRAMED:]
    risks = {each.enemy: each.without_moving(at) for each in threats_to(world, model) if each.enemy in near}

    def matters(enemy: int) -> bool:
        gap, reach = board.gap(world, model, enemy), range_of(world, model)
        return bool(risks.get(enemy)) or gap < 3 * MOVE or (gap <= reach + MOVE and board.sees(world, model, enemy))

    return sorted(filter(matters, near), key=lambda enemy: -risks.get(enemy, 0))


def _grown(box: FRect, wanted: Sequence[FRect], most: tuple[float, float]) -> FRect:
    """The box, taking in each of the others in turn if it can do so and be no larger than `most`."""
    for each in wanted:
        both = box.union(each)
        box = both if both.w <= most[0] and both.h <= most[1] else box
    return box


def frame(
    camera: Camera,
    world: World,
    model: int,
    also: Sequence[Point] = (),
    *,
    at_once: bool = False,
    again: bool = False,
) -> None:
    """Hold the model and its move, then whatever fits: `also`, its enemies, the next objective and its friends.

    A zoom that the player has chosen is kept, and so is a view that already holds them. Between the model's own
    actions it is framed `again`, and then the camera never closes in.
    """
    if camera.shows_everything or not on_table(world, model):
        return
    view, table, at = camera.view, camera.extent.inflate(2.4, 2.4), board.position(world, model)
    scale = camera.scale * min(max(view.h / USUAL_VIEW, 0.5), 1)
    zooms = [ppi for ppi in ZOOMS if WIDEST * 0.95 <= ppi / scale <= CLOSEST * 1.05] or [camera.ppi]
    zooms = [camera.ppi] if camera.is_zoomed_by_hand else zooms

    def seen_at(ppi: float) -> tuple[float, float]:
        return view.w * camera.scale / ppi, view.h * camera.scale / ppi

    foes = [board.position(world, enemy) for enemy in _enemies_that_matter(world, model)]
    box = _around(at, allowance(world, model) / INCH).clip(table)
    needed = box = _grown(box, [_around(each).clip(table) for each in (*also, *foes)], seen_at(zooms[0]))
    others = [*next_places(world, at), *(board.position(world, agent) for agent in agents(world))]
    widest = max(zooms[0], min(WITHOUT_ENEMIES * scale, zooms[-1]))
    most = tuple(map(max, seen_at(widest), box.size))
    box = _grown(box, [_around(each).clip(table) for each in others], (most[0], most[1]))
    fitting = [ppi for ppi in zooms if box.w <= seen_at(ppi)[0] + 0.01 and box.h <= seen_at(ppi)[1] + 0.01]
    if not foes:
        # With nobody near, the way ahead matters more than the paintwork.
        fitting = [ppi for ppi in fitting if ppi <= widest * 1.2] or fitting
    is_kept = camera.resting_ppi in (fitting if again else fitting[-2:])
    if not (is_kept and camera.seen().contains(needed) and not at_once):
        camera.hold(box, camera.resting_ppi if is_kept else max(fitting or zooms[:1]), at_once)
