import random
from collections import Counter

import pytest

from game.content import solo
from game.content.library import find
from game.content.simulation import simulate
from game.engine.machine import Command, Event
from game.rules.solo.hero.gear import BACKPACK, GRENADE
from game.rules.solo.hero.inventory import Discard, TakeOff
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.start import Refund, new_match
from game.rules.solo.terms import Ability
from tests.conformance import kinds, play_checked
from tests.solo.desk import book_of
from tests.solo.everything import EVERYTHING


def curious(seed):
    """Gives whichever kind of command it has given least, even those that are never offered to bots."""
    chance, given = random.Random(seed), Counter()

    def choose(match):
        extras = *map(Refund, Ability), TakeOff("head-gear"), Discard("head-gear"), Discard("bandages")
        legal = [*match.prompt.candidates(match.world), *(each for each in extras if not match.check(each))]
        command = min(legal, key=lambda each: (given[type(each)], chance.random()))
        given[type(command)] += 1
        return command

    return choose


def test_every_command_and_event_is_met_and_conforms(soak):
    book, met, explorer = book_of(EVERYTHING), Counter(), curious(0)
    carried = (*Sheet().carried, BACKPACK, GRENADE, GRENADE)
    for seed in range(soak or 12):
        match = new_match(book, Sheet(abilities=(Ability.SELF_REPAIR,), credits=2000, carried=carried), seed)
        bot = explorer if seed % 2 else solo.BOTS["naive" if seed % 3 else "expert"](seed)
        met += play_checked(match, bot, every=1 if soak else 7)
    assert (kinds(Command, "solo.") | kinds(Event, "solo.")) - set(met) == set()


@pytest.mark.parametrize("bot", solo.BOTS)
def test_dead_letter_conforms(bot, soak):
    book = solo.load(solo.books()[solo.FIRST_BOOK])
    for seed in range(soak or 1):
        met = play_checked(new_match(book, Sheet(), seed), solo.BOTS[bot](seed), every=15)
        assert [
            count for kind, count in met.items() if kind.__name__ == "Ended" and kind.tag.startswith("solo.")
        ] == [1]


def test_the_expert_wins_half_its_runs_and_30_points_more_than_the_random_bot(soak):
    games = soak or 12
    expert, blind = (
        simulate(solo.simulation(find("dead-letter"), bot), games, 0, 1) for bot in ("expert", "random")
    )
    assert expert.wins / games >= 0.5 and (expert.wins - blind.wins) / games >= 0.3


@pytest.mark.parametrize("bot", solo.BOTS)
def test_a_bot_that_is_shut_in_a_loop_loses(bot, monkeypatch):
    monkeypatch.setattr(solo, "LONGEST_RUN", 200)
    book = book_of("# 1\n* Again -> 1\n* [skill >= 99] Out -> 2\n# 2\n@end win")
    assert solo.play_game(book, bot, 0).ending == "Stalled"
