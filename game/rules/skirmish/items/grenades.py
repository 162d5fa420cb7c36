"""Grenades: whom each affects, and how (H36). The throw and the template are in `actions.blasts`."""

from abc import abstractmethod
from typing import ClassVar

from game.engine.machine import Match
from game.engine.world import World
from game.rules.crew import Cause
from game.rules.skirmish.components import Smoke
from game.rules.skirmish.dice_tests import Modifier
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.items.base import ItemRule, rule_of
from game.rules.skirmish.roster import body, is_fighter, turn
from game.rules.skirmish.terms import Body, Item, Source

TO_DEFEND = -2
SMOKE_TURNS = 2


class Grenade(ItemRule):
    icon = "grenade"
    colour: ClassVar[str]
    stuns: ClassVar[bool] = False
    """Whether a failed defence stuns. Otherwise it wounds."""
    screens: ClassVar[bool] = False
    """Whether it is thrown to hide friends. Cover does not hinder such a throw."""
    noise: ClassVar[Cause | None] = None
    crowd: ClassVar[int] = 2
    """How many enemies an enemy agent wants to catch with it."""
    keep_value: ClassVar[float] = 1
    """How much the expert values keeping it for later, where a Frag is 1."""

    @abstractmethod
    def affects(self, world: World, model: int) -> bool:
        """Whether the model has to defend if it is under the template."""

    def defence_modifiers(self, world: World, model: int) -> list[Modifier]:
        return []

    def land(self, match: Match, at: Point) -> None:
        """Leave on the table whatever stays there."""


GRENADES: dict[Item, Grenade] = {}


@rule_of(Item.FRAG, GRENADES)
class Frag(Grenade):
    sound = "blast"
    colour = "#FF9A3C"
    noise = Cause.FRAG

    def affects(self, world: World, model: int) -> bool:
        return True

    def defence_modifiers(self, world: World, model: int) -> list[Modifier]:
        return [Modifier(Source.FRAG, TO_DEFEND)] if body(world, model) in (Body.HUMAN, Body.CYBORG) else []


@rule_of(Item.EMP, GRENADES)
class Emp(Grenade):
    sound = "emp"
    colour = "#2FD8FF"
    crowd = 1

    def affects(self, world: World, model: int) -> bool:
        return body(world, model) in (Body.DRONE, Body.CYBORG)

    def defence_modifiers(self, world: World, model: int) -> list[Modifier]:
        return [Modifier(Source.EMP, TO_DEFEND)]


@rule_of(Item.FLASH_BANG, GRENADES)
class FlashBang(Grenade):
    sound = "flash-bang"
    colour = "#FFE07A"
    stuns = True
    keep_value = 0.5

    def affects(self, world: World, model: int) -> bool:
        # An asset or a device has no turn to lose.
        return is_fighter(world, model)


@rule_of(Item.SMOKE, GRENADES)
class SmokeGrenade(Grenade):
    sound = "smoke"
    colour = "#D5DEF0"
    screens = True

    def affects(self, world: World, model: int) -> bool:
        return False

    def land(self, match: Match, at: Point) -> None:
        match.world.spawn(Smoke(at, turn(match.world) + SMOKE_TURNS - 1))
