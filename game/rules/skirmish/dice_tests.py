"""The test (H1-H3): which dice, and with what modifiers."""

from collections.abc import Iterable
from fractions import Fraction

from game.engine.codec import Record, record
from game.engine.world import World
from game.rules.growth import Ability
from game.rules.skirmish.challenge import challenge_bonus, drill_bonus
from game.rules.skirmish.components import MISSION, Agent
from game.rules.skirmish.constants import DIE_SIZES, LINKED_TASKS, TARGET_NUMBER
from game.rules.skirmish.firefight.components import Rattled
from game.rules.skirmish.firefight.terms import RATTLED
from game.rules.skirmish.growth.base import PINNED, rules_of
from game.rules.skirmish.growth.records import Pinned
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.terms import Cap, Item, Source, Task


@record("skirmish.modifier")
class Modifier(Record):
    source: Source | Ability
    amount: int


@record("skirmish.test")
class Test(Record):
    """A roll of action dice against a number.

    `cap`, `item` or `ability` says what the test is for, where the task alone does not.
    """

    model: int
    task: Task
    die: int
    count: int
    modifiers: tuple[Modifier, ...] = ()
    ones_fail: bool = False
    cap: Cap | None = None
    item: Item | None = None
    ability: Ability | None = None

    @property
    def modifier(self) -> int:
        return sum([modifier.amount for modifier in self.modifiers]) if self.modifiers else 0

    @property
    def needs(self) -> int:
        """The lowest face that passes."""
        return max(TARGET_NUMBER - self.modifier, 2 if self.ones_fail else 1)

    def passes(self, faces: Iterable[int]) -> int:
        needs = self.needs
        return sum(face >= needs for face in faces)

    @property
    def chance(self) -> Fraction:
        """The chance that at least one die passes."""
        return 1 - Fraction(self.die - self.passes(range(1, self.die + 1)), self.die) ** self.count


def make_test(
    world: World,
    model: int,
    task: Task,
    die: int,
    modifiers: Iterable[Modifier] = (),
    *,
    count: int | None = None,
    cap: Cap | None = None,
    item: Item | None = None,
) -> Test:
    """Build a model's test. Unless `count` is given, a specialist rolls two dice and anyone else one."""
    if count is None:
        count = 2 if is_linked(world, model, task) else 1
    once_each = {modifier.source: modifier for modifier in modifiers if modifier.amount}
    if world.has(model, Rattled) and task not in (Task.DEFENCE, Task.ITEM):
        once_each[Source.RATTLED] = Modifier(Source.RATTLED, RATTLED)
    if bonus := challenge_bonus(world, model, task):
        once_each[Source.CHALLENGE] = Modifier(Source.CHALLENGE, bonus)
    if bonus := drill_bonus(world, model, task):
        once_each[Source.DRILLED] = Modifier(Source.DRILLED, bonus)
    if world.has(model, Pinned) and task in (Task.RANGED, Task.MELEE):
        once_each[Source.PINNED] = Modifier(Source.PINNED, PINNED)
    for rule in rules_of(world, model):
        security = once_each.get(Source.SECURITY)
        if amount := rule.test_bonus(task, -security.amount if security else 0):
            once_each[rule.ability] = Modifier(rule.ability, amount)
    ones_fail = world.get(MISSION, HouseRules).ones_fail
    return Test(model, task, die, count, tuple(once_each.values()), ones_fail, cap, item)


def is_linked(world: World, model: int, task: Task) -> bool:
    agent = world.find(model, Agent)
    if agent is None:
        return False
    return task in LINKED_TASKS[agent.protocol] or any(task in rule.links for rule in rules_of(world, model))


def shifted(die: int, sizes: int) -> int:
    return DIE_SIZES[min(DIE_SIZES.index(die) + sizes, len(DIE_SIZES) - 1)]
