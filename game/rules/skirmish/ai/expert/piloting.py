"""Agent drones: when one is worth a die, and what it does with an order."""

import math
from collections.abc import Iterator

from game.engine.machine import Command, Match
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.drones import friendly_drones
from game.rules.skirmish.ai.expert.action_values import Use, When, attacks, hacks, healing, healing_worth
from game.rules.skirmish.ai.expert.evaluation import Evaluation
from game.rules.skirmish.ai.expert.jobs import share_out
from game.rules.skirmish.ai.pathfinding import furthest_on, spots_at, way_to
from game.rules.skirmish.commands import EndActivation, Move, OrderDrone, Pilot, UseItem
from game.rules.skirmish.constants import DRONE_DIE, MOVE
from game.rules.skirmish.geometry.shapes import Point, circle
from game.rules.skirmish.items.catalogue import held_items, macros_for
from game.rules.skirmish.items.consumables import Medicine
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import on_table, wounds
from game.rules.skirmish.terms import Cap


def _patients(evaluation: Evaluation) -> list[int]:
    world = evaluation.world
    heals = any(isinstance(each, Medicine) for each in held_items(world, evaluation.model))
    return [agent for agent in evaluation.jobs if heals and wounds(world, agent)]


def _gain(evaluation: Evaluation, at: Point) -> float:
    """What one action from there would gain."""
    near = [
        agent for agent in _patients(evaluation) if board.in_contact(evaluation.world, evaluation.model, agent, at)
    ]
    return max([evaluation.best_hit(at, DRONE_DIE)[0], *(healing_worth(evaluation, agent) for agent in near)])


def uses(evaluation: Evaluation, dice: tuple[int, ...]) -> Iterator[Use]:
    """Ways to spend dice on drones. Linking counts for the orders that will follow it."""
    world, agent, die = evaluation.world, evaluation.model, dice[-1]
    for drone in friendly_drones(world, agent):
        link = world.find(drone, c.Link)
        if on_table(world, drone):
            theirs = Evaluation(world, drone, evaluation.jobs)
            order = max(2 * _gain(theirs, theirs.here), 0.3 if theirs.foes or _patients(theirs) else 0.1)
        else:
            order = max(2.5 * evaluation.best_hit(evaluation.here, DRONE_DIE)[0], 0.3 if evaluation.foes else 0.1)
        if link and link.pilot == agent:
            # Any other action cuts the link, so orders come first.
            yield from [Use(OrderDrone(agent, die, drone), order, When.PREPARE)] * len(dice)
        elif link is None and world.get(drone, c.Drone).owner == agent:
            yield Use(Pilot(agent, die, drone), order * (0.6 * (len(dice) - 1) + 0.3), When.PREPARE)
            for macro in macros_for(world, agent, Cap.PILOT):
                yield Use(UseItem(agent, die, macro, drone), order * len(dice), When.PREPARE)


def choose(match: Match, drone: int) -> Command:
    """A drone's order: act twice where it is; or move 4" to a much better place and act once; or dash toward the
    fight.
    """
    world = match.world
    evaluation, orders = Evaluation(world, drone, share_out(world)), world.get(drone, c.Orders)
    options = [*attacks(evaluation, (FREE,)), *hacks(evaluation, FREE), *healing(evaluation, FREE)]
    legal = (use for use in options if use.worth > 0 and match.check(use.action) is None)
    best = max(legal, key=lambda use: use.worth, default=None)
    if orders.move and (stop := _better_place(evaluation, orders, best is None)):
        move = Move(drone, FREE, stop)
        if match.check(move) is None:
            return move
    return best.action if best else EndActivation(drone)


def _better_place(evaluation: Evaluation, orders: c.Orders, idle: bool) -> Point | None:
    world, drone, here = evaluation.world, evaluation.model, evaluation.here
    goals = [*_patients(evaluation), *(foe.entity for foe in evaluation.foes[:2])]
    near = [at for goal in goals for at in board.contact_spots(world, goal, here)[:4]]
    stops = board.reach(world, drone, MOVE).legal([*near, *circle(here, MOVE - 2, 8)])
    best = max(stops, key=lambda at: _gain(evaluation, at), default=here)
    if orders.actions > 1 and _gain(evaluation, best) > 2 * _gain(evaluation, here):
        return best
    if not idle:
        return None
    goal = min(
        goals or evaluation.jobs, key=lambda other: math.dist(here, board.position(world, other)), default=None
    )
    way = way_to(world, drone, spots_at(world, goal)) if goal else None
    return furthest_on(board.reach(world, drone, orders.move), way) if way else None
