"""The expert's use of the firefight moves."""

import pytest

from game.engine.world import World
from game.rules.skirmish import commands as do
from game.rules.skirmish.ai import expert, firefight
from game.rules.skirmish.ai.expert.evaluation import Evaluation
from game.rules.skirmish.ai.expert.jobs import share_out
from game.rules.skirmish.firefight.components import Rattled, Stance, Unloaded
from game.rules.skirmish.firefight.terms import PickOption
from game.rules.skirmish.terms import Cap
from tests.firefight.test_moves import ON, street
from tests.skirmish.table import RAZOR, SPLICER, Table, agent, at, guard, named, objective


def test_it_reloads_with_its_smallest_die():
    t = street()
    t.world.put(t.a, Unloaded())
    assert expert.choose_for(t.match, t.a) == do.Reload(t.a, 6)


def test_badly_hurt_and_with_no_errand_it_gets_down_and_picks_safety():
    t = street()
    t.wound(t.b, 2)
    t.do(expert.choose_for(t.match, t.b), 4, 4)
    assert expert.choose(t.match) == do.Pick((PickOption.SAFE,))


def test_it_braves_the_heat_only_where_that_goes_further_than_a_rolled_move():
    """On a D10 the Razor expects 4.2" against 2.8", and the Splicer 2.6" against 3.6"."""
    t = Table(agent(RAZOR, 10, 20), agent(SPLICER, 14, 20), guard(14, 10), rules=ON)
    razor, splicer = do.Move(t.a, 10, at(10, 24)), do.Move(t.b, 10, at(14, 24))
    assert firefight.instead(t.match, t.a, razor, leads=True) == do.BraveTheHeat(t.a, 10)
    assert firefight.instead(t.match, t.b, splicer, leads=True) == splicer


def test_it_can_answer_an_overwatch_while_a_team_mate_lies_down():
    t = street(named("terminal", "desk", 20, 5), objective("hack", target="desk"))
    t.do(do.StartCap(t.a, 8, Cap.OVERWATCH), 8)
    t.hsec_phase()
    t.wound(t.b, 4)
    t.do(do.RangedAttack(t.guard, 6, t.a))
    assert t.match.check(expert.choose(t.match)) is None


@pytest.mark.parametrize("change", [Stance(exposed=True), Rattled()], ids=["exposed", "rattled"])
def test_what_it_weighed_before_a_change_does_not_outlast_the_change(change):
    def weighed(world):
        evaluation = Evaluation(world, t.b, share_out(world))
        return evaluation.wounds_at(evaluation.here)[0], evaluation.best_hit(evaluation.here, 10)[0]

    t = street()
    before = weighed(t.world)
    t.world.put(t.b, change)
    assert weighed(t.world) == weighed(World(t.world.snapshot())) != before
