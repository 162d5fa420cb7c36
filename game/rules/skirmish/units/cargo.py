"""How packages and assets travel with their agents (H50)."""

import math
from dataclasses import replace

from game.engine.machine import Match
from game.engine.world import World
from game.rules.skirmish.board import contact_spots, in_contact, position, reach
from game.rules.skirmish.components import Pace, Position
from game.rules.skirmish.constants import ADRENAL_BOOST, BASE, MOVE
from game.rules.skirmish.events import Moved
from game.rules.skirmish.geometry.shapes import along, circle
from game.rules.skirmish.roster import assets_of, packages_of


def pace_left(world: World, cargo: int) -> float:
    pace = world.find(cargo, Pace)
    return max(pace.limit - pace.used, 0) if pace else math.inf


def carrier_limit(world: World, agent: int) -> float:
    """How far the agent's packages let it move."""
    return min((pace_left(world, package) for package in packages_of(world, agent)), default=math.inf)


def travel(world: World, cargo: int, length: int) -> None:
    if pace := world.find(cargo, Pace):
        world.put(cargo, replace(pace, used=pace.used + length))


def follow(match: Match, escort: int) -> None:
    """The escort's assets come into contact with it, or as far that way as their pace allows."""
    world = match.world
    for asset in assets_of(world, escort):
        if in_contact(world, asset, escort):
            continue
        here, there = position(world, asset), position(world, escort)
        # Far enough for any path that the escort can have taken.
        walk = reach(world, asset, math.dist(here, there) + MOVE + ADRENAL_BOOST)
        spots = [at for at in contact_spots(world, escort, here) if in_contact(world, asset, escort, at)]
        spot = walk.nearest(spots) or walk.nearest(circle(there, 2 * BASE, 12))
        route = walk.route(spot) if spot else None
        left = pace_left(world, asset)
        if route and route.length > left:
            stops = [along(route.path, length) for length in range(int(left), 0, -BASE // 4)]
            route = next((part for stop in stops if (part := walk.route(stop)) and part.length <= left), None)
        if route:
            world.put(asset, Position(route.path[-1]))
            travel(world, asset, route.length)
            match.emit(Moved(asset, route.path))
