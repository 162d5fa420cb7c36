"""H-SEC: tiers, tenets, set-up, waves and enemy agents (H43-H48)."""

import itertools
import math
from dataclasses import replace

import pytest

from game.authoring.maps.setup import set_up
from game.content.missions import open_mission
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish import events as e
from game.rules.skirmish.ai import computer
from game.rules.skirmish.ai.targeting import TargetEvaluator
from game.rules.skirmish.commands import (
    Attack,
    Deploy,
    EndActivation,
    Interact,
    Medic,
    ModelActivation,
    Move,
    RangedAttack,
    StartCap,
    Throw,
)
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import body, squad
from game.rules.skirmish.terms import Body, Cap, Cover
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Squad
from game.rules.skirmish.units.waves import group_on
from game.tiled.model import MapError
from tests.skirmish.table import (
    ACCESS_POINTS,
    RAZOR,
    RONIN,
    SPLICER,
    Table,
    agent,
    at,
    guard,
    named,
    objective,
    thing,
    tiled_map,
)


def computer_plays(t):
    """One H-SEC Phase in which every roll comes up 1. Returns the commands."""
    t.hsec_phase()
    commands = []
    while isinstance(t.match.prompt, ModelActivation):
        commands.append(computer.choose(t.match))
        t.match.submit(commands[-1])
        while not t.match.prompt and not t.match.over:
            top = t.match.stack[-1]
            t.match.advance((1,) * len(top.dice()) if hasattr(top, "dice") else None)
    return commands


def targets(commands):
    return [command.target for command in commands if isinstance(command, Attack)]


@pytest.mark.parametrize(("tier", "dice"), [(1, (6,)), (2, (8, 8)), (3, (10, 10, 10))])
def test_h43_a_tier_sets_the_dice_with_a_free_move_and_no_caps(tier, dice):
    t = Table(agent(RONIN, 10, 10), guard(20, 10, tier))
    t.hsec_phase()
    assert t.dice(t["guard"]) == dice and t.why(Move(t["guard"], FREE, at(16, 10))) is None
    assert t.why(StartCap(t["guard"], dice[0], Cap.OVERWATCH)) is Why.CANNOT


def test_h44_they_act_oldest_first_and_keep_attacking_the_nearest_that_they_see():
    team = agent(RONIN, 10, 10), agent(RAZOR, 4, 10), agent(SPLICER, 20, 17)
    t = Table(*team, guard(20, 10, 3), guard(20, 6, name="younger"), thing("wall", 12, 14, 16, 1))
    commands = computer_plays(t)
    assert targets(commands) == [t.a] * 4
    assert list(dict.fromkeys(command.actor for command in commands)) == [t["guard"], t["younger"]]


@pytest.mark.parametrize(("carrier", "wounded", "victim"), [(None, None, 0), (None, 1, 1), (1, 0, 1)])
def test_h44_ties_go_to_the_carrier_then_the_most_wounded_then_the_first(carrier, wounded, victim):
    t = Table(
        agent(RONIN, 10, 7), agent(RONIN, 10, 13), named("turret", "gun", 20, 10), named("package", "file", 30, 30)
    )
    if carrier:
        t.world.put(t["file"], c.Package(t.agents[carrier], taken=True))
    if wounded is not None:
        t.wound(t.agents[wounded], 1)
    assert targets(computer_plays(t)) == [t.agents[victim]]


def test_h44_they_take_cover():
    t = Table(agent(RONIN, 5, 10), guard(20, 10), thing("hard_cover", 17, 11.5, 0.5, 2))
    assert targets(computer_plays(t)) == [t.a]
    assert board.view(t.world, at(5, 10), at(*t.where(t["guard"]))).cover is Cover.HARD


def test_h44_they_flank_cover_for_a_better_shot():
    t = Table(agent(RONIN, 10, 10), guard(15, 10), thing("hard_cover", 10.7, 9.6, 0.4, 0.8))
    assert targets(computer_plays(t)) == [t.a]
    assert board.view(t.world, at(*t.where(t["guard"])), at(10, 10)).cover is Cover.NONE


def test_h44_they_path_round_a_building_to_an_agent_whom_they_cannot_see():
    t = Table(agent(RONIN, 10, 18), guard(22, 18), thing("wall", 12, 12, 8, 12))
    assert [targets(computer_plays(t)) for _ in range(6)][-1] == [t.a]


def test_h44_they_open_locked_doors_and_never_pick_up_a_package():
    things = (
        thing("wall", 15, 0, 0.3, 36),
        named("door", "gate", 15, 9, 0.3, 2, security=3),
        named("package", "file", 16, 11),
    )
    t = Table(agent(RONIN, 8, 20), guard(17, 10), *things)
    assert Interact(t["guard"], 6, t["gate"]) in computer_plays(t)
    t.place(t["guard"], 16.9, 11)
    t.hsec_phase()
    assert t.why(Interact(t["guard"], 6, t["file"])) is Why.NOTHING_TO_DO


def test_h44_guards_stay_by_their_charge_until_it_is_taken():
    t = Table(agent(RONIN, 3, 33), guard(30, 5, guards="vip"), named("asset", "vip", 31.5, 5))
    for _ in range(3):
        computer_plays(t)
    assert board.gap(t.world, t["guard"], t["vip"]) <= 4000
    t.world.put(t["vip"], c.Asset(freed=True))
    for _ in range(2):
        computer_plays(t)
    assert board.gap(t.world, t["guard"], t["vip"]) > 4000


def test_h44_what_must_be_protected_is_an_enemy():
    t = Table(
        agent(RONIN, 3, 33), guard(20, 10), named("target", "van", 24, 9, 2, 2), objective("protect", target="van")
    )
    assert targets(computer_plays(t)) == [t["van"]]


def test_h46_agents_deploy_in_their_zone():
    match = new_match(set_up(tiled_map()), 0)
    first, second = squad(match.world)[:2]
    assert match.check(Deploy(first, at(5, 35))) is None
    assert match.check(Deploy(first, at(5, 33.9))).reason is Why.OUTSIDE_ZONE
    assert match.check(Deploy(first, board.position(match.world, second))).reason is Why.NO_ROOM


def test_h46_a_zone_must_hold_four_agents_and_those_that_it_cannot_hold_start_beside_it():
    def eight_in_a_zone(width):
        tiled = tiled_map()
        zone, *others = tiled.layers[0].things
        zone = replace(thing("deployment", 10, 20, width, 0.1), id=zone.id)
        tiled = replace(tiled, layers=(replace(tiled.layers[0], things=(zone, *others)),))
        return list(board.bases(set_up(tiled, Squad("Eight", DEFAULT_SQUAD.recruits * 2))).values())

    spots = eight_in_a_zone(3.5)
    assert len(spots) == 8 and sum(10_000 <= x <= 13_500 and 20_000 <= y <= 20_100 for x, y in spots) == 4
    assert all(math.dist(a, b) >= 1000 for a, b in itertools.combinations(spots, 2))
    assert all(min(math.dist(spot, inside) for inside in spots[:4]) < 1200 for spot in spots[4:])
    with pytest.raises(MapError, match="no room for 4 agents"):
        eight_in_a_zone(2.5)


@pytest.mark.parametrize("name", ["data-theft", "all-in-your-head"])
def test_h46_the_sample_tables_are_set_up_by_the_book(name):
    world = set_up(open_mission(name))
    points = [access.at for _, access in world.all(c.AccessPoint)]
    ((zone, _),) = world.all(c.DeploymentZone)
    ring = world.get(zone, c.Area).ring
    assert world.get(c.MISSION, c.Table).size == at(36, 36) and max(y for _, y in ring) == 36000
    assert len(points) == 4 and all(min(x, y, 36000 - x) <= 1000 for x, y in points)
    assert any(y <= 1000 for _, y in points) and all(min(y for _, y in ring) - y >= 12000 for _, y in points)
    assert all(math.dist(a, b) >= 6000 for a in points for b in points if a != b)


def test_h47_the_table_of_waves_with_none_on_the_last_turn():
    t = Table(agent(RONIN, 10, 30), waves=None, turns=9)
    groups = [group_on(t.world, n) for n in range(1, 10)]
    assert [(g.size, g.tier) for g in groups[:8]] == [
        (2, 1),
        (3, 1),
        (2, 2),
        (3, 2),
        (2, 3),
        (3, 3),
        (2, 3),
        (3, 3),
    ]
    assert groups[8] is None


@pytest.mark.parametrize(("agents", "size", "models"), [(4, 36, 2), (5, 36, 3), (4, 48, 3), (8, 48, 3)])
def test_h47_more_agents_or_a_larger_table_add_one_model_once(agents, size, models):
    t = Table(
        *(agent(RONIN, 2 + 2 * k, 30) for k in range(agents)),
        waves=None,
        size=size,
        rules=HouseRules(waves_grow=False),
    )
    assert group_on(t.world, 1).size == models


def test_h47_the_wave_comes_after_the_others_act_and_may_only_move():
    t = Table(agent(RONIN, 10, 10), guard(30, 30), waves="3d10")
    t.hsec_phase()
    assert t.match.prompt == ModelActivation(t["guard"])
    t.do(EndActivation(t["guard"]), 2, 4)
    (arrival,) = t.seen(e.Arrived)
    first = arrival.models[0]
    assert t.where(first) == ACCESS_POINTS[2] and t.match.prompt == ModelActivation(first)
    assert [body(t.world, model) for model in arrival.models] == [Body.CYBORG, Body.CYBORG, Body.DRONE]
    assert t.why(RangedAttack(first, 10, t.a)) is Why.NO_DICE and t.why(Move(first, FREE, at(10, 4))) is None


def test_h47_a_double_brings_both_groups_and_a_crowd_spills():
    t = Table(agent(RONIN, 10, 0.5), waves="12d6")
    t.hsec_phase(2, 2)
    t.next_turn()
    spots = list(board.bases(t.world).values())
    assert len(spots) == 25 and all(math.dist(spot, at(10, 0.5)) < 7000 for spot in spots)
    assert all(math.dist(a, b) >= 1000 for k, a in enumerate(spots) for b in spots[:k])


def test_h47_arrivals_head_for_cover():
    t = Table(agent(RONIN, 10, 16), thing("hard_cover", 11, 3.5, 2, 0.5), waves="1d6")
    t.hsec_phase(2, 3)
    move = computer.choose(t.match)
    assert board.view(t.world, at(10, 16), move.to).cover is Cover.HARD


def test_h47_a_wave_may_bring_an_enemy_agent():
    t = Table(agent(RONIN, 10, 30), waves="2d10+agent")
    t.hsec_phase(1, 1)
    assert [t.world.has(model, c.Agent) for model in t.seen(e.Arrived)[0].models] == [False, False, True]


def test_h48_an_enemy_agent_plays_by_the_agents_rules():
    t = Table(agent(SPLICER, 10, 10), named("enemy_agent", "rival", 20, 10, protocol="ronin", gear="smart-ammo"))
    t.do(RangedAttack(t.a, 6, t["rival"]), 4, 1, 1)
    t.hsec_phase()
    assert t.dice(t["rival"]) == (6, 8)
    t.do(StartCap(t["rival"], 6, Cap.TARGET_SYSTEM), 1, 4)
    t.do(RangedAttack(t["rival"], 8, t.a), 2, 1, 6)
    assert t.rolls() == ["2D8+2", "D6-2"]


def test_h48_the_computer_uses_an_enemy_agents_gear_and_caps():
    team = agent(RONIN, 10, 10), agent(RAZOR, 10, 11.5), agent(SPLICER, 10, 13)
    t = Table(*team, named("enemy_agent", "rival", 20, 11, protocol="ronin", gear="frag"))
    assert Throw in map(type, computer_plays(t))
    t = Table(agent(RONIN, 10, 10), named("enemy_agent", "rival", 20, 11, protocol="sawbones", gear="smart-ammo"))
    t.wound(t["rival"], 2)
    assert Medic in map(type, computer_plays(t))


def test_h44_a_long_target_is_judged_by_its_nearest_edge():
    """The convoy's end is 16.5" from the guard, and its middle 32.5"."""
    convoy = named("target", "convoy", 19, 9.5, 31, 1, wounds=3)
    t = Table(agent(RONIN, 50, 58), guard(2, 10), convoy, objective("protect", target="convoy"), size=60)
    t.hsec_phase()
    assert TargetEvaluator(t.world, t["guard"], 6).target(at(2, 10)).target == t["convoy"]
