"""The view from a hovered spot, and the threat view, against the rules that they depict."""

from fractions import Fraction

from game.engine.stepped_task import SteppedTask
from game.rules.skirmish import commands as do
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.previews.move_preview import MovePreviewer
from game.rules.skirmish.previews.threats import threatening
from tests.skirmish.table import SPLICER, Table, agent, at, guard, thing


def test_a_prospect_gives_both_sides_odds_from_the_spot_and_changes_nothing():
    t = Table(
        agent(SPLICER, 10, 10), guard(20, 13), thing("wall", 12, 0, 1, 11), thing("hard_cover", 11, 13.2, 0.3, 2)
    )
    (enemy,), before, previewer = threatening(t.world), t.match.snapshot(), MovePreviewer(t.match)
    hidden, exposed, covered = (
        SteppedTask(previewer.of(do.Move(t.a, FREE, at(*to)))).finish()
        for to in ((10, 7), (12, 12.2), (10.3, 13.9))
    )
    assert hidden.shots == hidden.threats == {}
    # A D10 hits on 4+ and a D6 fails its 4+; a D6 hits on 4+ and a D6 fails its 4+.
    assert exposed.shots == {enemy: Fraction(7, 10) / 2} and exposed.threats == {enemy: Fraction(1, 4)}
    # Hard cover: the guard needs a 6, and the defence fails only on a 1.
    assert covered.threats == {enemy: Fraction(1, 36)} and t.match.snapshot() == before


def test_a_prospect_counts_the_die_that_the_move_spends():
    t = Table(agent(SPLICER, 10, 10), guard(20, 10))
    move_preview = SteppedTask(MovePreviewer(t.match).of(do.Move(t.a, 10, at(12, 10)))).finish()
    assert list(move_preview.shots.values()) == [Fraction(5, 8) / 2]
