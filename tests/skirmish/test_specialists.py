"""Each specialist's trick and each boss's stages, as docs/rules/skirmish.md gives them."""

from fractions import Fraction

import pytest

from game.authoring.unit_files import shipped_units
from game.engine.stepped_task import SteppedTask
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.ai import computer, expert
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.previews.forecast import forecast
from game.rules.skirmish.previews.intent import Intent
from game.rules.skirmish.previews.move_preview import MovePreviewer
from game.rules.skirmish.previews.threats import danger_to
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.specialists.records import LaidTemplate, Laser, Launched, Mark, NamedTarget
from game.rules.skirmish.terms import Cap, HardPoint, Item, Setback, Side, Trait
from game.rules.skirmish.units.cargo import pace_left
from tests.conformance import OddsCheck
from tests.skirmish.table import RAZOR, RONIN, SAWBONES, SPLICER, Table, agent, at, guard, named, thing


def unit(name, x, y, **properties):
    return named("guard", name, x, y, unit=name, **properties)


def hsec_plays(t):
    """End the phase, and let the computer play H-SEC with real dice."""
    match, t.events = t.match, t.match.submit(do.EndPhase())
    t.events += match.settle()
    while not isinstance(match.prompt, do.AgentPhase) and not match.over:
        t.events += match.submit(computer.choose(match)) + match.settle()


def preview(t, model, x, y):
    return SteppedTask(MovePreviewer(t.match).of(do.Move(model, FREE, at(x, y)))).finish()


def test_a_shield_faces_the_nearest_agent_guards_an_ally_behind_and_does_not_break():
    t = Table(agent(SPLICER, 18, 24), agent(SPLICER, 28, 18), unit("shield-bearer", 18, 18), guard(18, 16.8))
    t.do(do.RangedAttack(t.a, 10, t["guard"]), 4, 3, 4)
    assert t.rolls() == ["D10", "D10", "D6"] and t.world.has(t["shield-bearer"], c.Shield)
    t.do(do.RangedAttack(t.a, 8, t["shield-bearer"]), 4, 4)
    assert t.rolls() == ["D8", "D10"]
    t.do(do.RangedAttack(t.b, 10, t["shield-bearer"]), 4, 4)
    assert t.rolls() == ["D10", "D8"]


def test_blades_and_grenades_go_past_a_shield_which_moves_with_its_bearer():
    t = Table(agent(SPLICER, 18, 19.02), agent(SPLICER, 18, 30, Item.FRAG), unit("shield-bearer", 18, 18))
    t.do(do.MeleeAttack(t.a, 10, bearer := t["shield-bearer"]), 4, 4)
    assert t.rolls() == ["D10", "D8"]
    t.place(t.a, 30, 30)
    t.do(do.Throw(t.b, 10, Item.FRAG, at(18, 20)), 4, 6)
    assert t.rolls() == ["D10", "D8-2"]
    t.hsec_phase()
    t.do(do.Move(bearer, FREE, at(18, 22)))
    assert t.world.get(bearer, c.Shield).left.y == 22510


def test_a_marksman_shoots_only_along_its_laser_at_thirty_inches_and_plus_two_against_minus_two():
    t = Table(agent(SPLICER, 18, 32), agent(SPLICER, 20, 33), unit("marksman", 18, 2))
    marksman = t["marksman"]
    assert t.world.get(marksman, Laser) == Laser(t.a)
    t.place(t.b, 18, 8)
    t.hsec_phase()
    assert t.why(do.RangedAttack(marksman, 8, t.b)) is Why.NOT_AIMED
    assert computer.choose(t.match) == do.RangedAttack(marksman, 8, t.a)
    t.do(do.RangedAttack(marksman, 8, t.a), 2, 5)
    assert t.rolls() == ["D8+2", "D6-2"] and t.wounds(t.a) == 1


def test_a_preview_counts_the_laser_and_the_expert_breaks_its_line():
    t = Table(agent(SPLICER, 18, 30), unit("marksman", 18, 4), thing("wall", 20, 27, 4, 1))
    seen, hidden = preview(t, t.a, 16, 30), preview(t, t.a, 21.9, 30)
    assert seen.hazards.in_laser and seen.threats == {t["marksman"]: Fraction(7, 8) * Fraction(5, 6)}
    assert not hidden.hazards.in_laser and not hidden.threats
    while (command := expert.choose(t.match)) != do.EndPhase():
        t.match.submit(command), t.match.settle()
    SteppedTask((intent := Intent(t.match)).sample(8)).finish()
    assert intent.wound_chance(t.a) == 0


def test_a_laid_template_goes_off_on_both_sides_as_the_next_phase_begins_even_if_the_grenadier_is_dead():
    t = Table(agent(SPLICER, 18, 30), unit("grenadier", 18, 20), guard(30, 5))
    ((_, laid),) = t.world.all(LaidTemplate)
    assert laid.at == at(18, 30) and preview(t, t.a, 18, 32.9).hazards.blast == Fraction(5, 6)
    assert preview(t, t.a, 21.1, 30).hazards.blast == 0
    t.do(do.RangedAttack(t.a, 10, t["grenadier"]), 4, 1)
    t.place(t["guard"], 20, 30)
    t.hsec_phase(5, 5)
    assert t.rolls() == ["D6-2", "D6-2"] and t.wounds(t.a) == 1 and not t.where(t["guard"])
    assert not t.world.all(LaidTemplate)


def test_the_threat_view_counts_a_laid_template_and_only_the_laser_that_is_on_the_agent():
    t = Table(agent(SPLICER, 18, 30), agent(SPLICER, 28, 34), unit("grenadier", 18, 17), unit("marksman", 18, 4))
    t.world.put(t["grenadier"], c.Sidelined(Setback.STUNNED))
    assert SteppedTask(danger_to(t.world, t.a)).finish().chance_here == pytest.approx(1 - (1 / 6) * (13 / 48) ** 2)
    assert SteppedTask(danger_to(t.world, t.b)).finish().chance_here == 0


def test_a_grenadier_spares_an_asset_and_the_expert_leaves_a_template():
    assert not Table(agent(RONIN, 18, 30), unit("grenadier", 18, 20), named("asset", "vip", 19.2, 30)).world.all(
        LaidTemplate
    )
    t = Table(agent(SAWBONES, 18, 30), unit("grenadier", 18, 20))
    while (command := expert.choose(t.match)) != do.EndPhase():
        t.match.submit(command), t.match.settle()
    x, y = t.where(t.a)
    assert (x - 18) ** 2 + (y - 30) ** 2 > 3**2


def test_a_hound_bites_whoever_leaves_contact_and_the_preview_says_so():
    t = Table(agent(SPLICER, 18, 30), unit("hound", 18, 28.98))
    away, round_it = do.Move(t.a, FREE, at(18, 33)), do.Move(t.a, FREE, at(19.02, 28.98))
    assert forecast(t.match, away).overwatch == {t.a: Fraction(5, 6) * Fraction(1, 2)}
    assert forecast(t.match, away).is_bitten and not forecast(t.match, round_it).overwatch
    t.do(away, 2, 3)
    assert t.rolls() == ["D6+2", "D6"] and t.wounds(t.a) == 1 and t.where(t.a) == (18, 33)


def test_a_jammer_hinders_caps_and_links_within_eight_inches_until_it_is_overloaded():
    t = Table(
        agent(SPLICER, 18, 27, drone=(HardPoint.GUN, HardPoint.GUN)),
        agent(SAWBONES, 18, 27.1 + 1),
        unit("jammer", 18, 18),
    )
    drone = t.world.all(c.Drone)[0][0]
    assert t.why(do.SquadLink(t.b, 10, t.a)) is t.why(do.Pilot(t.a, 10, drone)) is Why.JAMMED
    assert forecast(t.match, do.StartCap(t.b, 10, Cap.DERMAL_ARMOR)).success == Fraction(7, 10)
    t.do(do.Hack(t.a, 10, Cap.OVERLOAD, t["jammer"]), 8, 1)
    assert t.rolls() == ["2D10-4"] and t.why(do.Pilot(t.a, 8, drone)) is None


def test_a_netrunner_walks_to_a_half_hacked_terminal_and_undoes_a_hack_unless_it_is_engaged():
    t = Table(agent(SPLICER, 18, 19.02), named("terminal", "desk", 18, 18, hacks=3), unit("netrunner", 18, 13))
    t.do(do.Hack(t.a, 10, Cap.BLACK_HAT, desk := t["desk"]), 9, 9)
    t.place(t.a, 3, 33)
    hsec_plays(t)
    assert t.world.get(desk, c.Terminal).done == 0
    t.world.put(desk, c.Terminal(0, 3, done=2))
    x, y = t.where(t["netrunner"])
    t.place(t.a, x, y - 1.02)
    t.next_turn()
    assert t.world.get(desk, c.Terminal).done == 2


def test_a_netrunner_steals_a_drone_until_it_is_resisted_and_otherwise_locks_a_door_again():
    pilot = agent(SPLICER, 18, 27, drone=(HardPoint.GUN, HardPoint.GUN))
    t = Table(pilot, unit("netrunner", 18, 18), named("door", "gate", 22, 12, 2, 0.4, security=1))
    t.world.put(t["gate"], c.Door(True, 1, False))
    t.next_turn()
    assert t.world.get(t["gate"], c.Door) == c.Door(False, 1, True)
    t.do(do.Pilot(t.a, 10, drone := t.world.all(c.Drone)[0][0]), 4, 4)
    t.hsec_phase()
    t.do(do.EndActivation(t["netrunner"]), 4)
    t.do(do.EndActivation(drone))
    assert t.world.get(drone, c.Allegiance).side is Side.HSEC
    t.do(do.Hack(t.a, 10, Cap.HIJACK, drone), 4, 4)
    assert t.world.get(drone, c.Allegiance).side is Side.AGENTS


def test_a_field_medic_runs_to_a_fallen_human_and_stands_it_up_once():
    t = Table(agent(RONIN, 18, 30), guard(18, 14), unit("field-medic", 24, 8), guard(12, 14, 1, "drone", "eye"))
    t.do(do.RangedAttack(t.a, 10, trooper := t["guard"]), 4, 4, 1)
    t.do(do.RangedAttack(t.a, 8, t["eye"]), 4, 4, 1)
    hsec_plays(t)
    assert t.where(trooper) and t.wounds(trooper) == 0 and not t.where(t["eye"])
    t.wound(t.a, 0)
    t.do(do.RangedAttack(t.a, 10, trooper), 4, 4, 1)
    hsec_plays(t)
    assert not t.where(trooper)


def test_those_near_a_captain_must_go_for_whoever_it_has_named_at_plus_one():
    t = Table(
        agent(SPLICER, 18, 26),
        agent(SPLICER, 30, 30),
        unit("captain", 18, 16),
        guard(24, 16),
        guard(30, 16, name="far"),
    )
    assert t.world.get(t["captain"], NamedTarget) == NamedTarget(t.a)
    t.place(t.b, 27, 19)
    t.hsec_phase()
    t.do(do.EndActivation(t["captain"]))
    assert t.why(do.RangedAttack(t["guard"], 6, t.b)) is Why.ANOTHER_FIRST
    t.do(do.RangedAttack(t["guard"], 6, t.a), 1)
    assert t.rolls() == ["D6+1"]
    t.do(do.EndActivation(t["guard"]))
    t.do(do.RangedAttack(t["far"], 6, t.b), 1)
    assert t.rolls() == ["D6"]


def test_a_spotter_never_attacks_and_its_mark_takes_cover_away_while_it_has_sight():
    cover, wall = thing("hard_cover", 16, 28.6, 4, 0.5), thing("wall", 24, 20, 4, 0.5)
    t = Table(agent(SPLICER, 18, 30), unit("spotter", 28, 30), guard(18, 20), cover, wall)
    spotter = t["spotter"]
    assert t.world.get(spotter, Mark) == Mark(t.a)
    assert preview(t, t.a, 18.2, 30).threats == {t["guard"]: Fraction(1, 2) * Fraction(1, 2)}
    t.place(spotter, 27, 19)
    assert preview(t, t.a, 18.2, 30).threats == {t["guard"]: Fraction(1, 6) * Fraction(1, 6)}
    t.hsec_phase()
    assert t.why(do.RangedAttack(spotter, 6, t.a)) is Why.NO_WEAPON


@pytest.mark.parametrize("boss", ["juggernaut", "hive-mother", "auditor"])
def test_a_boss_has_several_wounds_and_changes_its_tricks_part_way(boss):
    t, first = Table(agent(RAZOR, 18, 19.02), named("guard", "", 18, 18, unit=boss)), shipped_units().unit(boss)
    model = t[first.name]
    t.wound(model, first.becomes_at - 1)
    t.do(do.MeleeAttack(t.a, 10, model), 9, 9, 1)
    now = t.world.get(model, c.Trooper)
    assert first.wounds >= 3 and t.where(model) and now.boss and now.traits != first.trooper.traits
    assert t[first.becomes.name] == model and not t.world.has(model, c.Shield)


def test_a_boss_cannot_be_hijacked_and_banks_only_wounds_it():
    t = Table(agent(SPLICER, 18, 28, Item.BANKS), unit("juggernaut", 18, 18))
    boss = t["juggernaut"]
    assert t.why(do.Hack(t.a, 10, Cap.HIJACK, boss)) is Why.BOSS
    t.do(do.UseItem(t.a, 10, Item.BANKS, boss), 9, 9, 9)
    assert t.wounds(boss) == 1 and t.world.has(boss, c.Sidelined)


def test_the_hive_mother_launches_a_hound_a_turn_up_to_two():
    t, counts = Table(agent(RONIN, 2, 34), unit("hive-mother", 30, 4)), []
    for _ in range(3):
        counts.append(len(t.world.all(Launched)))
        t.next_turn()
    assert counts == [1, 2, 2]


def test_intent_names_the_target_and_its_chance_of_a_wound_is_that_of_the_rules():
    t = Table(agent(SPLICER, 18, 28), agent(SPLICER, 2, 34), unit("marksman", 18, 18), guard(34, 2))
    before, intent = t.match.snapshot(), Intent(t.match)
    SteppedTask(intent.sample(200)).finish()
    assert intent.target_of(t["marksman"]) == (t.a, 1) and intent.target_of(t["guard"]) is None
    # Two shots, each of which wounds 35 times in 48.
    assert abs(intent.wound_chance(t.a) - (1 - Fraction(13, 48) ** 2)) < 0.06 and intent.wound_chance(t.b) == 0
    assert t.match.snapshot() == before


SPECIALISTS = [
    "shield-bearer",
    "marksman",
    "grenadier",
    "hound",
    "jammer",
    "netrunner",
    "field-medic",
    "captain",
    "spotter",
]


def test_each_specialist_has_its_own_trait_miniature_sound_and_card():
    troopers = [shipped_units().unit(name).trooper for name in SPECIALISTS]
    assert {trait for each in troopers for trait in each.traits} == set(Trait) - {Trait.PLATED, Trait.SELF_REPAIR}
    assert all(
        each.figure == each.sound == name and each.about and each.answer
        for each, name in zip(troopers, SPECIALISTS, strict=True)
    )


@pytest.mark.parametrize("name", SPECIALISTS)
def test_shown_odds_match_played_dice_with_each_trait_in_force(name):
    cover = thing("light_cover", 16, 26.5, 3, 0.5)
    t = Table(agent(RONIN, 18, 28), agent(SAWBONES, 20, 28), unit(name, 18, 22), guard(18, 20.8, 2), cover, turns=3)
    odds = OddsCheck(plays=12)
    while not t.match.over:
        command = (computer if t.match.prompt.seat(t.world) == "HSEC" else expert).choose(t.match)
        if isinstance(command, do.Action):
            odds.add(t.match, command)
        t.match.submit(command), t.match.settle()
    assert odds.variance > 2
    odds.assert_true_to_play()


def test_by_the_booklet_keeps_bosses_and_triggers_and_drops_the_rest():
    pieces = (
        agent(RONIN, 2, 34),
        unit("marksman", 30, 4),
        unit("auditor", 20, 4),
        named("package", "file", carried=True, house_pace=7),
    )
    alarm = thing("trigger", when="alarm", say="Now")
    ours = Table(*pieces, alarm, waves="1 hound", quiet_until=3)
    t = Table(*pieces, alarm, waves="1 hound", quiet_until=3, rules=HouseRules(by_the_booklet=True))
    assert t.world.get(t["marksman"], c.Trooper) == c.Trooper(2) and t.world.get(t["auditor"], c.Trooper).boss
    waves = t.world.get(c.MISSION, c.Mission).waves
    assert [(each.size, each.tier, each.units) for each in waves[:3]] == [(2, 1, ()), (3, 1, ()), (2, 2, ())]
    assert t.world.get(c.MISSION, c.QuietStart).over and any(event.tag == "trigger.said" for event in t.events)
    assert not t.world.has(t["file"], c.Pace) and ours.world.get(ours["file"], c.Pace).limit == 7000


def test_an_asset_stays_put_until_its_first_turn_unless_by_the_booklet():
    cargo = named("asset", "vip", 20, 20, pace=7, house_first_turn=2), named("asset", "aide", 24, 20, house_pace=9)
    printed = Table(agent(RONIN, 10, 10), *cargo, rules=HouseRules(by_the_booklet=True))
    assert pace_left(printed.world, printed["vip"]) == 7000
    t = Table(agent(RONIN, 10, 10), *cargo)
    assert (pace_left(t.world, t["vip"]), pace_left(t.world, t["aide"])) == (0, 9000)
    t.next_turn()
    assert pace_left(t.world, t["vip"]) == 7000
