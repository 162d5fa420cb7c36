"""Rolls, and the hero's right to roll a die again (S6, S7)."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import lru_cache

from game.engine.codec import record
from game.engine.machine import Command, Event, Faces, Frames, Match, Refusal, Roll, Step
from game.engine.odds import branches
from game.engine.world import World, amend
from game.rules.solo.constants import REROLL_COST
from game.rules.solo.events import Paid
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.state import HERO, ReaderPrompt, sheet_of
from game.rules.solo.terms import Why


class Throw(Roll):
    """A roll whose faces count only once whoever threw them lets them stand."""

    def thrower(self) -> int:
        return HERO

    def dice(self) -> Faces:
        return 6, 6

    def passes(self, faces: Faces) -> bool | None:
        """Whether the faces pass, or None for a roll that neither passes nor fails."""
        return None

    def land(self, match: Match, faces: Faces) -> Frames:
        raise NotImplementedError

    def branch(self, faces: Faces) -> Hashable:
        passed = self.passes(faces)
        return faces if passed is None else passed

    def resolve(self, match: Match, faces: Faces) -> Frames:
        return _thrown(match, self, faces, None)

    @property
    def chance(self) -> Fraction:
        return _chance(self)

    @property
    def need(self) -> int | None:
        """The lowest total that passes, if any does."""
        return next((total for total in range(2, 13) if self.passes((total // 2, total - total // 2))), None)


@lru_cache(maxsize=20_000)
def _chance(roll: Roll) -> Fraction:
    return sum((share for share, faces in branches(roll) if roll.branch(faces) is True), Fraction())


@record("solo.thrown")
class Thrown(Event):
    throw: Throw
    faces: Faces
    rerolled: int | None = None
    """Which die was thrown again, if this is a reroll."""


def _thrown(match: Match, throw: Throw, faces: Faces, rerolled: int | None) -> Frames:
    match.emit(Thrown(throw, faces, rerolled))
    offered = throw.thrower() == HERO and sheet_of(match.world).skill >= REROLL_COST
    return [SecondChance(throw, faces) if offered else Land(throw, faces)]


@record("solo.land")
class Land(Step):
    throw: Throw
    faces: Faces

    def run(self, match: Match) -> Frames:
        return self.throw.land(match, self.faces)


@record("solo.keep")
class Keep(Command):
    pass


@record("solo.reroll")
class Reroll(Command):
    die: int


@record("solo.rethrow")
class Rethrow(Roll):
    throw: Throw
    faces: Faces
    die: int

    def _with(self, face: int) -> Faces:
        return (*self.faces[: self.die], face, *self.faces[self.die + 1 :])

    def dice(self) -> Faces:
        return (6,)

    def branch(self, faces: Faces) -> Hashable:
        return self.throw.branch(self._with(faces[0]))

    def resolve(self, match: Match, faces: Faces) -> Frames:
        return _thrown(match, self.throw, self._with(faces[0]), self.die)


@record("solo.second_chance")
class SecondChance(ReaderPrompt):
    throw: Throw
    faces: Faces

    def chance(self, die: int) -> Fraction:
        """The chance of passing, if that die is thrown again."""
        return _chance(Rethrow(self.throw, self.faces, die))

    def check(self, world: World, command: Command) -> Refusal | None:
        return None if command in self.proposals(world) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        if not isinstance(command, Reroll):
            return [Land(self.throw, self.faces)]
        amend(match.world, HERO, Sheet, skill=sheet_of(match.world).skill - REROLL_COST)
        match.emit(Paid(skill=-REROLL_COST))
        return [Rethrow(self.throw, self.faces, command.die)]

    def proposals(self, world: World) -> Iterator[Command]:
        yield Keep()
        yield from map(Reroll, range(len(self.faces)))

    def decline(self) -> Command:
        return Keep()
