"""Triggers, reserves, named waves, `reach`, breakable doors and the quiet start, as docs/maps.md gives them."""

from fractions import Fraction

import pytest
import shapely

from game.authoring.maps.review import review
from game.engine.stepped_task import SteppedTask
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.ai import expert
from game.rules.skirmish.events import Arrived
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.previews.forecast import forecast
from game.rules.skirmish.previews.move_preview import MovePreviewer
from game.rules.skirmish.previews.watched_ground import watched_ground
from game.rules.skirmish.quiet import AlarmRaised, is_quiet, is_watched
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import actors, name
from game.rules.skirmish.terms import AlarmCause, Cap, Ending, Item, Side, Status
from game.rules.skirmish.triggers.effects import Said
from game.rules.skirmish.units.waves import group_on
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard, named, objective, thing, tiled_map


def trigger(when, x=0, y=0, w=0, h=0, **properties):
    return thing("trigger", x, y, w, h, when=when, **properties)


def said(t):
    return [event.words for event in t.seen(Said)]


def test_a_trigger_fires_once_at_the_start_of_its_turn_with_its_effects_in_order():
    effects = {
        "say": "Go",
        "open": "a",
        "shut": "b",
        "remove": "old",
        "bring": "new, kit",
        "wave": "1 hound",
        "alarm": True,
    }
    doors = named("door", "a", 5, 5, 2, 0.4, security=3), named("door", "b", 9, 5, 2, 0.4, security=1, open=True)
    reserves = guard(30, 5, name="new", reserve=True), named("pickup", "kit", 9, 30, item="frag", reserve=True)
    t = Table(
        agent(RONIN, 18, 34),
        *doors,
        guard(20, 5, name="old"),
        *reserves,
        trigger("turn", turn=2, **effects),
        quiet_until=5,
    )
    assert not t.where(t["new"]) and not t.where(t["kit"])
    t.hsec_phase(3)
    tags = [event.tag.split(".")[1] for event in t.events]
    assert tags[tags.index("said") :] == [
        "said",
        "door_worked",
        "door_worked",
        "removed",
        "brought",
        "arrived",
        "alarm_raised",
    ]
    assert t.world.get(t["a"], c.Door).open and t.world.get(t["b"], c.Door) == c.Door(False, 1, True)
    assert t.where(t["new"]) == (30, 5) and t.where(t["kit"]) and t.where(t["hound"]) == (26, 0.5)
    t.next_turn()
    assert not said(t)


def test_running_through_a_zone_enters_it_and_no_preview_gives_the_ambush_away():
    t = Table(
        agent(RONIN, 18, 34),
        trigger("enter", 10, 31.9, 16, 0.2, bring="ambush"),
        guard(18, 22, name="ambush", reserve=True),
    )
    move = do.Move(t.a, FREE, at(18, 30))
    assert not SteppedTask(MovePreviewer(t.match).of(move)).finish().threats
    t.do(move)
    assert t.where(t["ambush"])
    t.hsec_phase()
    assert t.match.prompt == do.ModelActivation(t["ambush"])


def test_wounded_fires_for_any_of_its_targets_and_removed_waits_for_all():
    hurt, gone = trigger("wounded", target="twin", say="Ow"), trigger("removed", target="twin", say="Done")
    t = Table(agent(SPLICER, 18, 28), guard(16, 20, name="twin"), guard(20, 20, name="twin"), hurt, gone)
    first, second = actors(t.world, Side.HSEC)
    t.do(do.RangedAttack(t.a, 10, first), 4, 1)
    assert said(t) == ["Ow"]
    t.do(do.RangedAttack(t.a, 8, second), 4, 1)
    assert said(t) == ["Done"]


def test_hacked_opened_and_met_fire_and_a_brought_objective_keeps_the_mission_going():
    things = (
        named("terminal", "desk", 18, 30, controls="gate"),
        named("door", "gate", 5, 5, 2, 0.4, security=1),
        named("zone", "pad", 17, 33, 2, 2),
    )
    steps = objective("hack", "first", target="desk"), objective("reach", "second", target="pad", reserve=True)
    triggers = (
        trigger("hacked", target="desk", say="1"),
        trigger("opened", target="gate", say="2"),
        trigger("met", target="first", bring="second"),
    )
    t = Table(agent(SPLICER, 18, 31.02), *things, *steps, *triggers)
    t.do(do.Hack(t.a, 10, Cap.BLACK_HAT, t["desk"]), 9, 9)
    assert said(t) == ["1", "2"] and t.ending is None
    t.do(do.Move(t.a, FREE, at(18, 34)))
    assert t.ending is Ending.CLEAN_WIN


def test_reach_remembers_each_zone_in_which_a_move_has_ended():
    zones = (
        named("zone", "post", 17, 30, 2, 1),
        named("zone", "post", 17, 22, 2, 1),
        named("zone", "post", 17, 26, 2, 1),
    )
    t = Table(agent(SPLICER, 18, 34), *zones, objective("reach", target="post"))
    t.do(do.Move(t.a, FREE, at(18, 30.5)))
    t.do(do.Move(t.a, 10, at(18, 26.6)), 9, 9)
    assert t.ending is None
    t.do(do.Move(t.a, 8, at(18, 22.8)), 8, 8)
    assert t.ending is Ending.CLEAN_WIN


def test_a_blown_wall_opens_sight_and_brought_terrain_pushes_a_base_clear():
    walls = named("wall", "old", 10, 25, 16, 1), named("wall", "new", 17, 29, 2, 2, reserve=True)
    t = Table(
        agent(RONIN, 18, 30),
        guard(18, 20),
        *walls,
        trigger("turn", turn=2, remove="old"),
        trigger("turn", turn=3, bring="new"),
    )
    assert not board.sees(t.world, t.a, t["guard"])
    t.next_turn()
    assert board.sees(t.world, t.a, t["guard"]) and t.where(t.a) == (18, 30)
    t.next_turn()
    assert t.where(t.a) != (18, 30) and board.has_room(t.world, at(*t.where(t.a)), t.a)


def test_a_step_waits_for_its_target_in_reserve_and_a_removed_step_holds_nobody_up():
    steps = objective("hold", "dull", target="far"), objective("eliminate", target="boss", after="dull")
    things = guard(18, 24, name="boss", reserve=True), named("zone", "far", 1, 1, 2, 2)
    t = Table(
        agent(SPLICER, 18, 30),
        *things,
        *steps,
        trigger("turn", turn=2, remove="dull"),
        trigger("turn", turn=3, bring="boss"),
    )
    for _ in range(2):
        assert t.match.check(expert.choose(t.match)) is None and t.ending is None
        t.next_turn()
    t.do(do.RangedAttack(t.a, 10, t["boss"]), 4, 1)
    assert t.ending is Ending.CLEAN_WIN


def test_a_door_with_wounds_can_be_shot_down_or_opened_and_one_without_cannot_be_attacked():
    doors = named("door", "weak", 17, 25, 2, 0.4, wounds=2, security=1), named("door", "strong", 22, 25, 2, 0.4)
    t = Table(
        agent(SPLICER, 18, 30),
        thing("wall", 0, 25, 36, 0.4),
        *doors,
        guard(18, 20),
        trigger("opened", target="weak", say="In"),
    )
    assert t.why(do.RangedAttack(t.a, 10, t["strong"])) is Why.NOT_ENEMY
    assert forecast(t.match, do.RangedAttack(t.a, 10, t["weak"])).harm == {t["weak"]: Fraction(7, 20)}
    t.do(do.RangedAttack(t.a, 10, t["weak"]), 4, 3)
    t.do(do.RangedAttack(t.a, 8, t["weak"]), 4, 3)
    assert said(t) == ["In"] and board.sees(t.world, t.a, t["guard"])


def test_waves_take_units_by_name():
    t = Table(agent(RONIN, 18, 34), waves="1 marksman + 2d8, 3 hound, Field medic + agent")
    t.hsec_phase(1, 2)
    assert [name(t.world, model) for model in t.seen(Arrived)[0].models] == [
        "SWAT trooper",
        "Heavy drone",
        "Marksman",
    ]
    assert [(group_on(t.world, k).size, group_on(t.world, k).count) for k in (2, 3)] == [(0, 3), (0, 2)]


@pytest.mark.parametrize(
    ("things", "properties", "finding"),
    [
        ([trigger("dusk", say="x")], {}, 'when is "dusk"; it must be one of turn, enter'),
        ([trigger("turn", say="x")], {}, 'needs the property "turn"'),
        (
            [trigger("opened", target="gaurd", say="x"), guard(9, 9)],
            {},
            'no visible object has that id or name (did you mean "guard"?)',
        ),
        ([trigger("opened", target="guard", say="x"), guard(9, 9)], {}, "it must name one of: door"),
        ([trigger("turn", turn=1, bring="guard"), guard(9, 9)], {}, "in play already"),
        ([trigger("turn", turn=1, wave="2 huond")], {}, 'there is no unit "huond" (did you mean "hound"?)'),
        ([trigger("turn", turn=1, say="x" * 241)], {}, "at most 240 characters"),
        ([trigger("turn", turn=1, say="x")] * 201, {}, "the limit is 200"),
        ([], {"waves": "31 hound"}, "1 to 30 models a group"),
        ([], {"waves": "2d7"}, "1 to 30 models a group"),
    ],
)
def test_a_bad_trigger_or_wave_is_an_error_that_names_the_cause(things, properties, finding):
    assert any(finding in error for error in review(tiled_map(*things, **properties)).errors)


@pytest.mark.parametrize(
    ("things", "finding"),
    [
        ([trigger("turn", turn=7, say="x")], "never fire, since the mission has only 6 turns"),
        ([trigger("alarm", say="x")], 'never fire, since the map has no "quiet_until"'),
        ([trigger("wounded", target="gate", say="x"), named("door", "gate", 5, 5, 2, 0.4)], "has no wounds"),
        (
            [trigger("removed", target="guard", bring="guard"), guard(9, 9, reserve=True)],
            "never fire, since nothing brings",
        ),
        ([guard(9, 9, reserve=True)], "no trigger brings it"),
        ([trigger("turn", turn=1)], "it does nothing"),
        ([trigger("enter", 5, 5, 2, 2, turn=3, say="x")], '"turn" has no effect'),
    ],
)
def test_a_trigger_that_can_never_fire_or_does_nothing_is_a_warning(things, finding):
    found = review(tiled_map(*things))
    assert not found.errors and any(finding in warning for warning in found.warnings)


# A quiet start


def cause(t):
    return next((event.cause for event in t.seen(AlarmRaised)), None)


def test_until_the_alarm_guards_only_patrol_and_the_waves_then_start_from_the_first():
    route = thing("route", 0, 0, 0, 0, "beat", ((4, 10), (30, 10)))
    t = Table(agent(RONIN, 18, 25), guard(4, 10, route="beat"), route, quiet_until=3, waves="1d6, 1d8")
    t.hsec_phase()
    assert isinstance(t.match.prompt, do.AgentPhase) and t.where(t["guard"]) == (8, 10)
    t.hsec_phase()
    assert cause(t) is AlarmCause.TIME and not t.world.has(t["guard"], c.OnRoute)
    assert [group and group.tier for group in (group_on(t.world, k) for k in range(1, 6))] == [
        None,
        None,
        1,
        2,
        None,
    ]


def test_a_guard_watches_eight_inches_and_a_spotter_twelve_but_not_through_cover():
    t = Table(
        agent(RONIN, 2, 34),
        guard(18, 18),
        named("guard", "", 18, 2, unit="spotter"),
        thing("light_cover", 22, 16, 0.5, 4),
        quiet_until=5,
    )
    expected = {(18, 26.9): True, (18, 27.1): False, (23.2, 18): False, (30.9, 2): True, (31.1, 2): False}
    assert {spot: is_watched(t.world, at(*spot)) for spot in expected} == expected
    drawn = SteppedTask(watched_ground(t.world)).finish()
    assert [drawn.contains(shapely.Point(at(*spot))) for spot in ((18, 26.6), (18, 27.4), (23.4, 18))] == [
        True,
        False,
        False,
    ]


def test_ending_a_move_or_the_phase_on_watched_ground_raises_the_alarm_as_previewed():
    route = thing("route", 0, 0, 0, 0, "beat", ((18, 18), (18, 30)))
    t = Table(agent(RONIN, 18, 29), guard(18, 18, route="beat"), route, quiet_until=5, waves="1d6")
    seen, unseen = do.Move(t.a, FREE, at(18, 26)), do.Move(t.a, FREE, at(18, 30))
    assert (forecast(t.match, seen).alarm, forecast(t.match, unseen).alarm) == (1, 0)
    assert SteppedTask(MovePreviewer(t.match).of(unseen)).finish().hazards.seen_later
    t.do(unseen)
    t.hsec_phase(1, 2)
    assert cause(t) is AlarmCause.SEEN and t.seen(Arrived)


@pytest.mark.parametrize(
    ("order", "faces", "chance", "why"),
    [
        (lambda t: do.RangedAttack(t.a, 10, t["guard"]), (1,), 1, AlarmCause.SHOT),
        (lambda t: do.Throw(t.a, 10, Item.EMP, at(10, 25)), (1,), 1, AlarmCause.GRENADE),
        (lambda t: do.Throw(t.a, 10, Item.SMOKE, at(10, 25)), (9,), 0, None),
        (lambda t: do.Hack(t.a, 10, Cap.BLACK_HAT, t["desk"]), (2, 2), Fraction(4, 100), AlarmCause.HACK),
        (lambda t: do.Hack(t.a, 10, Cap.BLACK_HAT, t["desk"]), (3, 2), Fraction(4, 100), None),
    ],
)
def test_what_is_heard(order, faces, chance, why):
    t = Table(
        agent(SPLICER, 18, 31.02, Item.EMP, Item.SMOKE),
        guard(18, 16),
        named("terminal", "desk", 18, 30),
        quiet_until=5,
    )
    assert forecast(t.match, order(t)).alarm == chance
    t.do(order(t), *faces)
    assert cause(t) is why


@pytest.mark.parametrize(("save", "why"), [(3, None), (4, AlarmCause.STRUGGLE)])
def test_a_guard_can_be_reached_unseen_and_a_melee_attack_is_silent_if_it_falls(save, why):
    t = Table(agent(RAZOR, 18, 22), guard(18, 18), quiet_until=5)
    t.do(do.Move(t.a, FREE, at(18, 19.02)))
    assert is_quiet(t.world) and forecast(t.match, do.MeleeAttack(t.a, 10, t["guard"])).alarm == 1 - Fraction(
        91, 200
    )
    t.do(do.MeleeAttack(t.a, 10, t["guard"]), 9, 9, save)
    assert cause(t) is why


def test_the_expert_goes_round_watched_ground_and_holds_its_fire():
    t = Table(
        agent(RONIN, 10, 34),
        guard(18, 22),
        named("zone", "far", 9, 2, 2, 2),
        objective("reach", target="far"),
        quiet_until=6,
    )
    while not t.match.over:
        t.match.submit(expert.choose(t.match)), t.match.settle()
    assert is_quiet(t.world) and t.world.all(c.Objective)[0][1].status is Status.MET
