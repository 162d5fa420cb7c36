"""The chance of winning from each section, for a hero who has read the book before."""

from functools import lru_cache
from typing import cast

from cachetools import LRUCache

from game.rules.solo import book
from game.rules.solo.book import Book, Choice, Choices, Condition, Dive, End, Fight, Line, Section, Subject, Test
from game.rules.solo.bots.fight_odds import kit_of, odds_of
from game.rules.solo.bots.stretches import Stretches
from game.rules.solo.constants import MOST_PAYDATA
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.sections import Trial
from game.rules.solo.state import Run
from game.rules.solo.terms import Health

# Guesses: that a dive is won, and that a flag or item will have been found in time.
DIVE_CHANCE = 0.5
KEY_CHANCE = 0.5
DISCOUNT = 0.999
SWEEPS = 3
KEPT_STRETCHES = 10_000

LEVELS = range(Health.DEAD)
Values = list[float]
"""By health."""


class _Weighed:
    """A stretch's sections, each with its values after every sweep."""

    def __init__(self, beyond: "_Weighed | None") -> None:
        self.beyond, self.sweeps = beyond, dict[int, list[Values]]()

    def find(self, number: int) -> list[Values]:
        """The section must be in this stretch or beyond it."""
        holder = self
        while number not in holder.sweeps:
            assert holder.beyond
            holder = holder.beyond
        # An ending is named from all over a book, and the stretches before this one need not look so far again.
        return self.sweeps.setdefault(number, holder.sweeps[number])


class _Memory:
    """What has been worked out for one book, or for one act of it."""

    def __init__(self, pages: Book, run: Run) -> None:
        links = {each.number: () if run.is_won_at(each) else each.way.targets() for each in pages.sections}
        self.stretches, self.bits = Stretches(links), dict[Condition, int]()
        own = {
            each.number: sum(self.bits.setdefault(asked, 1 << len(self.bits)) for asked in _conditions(each))
            for each in pages.sections
        }
        self.asked_ahead = self.stretches.gathered(own)
        """For each section, the bits of the conditions from there on. No other can change its values."""
        self.weighed = LRUCache[tuple[int, int, Sheet], _Weighed](KEPT_STRETCHES)


def _conditions(section: Section) -> list[Condition]:
    choices = section.way.choices if isinstance(section.way, Choices) else ()
    parts: list[Line | Choice] = [*section.lines, *choices, *(line for choice in choices for line in choice.lines)]
    return [*dict.fromkeys(condition for part in parts for condition in part.conditions)]


@lru_cache(maxsize=4)
def _memory_of(pages: Book, side_job: int | None) -> _Memory:
    return _Memory(pages, Run(Sheet(), side_job))


class WinChances:
    def __init__(self, pages: Book, run: Run, sheet: Sheet) -> None:
        self.book, self.run, self.sheet, self._flags = pages, run, sheet, set(run.flags)
        memory, self._kit = _memory_of(pages, run.side_job), kit_of(sheet)
        held = sum(bit for condition, bit in memory.bits.items() if condition.holds(sheet, self._flags))
        here = run.read[-1] if run.read else pages.first(run.side_job)
        self._stretches, self._sweep = memory.stretches, SWEEPS - 1
        self._reach, self._weighed = self._stretches.reach[here], _Weighed(None)
        start, wanting = cast(int | None, here), []
        while start is not None:
            if known := memory.weighed.get(key := (start, held & memory.asked_ahead[start], self._kit)):
                self._weighed = known
                break
            start, sections = self._stretches.starting_at(start)
            wanting.append((key, sections))
        for key, sections in reversed(wanting):
            memory.weighed[key] = self._weigh(sections)

    def _weigh(self, sections: list[int]) -> _Weighed:
        """Weigh the stretch that comes before the last one."""
        self._weighed = weighed = _Weighed(self._weighed)
        weighed.sweeps = {number: [[0] * len(LEVELS)] * SWEEPS for number in sections}
        # A section whose only way on is back through a loop has no value until the loop has one.
        for self._sweep in range(SWEEPS):
            for number in sections:
                values = self._on_entering(self.book.numbered[number])
                weighed.sweeps[number][self._sweep :] = [values] * (SWEEPS - self._sweep)
        return weighed

    def value(self, section: int, health: int) -> float:
        is_possible = health < Health.DEAD and self._stretches.bits[section] & self._reach
        return self._weighed.find(section)[self._sweep][health] if is_possible else 0

    def has_danger_after(self, number: int) -> bool:
        """Whether anything from that section on can wound the hero."""
        ahead = map(self.book.numbered.__getitem__, self._stretches.ahead(number))
        return any(isinstance(each.way, Fight | Dive) or self.damage(each.lines) for each in ahead)

    def _chance(self, conditions: tuple[Condition, ...]) -> float:
        lacking = [each for each in conditions if not each.holds(self.sheet, self._flags)]
        findable = all(each.subject in (Subject.FLAG, Subject.ITEM) and not each.negated for each in lacking)
        return KEY_CHANCE ** len(lacking) if findable else 0

    def damage(self, lines: tuple[Line, ...]) -> int:
        effects = (line.effect for line in lines if self._chance(line.conditions) == 1)
        return sum(each.levels for each in effects if isinstance(each, book.Damage))

    def _on_entering(self, section: Section) -> Values:
        if self.run.is_won_at(section):
            return [1.0] * len(LEVELS)
        damage = self.damage(section.lines)
        quiet = not damage and not isinstance(section.way, Fight | Dive)
        leaving = self._on_leaving(section)
        if quiet:
            healed = 1 / self.book.extras.healing
            return [DISCOUNT * (healed * leaving[_rested(h)] + (1 - healed) * leaving[h]) for h in LEVELS]
        return [DISCOUNT * leaving[h + damage] if h + damage < Health.DEAD else 0 for h in LEVELS]

    def _on_leaving(self, section: Section) -> Values:
        match way := section.way:
            case End():
                return [way.won * (1 - 0.02 * (MOST_PAYDATA - way.paydata))] * len(LEVELS)
            case Test() | Dive():
                win = float(Trial(way).chance) if isinstance(way, Test) else DIVE_CHANCE
                return [win * self.value(way.win, h) + (1 - win) * self.value(way.lose, h) for h in LEVELS]
            case Fight():
                best = odds_of(way, self._kit)
                return [sum(share * self.value(way.win, h) for h, share in enumerate(each)) for each in best]
        assert isinstance(way, Choices)
        ways = [(self._chance(each.conditions), each.target, self.damage(each.lines)) for each in way.choices]
        return [max(chance * self.value(target, h + damage) for chance, target, damage in ways) for h in LEVELS]


@lru_cache
def _rested(health: int) -> int:
    return Sheet(health=Health(health)).rested().health
