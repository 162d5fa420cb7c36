"""The shipped book: S43 and S46."""

from functools import cache

from game.content import solo
from game.rules.solo.book import PLACES, Choices, Fight, Place, Subject
from game.rules.solo.terms import Ability as A
from tests.solo.desk import book_of
from tests.solo.search import search

PATH = solo.books()[solo.FIRST_BOOK]
BOOK = solo.load(PATH)
OUTFITS = (
    (),
    (A.ANALYZER, A.SELF_REPAIR),
    (A.SCOPULAR_VISION, A.HACKING_DEVICE, A.SUPER_JUMP),
    (A.TEMPERATURE_REGULATOR, A.CLIMBING, A.X_RAY),
    (A.SUPER_STRENGTH, A.SUPER_SPEED),
)
"""Each can be bought with a new agent's credits."""
CHOICES = {
    (section.number, index): choice
    for section in BOOK.sections
    if isinstance(section.way, Choices)
    for index, choice in enumerate(section.way.choices)
}


@cache
def found(outfit):
    """The full search is made once. The one flag that only an ability can set is all that the others need."""
    return search(BOOK, outfit, heeding={"tracer"} if outfit else None)


def test_it_has_no_findings():
    assert solo.reading(PATH)[1:] == ((), ())


def test_s46_three_acts_of_about_thirty_sections_and_every_place_is_used():
    assert [27 <= len(job.pages.sections) <= 36 for job in solo.side_jobs()] == [True] * 3
    places = {line.effect.name for each in BOOK.sections for line in each.lines if isinstance(line.effect, Place)}
    assert places == set(PLACES)


def test_s46_every_section_ending_and_choice_can_be_reached():
    assert set(BOOK.numbered) - set().union(*(found(outfit)[0] for outfit in OUTFITS)) == set()
    assert set(CHOICES) - set().union(*(found(outfit)[1] for outfit in OUTFITS)) == set()


def test_s46_every_ability_opens_a_route():
    opened = {
        condition.name
        for outfit in OUTFITS
        for taken in found(outfit)[1] - found(())[1]
        for condition in CHOICES[taken].conditions
        if condition.subject is Subject.ABILITY
    }
    assert opened == set(map(str, A))


def test_s46_every_win_can_be_had_with_no_ability():
    assert found(())[2] == {ending.number for ending in BOOK.endings if ending.way.won} != set()


def test_s43_there_is_a_way_round_every_trooper_and_cyborg():
    fights = {each.number: each.way for each in BOOK.sections if isinstance(each.way, Fight)}
    deadly = {number for number, fight in fights.items() if any(enemy.defence >= 15 for enemy in fight.enemies)}
    assert len(deadly) == 2
    for (number, _), choice in CHOICES.items():
        if choice.target in deadly:
            ways = BOOK.numbered[number].way.choices
            assert any(not way.conditions and way.target not in deadly for way in ways)


def test_the_search_does_not_pass_a_lock_without_its_key():
    text = """
        # 1
        * Left -> 2
        * Right -> 3
        # 2
        @flag left
        * On -> 4
        # 3
        @flag right
        * On -> 4
        # 4
        * [flag left, flag right] Both -> 5
        * [ability x-ray] Look -> 6
        * Give up -> 7
        # 5
        @end win
        # 6
        @end win
        # 7
        @end lose
    """
    sections, _, wins = search(book_of(text))
    assert (sections, wins) == ({1, 2, 3, 4, 7}, set())
    assert search(book_of(text), [A.X_RAY])[2] == {6}
