"""Agent drones: linking to one, and handing it actions (H22, H39-H42)."""

from collections.abc import Iterator
from typing import Self

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Prompt, Refusal, Step
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.activation import EndActivation
from game.rules.skirmish.actions.base import Action, action_refusal, attempt, cap_test, choices, jam_refusal
from game.rules.skirmish.actions.movement import Move, move_reach
from game.rules.skirmish.components import Drone, Gone, Link, Orders, Position, Sidelined
from game.rules.skirmish.constants import BASE, DRONE_ACTIONS, DRONE_DASH, DRONE_DIE, INCH, MOVE
from game.rules.skirmish.dice_tests import Modifier, Test, make_test
from game.rules.skirmish.events import Linked
from game.rules.skirmish.geometry.move_area import any_stop_in
from game.rules.skirmish.geometry.paths import Reach
from game.rules.skirmish.geometry.shapes import Point, circle
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import name, on_table, side
from game.rules.skirmish.terms import Cap, Side, Task
from game.rules.skirmish.units.drone_links import cut_link


def friendly_drones(world: World, model: int) -> list[int]:
    """The drones of the model's side, launched or stowed."""
    return [e for e, _ in world.all(Drone) if side(world, e) is side(world, model) and not world.has(e, Gone)]


def _launch_spot(world: World, drone: int) -> Point | None:
    """Where a drone is launched: within 1" of the owner, on the owner's side of any wall."""
    at = board.position(world, world.get(drone, Drone).owner)
    spots = (spot for gap in (INCH // 4, INCH - 5) for spot in circle(at, BASE + gap, 12))
    usable = (s for s in spots if board.has_room(world, s) and not board.sight(world).walled_off(at, s))
    if spot := next(usable, None):
        return spot
    # In a tight corner the only room may lie between those spots.
    reach = Reach(board.ground(world, flying=True), at, BASE + INCH, bases=list(board.bases(world).values()))
    return any_stop_in(reach, board.ground(world).standing_room.room, at)


def link_refusal(world: World, pilot: int, drone: int, lasting: bool) -> Refusal | None:
    if drone not in friendly_drones(world, pilot):
        return Why.NO_DRONE()
    link = world.find(drone, Link)
    if link and (link.lasting or (link.pilot == pilot and not lasting)):
        return Why.LINKED(name(world, drone))
    if not on_table(world, drone) and not _launch_spot(world, drone):
        return Why.NO_LAUNCH(name(world, world.get(drone, Drone).owner))
    return jam_refusal(world, pilot, drone)


def make_link(match: Match, pilot: int, drone: int, lasting: bool) -> None:
    world = match.world
    if not on_table(world, drone) and (spot := _launch_spot(world, drone)):
        world.put(drone, Position(spot))
    if (old := world.find(drone, Link)) and old.pilot != pilot:
        cut_link(match, drone)
    world.put(drone, Link(pilot, lasting))
    match.emit(Linked(drone, pilot))


@record("skirmish.pilot")
class Pilot(Action):
    target: int

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        return (cls(actor, die, drone) for drone in friendly_drones(world, actor) or [actor])

    def refusal(self, world: World) -> Refusal | None:
        return link_refusal(world, self.actor, self.target, lasting=False)

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test:
        return cap_test(world, self, Cap.PILOT, bonus)

    def passed(self, match: Match, granted: bool) -> Frames:
        make_link(match, self.actor, self.target, lasting=False)
        return ()


@record("skirmish.order_drone")
class OrderDrone(Action):
    """Hand an action to a linked drone. The pilot's die is spent unrolled, and the drone tests its own."""

    target: int

    keeps_link = True

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        return (cls(actor, die, drone) for drone in friendly_drones(world, actor) or [actor])

    def refusal(self, world: World) -> Refusal | None:
        if self.target not in friendly_drones(world, self.actor):
            return Why.NO_DRONE()
        link = world.find(self.target, Link)
        if link is None or link.pilot != self.actor:
            return Why.NOT_LINKED()
        if world.has(self.target, Sidelined):
            return Why.ALLY_STUNNED(name(world, self.target))
        return Why.NOT_NOW() if world.has(self.target, Orders) else jam_refusal(world, self.actor, self.target)

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test:
        return make_test(world, self.target, Task.DRONE, DRONE_DIE, bonus)

    def passed(self, match: Match, granted: bool) -> Frames:
        return give_order(match.world, self.target)


def recover_drones(match: Match, of: Side) -> None:
    """End the stun of a side's drones. With no activation to lose, they are stunned until its phase ends."""
    for drone, _ in match.world.all(Drone):
        if side(match.world, drone) is of:
            match.world.drop(drone, Sidelined)


def give_order(world: World, drone: int) -> Frames:
    world.put(drone, Orders(DRONE_DASH, DRONE_ACTIONS))
    return [DroneControl(drone)]


@record("skirmish.drone_control")
class DroneControl(Prompt):
    """One order: move 8"; move 4" and act once, in either order; or act twice."""

    drone: int

    def seat(self, world: World) -> str:
        return side(world, self.drone).name

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Action | EndActivation):
            return Why.NOT_NOW()
        if command.actor != self.drone:
            return Why.NOT_YOURS()
        if isinstance(command, EndActivation):
            return None
        if command.die != FREE:
            return Why.DIE_GONE(name(world, self.drone), command.die)
        orders = world.get(self.drone, Orders)
        if not (orders.move if command.is_move else orders.actions):
            return Why.ORDER_SPENT("move" if command.is_move else "action")
        return action_refusal(world, command)

    def answer(self, match: Match, command: Command) -> Frames:
        if not isinstance(command, Action):
            match.world.drop(self.drone, Orders)
            return ()
        left = orders_after(match.world, command)
        return (*attempt(match, command), NextOrder(self.drone, left))

    def proposals(self, world: World) -> Iterator[Command]:
        yield EndActivation(self.drone)
        yield from choices(world, self.drone, FREE)


def orders_after(world: World, action: Action) -> Orders:
    untouched = world.get(action.actor, Orders) == Orders(DRONE_DASH, DRONE_ACTIONS)
    if not untouched:
        return Orders(0, 0)
    if not isinstance(action, Move):
        return Orders(MOVE, 1)
    route = move_reach(world, action.actor).route(action.to)
    return Orders(0, 1 if route and route.length <= MOVE else 0)


@record("skirmish.next_order")
class NextOrder(Step):
    drone: int
    left: Orders

    def run(self, match: Match) -> Frames:
        if match.world.has(self.drone, Orders) and self.left.actions:
            match.world.put(self.drone, self.left)
            return [DroneControl(self.drone)]
        match.world.drop(self.drone, Orders)
        return ()
