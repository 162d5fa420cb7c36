"""The link between a pilot and a drone (H39, H40)."""

from game.engine.machine import Match
from game.engine.world import World
from game.rules.skirmish.components import Link
from game.rules.skirmish.events import LinkCut


def piloted_by(world: World, pilot: int) -> list[int]:
    return [drone for drone, link in world.all(Link) if link.pilot == pilot]


def cut_link(match: Match, drone: int) -> None:
    if link := match.world.find(drone, Link):
        match.world.drop(drone, Link)
        match.emit(LinkCut(drone, link.pilot))


def fragile_links(world: World, pilot: int) -> list[int]:
    """The drones that the pilot loses by doing anything but moving or ordering them. A macro's link holds."""
    return [drone for drone in piloted_by(world, pilot) if not world.get(drone, Link).lasting]


def cut_fragile_links(match: Match, pilot: int) -> None:
    """Cut the drone links that break when the pilot does something else, or has to defend."""
    for drone in fragile_links(match.world, pilot):
        cut_link(match, drone)
