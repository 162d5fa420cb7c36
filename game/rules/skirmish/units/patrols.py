"""Whatever a map puts on a route advances along it each H-SEC Phase."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.dice import Dice
from game.engine.machine import Frames, Match, Step
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import (
    Allegiance,
    Base,
    Door,
    Footprint,
    OnRoute,
    Position,
    QuietStart,
    Sidelined,
    Smoke,
    Table,
)
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.events import Moved
from game.rules.skirmish.geometry.shapes import Point, along, path_length
from game.rules.skirmish.pool import is_sidelined
from game.rules.skirmish.specialists.shields import turn_shield


@record("skirmish.advance_routes")
class AdvanceRoutes(Step):
    def run(self, match: Match) -> Frames:
        for entity, route in match.world.all(OnRoute):
            if not is_sidelined(match.world, entity):
                _advance(match, entity, route)
        return ()


def _advance(match: Match, entity: int, route: OnRoute) -> None:
    world = match.world
    length = round(path_length(route.path))
    stop = min(route.along + route.pace, length)
    if stop < length:
        world.put(entity, replace(route, along=stop))
    else:
        world.drop(entity, OnRoute)
    # Keeping its offset from the line keeps a convoy in formation.
    here, start = board.position(world, entity), along(route.path, route.along)
    on_line = [along(route.path, distance) for distance in (*range(route.along, stop, INCH // 2), stop)]
    path = [Point(x + here.x - start.x, y + here.y - start.y) for x, y in on_line]
    if world.has(entity, Base):
        path[-1] = board.free_ground(world, path[-1], entity) or here
    world.put(entity, Position(path[-1]))
    match.emit(Moved(entity, tuple(path)))
    turn_shield(world, entity)
    if footprint := world.find(entity, Footprint):
        dx, dy = path[-1].x - here.x, path[-1].y - here.y
        world.put(entity, Footprint(tuple(Point(x + dx, y + dy) for x, y in footprint.ring)))
        shove_aside(match)


def shove_aside(match: Match) -> None:
    """Move each base that no longer has room to the nearest open ground."""
    world = match.world
    for model, at in board.bases(world).items():
        if not board.has_room(world, at, model) and (spot := board.free_ground(world, at, model)):
            world.put(model, Position(spot))
            match.emit(Moved(model, (at, spot)))


def _after_patrols(world: World) -> World:
    match = Match(world.fork(), [AdvanceRoutes()], Dice(0))
    match.advance()
    return match.world


def after_patrols(world: World) -> World:
    """The world as it would be once everything on a route had advanced. It is shared, and must not be changed."""
    return world.derive(_after_patrols, Position, OnRoute, Sidelined, Door, Smoke, QuietStart, Allegiance, Table)
