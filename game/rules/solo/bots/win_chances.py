"""The chance of winning from each section, for a hero who has read the book before."""

from functools import lru_cache

from game.rules.solo import book
from game.rules.solo.book import Book, Choices, Condition, Dive, End, Fight, Line, Section, Subject, Test
from game.rules.solo.bots.fight_odds import odds_of
from game.rules.solo.constants import MOST_PAYDATA
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.sections import Trial
from game.rules.solo.state import Run
from game.rules.solo.terms import Health

# Guesses: that a dive is won, and that a flag or item will have been found in time.
DIVE_CHANCE = 0.5
KEY_CHANCE = 0.5
PATIENCE = 0.999
SWEEPS = 3

LEVELS = range(Health.DEAD)


class WinChances:
    def __init__(self, pages: Book, run: Run, sheet: Sheet) -> None:
        self.book, self.run, self.sheet = pages, run, sheet
        self._values: dict[int, list[float]] = {}
        # A section whose only way on is back through a loop has no value until the loop has one.
        for section in self._ahead(run.read[-1] if run.read else pages.first(run.side_job)) * SWEEPS:
            self._values[section.number] = self._on_entering(section)

    def value(self, section: int, health: int) -> float:
        return self._values[section][health] if section in self._values and health < Health.DEAD else 0

    def has_danger_after(self, number: int) -> bool:
        """Whether anything from that section on can wound the hero."""
        return any(isinstance(each.way, Fight | Dive) or self.damage(each.lines) for each in self._ahead(number))

    def _ahead(self, here: int) -> list[Section]:
        """Those that can still be reached, each after the ones that it leads to, as far as loops allow."""
        order, seen, waiting = [], set(), [(here, False)]
        while waiting:
            number, done = waiting.pop()
            if done:
                order.append(self.book.numbered[number])
            elif number not in seen:
                seen.add(number)
                section = self.book.numbered[number]
                targets = () if self.run.is_won_at(section) else section.way.targets()
                waiting += [(number, True), *((target, False) for target in targets)]
        return order

    def _chance(self, conditions: tuple[Condition, ...]) -> float:
        lacking = [each for each in conditions if not each.holds(self.sheet, self.run.flags)]
        findable = all(each.subject in (Subject.FLAG, Subject.ITEM) and not each.negated for each in lacking)
        return KEY_CHANCE ** len(lacking) if findable else 0

    def damage(self, lines: tuple[Line, ...]) -> int:
        effects = (line.effect for line in lines if self._chance(line.conditions) == 1)
        return sum(each.levels for each in effects if isinstance(each, book.Damage))

    def _on_entering(self, section: Section) -> list[float]:
        if self.run.is_won_at(section):
            return [1.0] * len(LEVELS)
        damage = self.damage(section.lines)
        quiet = not damage and not isinstance(section.way, Fight | Dive)
        leaving = self._on_leaving(section)
        if quiet:
            healed = 1 / self.book.extras.healing
            return [PATIENCE * (healed * leaving[_rested(h)] + (1 - healed) * leaving[h]) for h in LEVELS]
        return [PATIENCE * leaving[h + damage] if h + damage < Health.DEAD else 0 for h in LEVELS]

    def _on_leaving(self, section: Section) -> list[float]:
        match way := section.way:
            case End():
                return [way.won * (1 - 0.02 * (MOST_PAYDATA - way.paydata))] * len(LEVELS)
            case Test() | Dive():
                win = float(Trial(way).chance) if isinstance(way, Test) else DIVE_CHANCE
                return [win * self.value(way.win, h) + (1 - win) * self.value(way.lose, h) for h in LEVELS]
            case Fight():
                best = odds_of(way, self.sheet)
                return [sum(share * self.value(way.win, h) for h, share in enumerate(each)) for each in best]
        assert isinstance(way, Choices)
        ways = [(self._chance(each.conditions), each.target, self.damage(each.lines)) for each in way.choices]
        return [max(chance * self.value(target, h + damage) for chance, target, damage in ways) for h in LEVELS]


@lru_cache
def _rested(health: int) -> int:
    return Sheet(health=Health(health)).rested().health
