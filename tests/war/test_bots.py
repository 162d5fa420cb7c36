"""The bots, and what every mode must pass."""

from dataclasses import replace

import pytest

from game.content.war import war_bot
from game.engine.machine import Command, Event
from game.rules.war import events as e
from game.rules.war.ai.bots import expert, naive
from game.rules.war.battle import Terms, new_battle
from game.rules.war.board.hexes import distance
from game.rules.war.board.text_boards import field
from game.rules.war.campaign_bridge import ChooseForce
from game.rules.war.constants import FOR_SALE
from game.rules.war.orders.actions import Aim, Repair, Vent
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.engineering import Build
from game.rules.war.orders.movement import Move
from game.rules.war.orders.overwatch import HoldFire, Overwatch
from game.rules.war.orders.stratagems import UseStratagem
from game.rules.war.prompts import EndPhase
from game.rules.war.terms import Faction, General, Kind, Phase, Stratagem, Upgrade, Weapon, Work
from game.rules.war.units.forces import Pick, stock
from game.rules.war.units.stats import pieces
from tests.conformance import kinds, play_checked
from tests.war.field import OBJECTIVES, Field, at, only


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
    return play_checked(f.match, lambda _: orders.pop(0)) + play_checked(hot.match, lambda _: venting.pop(0))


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
