"""What all actions share (H4, H7): how one is checked, rolled for, interrupted and granted.

An action is a command whose class also holds its rule. Its subclasses live with the rules that they belong to.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import ClassVar, Self

from game.engine.codec import RECORDS, record, record_fields
from game.engine.machine import Command, Frames, Match, Prompt, Refusal, Step
from game.engine.world import World
from game.rules.skirmish.components import Activating, Agent, Drone, Pool, Sidelined, Watching
from game.rules.skirmish.constants import CAP_KINDS, NEO_DIE, OVERWATCH
from game.rules.skirmish.dice_tests import Modifier, Test, make_test
from game.rules.skirmish.events import Granted, Spoiled
from game.rules.skirmish.firefight.exposure import break_cover
from game.rules.skirmish.growth.records import Deed
from game.rules.skirmish.growth.steps import after
from game.rules.skirmish.objectives.status import Judge
from game.rules.skirmish.quiet import RaiseAlarm, is_quiet
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.rolls import TestRoll
from game.rules.skirmish.roster import name, on_table, side
from game.rules.skirmish.specialists.effects import JAMMED, is_jammed
from game.rules.skirmish.terms import AlarmCause, Cap, OverwatchReason, Source, Task
from game.rules.skirmish.units.drone_links import cut_fragile_links


class Role(Enum):
    AGENT = auto()
    TROOPER = auto()
    DRONE = auto()


def role(world: World, model: int) -> Role:
    return Role.AGENT if world.has(model, Agent) else Role.DRONE if world.has(model, Drone) else Role.TROOPER


@record_fields
class Action(Command):
    actor: int
    die: int

    roles: ClassVar[tuple[Role, ...]] = (Role.AGENT,)
    is_attack: ClassVar[bool] = False
    is_move: ClassVar[bool] = False
    keeps_link: ClassVar[bool] = False
    is_aimed_at_a_point: ClassVar[bool] = False
    """Whether any point may be named. If so `choices` is only a sample, and says nothing of the other points."""

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        """The instances worth offering, legal or not, so that a refusal can explain the ones that are not."""
        raise NotImplementedError

    def refusal(self, world: World) -> Refusal | None:
        """Why the actor cannot do this, apart from whose turn it is and which dice it has."""
        raise NotImplementedError

    def refusal_if_granted(self) -> Refusal | None:
        return None

    def victim(self) -> int | None:
        """Whom it is meant to wound, if it is aimed at one model."""
        return None

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test | None:
        """The roll that it takes; None if it takes none."""
        raise NotImplementedError

    def decided_elsewhere(self, match: Match, bonus: tuple[Modifier, ...]) -> Frames:
        """What settles the action in place of a test and `passed`, if anything does."""
        return ()

    def passed(self, match: Match, granted: bool) -> Frames:
        raise NotImplementedError

    def failed(self, match: Match) -> None:
        """What follows a failed roll: by default, nothing."""

    def after_failure(self, world: World) -> Frames:
        return ()

    def alarm_cause(self, world: World) -> AlarmCause | None:
        """Why the action, once it is over, ends a quiet start."""
        return None


def cap_test(world: World, action: Action, cap: Cap, modifiers: tuple[Modifier, ...]) -> Test:
    return program_test(world, action, CAP_KINDS[cap], modifiers, cap)


def program_test(
    world: World, action: Action, task: Task, modifiers: tuple[Modifier, ...], cap: Cap | None = None
) -> Test:
    """The test of a CAP, or of an ability that is rolled as one."""
    die = NEO_DIE if world.get(action.actor, Pool).neo else action.die
    jammed = Modifier(Source.JAMMED, JAMMED * is_jammed(world, action.actor))
    return make_test(world, action.actor, task, die, (*modifiers, jammed), cap=cap)


def jam_refusal(world: World, *ends: int) -> Refusal | None:
    """Refuse a link if either end of it is jammed."""
    return next((Why.JAMMED(name(world, model)) for model in ends if is_jammed(world, model)), None)


def action_kinds() -> list[type[Action]]:
    return [kind for _, kind in sorted(RECORDS.items()) if issubclass(kind, Action)]


def choices(world: World, actor: int, die: int) -> Iterator[Action]:
    own = role(world, actor)
    for kind in action_kinds():
        if own in kind.roles:
            yield from kind.choices(world, actor, die)


def action_refusal(world: World, action: Action, bonus: tuple[Modifier, ...] = ()) -> Refusal | None:
    if role(world, action.actor) not in action.roles:
        return Why.CANNOT(name(world, action.actor))
    if refusal := action.refusal(world):
        return refusal
    test = action.test(world, bonus)
    return Why.NO_CHANCE(test.die, test.modifier) if test and test.needs > test.die else None


def _bonus(grant: Cap | None) -> tuple[Modifier, ...]:
    return (Modifier(Source.OVERWATCH, OVERWATCH),) if grant is Cap.OVERWATCH else ()


def attempt(match: Match, action: Action, grant: Cap | None = None) -> Frames:
    """Everything that follows a legal action once it has been paid for."""
    if not action.keeps_link:
        cut_fragile_links(match, action.actor)
    if action.is_attack:
        break_cover(match.world, action.actor)
    # A granted action is no activation, so there is nothing for an Overwatch to interrupt (H31).
    offers = (
        overwatch(match.world, action.actor, OverwatchReason.ATTACKING) if action.is_attack and not grant else ()
    )
    heard = [Listen(action)] * is_quiet(match.world)
    return (*offers, Attempt(action, grant, recheck=bool(offers)), *heard, Judge())


@record("quiet.listen")
class Listen(Step):
    """The step after an action in a quiet start, which raises the alarm if it was heard."""

    action: Action

    def run(self, match: Match) -> Frames:
        cause = self.action.alarm_cause(match.world)
        return [RaiseAlarm(cause, self.action.actor)] if cause else ()


@record("skirmish.attempt")
class Attempt(Step):
    action: Action
    grant: Cap | None = None
    recheck: bool = False

    def run(self, match: Match) -> Frames:
        world, action = match.world, self.action
        if not on_table(world, action.actor):
            return ()
        if self.recheck and action_refusal(world, action):
            match.emit(Spoiled(action.actor))
            return ()
        if frames := action.decided_elsewhere(match, _bonus(self.grant)):
            return frames
        success = Succeed(action, self.grant is not None)
        test = action.test(world, _bonus(self.grant))
        if test is None:
            return [success]
        paid = action.die if self.grant is None and world.has(action.actor, Activating) else None
        passed, failed = (
            after(world, Deed(action.actor, test.task, passes, paid, action.victim(), test.cap))
            for passes in (True, False)
        )
        return [TestRoll(test, (success, *passed), (Fail(action), *failed))]


@record("skirmish.succeed")
class Succeed(Step):
    action: Action
    granted: bool

    def run(self, match: Match) -> Frames:
        return self.action.passed(match, self.granted)


@record("skirmish.fail")
class Fail(Step):
    action: Action

    def run(self, match: Match) -> Frames:
        self.action.failed(match)
        return self.action.after_failure(match.world)


@record("skirmish.decline")
class Decline(Command):
    """Let a granted action go by. An Overwatch stays held."""


@record("skirmish.granted_action")
class GrantedAction(Prompt):
    """One action outside any activation, from Overwatch or Squad Link (H29-H31)."""

    agent: int
    die: int
    cap: Cap
    enemy: int | None = None
    trigger: OverwatchReason | None = None

    def seat(self, world: World) -> str:
        return side(world, self.agent).name

    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, Decline):
            return None
        if not isinstance(command, Action):
            return Why.NOT_NOW()
        if command.actor != self.agent:
            return Why.NOT_YOURS()
        if command.die != self.die:
            return Why.WRONG_DIE(self.die)
        return command.refusal_if_granted() or action_refusal(world, command, _bonus(self.cap))

    def answer(self, match: Match, command: Command) -> Frames:
        if not isinstance(command, Action):
            return ()
        if self.cap is Cap.OVERWATCH:
            match.world.drop(self.agent, Watching)
        match.emit(Granted(self.agent, self.cap))
        return attempt(match, command, self.cap)

    def proposals(self, world: World) -> Iterator[Command]:
        yield Decline()
        yield from choices(world, self.agent, self.die)

    def decline(self) -> Command:
        return Decline()


def watchers(world: World, enemy: int) -> list[int]:
    """The agents who could interrupt this model."""
    held = (agent for agent, _ in world.all(Watching) if not world.has(agent, Sidelined))
    return [agent for agent in held if side(world, agent).opposes(side(world, enemy))]


def overwatch(world: World, enemy: int, trigger: OverwatchReason) -> Frames:
    return [OfferOverwatch(agent, enemy, trigger) for agent in watchers(world, enemy)]


@record("skirmish.offer_overwatch")
class OfferOverwatch(Step):
    agent: int
    enemy: int
    trigger: OverwatchReason

    def run(self, match: Match) -> Frames:
        world = match.world
        if not on_table(world, self.enemy) or self.agent not in watchers(world, self.enemy):
            return ()
        return [
            GrantedAction(self.agent, world.get(self.agent, Watching).die, Cap.OVERWATCH, self.enemy, self.trigger)
        ]
