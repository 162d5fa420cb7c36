"""How dangerous each spot is to one model, if every enemy that can went for it in their next phase.

It is an estimate. The rolls are the rules' own, but each enemy tries only some of the spots that it could move to.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.engine.stepped_task import SteppedTask, Steps
from game.engine.world import World, amend
from game.rules.skirmish import board
from game.rules.skirmish.actions.combat import attack_test
from game.rules.skirmish.actions.interact import door_refusal
from game.rules.skirmish.actions.movement import allowance, would_leave
from game.rules.skirmish.ai.pathfinding import furthest_on, route_to
from game.rules.skirmish.ai.targeting import behaviour_of
from game.rules.skirmish.components import MISSION, Door, Footprint, Pool, Table
from game.rules.skirmish.constants import BASE, BLAST_RADIUS, CONTACT, INCH, RADIUS
from game.rules.skirmish.defence import defence_test
from game.rules.skirmish.dice_tests import make_test
from game.rules.skirmish.geometry.obstacles import Ground
from game.rules.skirmish.geometry.paths import Reach
from game.rules.skirmish.geometry.shapes import Floats, Point, circle
from game.rules.skirmish.geometry.sight import Sight
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.pool import can_act, dice_left
from game.rules.skirmish.previews.cover_map import CELL, UNSEEN, Ranks, Window, lay_cover, scenery_of
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.roster import actors, is_enemy, range_of
from game.rules.skirmish.specialists.records import LaidTemplate
from game.rules.skirmish.specialists.steps import template_hits
from game.rules.skirmish.terms import Behaviour, Cover, Side, Task
from game.rules.skirmish.units.traits import trait_refusal

HEADINGS = 10
"""An enemy's moves are tried in this many directions."""
MOST_MOVES = 3
SAFER = 0.85
"""A spot is worth pointing out at this share of the present risk, or less."""


def threatening(world: World) -> list[int]:
    acting = [] if is_quiet(world) else actors(world, Side.HSEC)
    return [model for model in acting if can_act(world, model) and dice_left(world, model)]


def threats_to(world: World, model: int) -> list["Threat"]:
    return [Threat(world, enemy, model) for enemy in threatening(world) if is_enemy(world, enemy, model)]


def _stepping_out(ground: Ground, start: Point, length: int, moves: int) -> Steps[list[Point]]:
    """Where that many moves end, in each direction. A move that is blocked goes part of the way, or nowhere."""
    before = [start] * HEADINGS if moves == 1 else (yield from _spots(ground, start, length, moves - 1).joined())
    found = []
    for k, at in enumerate(before):
        tries = [circle(at, (length - 2) * share, HEADINGS)[k] for share in (1, 0.7, 0.4)]
        found.append(Reach(ground, at, length).first_legal(tries) or at)
        yield
    return found


@scene_cache(256)
def _spots(ground: Ground, start: Point, length: int, moves: int) -> SteppedTask[list[Point]]:
    return SteppedTask(_stepping_out(ground, start, length, moves))


@scene_cache(256)
def _cover_from(
    table: Table, sight: Sight, clouds: tuple[Point, ...], spots: tuple[Point, ...], limit: int, window: Window
) -> SteppedTask[Ranks]:
    """The least cover that each cell has against any of the spots. It lasts while the enemy stays where it is."""

    def laying() -> Steps[Ranks]:
        ranks = np.full(window.shape, UNSEEN, np.uint8)
        for at in spots:
            if all(math.dist(at, cloud) > BLAST_RADIUS for cloud in clouds):
                lay_cover(ranks, window, scenery_of(table, sight, clouds), at, limit)
            yield
        return ranks

    return SteppedTask(laying())


class _Plan(NamedTuple):
    """One way to spend an activation: so many moves, and then an attack with each die that is left."""

    moves: int
    spots: tuple[Point, ...]
    sight: Sight
    """With any door open that it opens on the way."""
    shots: list[float]
    """The chance of a wound, by the rank of the target's cover."""
    blows: float


class Threat:
    """What one enemy could do to the model."""

    def __init__(self, world: World, enemy: int, model: int) -> None:
        self.world, self.enemy, self.model, self.at = world, enemy, model, board.position(world, enemy)
        self._dice, self._free = dice_left(world, enemy), int(world.get(enemy, Pool).free_move)
        self._is_mobile = not (world.has(enemy, Footprint) or behaviour_of(world, enemy) is Behaviour.HOLD)
        self._moves = min(self._free + len(self._dice) - 1, MOST_MOVES) if self._is_mobile else 0
        self._step, self._range = allowance(world, enemy), range_of(world, enemy)
        self._sight = max(self._range, self._step) + BASE
        self.radius = self._moves * self._step + self._range + BASE + CONTACT
        """Nothing further off than this is in danger."""
        self.window = Window.around(self.at, self.radius, world.get(MISSION, Table).size)
        self._rolls: dict[tuple[Task, Cover, int], float] = {}
        self._plans: list[_Plan] = []

    def _wounds(self, task: Task, cover: Cover, dice: tuple[int, ...]) -> float:
        """The chance of at least one wound from an attack with each of the dice."""
        if trait_refusal(self.world, self.enemy, self.model, task):
            return 0
        for die in dice:
            if (task, cover, die) not in self._rolls:
                hit = Hit(self.enemy, self.model, task, self.at, cover)
                hits, saves = attack_test(self.world, hit, die).chance, defence_test(self.world, hit).chance
                self._rolls[task, cover, die] = float(hits) * (1 - float(saves))
        return 1 - math.prod(1 - self._rolls[task, cover, die] for die in dice)

    def without_moving(self, at: Point) -> float:
        """The chance that it wounds the model at that spot from where it stands. This needs no `planning`."""
        span = math.dist(self.at, at)
        view = board.view(self.world, self.at, at) if span <= self._range + BASE + CONTACT else None
        if view and span <= BASE + CONTACT:
            return self._wounds(Task.MELEE, Cover.NONE, self._dice)
        return self._wounds(Task.RANGED, view.cover, self._dice) if view else 0

    def _plan(self, moves: int, spots: Sequence[Point], sight: Sight, *, opens: bool = False) -> _Plan:
        tasks = [Task.MOVE] * max(moves - self._free, 0) + [Task.INTERACT] * opens
        tests = (make_test(self.world, self.enemy, *paid) for paid in zip(tasks, self._dice, strict=False))
        arrives, dice = math.prod(float(test.chance) for test in tests), self._dice[len(tasks) :]
        shots = [arrives * self._wounds(Task.RANGED, cover, dice) * bool(self._range) for cover in Cover]
        blows = arrives * self._wounds(Task.MELEE, Cover.NONE, dice)
        return _Plan(moves, tuple(dict.fromkeys(spots)), sight, [*shots, 0], blows)

    def planning(self) -> Steps[None]:
        ground, plans = board.ground(self.world, board.flies(self.world, self.enemy)), []
        for moves in range(self._moves + 1):
            spots = (yield from _spots(ground, self.at, self._step, moves).joined()) if moves else [self.at]
            plans.append(self._plan(moves, spots, board.sight(self.world)))
            yield
            # A plan of its own, so that the cover from the other spots need not be laid again when the model moves.
            if moves and (spot := self._round_the_corner(ground, moves)):
                plans.append(plans[-1]._replace(spots=(spot,)))
                yield
        for door, _ in self.world.all(Door):
            plans += yield from self._through(door, ground)
        self._plans = plans

    def _through(self, door: int, ground: Ground) -> Steps[list[_Plan]]:
        """The plans that go to a shut door and open it, and may then go on through it."""
        world, enemy, step = self.world, self.enemy, self._step
        # One die goes on the door, and at least one on an attack.
        most = min(self._free + len(self._dice) - 2, self._moves)
        is_able = self._is_mobile and len(self._dice) > 1 and not world.get(door, Door).open
        if not is_able or door_refusal(world, enemy, door) or board.gap(world, enemy, door) > most * step + CONTACT:
            return []
        walk, spots = Reach(ground, self.at, most * step), board.contact_spots(world, door, self.at)
        spot = self.at if board.in_contact(world, enemy, door) else walk.nearest(spots)
        if spot is None:
            return []
        there = math.ceil(route.length / step) if step and (route := walk.route(spot)) else 0
        yield
        opened = world.fork()
        amend(opened, door, Door, open=True)
        plans = [self._plan(there, [spot], board.sight(opened), opens=True)]
        for moves in range(there + 1, most + 1):
            yield
            ground = board.ground(opened, board.flies(world, enemy))
            beyond = yield from _spots(ground, spot, step, moves - there).joined()
            plans.append(self._plan(moves, beyond, board.sight(opened), opens=True))
        return plans

    def _round_the_corner(self, ground: Ground, moves: int) -> Point | None:
        """Where that many moves end on the way to the model, if a wall is between them."""
        there = board.position(self.world, self.model)
        if math.dist(self.at, there) > self.radius or not board.sight(self.world).walled_off(self.at, there):
            return None
        if (route := route_to(self.world, self.enemy, [there])) is None:
            return None
        return furthest_on(Reach(ground, self.at, min(moves * self._step, route.length - BASE)), route.path)

    def chance(self, at: Point) -> float:
        """The chance that it wounds the model at that spot, by the best of its plans."""
        best, clouds = 0.0, board.clouds(self.world)
        for moves, spots, sight, shots, blows in self._plans:
            touches = math.dist(self.at, at) <= moves * self._step + BASE + CONTACT
            for spot in spots if max(shots[0], blows * touches) > best else ():
                if math.dist(spot, at) <= self._sight and (view := sight.view(spot, at, clouds)):
                    best = max(best, shots[view.cover.rank], blows * touches)
        return best

    def shading(self) -> Steps[Floats]:
        """`chance`, for each cell of its window."""
        world, (xs, ys), best = self.world, self.window.points(), np.zeros(self.window.shape)
        table, clouds = world.get(MISSION, Table), board.clouds(world)
        spans = (xs - self.at.x) ** 2 + (ys - self.at.y) ** 2
        for moves, spots, sight, shots, blows in self._plans:
            ranks = yield from _cover_from(table, sight, clouds, spots, self._sight, self.window).joined()
            touches = (spans <= (moves * self._step + BASE + CONTACT) ** 2) & (ranks != UNSEEN)
            np.maximum(best, np.maximum(np.array(shots)[ranks], touches * blows), out=best)
            yield
        return best


class Danger(NamedTuple):
    """The danger to one model, on the whole table."""

    threats: list[Threat]
    here: dict[int, float]
    """For each enemy that could wound it where it stands, the chance. The worst comes first."""
    cells: Floats
    """The chance of at least one wound, in each cell of the table."""
    blasts: Callable[[Point], float]
    """The chance that laid templates wound it at a spot."""
    at: Point

    def chance(self, at: Point) -> float:
        return 1 - (1 - self.blasts(at)) * math.prod(1 - threat.chance(at) for threat in self.threats)

    @property
    def chance_here(self) -> float:
        return 1 - (1 - self.blasts(self.at)) * math.prod(1 - chance for chance in self.here.values())


def shading(world: World, threats: list[Threat]) -> Steps[Floats]:
    """The chance in each cell of the table that any of these wounds the model. Each must have done its planning."""
    unhurt = np.ones(Window.whole(world.get(MISSION, Table).size).shape)
    for threat in threats:
        unhurt[threat.window.part] *= 1 - (yield from threat.shading())
    return 1 - unhurt


def _blast_chance(world: World, model: int, at: Point) -> float:
    return 1 - math.prod(float(defence_test(world, hit).chance) for hit in template_hits(world, model, at))


def danger_to(world: World, model: int) -> Steps[Danger]:
    threats, at, here = threats_to(world, model), board.position(world, model), {}
    for threat in threats:
        yield from threat.planning()
        if chance := threat.chance(at):
            here[threat.enemy] = chance
    worst_first = sorted(here, key=lambda enemy: (-here[enemy], board.gap(world, model, enemy)))
    cells, blasts = (yield from shading(world, threats)), partial(_blast_chance, world, model)
    for laid_at in {laid.at for _, laid in world.all(LaidTemplate)}:
        window = Window.around(laid_at, BLAST_RADIUS + RADIUS, world.get(MISSION, Table).size)
        chances = np.vectorize(lambda x, y: blasts(Point(int(x), int(y))), otypes=[float])(*window.points())
        cells[window.part] = np.maximum(cells[window.part], chances)
        yield
    return Danger(threats, {enemy: here[enemy] for enemy in worst_first}, cells, blasts, at)


def _calmest_first(danger: Danger, size: Point, reach: Reach, outline: BaseGeometry) -> Iterator[Point]:
    """The cells in reach, each judged with its neighbours so that a click need not be exact."""
    window = Window.around(reach.origin, reach.allowance, size)
    (xs, ys), around = np.broadcast_arrays(*window.points()), np.pad(danger.cells[window.part], 1, "edge")
    risks = np.lib.stride_tricks.sliding_window_view(around, (3, 3)).mean(axis=(2, 3))
    wanted = shapely.contains_xy(outline, xs, ys) & (risks <= danger.chance_here * SAFER)
    xs, ys = xs[wanted], ys[wanted]
    # Of spots that are much alike, the nearest.
    order = np.argsort(risks[wanted] + np.hypot(xs - reach.origin.x, ys - reach.origin.y) / (400 * INCH))
    return (Point(int(xs[k]), int(ys[k])) for k in order)


def safer_spot(
    world: World, model: int, danger: Danger, reach: Reach, outline: BaseGeometry
) -> Steps[tuple[Point, float] | None]:
    """The safest end of a move and the risk there, if that is well under the risk where the model stands."""
    if not danger.chance_here:
        return None
    tried: list[Point] = []
    for at in _calmest_first(danger, world.get(MISSION, Table).size, reach, outline):
        if len(tried) == HEADINGS:
            break
        if all(math.dist(at, other) > CELL for other in tried) and not would_leave(world, model, at):
            tried.append(at)
            yield
            if reach.route(at) and (chance := danger.chance(at)) <= danger.chance_here * SAFER:
                return at, chance
    return None
