"""The bots, and what every mode must pass."""

from dataclasses import replace

import pytest

from game.content.war import listings, open_battlefield, usual_terms, war_bot
from game.engine.machine import Command, Event
from game.engine.odds import outcomes
from game.engine.world import amend
from game.rules.war import events as e
from game.rules.war.ai.bots import easy, expert, naive
from game.rules.war.battle import Terms, new_battle
from game.rules.war.board.hexes import distance
from game.rules.war.board.text_boards import field
from game.rules.war.campaign_bridge import ChooseForce
from game.rules.war.components import BATTLE, Case, Clock, Depot, Exit, Unit
from game.rules.war.constants import FOR_SALE
from game.rules.war.goals import SettleGoals
from game.rules.war.orders.actions import Aim, Repair, Vent
from game.rules.war.orders.blasts import Blast
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.engineering import Build
from game.rules.war.orders.movement import Move
from game.rules.war.orders.overwatch import HoldFire, Overwatch
from game.rules.war.orders.stratagems import UseStratagem
from game.rules.war.prompts import EndPhase
from game.rules.war.scoring import EndBattle, holder, points
from game.rules.war.terms import Faction, General, Kind, Phase, Stratagem, Upgrade, Weapon, Work
from game.rules.war.units.forces import Pick, stock
from game.rules.war.units.stats import pieces
from tests.conformance import kinds, play_checked
from tests.war.field import OBJECTIVES, Field, at, only
from tools.war_balance import Conduct


def turn(f, bot, unit):
    """The unit's orders in one Unit Action."""
    given = []
    while not isinstance(command := bot(f.match), EndPhase):
        given += [command] * (command.unit == unit)
        f.match.submit(command)
        f.match.settle()
    return given


def test_w36_a_bot_aims_with_spare_ap_and_shoots_what_is_worth_most():
    f = Field()
    turret, _, dear = f.put(Kind.TURRET, 1, 5, 5), f.put(Kind.SCRAPPERS, 2, 5, 3), f.put(Kind.AGENTS, 2, 5, 8)
    assert turn(f, naive, turret) == [Aim(turret, dear), Attack(turret, dear, (Weapon.RIFLE,))]


@pytest.mark.parametrize("bot", [naive, expert])
def test_w36_with_no_target_it_takes_an_unheld_objective_and_goes_on_overwatch(bot):
    f = Field(walls=[(x, 2) for x in range(15)])
    guards, _ = f.put(Kind.GUARDS, 1, 4, 7), f.put(Kind.TURRET, 1, 7, 5)
    assert isinstance(turn(f, bot, guards)[-1], Overwatch)
    assert distance(f[guards].tile, at(*OBJECTIVES[2])) <= 1


def test_w36_it_prefers_cover():
    f = Field(walls=[(x, 2) for x in range(15)], cover=[(7, 6)])
    guards = f.put(Kind.GUARDS, 1, 5, 5)
    turn(f, naive, guards)
    assert f[guards].tile == at(7, 6)


@pytest.mark.parametrize(
    ("bot", "heat", "vents"), [(naive, 6, False), (naive, 7, True), (expert, 7, False), (expert, 13, True)]
)
def test_w37_each_bot_vents_from_its_own_heat(bot, heat, vents):
    f = Field()
    tank, _ = f.put(Kind.TANK, 1, 5, 5, heat=heat), f.put(Kind.WALKER, 2, 7, 5)
    assert (Vent(tank) in turn(f, bot, tank)) == vents


@pytest.mark.parametrize(("bot", "least", "most"), [(naive, 7, 9), (expert, 10, 15)])
def test_w37_each_bot_keeps_within_its_heat(bot, least, most):
    peaks = []
    for heat in range(0, 7, 2):
        f = Field()
        walker, _ = f.put(Kind.WALKER, 1, 5, 5, heat=heat), f.put(Kind.TURRET, 2, 7, 5, hp=999)
        f.put(Kind.WALKER, 2, 6, 5)
        turn(f, bot, walker)
        peaks.append(f.heat(walker))
    assert least <= max(peaks) <= most


def test_w37_the_normal_bot_builds_and_calls_a_barrage_in_command():
    f = Field()
    sappers, victim = f.put(Kind.SAPPERS, 1, 5, 5), f.put(Kind.WALKER, 2, 9, 9)
    f.army(cp=4, reserve=200)
    f.ask(1, 1, Phase.COMMAND)
    build = naive(f.match)
    assert (type(build), build.unit, build.work) == (Build, sappers, Work.BASIC_UNIT)
    f.do(build)
    assert naive(f.match) == UseStratagem(Stratagem.BARRAGE, tile=f[victim].tile)


@pytest.mark.parametrize("bot", [naive, expert])
@pytest.mark.parametrize("gap", [1, 2, 3, 4])
def test_w36_a_barrage_does_no_net_harm_to_its_own_side_however_the_dice_fall(bot, gap):
    f = Field()
    f.place(own := f.commanders[0], 7, 5 - gap), f.place(foe := f.commanders[1], 7, 5)
    f.army(cp=8, stratagems=(Stratagem.BARRAGE,))
    f.ask(1, 1, Phase.COMMAND)
    order = bot(f.match)
    assert gap < 4 or order.tile == at(7, 5)
    for outcome in outcomes(f.match, order):
        taken = {each.unit: each.amount for each in only(outcome.events, e.Damaged)}
        assert taken.get(own, 0) <= taken.get(foe, 0)


@pytest.mark.parametrize("bot", [easy, naive, expert])
def test_w36_a_mortar_leaves_alone_an_enemy_that_a_friend_is_near(bot):
    f = Field(walls=[(x, y) for x in range(4) for y in range(4, 7) if (x, y) != (2, 5)])
    mortar, _, far = f.put(Kind.MORTAR, 1, 2, 5), f.put(Kind.WALKER, 2, 8, 2), f.put(Kind.GANG, 2, 9, 9)
    f.put(Kind.TURRET, 1, 8, 1)
    assert [each.target for each in turn(f, bot, mortar) if isinstance(each, Attack)] == [far]


def test_the_balance_tool_counts_a_blast_that_backfires():
    f = Field()
    f.put(Kind.GUARDS, 1, 5, 5), f.put(Kind.GUARDS, 2, 5, 6), f.army(cp=8)
    (conduct := Conduct()).note(f.world, f.do(UseStratagem(Stratagem.BARRAGE, tile=at(5, 5)), 10), 1)
    assert (conduct.blasts, conduct.backfired, conduct.own_hp, conduct.enemy_hp) == (1, 1, 6, 3)


@pytest.mark.parametrize(
    ("sappers", "friend", "builds"), [((3, 5), (2, 5), False), ((5, 5), (2, 1), False), ((5, 5), (4, 4), True)]
)
def test_w36_a_barricade_is_built_only_at_a_goal_and_for_a_friend_who_then_takes_it(sappers, friend, builds):
    f = Field(walls=[(x, 3) for x in range(15)], objectives=(at(7, 5),))
    engineer, guards = f.put(Kind.SAPPERS, 1, *sappers), f.put(Kind.GUARDS, 1, *friend)
    f.put(Kind.TURRET, 2, 11, 5), f.army(reserve=40, stratagems=())
    f.ask(1, 1, Phase.COMMAND)
    order = naive(f.match)
    assert isinstance(order, Build) == builds
    if builds:
        f.do(order), f.ask(1, 1, Phase.ACTION), turn(f, naive, guards)
        assert (order.unit, order.tile) == (engineer, f[guards].tile)


@pytest.mark.parametrize("bot", [easy, naive, expert])
def test_w36_a_bot_deploys_differently_for_each_roll_for_first_turn(bot):
    lines = set()
    for roll in ((10, 1), (10, 2), (9, 4), (7, 6), (3, 2), (5, 1)):
        match = new_battle(Terms(field("tower-plaza"), (Faction.HAN_CHOU, Faction.SHUNYI)), 0)
        match.advance(roll), match.settle()
        while not isinstance(order := bot(match), EndPhase):
            match.submit(order)
        lines.add(frozenset((each.kind, each.tile) for each in pieces(match.world, 1)))
    assert len(lines) == 6


def test_w37_the_easy_bot_moves_or_attacks_and_does_no_more():
    f = Field()
    near, far = f.put(Kind.GUARDS, 1, 7, 5), f.put(Kind.GUARDS, 1, 0, 10)
    foe, _ = f.put(Kind.TURRET, 2, 9, 5), f.army(cp=8, reserve=900)
    f.put(Kind.SAPPERS, 1, 6, 1), f.ask(1, 1, Phase.COMMAND)
    assert easy(f.match) == EndPhase()
    f.ask(1, 1, Phase.ACTION)
    start = f[far].tile
    assert turn(f, easy, near)[:-1] == [Attack(near, foe, (Weapon.RIFLE,))]
    assert 0 < distance(start, f[far].tile) <= 4 and not f[far].condition.watching


def test_a_first_battle_opens_level_and_with_every_flag_free():
    terms = usual_terms(open_battlefield(listings()[0].path), General.EASY)
    for seed in range(6):
        match = new_battle(terms, seed)
        match.advance((1, 2 + seed)), match.settle()
        while (clock := match.world.get(BATTLE, Clock)).side == 2 or not clock.round:
            match.submit(war_bot("naive", 0)(match)), match.settle()
        assert [points(match.world, side) for side in (1, 2)] == [0, 0]
        assert not any(holder(match.world, tile) for tile in terms.board.objectives)


@pytest.mark.parametrize("bot", [easy, naive, expert])
class TestGoals:
    WALL = tuple((x, 2) for x in range(15))

    def test_it_goes_for_a_case_and_then_carries_it_home(self, bot):
        f = Field(walls=self.WALL, cases=(Case(at(5, 7), 6, 1),))
        gang = f.put(Kind.GANG, 1, 3, 9)
        turn(f, bot, gang), f.end_turn()
        assert f[gang].condition.case == 6
        f.phase(1, Phase.COMMAND), f.ask(1, 1, Phase.ACTION), turn(f, bot, gang), f.end_turn()
        assert points(f.world, 1) == 6

    def test_it_leaves_by_an_exit_rather_than_be_stranded(self, bot):
        f = Field(walls=self.WALL, exits=(Exit((at(2, 9),), 1, 1, 4),))
        guards, _ = f.put(Kind.GUARDS, 1, 5, 8), f.put(Kind.TURRET, 2, 9, 8)
        amend(f.world, BATTLE, Clock, round=6)
        turn(f, bot, guards)
        assert f[guards].tile == at(2, 9)

    def test_it_blocks_the_enemys_exit(self, bot):
        f = Field(walls=self.WALL, exits=(Exit((at(4, 8),), 2, 1, 1),))
        turn(f, bot, guards := f.put(Kind.GUARDS, 1, 5, 6))
        assert f[guards].tile == at(4, 8)

    def test_it_does_not_guard_an_exit_that_no_enemy_is_near(self, bot):
        f = Field(exits=(Exit((at(1, 10),), 2, 1, 1), Exit((at(9, 0),), 2, 1, 1)))
        turn(f, bot, guards := f.put(Kind.GUARDS, 1, 1, 10))
        assert distance(f[guards].tile, at(9, 0)) < distance(at(1, 10), at(9, 0))

    @pytest.mark.parametrize(("kind", "case", "lc"), [(Kind.GANG, 6, 0), (Kind.DEPOT, 0, 500)])
    def test_it_shoots_a_carrier_or_a_rich_depot_first(self, bot, kind, case, lc):
        f = Field(depots=(Depot(at(5, 8), 2, 5),))
        turret, _, wanted = f.put(Kind.TURRET, 1, 5, 5), f.put(Kind.GANG, 2, 5, 3), f.put(kind, 2, 5, 8, case=case)
        amend(f.world, wanted, Unit, lc=lc)
        assert [each.target for each in turn(f, bot, turret) if isinstance(each, Attack)] == [wanted]


def equipped(faction):
    force = stock(faction)
    picks = tuple(Pick(pick.kind, (Upgrade.REPAIR_KIT,)) for pick in force.picks)
    return replace(force, picks=picks, stratagems=FOR_SALE)


def rarities():
    """What a few random games may not meet, checked at every step."""
    f = Field()
    tank, sappers = f.put(Kind.TANK, 1, 5, 5, heat=19, hp=9), f.put(Kind.SAPPERS, 1, 5, 6, shaken=True)
    foe, _ = f.put(Kind.GANG, 2, 5, 2, watching=(Weapon.SMG,)), f.army(cp=2)
    orders = [
        *(UseStratagem(Stratagem.HOLD_THE_LINE, sappers), Repair(sappers, tank), Move(tank, at(5, 4)), HoldFire()),
        *(Attack(tank, foe, (Weapon.CANNON,)), EndPhase()),
    ]
    hot = Field()
    walker, _ = hot.put(Kind.TANK, 1, 5, 5, heat=9), hot.army()
    venting = [Vent(walker), EndPhase()]
    goals = Field(cases=(Case(at(5, 5), 4, 1),), exits=(Exit((at(5, 5),), 1, 1, 1),))
    goals.put(Kind.GUARDS, 1, 5, 5), goals.put(Kind.GANG, 2, 9, 9, hp=1, case=2)
    goals.match.stack[:] = [EndBattle(), SettleGoals(1), Blast(at(9, 9), 6, 0)]
    met = play_checked(goals.match, lambda _: EndPhase())
    return met + play_checked(f.match, lambda _: orders.pop(0)) + play_checked(hot.match, lambda _: venting.pop(0))


def test_the_war_conforms_over_every_command_and_event(soak):
    met, factions = rarities(), list(Faction)
    for seed in range(soak or 3):
        forces = equipped(factions[seed % 3]), equipped(factions[(seed + 1) % 3])
        match = new_battle(
            Terms(field("tower-plaza"), forces, (3300, 3300), (General.PLAYER, General.EXPERT)), seed
        )
        met += play_checked(match, war_bot("random", seed), every=23 if soak else 97)
    # A list is chosen only in a requested war, which has its own test.
    assert (kinds(Command, "war.") | kinds(Event, "war.")) - set(met) == {ChooseForce}


def test_the_expert_plays_a_battle_out_and_cannot_see_the_dice():
    matches = [new_battle(Terms(field("tower-plaza"), (Faction.HAN_CHOU, Faction.SHUNYI)), 5) for _ in range(2)]
    match, events = matches[0], matches[0].settle()
    while not match.over:
        command = expert(match)
        assert len(events) % 9 or expert(match.fork()) == command
        events += match.submit(command) + match.settle()
    assert only(events, e.Lost) and len(pieces(match.world)) < len(pieces(matches[1].world))
