"""Using a macro, a drug or a med-kit (H33, H35, H37, H38, H42)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.skirmish.actions.base import Action, Role
from game.rules.skirmish.actions.caps import patient_refusal, team
from game.rules.skirmish.actions.combat import contact_refusal
from game.rules.skirmish.actions.drones import friendly_drones, link_refusal, make_link
from game.rules.skirmish.actions.hacking import BreakIn, hack_refusal, security_modifier, systems
from game.rules.skirmish.components import Crashes, Drone, Gear, Link, Pool
from game.rules.skirmish.constants import BAG_ITEMS, ITEM_DICE, ITEM_DIE, MACROS
from game.rules.skirmish.dice_tests import Modifier, Test, make_test
from game.rules.skirmish.events import ItemUsed
from game.rules.skirmish.noise import after_failed_hack
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.rolls import TestRoll
from game.rules.skirmish.roster import name
from game.rules.skirmish.terms import Item, Task
from game.rules.skirmish.units.casualties import Heal
from game.rules.skirmish.units.inventory import item_refusal, use_up

STIMULANTS = (Item.HYPER_SPACE, Item.NEO)


@record("skirmish.use_item")
class UseItem(Action):
    """An Interact for an agent. A drone needs no roll to open its bag."""

    item: Item
    target: int

    roles = (Role.AGENT, Role.DRONE)

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        for item in dict.fromkeys(world.get(actor, Gear).items):
            if item is Item.WILLIAMS:
                targets = [actor] if world.has(actor, Drone) else friendly_drones(world, actor) or [actor]
            elif item in MACROS:
                targets = systems(world, MACROS[item], actor)
            elif item in STIMULANTS and not world.has(actor, Drone):
                targets = [actor]
            else:
                targets = team(world, actor) if item in BAG_ITEMS else []
            yield from (cls(actor, die, item, target) for target in targets)

    def _pilot(self, world: World) -> int | None:
        """Whom a Williams macro links: the agent who runs it, or the pilot of the drone that does."""
        link = world.find(self.actor, Link)
        return link.pilot if link else None if world.has(self.actor, Drone) else self.actor

    def refusal(self, world: World) -> Refusal | None:
        if self.item not in BAG_ITEMS:
            return Why.NOT_NOW()
        if refusal := item_refusal(world, self.actor, self.item):
            return refusal
        if self.item is Item.WILLIAMS:
            pilot = self._pilot(world)
            return link_refusal(world, pilot, self.target, lasting=True) if pilot else Why.NOT_LINKED()
        if self.item in MACROS:
            return hack_refusal(world, self.actor, MACROS[self.item], self.target, lasting=True)
        if self.item not in STIMULANTS:
            return patient_refusal(world, self.actor, self.target)
        if (pool := world.find(self.target, Pool)) and pool.crashed:
            return Why.CRASHING(name(world, self.target))
        if not world.has(self.actor, Drone):
            return None if self.target == self.actor else Why.NO_TARGET()
        if self.target not in team(world, self.actor):
            return Why.NOT_ALLY()
        if world.get(self.target, Pool).finished:
            return Why.FINISHED(name(world, self.target))
        return contact_refusal(world, self.actor, self.target)

    def refusal_if_granted(self) -> Refusal | None:
        return Why.NOT_GRANTED(self.item) if self.item is Item.HYPER_SPACE else None

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test | None:
        if world.has(self.actor, Drone):
            return None
        return make_test(world, self.actor, Task.INTERACT, self.die, bonus, item=self.item)

    def passed(self, match: Match, granted: bool) -> Frames:
        world = match.world
        use_up(world, self.actor, self.item)
        match.emit(ItemUsed(self.actor, self.item, self.target))
        if self.item is Item.MED_KIT:
            return [Heal(self.target)]
        if self.item in STIMULANTS:
            self._stimulate(world)
            return ()
        if self.item is Item.MCCOY:
            return [TestRoll(self._own_test(world), (Heal(self.target),), each=True)]
        if self.item is Item.WILLIAMS:
            return [TestRoll(self._own_test(world), (LockLink(self._pilot(world) or self.actor, self.target),))]
        effect = BreakIn(self.actor, MACROS[self.item], self.target, lasting=True)
        test = self._own_test(world, security_modifier(world, self.target))
        return [TestRoll(test, (effect,), tuple(after_failed_hack(world, self.actor)))]

    def _own_test(self, world: World, *modifiers: Modifier) -> Test:
        return make_test(world, self.actor, Task.ITEM, ITEM_DIE, modifiers, count=ITEM_DICE, item=self.item)

    def _stimulate(self, world: World) -> None:
        pool, crashes = world.get(self.target, Pool), world.find(self.target, Crashes) or Crashes(0)
        pool = replace(pool, neo=True) if self.item is Item.NEO else replace(pool, hyper_space=True, spent=())
        world.put(self.target, pool, Crashes(crashes.queued + 1))


@record("skirmish.lock_link")
class LockLink(Step):
    pilot: int
    drone: int

    def run(self, match: Match) -> Frames:
        make_link(match, self.pilot, self.drone, lasting=True)
        return ()
