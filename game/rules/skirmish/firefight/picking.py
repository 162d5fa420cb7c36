"""Picking what a hit gives (C32, C36, C38)."""

import itertools
from collections.abc import Iterator
from typing import ClassVar

from game.engine.codec import Record, record
from game.engine.machine import Command, Frames, Match, Prompt, Refusal
from game.engine.world import World
from game.rules.skirmish.firefight.events import Picked
from game.rules.skirmish.firefight.terms import PICK_TEXTS, MoveName, PickOption
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.terms import Side


class MoveWithPicks(Record):
    """A move whose hit is a choice of boons."""

    actor: int
    gambit: ClassVar[MoveName]

    def picked(self, match: Match, boons: tuple[PickOption, ...]) -> Frames:
        raise NotImplementedError


@record("firefight.pick")
class Pick(Command):
    boons: tuple[PickOption, ...]


@record("firefight.picking")
class Picking(Prompt):
    move: MoveWithPicks
    count: int

    @property
    def agent(self) -> int:
        return self.move.actor

    @property
    def options(self) -> tuple[PickOption, ...]:
        return PICK_TEXTS[self.move.gambit]

    def seat(self, world: World) -> str:
        return Side.AGENTS.name

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Pick):
            return Why.NOT_NOW()
        right = len(set(command.boons) & set(self.options)) == len(command.boons) == self.count
        return None if right else Why.PICK(self.count)

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Pick)
        match.emit(Picked(self.move.actor, command.boons))
        return self.move.picked(match, command.boons)

    def proposals(self, world: World) -> Iterator[Command]:
        return map(Pick, itertools.combinations(self.options, self.count))
