"""Interacts with what is on the table: doors, packages, assets, found gear and switches (H33, H50)."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import Action, Role
from game.rules.skirmish.actions.caps import team
from game.rules.skirmish.actions.combat import contact_refusal
from game.rules.skirmish.components import Agent, Asset, Door, Gone, OnRoute, Package, Pickup, Position, Used
from game.rules.skirmish.constants import RADIUS
from game.rules.skirmish.dice_tests import Modifier, Test, make_test
from game.rules.skirmish.events import Interacted
from game.rules.skirmish.growth.records import Abilities, Crate, Found
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.status import naming, too_early
from game.rules.skirmish.objectives.steps import is_ready
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import name, on_table, packages_of, side
from game.rules.skirmish.terms import Fate, Interaction, Side, Task
from game.rules.skirmish.units.cargo import pace_left, travel
from game.rules.skirmish.units.inventory import empty_slots, take


def interaction(world: World, actor: int, target: int) -> Interaction | None:
    """What an Interact with the target would mean."""
    if not on_table(world, target) or target == actor:
        return None
    if door := world.find(target, Door):
        return Interaction.SHUT if door.open else Interaction.OPEN
    if not world.has(actor, Agent):
        return None
    if world.has(target, Pickup):
        return Interaction.PICK_UP
    if side(world, actor) is not Side.AGENTS:
        return None
    if world.has(target, Package) or (world.has(target, Crate) and world.has(actor, Abilities)):
        return Interaction.PICK_UP
    asset = world.find(target, Asset)
    if asset and asset.escort != actor and side(world, target) is not Side.HSEC:
        return Interaction.FREE
    if target in team(world, actor) and packages_of(world, actor):
        return Interaction.HAND_OVER
    return Interaction.USE if naming(world, target, Approach.INTERACT) and not world.has(target, Used) else None


def shutting_refusal(world: World, door: int) -> Refusal | None:
    blocked = any(board.distance_to(world, at, door) < RADIUS - 1 for at in board.bases(world).values())
    return Why.DOORWAY() if blocked else None


def door_refusal(world: World, actor: int, target: int) -> Refusal | None:
    """Why a model cannot work a door.

    H-SEC have the keys to every lock (H44), but a hijacked door obeys only its hijacker's side.
    """
    door = world.get(target, Door)
    if side(world, actor).opposes(side(world, target)):
        return Why.HELD(name(world, target))
    if door.open:
        return shutting_refusal(world, target)
    return Why.LOCKED(name(world, target)) if door.locked and side(world, actor) is Side.AGENTS else None


@record("skirmish.interact")
class Interact(Action):
    target: int

    roles = (Role.AGENT, Role.TROOPER)

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        return (cls(actor, die, target) for target, _ in world.all(Position) if interaction(world, actor, target))

    def refusal(self, world: World) -> Refusal | None:
        match interaction(world, self.actor, self.target):
            case None:
                return Why.NOTHING_TO_DO(name(world, self.target))
            case Interaction.OPEN | Interaction.SHUT:
                refusal = door_refusal(world, self.actor, self.target)
            case Interaction.PICK_UP if world.has(self.target, Pickup) and not empty_slots(world, self.actor):
                refusal = Why.NO_SLOT(name(world, self.actor))
            case Interaction.HAND_OVER:
                package = packages_of(world, self.actor)[0]
                refusal = (
                    Why.PACE(name(world, package)) if pace_left(world, package) < self._stretch(world) else None
                )
            case Interaction.USE:
                refusal = too_early(world, self.target, Approach.INTERACT)
            case _:
                refusal = None
        return contact_refusal(world, self.actor, self.target) or refusal

    def _stretch(self, world: World) -> int:
        return round(math.dist(board.position(world, self.actor), board.position(world, self.target)))

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test:
        return make_test(world, self.actor, Task.INTERACT, self.die, bonus)

    def passed(self, match: Match, granted: bool) -> Frames:
        world, actor, target = match.world, self.actor, self.target
        meaning = interaction(world, actor, target) or Interaction.USE
        match.emit(Interacted(actor, target, meaning))
        if side(world, actor) is Side.AGENTS and any(
            is_ready(world, o) for o in naming(world, target, Approach.INTERACT)
        ):
            world.put(target, Used())
        if door := world.find(target, Door):
            world.put(target, replace(door, open=not door.open))
        elif pickup := world.find(target, Pickup):
            take(world, actor, pickup.item)
            world.drop(target, Position)
            world.put(target, Gone(Fate.OUT))
        elif crate := world.find(target, Crate):
            world.put(actor, Abilities((*world.get(actor, Abilities).held, crate.loot)))
            world.drop(target, Position)
            match.emit(Found(actor, crate.loot))
        elif meaning is Interaction.PICK_UP:
            world.drop(target, Position, OnRoute)
            world.put(target, Package(actor, taken=True))
        elif meaning is Interaction.FREE:
            world.put(target, Asset(actor, freed=True))
        elif meaning is Interaction.HAND_OVER:
            package = packages_of(world, actor)[0]
            travel(world, package, self._stretch(world))
            world.put(package, Package(target, taken=True))
        return ()
