"""Medals: what each kind asks, how a map gives them, and what the player's files keep."""

import json
from dataclasses import replace

import pytest

from game.authoring.maps.map_objects import MapObjects
from game.authoring.maps.review import review
from game.authoring.maps.setup import set_up
from game.cli.main import main
from game.content.missions import mission_files, open_mission
from game.content.skirmish import play_game
from game.rules.challenge import Challenge
from game.rules.skirmish.actions.combat import MeleeAttack, RangedAttack
from game.rules.skirmish.actions.hacking import Hack
from game.rules.skirmish.commands import Move, Throw
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.medals.feats import RULES, standings
from game.rules.skirmish.medals.records import Feat, medals_of
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.terms import Cap, Item, Status
from game.session.mission_records import MissionRecord, MissionRecords, Win, record_of
from tests.skirmish.table import RONIN, SPLICER, Table, agent, at, guard, named, objective, thing, tiled_map

OPEN, MET, FAILED = Status
GOAL = named("zone", "goal", 2, 18, 2, 2), objective("reach", target="goal")


class Game(Table):
    """A Ronin who is one Free Move from winning, and one medal."""

    def __init__(self, kind, *pieces, count="", target="", **properties):
        self.story = []
        medal = named("medal", "It", kind=kind, count=count, target=target)
        super().__init__(agent(RONIN, 6, 19, Item.FRAG), *GOAL, medal, *pieces, **properties)

    def do(self, command, *faces):
        self.story += super().do(command, *faces)

    def shoot(self, name, die=10):
        self.do(RangedAttack(self.a, die, self[name]), die, die, 1)

    @property
    def status(self):
        return standings(self.world, self.story)[0].status

    def win(self):
        self.do(Move(self.a, FREE, at(3, 19)))
        assert self.ending.won
        return self.status


@pytest.mark.parametrize(
    ("kind", "count", "idle", "after_a_shot", "in_the_end"),
    [
        ("takedowns", 1, FAILED, OPEN, MET),
        ("takedowns", 2, FAILED, OPEN, FAILED),
        ("mercy", 0, MET, FAILED, FAILED),
        ("mercy", 1, MET, OPEN, MET),
        ("hold-fire", 0, MET, FAILED, FAILED),
        ("melee", 1, FAILED, OPEN, FAILED),
        ("blast", 1, FAILED, OPEN, FAILED),
        ("bounty", "", FAILED, OPEN, MET),
        ("intact", "", MET, FAILED, FAILED),
        ("intact", 1, MET, OPEN, MET),
    ],
)
def test_a_guard_who_is_shot_counts_for_the_kinds_that_it_should(kind, count, idle, after_a_shot, in_the_end):
    quiet, loud = (Game(kind, guard(16, 19), count=count, target="guard") for _ in range(2))
    loud.shoot("guard")
    assert (quiet.win(), loud.status, loud.win()) == (idle, after_a_shot, in_the_end)


@pytest.mark.parametrize(("kind", "count"), [("melee", 1), ("blast", 2), ("hold-fire", 0)])
def test_a_blade_and_a_grenade_are_told_apart_and_neither_is_a_shot(kind, count):
    t = Game(kind, guard(7, 19), guard(16, 19, name="b"), guard(17, 19, name="c"), count=count)
    t.do(MeleeAttack(t.a, 8, t["guard"]), 8, 1)
    t.do(Throw(t.a, 10, Item.FRAG, at(16.5, 19)), 10, 10, 1, 1)
    assert standings(t.world, t.story)[0].measured == count and t.win() is MET


def test_a_machine_counts_once_however_often_it_is_hacked():
    t = Game("sabotage", guard(16, 19, body="drone"), count=2)
    for _ in range(2):
        t.do(Hack(t.a, 10, Cap.OVERLOAD, t["guard"]), 10)
        t.next_turn()
    assert standings(t.world, t.story)[0].measured == 1 and t.win() is FAILED


@pytest.mark.parametrize(("waited", "status"), [(1, MET), (2, FAILED)])
def test_swift_is_met_on_its_turn_and_lost_as_the_next_begins(waited, status):
    t = Game("swift", count=2)
    for _ in range(waited):
        t.next_turn()
    assert (t.status is FAILED) == (status is FAILED) and t.win() is status


def test_a_wound_counts_though_it_is_healed():
    t = Game("unhurt", guard(16, 19))
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t.a), 6, 1, 1)
    t.wound(t.a, 0)
    assert t.status is FAILED


def test_an_alarm_by_the_clock_is_forgiven_and_one_for_a_shot_or_by_the_booklet_is_not():
    waited, shot = (Game("unseen", guard(20, 19), quiet_until=2) for _ in range(2))
    waited.next_turn()
    shot.shoot("guard")
    printed = Game("unseen", quiet_until=2, rules=HouseRules(by_the_booklet=True))
    assert (waited.win(), shot.win(), printed.win()) == (MET, FAILED, FAILED)


def test_an_agent_who_is_left_behind_spoils_a_clean_win():
    t = Game("clean", agent(SPLICER, 30, 30), thing("exit", 2, 18, 2, 2), turns=1)
    t.do(Move(t.a, FREE, at(3, 19)))
    t.next_turn()
    assert t.ending.won and t.status is FAILED and Game("clean").win() is MET


def test_short_handed_counts_the_squad_and_thorough_the_optional_steps():
    assert Game("short-handed", count=1).win() is MET
    assert Game("short-handed", agent(SPLICER, 30, 30), count=1).status is FAILED
    for x, status in ((2, MET), (30, FAILED)):
        extra = named("zone", "aside", x, 18, 2, 2), objective("reach", target="aside", optional=True)
        assert Game("thorough", *extra).win() is status


def test_a_loss_earns_nothing_and_leaves_no_record():
    t = Game("mercy", turns=1)
    t.next_turn()
    assert t.status is FAILED and record_of("it", t.world, t.story) is None


def feats(*things, **properties):
    return [medal.feat.slug for medal in medals_of(set_up(tiled_map(*things, **properties)))]


def test_a_map_is_given_medals_that_suit_it_until_it_has_three():
    assert set(RULES) == set(Feat)
    assert feats() == ["clean", "short-handed", "unhurt"]
    optional = objective("survive", optional=True)
    assert feats(*GOAL, optional, quiet_until=3) == ["clean", "unseen", "thorough"]
    own = thing("medal", kind="Short Handed", count=2), thing("medal", kind="melee")
    assert feats(*own) == ["short-handed", "melee", "clean"]


@pytest.mark.parametrize(
    ("medals", "is_error", "words"),
    [
        ([{}], True, 'add the property "kind"'),
        ([{"kind": "fast"}], True, 'kind is "fast"'),
        ([{"kind": "bounty"}], True, 'needs the property "target"'),
        ([{"kind": "bounty", "target": "goal"}], True, "it must name one of: guard"),
        ([{"kind": "melee"}, {"kind": "melee", "count": 5}], True, "another medal is called"),
        ([{"kind": each} for each in ("clean", "melee", "blast", "mercy")], True, "has 3 medals"),
        ([{"kind": "clean", "count": 2}], False, '"count" has no effect'),
        ([{"kind": "unseen"}], False, "can never be earned"),
        ([{"kind": "thorough"}], False, "can never be earned"),
        ([{"kind": "swift", "count": 6}], False, "every win earns it"),
    ],
)
def test_check_names_a_medal_that_is_wrong_or_pointless(medals, is_error, words):
    found = review(tiled_map(*GOAL, *(thing("medal", **each) for each in medals)))
    assert any("medal" in each and words in each for each in (found.errors if is_error else found.warnings))
    assert bool(found.errors) == is_error


@pytest.mark.parametrize("name", mission_files())
def test_each_shipped_mission_names_three_medals_of_different_kinds(name):
    entries = MapObjects(open_mission(name)).of_kind("medal")
    assert len({entry.values["kind"] for entry in entries if entry.thing.name}) == len(entries) == 3


def test_medals_change_no_digest():
    tiled = open_mission("data-theft")
    layers = (replace(each, things=tuple(t for t in each.things if t.kind != "medal")) for each in tiled.layers)
    games = [play_game(set_up(each).snapshot(), "rush", 0) for each in (tiled, replace(tiled, layers=(*layers,)))]
    assert games[0].digest == games[1].digest and games[0].medals != games[1].medals


def test_simulate_counts_each_medal(capsys):
    assert main(["simulate", "data-theft", "--games", "3", "--bot", "rush", "--jobs", "1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert len(report["medals"]) == 3 and report["medals"]["Everyone Home"] == report["clean_wins"]


def test_the_records_keep_every_medal_and_the_best_win():
    order = [
        Win(Challenge.RELAXED, 0, 3, 0),
        Win(Challenge.NORMAL, 1, 3, 4),
        Win(Challenge.NORMAL, 0, 6, 0),
        Win(Challenge.NORMAL, 0, 5, 3),
        Win(Challenge.NORMAL, 0, 5, 2),
    ]
    records = MissionRecords((MissionRecord("other", order[0]),))
    for k, win in enumerate(order):
        records = records.with_record(MissionRecord("it", win, ("ab"[k % 2],)))
        assert records.with_record(MissionRecord("it", order[0])).of("it").best == win
    assert records.medals_in("it") == ("a", "b") and records.of("other").medals == ()
