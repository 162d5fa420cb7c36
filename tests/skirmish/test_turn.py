"""Tests, the turn and the pool (H1-H8), and the house rules."""

import pytest

from game.engine.machine import Refused
from game.rules.skirmish import events as e
from game.rules.skirmish.commands import Hack, Medic, MeleeAttack, Move, RangedAttack, StartCap, Throw, UseItem
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.terms import Cap, Item, Phase
from tests.skirmish.table import RAZOR, RONIN, SAWBONES, SPLICER, Table, agent, at, guard, named, thing


@pytest.mark.parametrize(("face", "end"), [(3, (10, 10)), (4, (12, 10))])
def test_h1_four_or_more_passes(face, end):
    t = Table(agent(RONIN, 10, 10))
    t.do(Move(t.a, 8, at(12, 10)), face)
    assert t.where(t.a) == end


def test_h1_no_face_passes_or_fails_by_itself():
    t = Table(
        agent(SPLICER, 10, 10, Item.FRAG),
        guard(20, 10),
        guard(20, 14, name="other"),
        thing("hard_cover", 10.7, 9, 0.5, 3),
    )
    t.do(StartCap(t.a, 6, Cap.TARGET_SYSTEM), 4)
    t.do(Throw(t.a, 8, Item.FRAG, at(20, 10)), 4, 6)
    assert t.rolls()[1] == "D6-3" and t.wounds(t["guard"]) == 1
    t.do(StartCap(t.a, 10, Cap.DERMAL_ARMOR), 4)
    t.hsec_phase()
    t.do(RangedAttack(t["other"], 6, t.a), 6, 1)
    assert t.rolls()[1] == "D8+3" and t.wounds(t.a) == 0


@pytest.mark.parametrize(
    ("protocol", "linked"),
    [
        (RONIN, {"shoot", "throw", "combat", "defend"}),
        (RAZOR, {"melee", "combat", "defend"}),
        (SPLICER, {"move", "cyber"}),
        (SAWBONES, {"move", "support"}),
    ],
)
def test_h2_a_specialist_rolls_two_dice_for_linked_tasks_only(protocol, linked):
    def table(gap):
        return Table(agent(protocol, 10, 10, Item.FRAG, Item.NEO), guard(10 + gap, 10, body="drone"))

    tasks = {
        "move": lambda t: Move(t.a, 6, at(8, 10)),
        "shoot": lambda t: RangedAttack(t.a, 6, t["guard"]),
        "throw": lambda t: Throw(t.a, 6, Item.FRAG, at(20, 10)),
        "melee": lambda t: MeleeAttack(t.a, 6, t["guard"]),
        "combat": lambda t: StartCap(t.a, 6, Cap.WIRED_REFLEX),
        "cyber": lambda t: Hack(t.a, 6, Cap.OVERLOAD, t["guard"]),
        "support": lambda t: StartCap(t.a, 6, Cap.OVERWATCH),
        "interact": lambda t: UseItem(t.a, 6, Item.NEO, t.a),
    }
    for task, command in tasks.items():
        t = table(1 if task == "melee" else 10)
        t.do(command(t), *[1] * (1 + (task in linked)))
        assert t.rolls()[0].startswith("2D6" if task in linked else "D6"), task
    t = table(10)
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t.a), 6, *[6] * (1 + ("defend" in linked)))
    assert t.rolls()[1] == ("2D6" if "defend" in linked else "D6")


@pytest.mark.parametrize("faces", [(1, 4), (4, 1), (9, 9)])
def test_h2_either_die_passes_and_two_passes_are_one_success(faces):
    t = Table(agent(RONIN, 10, 10), named("target", "van", 20, 9, 2, 2, wounds=3))
    t.do(RangedAttack(t.a, 10, t["van"]), *faces, 1)
    assert t.wounds(t["van"]) == 1


def test_h3_sources_add_up_but_one_source_counts_once():
    t = Table(agent(SAWBONES, 10, 10, Item.SMART_AMMO, Item.SMART_AMMO), guard(20, 10))
    t.do(StartCap(t.a, 6, Cap.TARGET_SYSTEM), 4)
    t.do(RangedAttack(t.a, 8, t["guard"]), 2, 6)
    assert t.rolls() == ["D8+2", "D6-2"]


def test_h3_two_shifts_end_at_the_d10():
    t = Table(agent(SPLICER, 10, 10), guard(20, 10))
    t.do(StartCap(t.a, 6, Cap.DERMAL_ARMOR), 4)
    t.do(StartCap(t.a, 8, Cap.ADRENAL_BOOST), 4)
    assert t.why(StartCap(t.a, 10, Cap.DERMAL_ARMOR)) is Why.RUNNING
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t.a), 4, 10)
    assert t.rolls() == ["D6", "D10+1"]


def test_h4_an_action_that_cannot_pass_is_refused_and_costs_nothing():
    t = Table(agent(SPLICER, 10, 10), guard(20, 10, tier=3, body="drone"))
    with pytest.raises(Refused, match="No chance: a D6 at -3"):
        t.do(Hack(t.a, 6, Cap.OVERLOAD, t["guard"]))
    assert t.dice(t.a) == (6, 8, 10)
    assert t.why(Hack(t.a, 8, Cap.OVERLOAD, t["guard"])) is None


@pytest.mark.parametrize(("size", "turns"), [(36, 6), (48, 8)])
def test_h5_a_turn_is_two_phases_and_a_larger_game_has_eight(size, turns):
    t, phases = Table(agent(RONIN, 10, 10), size=size), [(1, Phase.AGENT)]
    while not t.match.over:
        t.hsec_phase()
        phases += [(began.turn, began.phase) for began in t.seen(e.PhaseBegan)]
    assert phases == [(n, phase) for n in range(1, turns + 1) for phase in (Phase.AGENT, Phase.HSEC)]


def test_h6_agents_go_in_any_order_and_one_finishes_before_the_next():
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 20, 10))
    t.do(Move(t.b, FREE, at(21, 10)))
    t.do(Move(t.a, FREE, at(11, 10)))
    assert t.why(Move(t.b, 6, at(22, 10))) is Why.FINISHED


def test_h7_each_action_spends_its_die_pass_or_fail_and_the_pool_is_renewed():
    t = Table(agent(RONIN, 10, 10))
    t.do(Move(t.a, 10, at(11, 10)), 1)
    assert t.dice(t.a) == (6, 8) and t.why(Move(t.a, 10, at(11, 10))) is Why.DIE_GONE
    t.do(Move(t.a, 6, at(11, 10)), 6)
    assert t.dice(t.a) == (8,)
    t.next_turn()
    assert t.dice(t.a) == (6, 8, 10)


def test_h8_wounds_take_the_dice_away_and_the_fourth_kills():
    t = Table(
        agent(SPLICER, 10, 10, Item.FRAG),
        agent(RONIN, 30, 30),
        guard(20, 10),
        named("package", "file", carried=True),
    )
    for left in [(6, 8), (6,), ()]:
        t.hsec_phase()
        t.do(RangedAttack(t["guard"], 6, t.a), 4, 3)
        assert t.rolls() == ["D6", "D6"]
        t.next_turn()
        assert t.dice(t.a) == left and t.why(Move(t.a, FREE, at(9, 10))) is None
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t.a), 4, 3)
    assert (t.where(t.a), t.where(t["file"]), t.items(t.a)) == (None, (10, 10), ())


def test_h8_healing_gives_a_die_back_at_once():
    t = Table(agent(RONIN, 10, 10))
    t.wound(t.a, 1)
    t.do(Medic(t.a, 6, t.a), 4)
    assert t.dice(t.a) == (8, 10)


def test_house_rule_hsec_without_a_free_move():
    t = Table(agent(RONIN, 10, 10), guard(20, 10), rules=HouseRules(hsec_free_move=False))
    t.hsec_phase()
    assert t.why(Move(t["guard"], FREE, at(18, 10))) is Why.NO_FREE_MOVE
    assert t.why(Move(t["guard"], 6, at(18, 10))) is None


def test_house_rule_waves_attack_on_arrival_even_on_the_last_turn():
    t = Table(agent(RONIN, 10, 10), waves="1d8", turns=1, rules=HouseRules(waves_attack=True))
    t.hsec_phase(1, 2)
    assert t.why(RangedAttack(t.match.prompt.model, 8, t.a)) is None


@pytest.mark.parametrize(("ones_fail", "wounds"), [(False, 0), (True, 1)])
def test_house_rule_a_natural_one_fails(ones_fail, wounds):
    cover = thing("hard_cover", 10.7, 9, 0.5, 2)
    t = Table(agent(SPLICER, 10, 10), guard(20, 10), cover, rules=HouseRules(ones_fail=ones_fail))
    t.do(StartCap(t.a, 6, Cap.DERMAL_ARMOR), 4)
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t.a), 6, 1)
    assert t.wounds(t.a) == wounds
