"""What the expert remembers of a book must give exactly what weighing all of it afresh would."""

import random

from game.rules.solo import book as b
from game.rules.solo.bots.win_chances import LEVELS, SWEEPS, WinChances
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.state import Run
from tools.benchmark.long_book import long_book

FLAGS = "abc"


class Afresh(WinChances):
    """Sweeps every section ahead, each after those that it leads to."""

    def __init__(self, pages, run, sheet):
        self.book, self.run, self.sheet, self._flags, self.values = pages, run, sheet, run.flags, {}
        seen, order = set(), []

        def visit(section):
            seen.add(section.number)
            for target in () if run.is_won_at(section) else reversed(section.way.targets()):
                if target not in seen:
                    visit(pages.numbered[target])
            order.append(section)

        visit(pages.numbered[run.read[-1]])
        for section in order * SWEEPS:
            self.values[section.number] = self._on_entering(section)

    def value(self, section, health):
        return self.values[section][health] if section in self.values and health in LEVELS else 0


def tangled_book(chance, count=24):
    def near(number):
        return min(max(number + chance.choice((-4, -2, -1, 1, 1, 1, 2, 2, 3, 7)), 1), count)

    def conditions():
        return (b.Condition(b.Subject.FLAG, chance.choice(FLAGS), negated=chance.random() < 0.3),) * (
            chance.random() < 0.2
        )

    def lines():
        return (b.Line(b.Damage(1), conditions()),) * (chance.random() < 0.25)

    def way(number):
        if number == count or chance.random() < 0.05:
            return b.End(number % 3 != 1)
        if chance.random() < 0.3:
            return b.Test(chance.randint(5, 10), near(number), near(number))
        return b.Choices(
            tuple(b.Choice("", near(number), conditions(), lines()) for _ in range(chance.randint(1, 3)))
        )

    acts = {1: b.Act(1), 15: b.Act(2)}
    return b.Book("", (), tuple(b.Section(n, "", lines(), way(n), acts.get(n)) for n in range(1, count + 1)))


def test_the_chances_are_the_same_wherever_and_with_whatever_flags_they_were_last_asked_for(soak):
    chance, hopeful = random.Random(1), 0
    for _ in range(soak or 12):
        pages, side_job = tangled_book(chance), chance.choice((None, None, 1))
        for _ in range(20):
            flags, here = (
                tuple(flag for flag in FLAGS if chance.random() < 0.5),
                chance.choice(pages.sections).number,
            )
            run = Run(Sheet(), side_job, flags=flags, read=(here,))
            kept, afresh = WinChances(pages, run, Sheet()), Afresh(pages, run, Sheet())
            for number in pages.numbered:
                assert [kept.value(number, h) for h in LEVELS] == [afresh.value(number, h) for h in LEVELS]
            hopeful += 0 < kept.value(here, 0) < 1
    assert hopeful > 100


def test_reading_on_through_a_long_book_weighs_only_what_is_new(monkeypatch):
    pages, weighed, weigh = long_book(200), [], WinChances._on_entering
    monkeypatch.setattr(
        WinChances, "_on_entering", lambda self, section: weighed.append(section) or weigh(self, section)
    )
    for number in range(1, 201):
        WinChances(pages, Run(Sheet(), read=(number,)), Sheet())
    # Afresh, each would be weighed from a hundred others on average.
    assert len(weighed) < 5 * SWEEPS * 200
