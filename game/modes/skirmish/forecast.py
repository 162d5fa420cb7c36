"""What a player is shown before committing to an action. Every number comes from running the action itself."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction

from game.engine.machine import Event, Match, Roll
from game.engine.odds import Outcome, outcomes
from game.modes.contracts.dive import dive_chance
from game.modes.moves import Check, Grade
from game.modes.skirmish.commands import Action, DeepDive, Throw
from game.modes.skirmish.defence import defence_test, shield_test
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


def forecast(match: Match, action: Action, known: dict[object, Forecast] | None = None) -> Forecast:
    """The action must be legal at the match's prompt.

    `known` keeps each model's part in a blast, for as long as the match stays as it is.
    """
    if isinstance(action, DeepDive):
        dived = dive_terms(match, action)
        return Forecast((), dive_chance(dived.security, dived.cycles), {}, None, False)
    world, known = match.world, {} if known is None else known
    hits = action.hits(world) if isinstance(action, Throw) else []
    if not hits:
        return _forecast(match, action, None)
    # Those who cannot save fall in everyone's branches, which may decide the mission.
    doomed = tuple(hit.target for hit in hits if (save := defence_test(world, hit)).needs > save.die)
    throw, parts = action.test(world, ()), []
    for hit in hits:
        if (key := (throw, doomed, hit.target, hit.cover, shield_test(world, hit))) not in known:
            known[key] = _forecast(match, action, hit.target)
        parts.append(known[key])
    return replace(
        parts[0],
        tests=tuple({test: chance for part in parts for test, chance in part.tests}.items()),
        harm={hit.target: part.harm.get(hit.target, Fraction()) for hit, part in zip(hits, parts, strict=True)},
        loss=next((part.loss for part in reversed(parts) if part.loss), None),
        cuts_link=any(part.cuts_link for part in parts),
        incidental=any(part.incidental for part in parts),
    )


def _forecast(match: Match, action: Action, defender: int | None) -> Forecast:
    found, loss, cuts_link = _walk(match, action, defender), None, False
    harm: dict[int, Fraction] = defaultdict(Fraction)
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
    events = [event for outcome in found for event in outcome.events]
    return Forecast(
        tuple((test, passed[test] / chance) for test, chance in reached.items()),
        _chance(found, _own_rolls_pass),
        dict(harm),
        loss,
        cuts_link,
        next((event.check for event in events if isinstance(event, Rolled)), None),
        _chance(found, lambda events: any(isinstance(event, NoiseMade) for event in events)),
        any(isinstance(event, Incidental) for event in events),
    )
