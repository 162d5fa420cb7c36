"""How much good fighting matters in a book: `uv run python -m tools.book_balance [--runs N] [--seed S]`.

Two readers play each seed. Both buy no ability, take the same choices by lot, and leave shops, armour, weapons and
rerolls to the expert bot. In a round, one does what the expert would. The other only strikes, or shoots at the body
with every bullet that it may add, and reloads when it must.
"""

import argparse
import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from game.cli.options import at_least
from game.content import library, solo
from game.content.bots import diving, play_out
from game.engine.machine import Command, Match
from game.rules.dive import bots as divers
from game.rules.solo.book import Book, End
from game.rules.solo.bots import expert, fighting
from game.rules.solo.campaign_bridge import Closing
from game.rules.solo.combat.actions import Action, Lob, Reload, Shoot, Shot, Strike
from game.rules.solo.combat.attacks import standing
from game.rules.solo.combat.fight import Arming, Round
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.page_turns import GoOn
from game.rules.solo.sections import Choose, choices
from game.rules.solo.start import Outfitting, new_match
from game.rules.solo.state import HERO, Engagement, Fighter, Page, Result, Run, sheet_of
from game.rules.solo.terms import Combat, Part

CLEAR_LEAD = 0.002
"""By how much of a win an option must beat every other to count as the best."""


def option_of(action: Action) -> str:
    if isinstance(action, Strike):
        return action.blow.value
    if isinstance(action, Shoot):
        return f"Shoot: {action.shots[0].part.value}"
    return "Grenade" if isinstance(action, Lob) else action.tag.removeprefix("solo.").replace("_", " ").capitalize()


@dataclass
class Tally:
    wins: int = 0
    offered: Counter[str] = field(default_factory=Counter)
    best: Counter[str] = field(default_factory=Counter)
    unbeaten: Counter[str] = field(default_factory=Counter)
    best_by_section: dict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    fights: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    deaths: Counter[int] = field(default_factory=Counter)
    fights_begun_wounded: int = 0


class Reader:
    """A reader on an ordinary route: any open choice but one that loses the book at once."""

    def __init__(self, seed: int, fights_well: bool, tally: Tally) -> None:
        self.seed, self.fights_well, self.tally = seed, fights_well, tally

    def __call__(self, match: Match) -> Command:
        if isinstance(match.prompt, Outfitting | Closing):
            return GoOn()
        section = match.world.get(HERO, Page).number
        if isinstance(match.prompt, Round):
            self.tally.rounds[section] += 1
            return self._best(match, section) if self.fights_well else _plain_attack(match)
        if upkeep := expert.upkeep(match):
            return upkeep
        if isinstance(match.prompt, Arming):
            self.tally.fights[section] += 1
            self.tally.fights_begun_wounded += bool(sheet_of(match.world).health)
        return self._way(match, section) or expert.choose(match)

    def _way(self, match: Match, section: int) -> Command | None:
        """Each choice draws a lot of its own, so that two readers part only where their open choices differ."""
        world, pages = match.world, match.world.get(HERO, Book)
        visit = world.get(HERO, Run).read.count(section)

        def lot(way: Choose) -> tuple[bool, float]:
            end = pages.numbered[choices(world)[way.index].target].way
            return not isinstance(end, End) or end.won, random.Random(
                f"{self.seed} {section} {visit} {way.index}"
            ).random()

        ways = (Choose(k) for k in range(len(choices(world))))
        return max((way for way in ways if match.check(way) is None), key=lot, default=None)

    def _best(self, match: Match, section: int) -> Command:
        values = fighting.action_values(match.world, expert.stakes(match.world))
        best = max(values, key=lambda action: values[action])
        rivals = [value for action, value in values.items() if option_of(action) != option_of(best)]
        self.tally.offered.update({option_of(action) for action in values})
        self.tally.unbeaten.update({option_of(each) for each in values if values[each] > values[best] - CLEAR_LEAD})
        if values[best] >= max(rivals, default=0) + CLEAR_LEAD:
            self.tally.best[option_of(best)] += 1
            self.tally.best_by_section[section][option_of(best)] += 1
        return best


def _plain_attack(match: Match) -> Command:
    target, hero = standing(match.world)[0], match.world.get(HERO, Fighter)
    if match.world.get(HERO, Engagement).combat is Combat.MELEE:
        return Strike(target)
    assert hero.weapon is not None
    return Shoot((Shot(target, Part.BODY, min(hero.weapon.rf, hero.bullets - 1)),)) if hero.bullets else Reload()


def measure(book: Book, seeds: range, *, fights_well: bool) -> Tally:
    tally = Tally()
    for seed in seeds:
        match = new_match(book, Sheet(), seed)
        for _ in play_out(match, diving(Reader(seed, fights_well, tally), divers.naive)):
            pass
        result = match.world.get(HERO, Result)
        tally.wins += result.won
        tally.deaths[match.world.get(HERO, Page).number] += not result.won
    return tally


def _print_fights(good: Tally, plain: Tally) -> None:
    print("\nSection  Fights  Rounds a fight  Lost: good, plain  Best options")
    for section, fights in sorted(good.fights.items()):
        best = ", ".join(f"{option} {count}" for option, count in good.best_by_section[section].most_common())
        lost = f"{good.deaths[section] / fights:4.0%} {plain.deaths[section] / max(plain.fights[section], 1):4.0%}"
        print(f"{section:7} {fights:7} {good.rounds[section] / fights:15.1f} {lost:>18}  {best}")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.book_balance", description=__doc__)
    parser.add_argument("book", nargs="?", default=solo.FIRST_BOOK)
    parser.add_argument("--runs", type=at_least(1), default=400)
    parser.add_argument("--seed", type=int, default=10_000, help="the first; Dead Letter was tuned on 0 to 999")
    parser.add_argument("--original", action="store_true", help="without our additions to the rules")
    options = parser.parse_args(arguments)
    path = library.find(options.book).path
    assert path is not None
    book = solo.load(path).with_original_rules() if options.original else solo.load(path)
    seeds = range(options.seed, options.seed + options.runs)
    good, plain = (measure(book, seeds, fights_well=each) for each in (True, False))
    for name, tally in (("Fights well", good), ("Only strikes", plain)):
        wounded = tally.fights_begun_wounded / max(tally.fights.total(), 1)
        print(f"{name}: wins {tally.wins / len(seeds):.1%}, and begins {wounded:.0%} of fights wounded")
    print(
        f"Lead: {100 * (good.wins - plain.wins) / len(seeds):.1f} points\n\nOption          Rounds   Best  Or level"
    )
    for option, offered in sorted(good.offered.items()):
        print(f"{option:15} {offered:6} {good.best[option] / offered:6.1%} {good.unbeaten[option] / offered:9.1%}")
    _print_fights(good, plain)


if __name__ == "__main__":
    main()
