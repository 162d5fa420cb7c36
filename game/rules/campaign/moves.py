"""What every move of the campaign shares: the roll, the picks after it, and its exact chances beforehand."""

import itertools
from collections import defaultdict
from fractions import Fraction
from typing import ClassVar, NamedTuple

from game.engine.codec import record, record_fields
from game.engine.machine import Command, Faces, Frames, Match, Refusal, Step
from game.engine.odds import outcomes
from game.engine.world import Component, World
from game.rules.campaign.events import Rolled
from game.rules.campaign.state import Agent
from game.rules.campaign.terms import MoveName, Option, Why
from game.rules.moves import Check, Grade, GradedRoll

REPEATABLE = (Option.QUIETER,)


@record_fields
class Order(Command):
    """A command for one agent, whose class also holds its rule."""

    agent: int

    def refusal(self, world: World) -> Refusal | None:
        return None

    def make(self, match: Match) -> Frames:
        raise NotImplementedError


@record_fields
class Move(Order):
    """An order that is one of the source's moves."""

    name: ClassVar[MoveName]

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


@record("campaign.choosing")
class Choosing(Step):
    """The step that leaves an agent options to pick. The others carry on meanwhile."""

    move: Move
    options: tuple[Option, ...]
    count: int = 1

    def run(self, match: Match) -> Frames:
        match.world.put(self.move.agent, Picking(self.move, self.options, self.count))
        return ()


@record("campaign.picking")
class Picking(Component):
    """The picks that an agent's last move has left it."""

    move: Move
    options: tuple[Option, ...]
    count: int

    def allows(self, picked: tuple[Option, ...]) -> bool:
        fair = all(each in self.options and (each in REPEATABLE or picked.count(each) == 1) for each in picked)
        return fair and len(picked) == self.count

    def ways(self) -> list[tuple[Option, ...]]:
        return list(filter(self.allows, itertools.combinations_with_replacement(self.options, self.count)))


@record("campaign.choose")
class Choose(Order):
    agent: int = 0
    options: tuple[Option, ...] = ()

    def refusal(self, world: World) -> Refusal | None:
        if (picking := world.find(self.agent, Picking)) is None:
            return Why.NO_PICKS()
        return None if picking.allows(self.options) else Why.PICK(picking.count)

    def make(self, match: Match) -> Frames:
        move = match.world.get(self.agent, Picking).move
        match.world.drop(self.agent, Picking)
        move.picked(match, self.options)
        return ()


def usual_picks(world: World, entity: int) -> Choose:
    """The picks that are worth most to an agent who cares about its Noise."""
    agent = world.get(entity, Agent)

    def worth(options: tuple[Option, ...]) -> float:
        lost = range(agent.noise, max(agent.noise - options.count(Option.QUIETER), 0), -1)
        in_credit = {
            Option.UNTRACED: 0.9 * (agent.hot and agent.noise > len(lost)),
            Option.THRIFT: 1,
            Option.DISCREET: 1.5 if agent.noise else 0.5,
            Option.BETTER_PRICE: 1,
            Option.PAY: 1,
            Option.RELIABLE: 1,
        }
        return sum(0.4 + 0.4 * segment for segment in lost) + sum(in_credit.get(each, 0) for each in options)

    return Choose(entity, max(world.get(entity, Picking).ways(), key=worth))


def settle_picks(match: Match) -> None:
    """Make the usual picks for whoever has left some unmade."""
    for entity, _ in match.world.all(Picking):
        usual_picks(match.world, entity).make(match)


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
