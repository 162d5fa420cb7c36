"""Abilities that take a die, and the actions that use them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, Self

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.growth import ONE_USE, Ability
from game.rules.skirmish.actions.base import Action, program_test
from game.rules.skirmish.dice_tests import Modifier, Test
from game.rules.skirmish.geometry.paths import Route
from game.rules.skirmish.growth.appraisal import Appraisal, Timing
from game.rules.skirmish.growth.base import RULES, AbilityRule, rules_of
from game.rules.skirmish.growth.records import Abilities
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import name
from game.rules.skirmish.terms import AlarmCause, Task


@record("growth.use_ability")
class UseAbility(Action):
    """Use an ability that takes a die. One that needs no target has the actor for it."""

    ability: Ability
    target: int

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        for rule in active_rules(world, actor):
            if rule.is_attack == cls.is_attack:
                yield from (cls(actor, die, rule.ability, target) for target in rule.targets(world, actor))

    @property
    def rule(self) -> "ActiveRule":
        rule = RULES[self.ability]
        assert isinstance(rule, ActiveRule)
        return rule

    def refusal(self, world: World) -> Refusal | None:
        if RULES[self.ability] not in active_rules(world, self.actor) or self.rule.is_attack != self.is_attack:
            return Why.CANNOT(name(world, self.actor))
        if not self.rule.is_ready(world, self.actor):
            return (Why.USED_UP if self.rule.per_mission else Why.ONCE_A_TURN)(self.ability)
        if self.target not in self.rule.targets(world, self.actor):
            return Why.NO_TARGET()
        return self.rule.refusal(world, self.actor, self.target)

    def refusal_if_granted(self) -> Refusal | None:
        rule = RULES[self.ability]
        return Why.NOT_GRANTED(self.ability) if isinstance(rule, ActiveRule) and rule.needs_activation else None

    def victim(self) -> int | None:
        return self.target if self.rule.wounds else None

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test | None:
        test = self.rule.test(world, self, bonus)
        return test and replace(test, ability=self.ability)

    def decided_elsewhere(self, match: Match, bonus: tuple[Modifier, ...]) -> Frames:
        return self.rule.in_place_of_test(match, self, bonus)

    def passed(self, match: Match, granted: bool) -> Frames:
        self.rule.fire(match, self.actor, self.target)
        if self.ability in ONE_USE:
            held = list(match.world.get(self.actor, Abilities).held)
            held.remove(self.ability)
            match.world.put(self.actor, Abilities(tuple(held)))
        return self.rule.use(match, self)

    def failed(self, match: Match) -> None:
        # A miss is still an attack made.
        if self.is_attack:
            self.rule.fire(match, self.actor)

    def after_failure(self, world: World) -> Frames:
        return self.rule.after_failure(world, self)

    def alarm_cause(self, world: World) -> AlarmCause | None:
        return self.rule.alarm_cause(world, self)


@record("growth.ability_attack")
class AbilityAttack(UseAbility):
    """The same for an ability that is an attack, which an Overwatch may interrupt."""

    is_attack = True


class ActiveRule(AbilityRule, ABC):
    """The rule of an ability that takes a die, and what it is worth to a bot."""

    task: ClassVar[Task | None] = None
    """The kind of CAP that it is rolled as. With None it needs no roll, unless it has its own `test`."""
    is_attack: ClassVar[bool] = False
    wounds: ClassVar[bool] = False
    """Whether its point is to wound the target, so that its odds are those of a wound."""
    needs_activation: ClassVar[bool] = False
    """Whether an action that Overwatch or Squad Link grants cannot use it."""
    timing: ClassVar[Timing] = Timing.FIGHT
    goes_first: ClassVar[bool] = False
    """Whether a bot activates the agent ahead of its team-mates, since it helps their attacks."""

    def action(self, agent: int, die: int, target: int) -> UseAbility:
        return (AbilityAttack if self.is_attack else UseAbility)(agent, die, self.ability, target)

    def targets(self, world: World, agent: int) -> list[int]:
        """What it could be used on, legal or not."""
        return [agent]

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return None

    def modifiers(self, world: World, action: UseAbility) -> tuple[Modifier, ...]:
        return ()

    def test(self, world: World, action: UseAbility, bonus: tuple[Modifier, ...]) -> Test | None:
        return self.task and program_test(world, action, self.task, (*bonus, *self.modifiers(world, action)))

    def in_place_of_test(self, match: Match, action: UseAbility, bonus: tuple[Modifier, ...]) -> Frames:
        """What settles it instead of `test` and `use`, if something has to come before its roll."""
        return ()

    @abstractmethod
    def use(self, match: Match, action: UseAbility) -> Frames:
        """Take effect, once any test has passed."""

    def after_failure(self, world: World, action: UseAbility) -> Frames:
        return ()

    def alarm_cause(self, world: World, action: UseAbility) -> AlarmCause | None:
        return None

    @abstractmethod
    def worth(self, appraisal: Appraisal, target: int) -> float:
        """What it is worth to a bot if it passes. It is asked only about a legal target."""

    def route(self, world: World, agent: int, target: int) -> Route | None:
        """The way that it takes the agent, if it moves it."""
        return None

    def caught(self, world: World, action: UseAbility) -> list[int]:
        """The enemies that it works on, if it can work on several."""
        return []

    def blade_reach(self, world: World, agent: int) -> int:
        """How far off it lets the agent make a melee attack, so that a bot can move within that."""
        return 0


def active_rules(world: World, agent: int) -> list[ActiveRule]:
    return [rule for rule in rules_of(world, agent) if isinstance(rule, ActiveRule)]
