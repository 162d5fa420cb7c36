"""The roll of every move, on the table and in downtime (C1): 2d6 and a stat."""

from dataclasses import dataclass
from fractions import Fraction

from game.engine.codec import Record, record
from game.engine.machine import Faces, Frame, Frames, Match, Roll
from game.engine.odds import branches
from game.engine.terms import Term
from game.rules.crew import STATS, Protocol, Stat
from game.translation import tr

DICE = (6, 6)
STRONG = 10
WEAK = 7


class Grade(Term):
    STRONG = "Strong hit"
    WEAK = "Weak hit"
    MISS = "Miss"


@record("move.bonus")
class Bonus(Record):
    source: str
    amount: int

    def __str__(self) -> str:
        return f"{tr(self.source)} {self.amount:+d}".replace(" -", " −")


def stat_bonus(protocol: Protocol, stat: Stat) -> Bonus:
    return Bonus(stat.value, STATS[protocol][stat])


@record("move.check")
class Check(Record):
    bonuses: tuple[Bonus, ...]

    @classmethod
    def of(cls, first: Bonus, *others: Bonus) -> "Check":
        """What the move rolls is always named, and anything else only if it counts."""
        return cls((first, *(bonus for bonus in others if bonus.amount)))

    @property
    def modifier(self) -> int:
        return sum(bonus.amount for bonus in self.bonuses)

    def total(self, faces: Faces) -> int:
        return sum(faces) + self.modifier

    def grade(self, faces: Faces) -> Grade:
        total = self.total(faces)
        return Grade.STRONG if total >= STRONG else Grade.WEAK if total >= WEAK else Grade.MISS

    @property
    def chances(self) -> dict[Grade, Fraction]:
        return dict.fromkeys(Grade, Fraction()) | {self.grade(faces): p for p, faces in branches(_Bare(self))}


class GradedRoll(Roll):
    check: Check

    def dice(self) -> Faces:
        return DICE

    def branch(self, faces: Faces) -> Grade:
        return self.check.grade(faces)


@dataclass(frozen=True)
class _Bare(GradedRoll):
    """A roll that is only asked for its odds, and so is never stored."""

    check: Check

    tag = "move.bare"


@record("move.lot")
class Lot(Roll):
    """The Controller's choice: one of the options, each as likely as the next."""

    options: tuple[Frame, ...]

    def dice(self) -> Faces:
        return (len(self.options),)

    def resolve(self, match: Match, faces: Faces) -> Frames:
        return [self.options[faces[0] - 1]]


def one_of(options: Frames) -> Frames:
    """Choose one by lot. No die is rolled when there is no choice."""
    return [Lot(tuple(options))] if len(options) > 1 else options
