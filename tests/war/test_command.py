"""Morale, the chain of command, stratagems and engineering."""

import pytest

from game.engine.world import amend
from game.rules.war import events as e
from game.rules.war.board.terrain import cover
from game.rules.war.components import Chain, Condition, Position, Score
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.engineering import Build
from game.rules.war.orders.movement import Move
from game.rules.war.orders.stratagems import UseStratagem
from game.rules.war.prompts import Commanding, EndPhase, Reacting
from game.rules.war.refusals import Why
from game.rules.war.terms import Faction, Kind, Phase, Stratagem, Tag, Weapon, Work
from game.rules.war.units.stats import stats_of
from tests.war.field import HIT, Field, at, only

BARRAGE = UseStratagem(Stratagem.BARRAGE, tile=at(7, 5))


def shot(kind, hp, *others):
    """One of side 2's units takes 6 from a rifle."""
    f = Field()
    guards, victim = f.put(Kind.GUARDS, 1, 10, 5), f.put(kind, 2, 12, 4, hp=hp)
    others = [f.put(*each) for each in others]
    f.do(Attack(guards, victim, (Weapon.RIFLE,)), HIT)
    return f, victim, *others


def test_w12_the_aftermath_settles_heat_then_morale_then_command():
    f = Field()
    tank = f.put(Kind.TANK, 1, 5, 5, heat=16, hp=20)
    f.world.drop(f.commanders[0], Position)
    kinds = [type(each) for each in f.phase(1, Phase.AFTERMATH, 10, 5, 6)]
    assert kinds == [e.PhaseBegan, e.HazardRolled, e.Damaged, e.MoraleTested, e.TookCommand]
    assert f.world.get(1, Chain).commander == tank


@pytest.mark.parametrize(("kind", "hp", "tests"), [(Kind.GANG, 15, 0), (Kind.GANG, 14, 1), (Kind.DRONES, 7, 0)])
def test_w25_damage_that_leaves_half_hp_or_less_brings_one_test_unless_fearless(kind, hp, tests):
    f, _ = shot(kind, hp)
    assert len(only(f.phase(2, Phase.AFTERMATH, *[10] * tests), e.MoraleTested)) == tests
    assert not only(f.phase(2, Phase.AFTERMATH), e.MoraleTested)


def test_w25_a_loss_tests_the_friends_beside_it():
    f, _, near, *_ = shot(Kind.GANG, 1, (Kind.GANG, 2, 12, 3), (Kind.GANG, 2, 12, 2), (Kind.GANG, 1, 12, 5))
    assert [each.unit for each in only(f.phase(2, Phase.AFTERMATH, 10), e.MoraleTested)] == [near]
    assert not only(f.phase(1, Phase.AFTERMATH), e.MoraleTested)


@pytest.mark.parametrize(("row", "face", "shaken"), [(6, 3, False), (6, 2, True), (7, 6, False), (7, 5, True)])
def test_w26_a_test_needs_three_near_the_commander_and_six_away(row, face, shaken):
    f = Field()
    guards = f.put(Kind.GUARDS, 1, 0, row, rattled=True)
    f.phase(1, Phase.AFTERMATH, face)
    assert f[guards].ap == (2 if shaken else 4)


def test_w26_a_shaken_unit_recovers_or_routs():
    f = Field()
    steady, broken = f.put(Kind.GUARDS, 1, 0, 3, shaken=True), f.put(Kind.TANK, 1, 0, 5, shaken=True)
    f.phase(1, Phase.AFTERMATH, 3, 2)
    assert (f[steady].ap, f[broken], f.world.get(2, Score).destroyed) == (4, None, stats_of(Kind.TANK).lc)


def test_w27_the_costliest_unit_takes_over_with_a_shorter_reach_and_fewer_points():
    f = Field()
    near, tank, far = f.put(Kind.GUARDS, 1, 5, 2), f.put(Kind.TANK, 1, 5, 5), f.put(Kind.GUARDS, 1, 5, 9)
    f.world.drop(f.commanders[0], Position)
    assert only(f.phase(1, Phase.AFTERMATH), e.TookCommand) == [e.TookCommand(tank)]
    for unit in (near, far):
        amend(f.world, unit, Condition, rattled=True)
    assert [each.needs for each in only(f.phase(1, Phase.AFTERMATH, 9, 9), e.MoraleTested)] == [3, 6]
    f.phase(1, Phase.COMMAND)
    assert f.army().cp == 2


def test_w28_three_points_a_turn_up_to_eight():
    f, held = Field(), []
    for _ in range(3):
        f.phase(1, Phase.COMMAND)
        held.append((f.army(1).cp, f.army(2).cp))
    assert held == [(3, 0), (6, 0), (8, 0)]


def test_w28_a_stratagem_is_paid_for_even_if_it_fails_and_is_once_a_turn():
    f = Field()
    use = UseStratagem(Stratagem.COOLANT_DROP, tank := f.put(Kind.TANK, 1, 5, 5, heat=7))
    f.army(cp=1)
    assert f.why(use) is Why.CP
    f.army(cp=8)
    f.do(use, 2)
    assert (f.army().cp, f.heat(tank), f.why(use)) == (6, 7, Why.ONCE)
    f.phase(2, Phase.COMMAND)
    f.ask(1, 2, Phase.ACTION)
    f.do(use, 3)
    assert f.heat(tank) == 1


@pytest.mark.parametrize(
    ("turn", "phase", "price"),
    [
        (1, Phase.COMMAND, 4),
        (1, Phase.ACTION, 5),
        (1, Phase.AFTERMATH, 6),
        (2, Phase.COMMAND, 6),
        (2, Phase.ACTION, 5),
        (2, Phase.AFTERMATH, 4),
    ],
)
def test_w29_the_price_goes_by_phase(turn, phase, price):
    f = Field()
    f.army(cp=8)
    f.ask(1, turn, phase)
    f.do(BARRAGE, 10)
    assert f.army().cp == 8 - price


@pytest.mark.parametrize("phase", [Phase.COMMAND, Phase.ACTION, Phase.AFTERMATH])
def test_w29_the_waiting_side_gets_one_stratagem_as_each_phase_ends(phase):
    f = Field()
    for side in (1, 2):
        f.army(side, cp=8)
    f.phase(1, phase)
    assert f.match.prompt == Commanding(1, phase)
    f.do(EndPhase())
    assert f.match.prompt == Reacting(2)
    f.do(UseStratagem(Stratagem.COMMS_BLACKOUT), 1)
    assert f.match.over


@pytest.mark.parametrize(("rolls", "hp"), [((5,), (32, 13)), ((4, 6), (34, 16)), ((4, 12), (34, 10))])
def test_w29_a_barrage_is_a_blast_that_scatters_if_it_fails(rolls, hp):
    f = Field()
    tank, gang = f.put(Kind.TANK, 2, 7, 5), f.put(Kind.GANG, 2, 7, 4)
    f.army(cp=5)
    f.do(BARRAGE, *rolls)
    assert f.hp(tank, gang) == hp


def test_w29_hold_the_line_steadies_and_a_virus_heats():
    f = Field()
    guards, tank = f.put(Kind.GUARDS, 1, 5, 5, shaken=True), f.put(Kind.TANK, 2, 9, 9, heat=2)
    f.army(cp=6)
    assert f.why(UseStratagem(Stratagem.THERMAL_VIRUS, f.commanders[1])) is Why.NEVER_HOT
    f.do(UseStratagem(Stratagem.HOLD_THE_LINE, guards), 3)
    f.do(UseStratagem(Stratagem.THERMAL_VIRUS, tank), 5)
    assert (f[guards].ap, f.heat(tank), f.army().cp) == (4, 7, 0)


def test_w29_back_alleys_move_infantry_two_tiles_for_no_ap():
    f = Field()
    gang, loader = f.put(Kind.GANG, 1, 5, 5), f.put(Kind.LOADER, 1, 9, 9)
    f.army(cp=2)
    assert f.why(UseStratagem(Stratagem.BACK_ALLEYS, loader, at(9, 8))) is Why.VEHICLE
    assert f.why(UseStratagem(Stratagem.BACK_ALLEYS, gang, at(5, 2))) is Why.TOO_FAR
    f.do(UseStratagem(Stratagem.BACK_ALLEYS, gang, at(5, 3)), 3)
    assert (f[gang].tile, f[gang].ap) == (at(5, 3), 4)


def test_w29_a_blackout_makes_the_next_tests_need_six():
    f = Field()
    f.put(Kind.GUARDS, 2, 14, 1, rattled=True)
    f.army(cp=3)
    f.do(UseStratagem(Stratagem.COMMS_BLACKOUT), 5)
    assert [only(f.phase(2, Phase.AFTERMATH, 5), e.MoraleTested)[0].needs for _ in range(2)] == [6, 3]


def test_w29_a_stratagem_must_be_on_the_list():
    f = Field()
    f.army(cp=8, stratagems=(Stratagem.BARRAGE,))
    assert f.why(UseStratagem(Stratagem.COMMS_BLACKOUT)) is Why.NOT_BOUGHT


def engineer(phase, reserve=1000, **field):
    f = Field(**field)
    sappers = f.put(Kind.SAPPERS, 1, 5, 5)
    f.army(reserve=reserve)
    f.ask(1, 1, phase)
    return f, sappers


def test_w10_in_command_an_engineer_builds_for_less_and_does_nothing_else():
    f, sappers = engineer(Phase.COMMAND)
    f.do(Build(sappers, Work.TURRET, at(5, 4)))
    f.ask(1, 1, Phase.ACTION)
    assert (f.army().reserve, f.why(Move(sappers, at(5, 6)))) == (1000 - 120, Why.DONE)


def test_w30_in_unit_action_it_pays_in_full_and_the_new_unit_acts_next_turn():
    f, sappers = engineer(Phase.ACTION)
    (built,) = f.do(Build(sappers, Work.BASIC_UNIT, at(5, 4)))
    assert (f.army().reserve, f[sappers].ap, f[built.unit].ap) == (1000 - stats_of(Kind.GUARDS).lc, 1, 0)
    assert f.why(Build(sappers, Work.BARRICADE, at(5, 6))) is Why.ONCE
    f.phase(1, Phase.COMMAND)
    assert f[built.unit].ap == 4


def test_w30_building_needs_an_engineer_the_reserve_and_a_free_tile_beside_it():
    f, sappers = engineer(Phase.ACTION, 159, walls=[(5, 6)])
    guards = f.put(Kind.GUARDS, 1, 5, 4)
    whys = [f.why(Build(sappers, Work.BARRICADE, at(*to))) for to in ((5, 4), (5, 6), (5, 7), (4, 5))]
    assert whys == [Why.NOT_FREE, Why.NOT_FREE, Why.NOT_ADJACENT, None]
    assert f.why(Build(sappers, Work.TURRET, at(4, 5))) is Why.RESERVE
    assert f.why(Build(guards, Work.BARRICADE, at(5, 3))) is Why.NOT_AN_ENGINEER


@pytest.mark.parametrize(
    ("faction", "kind"), list(zip(Faction, (Kind.GUARDS, Kind.DRONES, Kind.GANG), strict=True))
)
def test_w31_each_faction_builds_its_own_basic_unit(faction, kind):
    f, sappers = engineer(Phase.ACTION, faction=faction)
    assert f[f.do(Build(sappers, Work.BASIC_UNIT, at(5, 4)))[0].unit].kind is kind


def test_w31_a_barricade_is_cover_and_a_turret_stands_still():
    f, sappers = engineer(Phase.ACTION)
    f.do(Build(sappers, Work.BARRICADE, at(5, 4)))
    assert (cover(f.world), f.army().reserve) == ({at(5, 4)}, 960)
    turret = f[f.put(Kind.TURRET, 1, 9, 9)]
    stats = turret.stats
    assert (stats.hp, stats.evasion, stats.armour, stats.ballistic, stats.lc) == (14, 0, 3, 4, 160)
    assert (stats.weapons, stats.tags) == ((Weapon.RIFLE,), (Tag.FEARLESS,))
    assert f.why(Move(turret.id, at(9, 8))) is Why.IMMOBILE
