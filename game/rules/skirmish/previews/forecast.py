"""What a player is shown before committing to an action. Every number comes from running the action itself."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache, partial

from game.engine.machine import Command, Event, Match, Prompt, Roll
from game.engine.odds import Outcome, outcomes
from game.engine.stepped_task import SteppedTask, Steps
from game.engine.world import World
from game.rules.contracts.dive import dive_chance
from game.rules.growth import Ability
from game.rules.moves import Check, Grade
from game.rules.skirmish.actions.base import watchers
from game.rules.skirmish.actions.movement import would_leave
from game.rules.skirmish.ai.rivals import reaction
from game.rules.skirmish.commands import Action, Attack, DeepDive, GrantedAction, Move, RaiseShield, Throw
from game.rules.skirmish.defence import defence_test, shield_test
from game.rules.skirmish.dice_tests import Test
from game.rules.skirmish.diving.records import Dived
from game.rules.skirmish.events import LinkCut, MissionEnded, Removed, Spoiled, Stunned, Tested, Wounded
from game.rules.skirmish.firefight.events import Incidental, Rolled
from game.rules.skirmish.growth.records import Fired, FreeAttack
from game.rules.skirmish.noise import NoiseMade
from game.rules.skirmish.quiet import AlarmRaised, is_quiet, sees_arrival
from game.rules.skirmish.rolls import TestRoll
from game.rules.skirmish.roster import side
from game.rules.skirmish.specialists.effects import parting_biters
from game.rules.skirmish.specialists.records import TrickUsed
from game.rules.skirmish.terms import Cap, Ending, Fate, Task, Trick
from game.rules.skirmish.triggers.conditions import without_triggers

NOBODY = 0


@dataclass(frozen=True)
class Forecast:
    tests: tuple[tuple[Test, Fraction], ...]
    """Each roll that may be made, in order, with its chance of passing once it is reached."""
    success: Fraction
    """That the actor's own rolls pass, and no Overwatch stops it. For a dive it is an estimate."""
    harm: dict[int, Fraction]
    """For each model that may be wounded or stunned, the chance that it is."""
    loss: Ending | None
    """How the action could lose the mission."""
    cuts_link: bool
    check: Check | None = None
    """The roll of a firefight move."""
    noise: Fraction = Fraction()
    """That the actor generates Noise, before any pick."""
    incidental: bool = False
    overwatch: dict[int, Fraction] = field(default_factory=dict)
    """For each model that an enemy's Overwatch or a hound may wound meanwhile, the chance that it does."""
    is_bitten: bool = False
    """Whether a hound is among those who attack meanwhile."""
    alarm: Fraction = Fraction()
    """That it ends a quiet start."""
    abilities: tuple[Ability, ...] = ()
    """The abilities that may work in the course of it, besides those that change a roll."""


def _chance(found: list[Outcome], happens: Callable[[tuple[Event, ...]], bool]) -> Fraction:
    return sum((outcome.chance for outcome in found if happens(outcome.events)), Fraction())


def _is_enemy_of(world: World, action: Action, model: int) -> bool:
    return side(world, model).opposes(side(world, action.actor))


def _succeeds(world: World, action: Action, events: tuple[Event, ...]) -> bool:
    for event in events:
        match event:
            case FreeAttack():
                break
            case Rolled(grade=Grade.MISS) | Spoiled(action.actor):
                return False
            case Removed(action.actor, Fate.DOWN, int(by)) if _is_enemy_of(world, action, by):
                return False
            case Tested(test) if test.task is not Task.DEFENCE and not _is_enemy_of(world, action, test.model):
                if not event.passed:
                    return False
    return True


def _fire_overwatch(match: Match, prompt: Prompt) -> Command | None:
    """Answer an interrupt in a forecast.

    An Overwatch is taken to attack whenever it can, as the computer's does. Any other offer is declined.
    """
    if isinstance(prompt, GrantedAction) and prompt.cap is Cap.OVERWATCH:
        return reaction(match.world, prompt.agent, prompt.die, lambda command: match.check(command) is None)
    return prompt.decline()


def _walk(match: Match, action: Action, defender: int | None) -> list[Outcome]:
    """Follow every branch of an action.

    Of the defences against the action, only the `defender`'s is followed both ways; with None, all are.
    """
    world = match.world
    is_watched = bool(watchers(world, action.actor)) or action.is_move

    def matters(roll: Roll) -> bool:
        if not (isinstance(roll, TestRoll) and roll.test.task is Task.DEFENCE):
            return True
        model = roll.test.model
        return defender in (None, model) or (is_watched and not _is_enemy_of(world, action, model))

    return outcomes(match, action, matters, _fire_overwatch)


def dive_terms(match: Match, dive: DeepDive) -> Dived:
    (start,) = outcomes(match, dive)
    return next(event for event in start.events if isinstance(event, Dived))


def forecast(match: Match, action: Action) -> Forecast:
    """The odds of an action. The action must be legal at the match's prompt."""
    return Forecaster(match).of(action)


class Forecaster:
    """Forecasts actions and remembers what they share, so that a moving pointer costs little.

    It is good until the match changes.
    """

    def __init__(self, match: Match) -> None:
        self._match, self._world = without_triggers(match), match.world
        self._whole: dict[object, Forecast] = {}
        self._parts: dict[object, Forecast] = {}
        self._chances: dict[object, Fraction] = {}
        self._blast = lru_cache(maxsize=4)(self._parts_of)

    def of(self, action: Action) -> Forecast:
        return SteppedTask(self.working_out(action)).finish()

    def working_out(self, action: Action) -> Steps[Forecast]:
        key: object = self.own_rolls(action)
        if isinstance(action, Attack):
            key = action
        elif isinstance(action, Throw):
            key = key, *self._blast(action).values()
        if key not in self._whole:
            self._whole[key] = yield from self._forecasting(action)
        return self._whole[key]

    def own_rolls(self, action: Action) -> object:
        """The same for actions whose own rolls are as likely to pass."""
        if watchers(self._world, action.actor):
            return action
        if isinstance(action, Move):
            world, to = self._world, action.to
            biters = tuple(parting_biters(world, action.actor, to))
            return action.die, would_leave(world, action.actor, to), biters, sees_arrival(world, to)
        if isinstance(action, Attack | Throw):
            return action.test(self._world, ())
        return (RaiseShield, action.die) if isinstance(action, RaiseShield) else action

    def chance_of_success(self, action: Action) -> Fraction:
        """`of(action).success`, without following any defence."""
        if not isinstance(action, Attack | Throw):
            return self.of(action).success
        if (key := self.own_rolls(action)) not in self._chances:
            self._chances[key] = _chance(
                _walk(self._match, action, NOBODY), partial(_succeeds, self._world, action)
            )
        return self._chances[key]

    def _parts_of(self, throw: Throw) -> dict[int, object]:
        """For each model under the template, all that its part in the blast depends on."""
        world, hits, test = self._world, throw.hits(self._world), self.own_rolls(throw)
        # Those who cannot save fall in everyone's branches, which may decide the mission.
        doomed = tuple(hit.target for hit in hits if (save := defence_test(world, hit)).needs > save.die)
        return {hit.target: (test, doomed, hit.target, hit.cover, shield_test(world, hit)) for hit in hits}

    def _forecasting(self, action: Action) -> Steps[Forecast]:
        if isinstance(action, DeepDive):
            dived = dive_terms(self._match, action)
            cuts_link = any(isinstance(each, LinkCut) for each in outcomes(self._match, action)[0].events)
            chance = dive_chance(dived.security, dived.cycles)
            return Forecast((), chance, {}, None, cuts_link, alarm=(1 - chance) * is_quiet(self._world))
        if not (isinstance(action, Throw) and (keys := self._blast(action))):
            return _forecast(self._match, action, None)
        for target, key in keys.items():
            if key not in self._parts:
                self._parts[key] = _forecast(self._match, action, target)
                yield
        parts = [self._parts[key] for key in keys.values()]
        return replace(
            parts[0],
            tests=tuple({test: chance for part in parts for test, chance in part.tests}.items()),
            harm={target: self._parts[key].harm.get(target, Fraction()) for target, key in keys.items()},
            loss=next((part.loss for part in reversed(parts) if part.loss), None),
            cuts_link=any(part.cuts_link for part in parts),
            incidental=any(part.incidental for part in parts),
        )


def _forecast(match: Match, action: Action, defender: int | None) -> Forecast:
    world, found, loss, cuts_link = match.world, _walk(match, action, defender), None, False
    harm: dict[int, Fraction] = defaultdict(Fraction)
    overwatch: dict[int, Fraction] = defaultdict(Fraction)
    reached: dict[Test, Fraction] = defaultdict(Fraction)
    passed: dict[Test, Fraction] = defaultdict(Fraction)
    for outcome in found:
        shot, harmed, is_interrupt, is_free = set(), set(), False, False
        for event in outcome.events:
            match event:
                case FreeAttack():
                    is_free = True
                case Tested(test) if not is_free:
                    # A defence belongs to the attack before it.
                    if test.task is not Task.DEFENCE:
                        is_interrupt = _is_enemy_of(world, action, test.model)
                    if not is_interrupt and (test.task is not Task.DEFENCE or defender in (None, test.model)):
                        reached[test] += outcome.chance
                        passed[test] += outcome.chance * event.passed
                case Wounded(model) if is_interrupt:
                    shot.add(model)
                case Stunned(model) if model == action.victim():
                    pass
                case Wounded(model) | Stunned(model) if defender in (None, model):
                    harmed.add(model)
                case MissionEnded(ending) if not ending.won:
                    loss = ending
                case LinkCut(pilot=action.actor) if not is_interrupt:
                    cuts_link = True
        for model in sorted(harmed):
            harm[model] += outcome.chance
        for model in shot:
            overwatch[model] += outcome.chance
    events = [event for outcome in found for event in outcome.events]
    return Forecast(
        tuple((test, passed[test] / chance) for test, chance in reached.items()),
        _chance(found, partial(_succeeds, world, action)),
        dict(harm),
        loss,
        cuts_link,
        next((event.check for event in events if isinstance(event, Rolled)), None),
        _chance(found, lambda events: any(isinstance(event, NoiseMade) for event in events)),
        any(isinstance(event, Incidental) for event in events),
        dict(overwatch),
        any(isinstance(event, TrickUsed) and event.trick is Trick.BIT for event in events),
        _chance(found, lambda events: any(isinstance(event, AlarmRaised) for event in events)),
        tuple(dict.fromkeys(event.ability for event in events if isinstance(event, Fired | FreeAttack))),
    )
