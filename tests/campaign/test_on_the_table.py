"""What a crew brings to a mission, and what it takes home (C8, C9, C21, C26, C28, C43)."""

import pytest

from game.authoring.maps.setup import set_up
from game.engine.machine import Refused
from game.rules.contracts.dive import Skill
from game.rules.contracts.mission import CrewMember, Homecoming, MissionTerms, Standing
from game.rules.crew import Cause, Kit
from game.rules.dive.ending import Disconnect
from game.rules.dive.moving import Crack, Move
from game.rules.dive.terms import Cell
from game.rules.skirmish import campaign_bridge
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.ai import computer
from game.rules.skirmish.diving.records import Dispatch
from game.rules.skirmish.events import AccessRolled, Arrived
from game.rules.skirmish.firefight.events import Rolled
from game.rules.skirmish.firefight.terms import PickOption
from game.rules.skirmish.noise import Noisy, Posted
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import squad
from game.rules.skirmish.terms import Cap, Item
from game.rules.skirmish.units.squads import Recruit
from tests.dive.terminal import Terminal
from tests.skirmish.table import RONIN, SPLICER, at, guard, named, objective, thing, tiled_map

DESK = named("terminal", "desk", 11, 10, security=1)
PRIZE = objective("hack", target="desk", optional=True, paydata=1), objective("survive")


class Job(Terminal):
    """A Ronin at 10, 10 with the given standing, and a quiet Splicer at 14, 20."""

    def __init__(self, *things, items=(Item.FRAG,), careful=False, map=None, **standing):
        first = CrewMember("A", RONIN, Recruit("", RONIN, items), Standing(**standing))
        terms = MissionTerms("", 0, (first, CrewMember("B", SPLICER)), careful)
        world = set_up(
            tiled_map(*things, **(map or {})), campaign_bridge.squad_of(terms), campaign_bridge.rules_of(terms)
        )
        self.match, self.world = campaign_bridge.crewed_match(world, terms), world
        self.a, self.b = squad(world)
        self.desk = next(entity for entity, _ in world.all(c.Terminal))
        self.match.settle()
        self.before_deploying = world.find(c.MISSION, Dispatch)
        self.place(self.a, 10, 10)
        self.place(self.b, 14, 20)
        self.do(do.Begin())

    def noise(self):
        noisy = self.world.find(self.a, Noisy)
        return noisy and noisy.cause

    def until(self, kind, count):
        """Nobody acts."""
        found = []
        while len(found) < count and not self.match.over:
            prompt = self.match.prompt
            answer = do.EndActivation(prompt.model) if isinstance(prompt, do.ModelActivation) else do.EndPhase()
            found += [
                e for e in (self.match.submit(answer) if prompt else self.match.advance()) if isinstance(e, kind)
            ]
        return found

    def result(self):
        self.until(AccessRolled, 99)
        return campaign_bridge.result_of(self.world, [])


@pytest.mark.parametrize(
    ("noise", "hot", "tiers", "groups"),
    [
        (0, True, [], [2, 2]),
        (3, False, [], [2, 2]),
        (1, True, [1], [2, 2]),
        (4, False, [2, 2], [3, 2]),
        (5, True, [1, 2, 2], [3, 2]),
        (6, False, [2, 2, 3, 3], [3, 3]),
    ],
)
def test_c5_c6_c7_c8_the_loudest_agent_brings_guards_and_larger_waves(noise, hot, tiers, groups):
    t = Job(
        named("terminal", "core", 25, 8),
        objective("hack", target="core"),
        noise=noise,
        hot=hot,
        map={"waves": "2d6, 2d6"},
    )
    posted = [entity for entity, _ in t.world.all(Posted)]
    assert [t.world.get(each, c.Trooper).tier for each in posted] == tiers
    assert all(abs(t.where(each)[0] - 25) + abs(t.where(each)[1] - 8) < 4 for each in posted)
    assert [len(event.models) for event in t.until(Arrived, 4)] == groups * 2


@pytest.mark.parametrize(("noise", "first"), [(5, "B"), (6, "A")])
def test_c7_c8_hsec_attack_a_spiking_agent_before_a_nearer_one(noise, first):
    t = Job(named("turret", "gun", 14, 24), noise=noise)
    t.hsec_phase()
    assert computer.choose(t.match) == do.RangedAttack(t["gun"], 6, t[first])
    assert t.why(do.RangedAttack(t["gun"], 6, t.b)) is (Why.ANOTHER_FIRST if noise == 6 else None)


@pytest.mark.parametrize(("grenade", "cause"), [(Item.FRAG, Cause.FRAG), (Item.EMP, None)])
def test_c9_a_frag_grenade_is_noisy_even_when_it_misses(grenade, cause):
    t = Job(items=(grenade,))
    t.do(do.Throw(t.a, 6, grenade, at(5, 5)), 1, 1)
    assert t.noise() is t.result().crew[0].noise is cause


@pytest.mark.parametrize(
    ("firewall", "face", "cause"), [(0, 3, Cause.TRACED), (0, 4, None), (1, 3, None), (-1, 4, Cause.TRACED)]
)
def test_c9_a_failed_hack_is_traced_on_less_than_four_with_firewall(firewall, face, cause):
    t = Job(DESK, *PRIZE, firewall=firewall)
    t.do(do.Hack(t.a, 6, Cap.BLACK_HAT, t.desk), 1, face)
    assert t.noise() is cause


def test_c9_noise_is_generated_once_a_mission_and_adds_nothing_to_the_waves():
    t = Job(DESK, *PRIZE, guard(20, 10), map={"waves": "2d6"})
    t.do(do.SprayAndPray(t.a, 8, t.b), 1, 1)
    t.do(do.Hack(t.a, 6, Cap.BLACK_HAT, t.desk), 1)
    t.do(do.Throw(t.a, 10, Item.FRAG, at(5, 5)), 1, 1)
    assert (t.noise(), [len(event.models) for event in t.until(Arrived, 2)]) == (Cause.SPRAY, [2, 2])


def test_c9_d38_a_lost_netcat_is_noisy_and_is_reported():
    t = Job(DESK, *PRIZE)
    t.get_caught()
    assert t.result().crew[0] == Homecoming(noise=Cause.NETCAT, netcat_lost=True)


def test_c43_d35_wiped_logs_copied_files_and_the_optional_objective_are_reported():
    t = Job(DESK, *PRIZE, noise=2)
    t.win("WIPE_LOGS", "COPY_FILES")
    result = t.result()
    assert (result.won, result.crew[0].wiped, result.paydata) == (True, 1, 2)


def test_d52_a_file_from_a_dive_is_reported_as_paydata():
    t = Job(named("terminal", "desk", 11, 10, security=1), *PRIZE)
    t.download()
    t.do(Move(Cell(5, 0)), 1)
    for command in (Crack(), Disconnect()):
        t.do(command)
    assert t.result().paydata == 2


def test_c21_d39_deck_kit_reaches_the_dive():
    t = Job(DESK, *PRIZE, firewall=1, kit=(Kit.OVERCLOCK, Kit.CUTOUT))
    terms = t.start(10).terms
    assert (terms.cycles, terms.firewall, terms.skills) == (25, 1, (Skill.CUTOUT,))


@pytest.mark.parametrize(("kit", "why"), [((), Why.NO_SLOT), ((Kit.HARNESS,), None)])
def test_c21_a_harness_is_a_third_slot(kit, why):
    t = Job(named("pickup", "find", 11, 10, item="neo"), items=(Item.FRAG, Item.EMP), kit=kit)
    assert t.why(do.Interact(t.a, 8, t["find"])) is why


def test_c21_a_belt_feed_skips_the_first_reload_only():
    t, whys = Job(guard(20, 10), kit=(Kit.BELT_FEED,)), []
    for _ in range(2):
        t.do(do.SprayAndPray(t.a, 8, t.b), 3, 3)
        t.do(do.Pick((PickOption.COVERED, PickOption.NO_NOISE)))
        whys.append(t.why(do.RangedAttack(t.a, 10, t["guard"])))
        t.next_turn()
    assert whys == [None, Why.UNLOADED]


def test_c21_weave_takes_one_off_take_a_hit():
    t = Job(guard(20, 10), kit=(Kit.WEAVE,))
    t.hsec_phase()
    t.do(do.RangedAttack(t["guard"], 6, t.a), 6, 1, 1)
    t.do(do.EndActivation(t["guard"]), 3, 3, 1)
    assert t.seen(Rolled)[0].check.modifier == 0


def test_c26_each_mission_offers_one_optional_paydata_within_reach():
    bare, stocked = Job(thing("hard_cover", 16, 16, 2, 1)), Job(DESK, *PRIZE)
    assert [sum(step.paydata for _, step in t.world.all(c.Objective)) for t in (bare, stocked)] == [1, 1]
    x, y = bare.where(bare.desk)
    bare.place(bare.a, x, y + 1)
    bare.do(do.Hack(bare.a, 10, Cap.BLACK_HAT, bare.desk), 10)
    assert bare.result().paydata == 1


def test_c28_a_careful_crew_sees_the_first_spawn_rolls_before_deploying():
    t = Job(careful=True, map={"waves": "2d6"})
    assert t.until(AccessRolled, 1)[0].faces == t.before_deploying.faces
    assert Job().before_deploying is None


def test_c43_s47_a_wound_from_a_side_job_takes_the_d10():
    t = Job(wounds=1)
    with pytest.raises(Refused, match="no D10"):
        t.do(do.StartCap(t.a, 10, Cap.DERMAL_ARMOR))


def test_c44_h49_whoever_is_left_behind_when_time_runs_out_has_fallen():
    t = Job(thing("exit", 9, 12, 2, 2))
    t.do(do.Move(t.a, FREE, at(10, 13)))
    assert [home.fell for home in t.result().crew] == [False, True]


def test_c44_if_the_job_falls_apart_early_only_those_who_are_down_have_fallen():
    t = Job(thing("exit", 9, 30, 2, 2), named("asset", "vip", 14, 18))
    t.wound(t.b, 3)
    t.do(do.Throw(t.a, 10, Item.FRAG, at(14, 19)), 10, 10, 1, 1)
    result = t.result()
    assert (result.won, [home.fell for home in result.crew]) == (False, [False, True])
