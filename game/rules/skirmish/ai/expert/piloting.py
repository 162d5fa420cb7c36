"""Agent drones: when one is worth a die, and what it does with an order."""

import math
from collections.abc import Iterator

from game.engine.machine import Command, Match
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.drones import friendly_drones
from game.rules.skirmish.ai.expert.action_values import Use, When, attacks, hacks, healing, healing_worth
from game.rules.skirmish.ai.expert.evaluation import Outlook
from game.rules.skirmish.ai.expert.jobs import share_out
from game.rules.skirmish.ai.pathfinding import furthest_on, spots_at, way_to
from game.rules.skirmish.commands import EndActivation, Move, OrderDrone, Pilot, UseItem
from game.rules.skirmish.constants import DRONE_DIE, MOVE
from game.rules.skirmish.geometry.shapes import Point, circle
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import holds, on_table, wounds
from game.rules.skirmish.terms import Item


def _patients(outlook: Outlook) -> list[int]:
    world = outlook.world
    heals = holds(world, outlook.model, Item.MED_KIT) or holds(world, outlook.model, Item.MCCOY)
    return [agent for agent in outlook.jobs if heals and wounds(world, agent)]


def _gain(outlook: Outlook, at: Point) -> float:
    """Of one action from there."""
    near = [agent for agent in _patients(outlook) if board.in_contact(outlook.world, outlook.model, agent, at)]
    return max([outlook.best_hit(at, DRONE_DIE)[0], *(healing_worth(outlook, agent) for agent in near)])


def uses(outlook: Outlook, dice: tuple[int, ...]) -> Iterator[Use]:
    """Linking counts for the orders that will follow it."""
    world, agent, die = outlook.world, outlook.model, dice[-1]
    for drone in friendly_drones(world, agent):
        link = world.find(drone, c.Link)
        if on_table(world, drone):
            theirs = Outlook(world, drone, outlook.jobs)
            order = max(2 * _gain(theirs, theirs.here), 0.3 if theirs.foes or _patients(theirs) else 0.1)
        else:
            order = max(2.5 * outlook.best_hit(outlook.here, DRONE_DIE)[0], 0.3 if outlook.foes else 0.1)
        if link and link.pilot == agent:
            # Any other action cuts the link, so orders come first.
            yield from [Use(OrderDrone(agent, die, drone), order, When.PREPARE)] * len(dice)
        elif link is None and world.get(drone, c.Drone).owner == agent:
            yield Use(Pilot(agent, die, drone), order * (0.6 * (len(dice) - 1) + 0.3), When.PREPARE)
            yield Use(UseItem(agent, die, Item.WILLIAMS, drone), order * len(dice), When.PREPARE)


def choose(match: Match, drone: int) -> Command:
    """Act twice where it is; or move 4" to a much better place and act once; or dash toward the fight."""
    world = match.world
    outlook, orders = Outlook(world, drone, share_out(world)), world.get(drone, c.Orders)
    options = [*attacks(outlook, (FREE,)), *hacks(outlook, FREE), *healing(outlook, FREE)]
    legal = (use for use in options if use.worth > 0 and match.check(use.action) is None)
    best = max(legal, key=lambda use: use.worth, default=None)
    if orders.move and (stop := _better_place(outlook, orders, best is None)):
        move = Move(drone, FREE, stop)
        if match.check(move) is None:
            return move
    return best.action if best else EndActivation(drone)


def _better_place(outlook: Outlook, orders: c.Orders, idle: bool) -> Point | None:
    world, drone, here = outlook.world, outlook.model, outlook.here
    goals = [*_patients(outlook), *(foe.entity for foe in outlook.foes[:2])]
    near = [at for goal in goals for at in board.contact_spots(world, goal, here)[:4]]
    stops = board.reach(world, drone, MOVE).legal([*near, *circle(here, MOVE - 2, 8)])
    best = max(stops, key=lambda at: _gain(outlook, at), default=here)
    if orders.actions > 1 and _gain(outlook, best) > 2 * _gain(outlook, here):
        return best
    if not idle:
        return None
    goal = min(goals or outlook.jobs, key=lambda other: math.dist(here, board.position(world, other)), default=None)
    way = way_to(world, drone, spots_at(world, goal)) if goal else None
    return furthest_on(board.reach(world, drone, orders.move), way) if way else None
