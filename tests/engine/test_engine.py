import json
from collections import Counter
from enum import Enum
from fractions import Fraction

import pytest

from game.engine.codec import DecodeError, Record, decode, encode, record
from game.engine.dice import Dice
from game.engine.machine import Command, Event, Match, Prompt, Refusal, Roll
from game.engine.odds import outcomes
from game.engine.world import Component, Having, World


class Suit(Enum):
    CUPS = "Cups"


@record("test.score")
class Score(Component):
    points: int


@record("test.hand")
class Hand(Record):
    suit: Suit
    scores: tuple[Score, ...]
    owner: str | None = None


@record("test.go")
class Go(Command):
    pass


@record("test.scored")
class Scored(Event):
    points: int


@record("test.throw")
class TwoDice(Roll):
    def dice(self):
        return 6, 6

    def branch(self, faces):
        return sum(faces)

    def resolve(self, match, faces):
        match.emit(Scored(sum(faces)))
        return ()


@record("test.ask")
class Ask(Prompt):
    def check(self, world, command):
        return None if isinstance(command, Go) else Refusal(Suit.CUPS)

    def answer(self, match, command):
        return TwoDice(), self


def test_a_record_comes_back_from_json_and_a_new_field_takes_its_default():
    hand = Hand(Suit.CUPS, (Score(1), Score(2)), "Ann")
    assert decode(json.loads(json.dumps(encode(hand))), Hand) == hand
    assert decode({"$": "test.hand", "suit": "CUPS", "scores": []}, Hand) == Hand(Suit.CUPS, ())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"suit": "SWORDS"}, "Hand.suit: 'SWORDS' is no Suit; use CUPS"),
        ({"scores": [{"$": "test.score", "points": True}]}, r"Hand.scores\[0\].points: True is no int"),
        ({"scores": [{"$": "test.go"}]}, "'test.go' is no Score"),
        ({"scores": [{"$": "test.score"}]}, "lacks 'points'"),
        ({"extra": 1}, "has no field 'extra'"),
    ],
)
def test_bad_data_is_refused_with_its_place(change, message):
    with pytest.raises(DecodeError, match=message):
        decode(encode(Hand(Suit.CUPS, ())) | change, Hand)


def test_worlds_do_not_share_and_queries_come_in_order():
    first = World()
    a, b = first.spawn(), first.spawn(Score(2))
    first.put(a, Score(1))
    second = first.fork()
    second.drop(a, Score)
    assert first.all(Score) == [(a, Score(1)), (b, Score(2))] and second.all(Score) == [(b, Score(2))]


def test_a_derived_value_follows_its_components():
    world = World()

    def total(world):
        return sum(score.points for _, score in world.all(Score))

    entity = world.spawn(Score(1))
    assert world.derive(total, Score) == 1
    world.put(entity, Score(5))
    assert world.derive(total, Score) == 5


def test_a_value_derived_from_who_has_a_component_outlasts_a_change_to_one():
    world, asked = World(), []

    def scorers(world):
        asked.append(world)
        return [entity for entity, _ in world.all(Score)]

    first, second = world.spawn(Score(1)), world.spawn()
    assert world.derive(scorers, Having(Score)) == [first]
    world.put(first, Score(5))
    assert world.derive(scorers, Having(Score)) == [first] and len(asked) == 1
    fork = world.fork()
    fork.put(second, Score(2))
    world.drop(first, Score)
    assert (world.derive(scorers, Having(Score)), fork.derive(scorers, Having(Score))) == ([], [first, second])


def test_replacing_a_component_in_a_fork_leaves_the_answers_of_its_world_alone():
    world = World()
    a, b = world.spawn(Score(1)), world.spawn(Score(2))
    before, fork = world.all(Score), world.fork()
    fork.put(b, Score(7))
    assert fork.all(Score) == [(a, Score(1)), (b, Score(7))] and world.all(Score) == before


def test_dice_are_fair_and_depend_only_on_seed_and_count():
    faces, after = Dice(7).roll((6,) * 6000)
    assert after == Dice(7, 6000) and Dice(7, 100).roll((6, 6))[0] == faces[100:102]
    counts = Counter(faces)
    # Chi-squared with five degrees of freedom, at one in a thousand.
    assert set(counts) == set(range(1, 7)) and sum((n - 1000) ** 2 / 1000 for n in counts.values()) < 20.5


def test_odds_are_exact_and_leave_the_match_alone():
    match = Match(World(), [Ask()], Dice(1))
    before = match.snapshot()
    chances = {outcome.events[0].points: outcome.chance for outcome in outcomes(match, Go())}
    assert chances == {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    assert match.snapshot() == before


def test_a_fork_cannot_see_the_dice_to_come():
    def throws(match):
        return [match.submit(Go()) + match.settle() for _ in range(10)]

    match = Match(World(), [Ask()], Dice(1))
    fork, second, restored = match.fork(), match.fork().fork(), Match.restore(match.snapshot())
    assert throws(restored) == throws(match) not in (throws(fork), throws(second))
