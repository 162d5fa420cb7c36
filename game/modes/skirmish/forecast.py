"""What a player is shown before committing to an action. Every number comes from running the action itself."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from game.engine.machine import Event, Match, Roll
from game.engine.odds import Outcome, outcomes
from game.modes.contracts import dive_chance
from game.modes.moves import Check, Grade
from game.modes.skirmish.commands import Action, DeepDive, Throw
from game.modes.skirmish.diving.facts import Dived
from game.modes.skirmish.events import LinkCut, MissionEnded, Stunned, Tested, Wounded
from game.modes.skirmish.firefight.events import Incidental, Rolled
from game.modes.skirmish.noise import NoiseMade
from game.modes.skirmish.rolls import TestRoll
from game.modes.skirmish.terms import Ending, Task
from game.modes.skirmish.tests_and_dice import Test

NOBODY = 0


@dataclass(frozen=True)
class Forecast:
    tests: tuple[tuple[Test, Fraction], ...]
    """Each roll that may be made, in order, with its chance of passing once it is reached."""
    success: Fraction
    """That all of the actor's own rolls pass. For a dive it is an estimate."""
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


def _chance(found: list[Outcome], happens: Callable[[tuple[Event, ...]], bool]) -> Fraction:
    return sum((outcome.chance for outcome in found if happens(outcome.events)), Fraction())


def _own_rolls_pass(events: tuple[Event, ...]) -> bool:
    if any(isinstance(e, Rolled) and e.grade is Grade.MISS for e in events):
        return False
    return all(e.passed for e in events if isinstance(e, Tested) and e.test.task is not Task.DEFENCE)


def _walk(match: Match, action: Action, defender: int | None) -> list[Outcome]:
    def matters(roll: Roll) -> bool:
        other = isinstance(roll, TestRoll) and roll.test.task is Task.DEFENCE and roll.test.model != defender
        return defender is None or not other

    return outcomes(match, action, matters)


def chance_of_success(match: Match, action: Action) -> Fraction:
    """`forecast(…).success`, at a fraction of the cost for a blast."""
    if isinstance(action, Throw):
        return _chance(_walk(match, action, NOBODY), _own_rolls_pass)
    return forecast(match, action).success


def dive_terms(match: Match, dive: DeepDive) -> Dived:
    (start,) = outcomes(match, dive)
    return next(event for event in start.events if isinstance(event, Dived))


def forecast(match: Match, action: Action) -> Forecast:
    """The action must be legal at the match's prompt."""
    if isinstance(action, DeepDive):
        dived = dive_terms(match, action)
        return Forecast((), dive_chance(dived.security, dived.cycles), {}, None, False)
    caught = [hit.target for hit in action.hits(match.world)] if isinstance(action, Throw) else []
    tests: dict[Test, Fraction] = {}
    harm: dict[int, Fraction] = defaultdict(Fraction)
    loss, success, cuts_link = None, Fraction(), False
    defenders: list[int | None] = [*caught] or [None]
    for defender in defenders:
        found = _walk(match, action, defender)
        success = _chance(found, _own_rolls_pass)
        reached: dict[Test, Fraction] = defaultdict(Fraction)
        passed: dict[Test, Fraction] = defaultdict(Fraction)
        for outcome in found:
            for event in outcome.events:
                if isinstance(event, Tested) and (
                    defender in (None, event.test.model) or event.test.task is not Task.DEFENCE
                ):
                    reached[event.test] += outcome.chance
                    passed[event.test] += outcome.chance * event.passed
                elif isinstance(event, Wounded | Stunned) and defender in (None, event.model):
                    harm[event.model] += outcome.chance
                elif isinstance(event, MissionEnded) and not event.ending.won:
                    loss = event.ending
                elif isinstance(event, LinkCut) and event.pilot == action.actor:
                    cuts_link = True
        tests |= {test: passed[test] / chance for test, chance in reached.items()}
    events = [event for outcome in found for event in outcome.events]
    return Forecast(
        tuple(tests.items()),
        success,
        {model: harm[model] for model in (*caught, *harm)},
        loss,
        cuts_link,
        next((event.check for event in events if isinstance(event, Rolled)), None),
        _chance(found, lambda events: any(isinstance(event, NoiseMade) for event in events)),
        any(isinstance(event, Incidental) for event in events),
    )
