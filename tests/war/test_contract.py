"""The war as the campaign calls it."""

import pytest

from game.content.war import war_bot
from game.engine.machine import Refused
from game.rules.contracts.war import Faction, WarResult, WarTerms, war_terms
from game.rules.war.campaign_bridge import ChooseForce, at_war
from game.rules.war.components import Army
from game.rules.war.events import BattleEnded
from game.rules.war.terms import General, Kind
from game.rules.war.units.forces import stock
from tests.conformance import play_checked


@pytest.mark.parametrize(
    ("soured", "won", "enemy"), [(0, 0, Faction.HAN_CHOU), (2, 2, Faction.HAN_CHOU), (3, 2, Faction.SHUNYI)]
)
def test_w38_the_union_is_the_enemy_once_more_has_soured_than_been_won(soured, won, enemy):
    assert war_terms(soured, won, 0, 0).factions == (Faction.ASIAN_PACIFIC, enemy)


def test_w39_paydata_and_spiking_agents_add_lc_up_to_their_limits():
    assert [war_terms(0, 0, *spent).lc for spent in ((0, 0), (1, 1), (3, 4))] == [
        (2500, 2500),
        (2600, 2600),
        (2800, 2700),
    ]
    with pytest.raises(ValueError, match="up to 3 Paydata"):
        war_terms(0, 0, 4, 0)


def test_w41_the_caller_gets_the_winner_and_points_and_nothing_is_left_behind(host):
    match, bot, events = host(war_terms(0, 0, 1, 1)), war_bot("expert", 1), []
    while not match.over:
        assert at_war(match)
        events += match.submit(bot(match)) + match.settle()
    (ended,) = (each for each in events if isinstance(each, BattleEnded))
    left = [component for row in match.world.snapshot() for component in row]
    assert left == [host.Ledger(7, WarResult(ended.winner, ended.points))]
    assert not at_war(match)


def test_a_requested_war_conforms(host):
    match = host(war_terms(1, 0, 0, 2, hard=True))
    assert play_checked(match, war_bot("random", 2), every=60)[BattleEnded] == 1


def test_the_player_musters_a_legal_list_of_the_right_faction(host):
    match = host(WarTerms((Faction.ASIAN_PACIFIC, Faction.SHUNYI), (2800, 2500), hard=True))
    usual = stock(Faction.ASIAN_PACIFIC)
    with pytest.raises(Refused, match="You lead Asian-Pacific"):
        match.submit(ChooseForce(stock(Faction.HAN_CHOU)))
    with pytest.raises(Refused, match="the limit is 2800"):
        match.submit(ChooseForce(usual.plus(Kind.WALKER).plus(Kind.WALKER)))
    match.submit(ChooseForce(usual))
    assert match.world.get(1, Army).reserve == 2800 - usual.lc
    assert (match.world.get(2, Army).faction, match.world.get(2, Army).general) == (Faction.SHUNYI, General.EXPERT)
