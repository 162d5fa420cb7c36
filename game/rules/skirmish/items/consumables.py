"""Consumables: macros, drugs and the med-kit, which one action uses up (H35, H37, H38, H42)."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.skirmish.actions.caps import patient_refusal, team
from game.rules.skirmish.actions.combat import contact_refusal
from game.rules.skirmish.actions.drones import friendly_drones, link_refusal, make_link
from game.rules.skirmish.actions.hacking import BreakIn, hack_refusal, security_modifier, systems
from game.rules.skirmish.components import Crashes, Drone, Link, Pool
from game.rules.skirmish.constants import ITEM_DICE, ITEM_DIE
from game.rules.skirmish.dice_tests import Modifier, Test, is_linked, make_test
from game.rules.skirmish.items.base import ItemRule, rule_of
from game.rules.skirmish.noise import after_failed_hack
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.rolls import TestRoll
from game.rules.skirmish.roster import name
from game.rules.skirmish.terms import Cap, Item, Task
from game.rules.skirmish.units.casualties import Heal


class Consumable(ItemRule):
    icon = "patch"
    sound = "drug"
    fits_bag = True
    needs_activation: ClassVar[bool] = False
    """Whether an action that Overwatch or Squad Link grants cannot use it."""

    @abstractmethod
    def targets(self, world: World, user: int) -> list[int]:
        """What it could be used on, legal or not."""

    @abstractmethod
    def refusal(self, world: World, user: int, target: int) -> Refusal | None: ...

    @abstractmethod
    def use(self, match: Match, user: int, target: int) -> Frames:
        """Take effect, once the Interact has passed."""

    def own_test(self, world: World, user: int, *modifiers: Modifier) -> Test:
        """The two D10s that a macro or a McCoy rolls for itself."""
        return make_test(world, user, Task.ITEM, ITEM_DIE, modifiers, count=ITEM_DICE, item=self.item)


CONSUMABLES: dict[Item, Consumable] = {}


class Macro(Consumable):
    """An item that does what a cyber CAP does, for good. Bots use it wherever they would use that CAP."""

    icon = "chip"
    sound = "macro"
    kills: ClassVar[float] = 0
    """What it is worth against a hostile machine, where removing the machine is 1."""

    @property
    @abstractmethod
    def cap(self) -> Cap: ...

    def targets(self, world: World, user: int) -> list[int]:
        return systems(world, self.cap, user)

    def refusal(self, world: World, user: int, target: int) -> Refusal | None:
        return hack_refusal(world, user, self.cap, target, lasting=True)

    def test(self, world: World, user: int, target: int) -> Test:
        return self.own_test(world, user, security_modifier(world, target))

    def use(self, match: Match, user: int, target: int) -> Frames:
        effect, world = BreakIn(user, self.cap, target, lasting=True), match.world
        return [TestRoll(self.test(world, user, target), (effect,), tuple(after_failed_hack(world, user)))]


@rule_of(Item.GIBSON, CONSUMABLES)
class Gibson(Macro):
    cap = Cap.BLACK_HAT


@rule_of(Item.BANKS, CONSUMABLES)
class Banks(Macro):
    cap = Cap.OVERLOAD
    kills = 1


@rule_of(Item.PKD, CONSUMABLES)
class Pkd(Macro):
    cap = Cap.HIJACK
    kills = 2


@record("skirmish.lock_link")
class LockLink(Step):
    pilot: int
    drone: int

    def run(self, match: Match) -> Frames:
        make_link(match, self.pilot, self.drone, lasting=True)
        return ()


@rule_of(Item.WILLIAMS, CONSUMABLES)
class Williams(Macro):
    """The macro that links the agent who runs it, or the pilot of the drone that does."""

    cap = Cap.PILOT

    def _pilot(self, world: World, user: int) -> int | None:
        link = world.find(user, Link)
        return link.pilot if link else None if world.has(user, Drone) else user

    def targets(self, world: World, user: int) -> list[int]:
        return [user] if world.has(user, Drone) else friendly_drones(world, user) or [user]

    def refusal(self, world: World, user: int, target: int) -> Refusal | None:
        pilot = self._pilot(world, user)
        return link_refusal(world, pilot, target, lasting=True) if pilot else Why.NOT_LINKED()

    def use(self, match: Match, user: int, target: int) -> Frames:
        link = LockLink(self._pilot(match.world, user) or user, target)
        return [TestRoll(self.own_test(match.world, user), (link,))]


class Stimulant(Consumable):
    """A drug that changes this turn's dice, and crashes the agent next turn.

    A drone can give one to an agent in contact.
    """

    @abstractmethod
    def boosted(self, pool: Pool) -> Pool: ...

    @abstractmethod
    def worth(self, world: World, agent: int, dice: int) -> float:
        """What taking it now gains, where the best other use of a die is 1. `dice` are left to spend."""

    @abstractmethod
    def suits_attack(self, world: World, agent: int, dice: int) -> bool:
        """Whether an enemy agent who has a target takes it now."""

    def targets(self, world: World, user: int) -> list[int]:
        return team(world, user) if world.has(user, Drone) else [user]

    def refusal(self, world: World, user: int, target: int) -> Refusal | None:
        if (pool := world.find(target, Pool)) and pool.crashed:
            return Why.CRASHING(name(world, target))
        if not world.has(user, Drone):
            return None if target == user else Why.NO_TARGET()
        if target not in team(world, user):
            return Why.NOT_ALLY()
        if world.get(target, Pool).finished:
            return Why.FINISHED(name(world, target))
        return contact_refusal(world, user, target)

    def use(self, match: Match, user: int, target: int) -> Frames:
        world, crashes = match.world, match.world.find(target, Crashes) or Crashes(0)
        world.put(target, self.boosted(world.get(target, Pool)), Crashes(crashes.queued + 1))
        return ()


@rule_of(Item.HYPER_SPACE, CONSUMABLES)
class HyperSpace(Stimulant):
    needs_activation = True

    def boosted(self, pool: Pool) -> Pool:
        return replace(pool, hyper_space=True, spent=())

    def worth(self, world: World, agent: int, dice: int) -> float:
        return 1.9 if dice == 1 else 0

    def suits_attack(self, world: World, agent: int, dice: int) -> bool:
        return dice == 1


@rule_of(Item.NEO, CONSUMABLES)
class Neo(Stimulant):
    def boosted(self, pool: Pool) -> Pool:
        return replace(pool, neo=True)

    def worth(self, world: World, agent: int, dice: int) -> float:
        return 0.4 if dice == 3 and is_linked(world, agent, Task.CYBER) else 0

    def suits_attack(self, world: World, agent: int, dice: int) -> bool:
        return dice == 3 and is_linked(world, agent, Task.COMBAT)


class Medicine(Consumable):
    """An item that heals the user, or an ally in contact."""

    @abstractmethod
    def heals(self, wounds: int) -> float:
        """The wounds that a bot expects it to heal, of so many."""

    def targets(self, world: World, user: int) -> list[int]:
        return team(world, user)

    def refusal(self, world: World, user: int, target: int) -> Refusal | None:
        return patient_refusal(world, user, target)


@rule_of(Item.MCCOY, CONSUMABLES)
class McCoy(Medicine):
    def use(self, match: Match, user: int, target: int) -> Frames:
        return [TestRoll(self.own_test(match.world, user), (Heal(target),), each=True)]

    def heals(self, wounds: int) -> float:
        return 1.4 if wounds > 1 else 0.9


@rule_of(Item.MED_KIT, CONSUMABLES)
class MedKit(Medicine):
    icon = "plus"
    fits_slot = False

    def use(self, match: Match, user: int, target: int) -> Frames:
        return [Heal(target)]

    def heals(self, wounds: int) -> float:
        return 1
