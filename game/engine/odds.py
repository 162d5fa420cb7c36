"""Exact odds, from running the real command down every branch."""

import itertools
import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from threading import Lock

from cachetools import LRUCache, cached

from game.engine.machine import Command, Event, Faces, Match, Prompt, Roll
from game.engine.world import World


@dataclass(frozen=True)
class Outcome:
    chance: Fraction
    events: tuple[Event, ...]
    match: Match = field(compare=False)
    """The fork that it was played out on."""


Answer = Callable[[Match, Prompt], Command | None]
"""What a prompt that comes up in the middle of a command is answered with. None stops there."""


def decline(match: Match, prompt: Prompt) -> Command | None:
    return prompt.decline()


@cached(LRUCache(256), lambda roll: (roll.tag, roll.dice(), roll.pattern()), lock=Lock())
def branches(roll: Roll) -> list[tuple[Fraction, Faces]]:
    """Each way that the roll can go: its chance, and one set of faces that goes that way."""
    groups: dict[Hashable, list[Faces]] = {}
    for faces in itertools.product(*(range(1, sides + 1) for sides in roll.dice())):
        groups.setdefault(roll.branch(faces), []).append(faces)
    return [(Fraction(len(group), math.prod(roll.dice())), group[0]) for group in groups.values()]


def outcomes(
    match: Match, command: Command, matters: Callable[[Roll], bool] = lambda roll: True, answer: Answer = decline
) -> list[Outcome]:
    """Every way that the command can turn out, with each interrupt answered by `answer`.

    A roll for which `matters` is false takes its last branch for certain. That keeps a blast, whose defences are
    independent, from doubling in cost with each target.
    """
    fork = match.fork()
    floor = len(fork.stack) - 1
    return list(_walk(fork, floor, matters, answer, Fraction(1), fork.submit(command)))


def step_outcomes(match: Match) -> list[Outcome]:
    """Every way that the steps and rolls on the stack can turn out."""
    return list(_walk(match.fork(), 0, lambda roll: True, decline, Fraction(1), []))


def at_best(match: Match, command: Command) -> World:
    """The world after the command, if every die shows its highest face and nobody interrupts."""
    fork = match.fork()
    floor = len(fork.stack) - 1
    fork.submit(command)
    while roll := _run_to_a_roll(fork, floor, decline, []):
        fork.advance(roll.dice())
    return fork.world


def _run_to_a_roll(match: Match, floor: int, answer: Answer, events: list[Event]) -> Roll | None:
    """Advance to the next roll. None once the command has run its course, or needs an answer."""
    while len(match.stack) > floor:
        top = match.stack[-1]
        if isinstance(top, Roll):
            return top
        if not isinstance(top, Prompt):
            events += match.advance()
        elif command := answer(match, top):
            events += match.submit(command)
        else:
            break
    return None


def _walk(
    match: Match, floor: int, matters: Callable[[Roll], bool], answer: Answer, chance: Fraction, events: list[Event]
) -> Iterator[Outcome]:
    while roll := _run_to_a_roll(match, floor, answer, events):
        *others, (share, faces) = branches(roll)
        if matters(roll):
            for other_share, other_faces in others:
                fork = match.fork()
                yield from _walk(
                    fork, floor, matters, answer, chance * other_share, events + fork.advance(other_faces)
                )
            chance *= share
        events += match.advance(faces)
    yield Outcome(chance, tuple(events), match)
