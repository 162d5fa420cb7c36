"""What every move of the campaign shares: the roll, the picks after it, and its exact chances beforehand."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, NamedTuple

from game.engine.codec import record
from game.engine.machine import Command, Faces, Frames, Match, Refusal
from game.engine.odds import outcomes
from game.engine.world import World
from game.rules.campaign.events import Rolled
from game.rules.campaign.state import CrewPrompt
from game.rules.campaign.terms import MoveName, Option, Why
from game.rules.moves import Check, Grade, GradedRoll

REPEATABLE = (Option.QUIETER,)


@dataclass(frozen=True)
class Move(Command):
    """A command whose class also holds its rule."""

    agent: int

    name: ClassVar[MoveName]

    def refusal(self, world: World) -> Refusal | None:
        return None

    def make(self, match: Match) -> Frames:
        return [MoveRoll(self, self.check(match.world))]

    def check(self, world: World) -> Check:
        raise NotImplementedError

    def graded(self, match: Match, grade: Grade) -> Frames:
        raise NotImplementedError

    def picked(self, match: Match, options: tuple[Option, ...]) -> None:
        raise NotImplementedError


@record("campaign.move_roll")
class MoveRoll(GradedRoll):
    move: Move
    check: Check

    def resolve(self, match: Match, faces: Faces) -> Frames:
        match.emit(Rolled(self.move.agent, self.move.name, self.check, faces))
        return self.move.graded(match, self.check.grade(faces))


@record("campaign.choose")
class Choose(Command):
    options: tuple[Option, ...]


@record("campaign.choosing")
class Choosing(CrewPrompt):
    move: Move
    options: tuple[Option, ...]
    count: int = 1

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Choose):
            return Why.NOT_NOW()
        picked = command.options
        fair = all(each in self.options and (each in REPEATABLE or picked.count(each) == 1) for each in picked)
        return None if fair and len(picked) == self.count else Why.PICK(self.count)

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Choose)
        self.move.picked(match, command.options)
        return ()

    def proposals(self, world: World) -> Iterator[Command]:
        return map(Choose, itertools.combinations_with_replacement(self.options, self.count))


class Odds(NamedTuple):
    check: Check
    chances: dict[Grade, Fraction]


def odds(match: Match, move: Move) -> Odds | None:
    """A move's odds, from making it on a fork. None if it takes no roll. The move must be legal."""
    check, chances = None, defaultdict[Grade, Fraction](Fraction)
    for outcome in outcomes(match, move, lambda roll: isinstance(roll, MoveRoll)):
        for roll in (event for event in outcome.events if isinstance(event, Rolled)):
            check = roll.check
            chances[roll.grade] += outcome.chance
    return Odds(check, {grade: chances[grade] for grade in Grade}) if check else None
