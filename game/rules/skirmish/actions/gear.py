"""Using a macro, a drug or a med-kit (H33, H35, H37, H38, H42)."""

from collections.abc import Iterator
from typing import Self

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.skirmish.actions.base import Action, Role
from game.rules.skirmish.components import Drone, Gear
from game.rules.skirmish.dice_tests import Modifier, Test, make_test
from game.rules.skirmish.events import ItemUsed
from game.rules.skirmish.items.consumables import CONSUMABLES
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.terms import Item, Task
from game.rules.skirmish.units.inventory import item_refusal, use_up


@record("skirmish.use_item")
class UseItem(Action):
    """An Interact for an agent. A drone needs no roll to open its bag."""

    item: Item
    target: int

    roles = (Role.AGENT, Role.DRONE)

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        for item in dict.fromkeys(world.get(actor, Gear).items):
            if rule := CONSUMABLES.get(item):
                yield from (cls(actor, die, item, target) for target in rule.targets(world, actor))

    def refusal(self, world: World) -> Refusal | None:
        if self.item not in CONSUMABLES:
            return Why.NOT_NOW()
        missing = item_refusal(world, self.actor, self.item)
        return missing or CONSUMABLES[self.item].refusal(world, self.actor, self.target)

    def refusal_if_granted(self) -> Refusal | None:
        rule = CONSUMABLES.get(self.item)
        return Why.NOT_GRANTED(self.item) if rule and rule.needs_activation else None

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test | None:
        if world.has(self.actor, Drone):
            return None
        return make_test(world, self.actor, Task.INTERACT, self.die, bonus, item=self.item)

    def passed(self, match: Match, granted: bool) -> Frames:
        world = match.world
        use_up(world, self.actor, self.item)
        match.emit(ItemUsed(self.actor, self.item, self.target))
        return CONSUMABLES[self.item].use(match, self.actor, self.target)
