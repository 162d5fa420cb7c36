"""The shown odds against played dice, and the quick formulas against the engine's walk of every branch."""

import itertools
from fractions import Fraction

import pytest

from game.engine import odds as engine
from game.rules.skirmish.ai.targeting import odds
from game.rules.skirmish.commands import RangedAttack
from game.rules.skirmish.dice_tests import Modifier, Test
from game.rules.skirmish.rolls import TestRoll
from game.rules.skirmish.terms import Source, Task
from tests.conformance import OddsCheck
from tests.skirmish.table import RONIN, Table, agent, guard


def test_a_tests_chance_is_the_share_of_its_rolls_that_pass():
    for die, count, amount, ones_fail in itertools.product((6, 8, 10), (1, 2), range(-8, 6), (False, True)):
        test = Test(0, Task.RANGED, die, count, (Modifier(Source.SECURITY, amount),), ones_fail)
        roll = TestRoll(test)
        walked = sum(chance for chance, faces in engine.branches(roll) if roll.branch(faces))
        assert test.chance == walked and odds(test) == pytest.approx(float(walked))


def _check_a_shot():
    t, check = Table(agent(RONIN, 10, 10), guard(16, 10), guard(30, 30, name="other")), OddsCheck(plays=400)
    check.add(t.match, RangedAttack(t.a, 6, t["guard"]))
    check.assert_true_to_play()


def test_a_shot_goes_as_its_odds_say():
    _check_a_shot()


def test_wrong_odds_that_still_sum_to_one_are_noticed(monkeypatch):
    true = engine.branches
    skewed = (Fraction(9, 10), Fraction(1, 10))
    monkeypatch.setattr(
        engine, "branches", lambda roll: [(p, way[1]) for p, way in zip(skewed, true(roll), strict=True)]
    )
    with pytest.raises(AssertionError, match="not those of the played"):
        _check_a_shot()
