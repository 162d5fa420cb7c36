"""A dive from the table, and what it changes there (D28, D29, D31, D32, D34-D39)."""

import pytest

from game.content.bots import BOTS
from game.engine.machine import Command, Event
from game.rules.contracts.dive import Skill
from game.rules.contracts.mission import Standing
from game.rules.crew import Cause, Kit
from game.rules.dive.ending import Disconnect, JackOut, RunCommand
from game.rules.dive.moving import Crack, Move
from game.rules.dive.start import JackIn
from game.rules.dive.state import DivePrompt, find_dive
from game.rules.dive.terms import Cell
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.interact import door_refusal
from game.rules.skirmish.ai import computer
from game.rules.skirmish.diving.records import CommandKind, Dispatch, DispatchRead, Netcat
from game.rules.skirmish.events import AccessRolled, ActivationLost, Arrived, Tested
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.noise import Noisy, Operative
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import body, on_table, side
from game.rules.skirmish.terms import Body, Cap, Ending, Item, Setback, Side
from game.tiled.model import MapError
from tests.conformance import kinds, play_checked
from tests.dive.terminal import Terminal
from tests.skirmish.table import RAZOR, RONIN, SPLICER, agent, at, guard, named, objective

GATE = named("door", "gate", 20, 20, 2, 0.4, security=3)


@pytest.mark.parametrize(("die", "cycles"), [(6, 20), (8, 22), (10, 24)])
@pytest.mark.parametrize("security", [0, 3])
def test_d31_the_die_is_spent_unrolled_for_its_cycles(die, cycles, security):
    t = Terminal(security=security)
    assert (t.start(die).left, t.dive.terms.security) == (cycles, security)
    assert not t.seen(Tested) and set(t.dice(t.a)) == {6, 8, 10} - {die}


def test_d31_overwatch_is_worth_a_cycle():
    t = Terminal(guard(10, 16))
    t.do(do.StartCap(t.a, 8, Cap.OVERWATCH), 8)
    t.hsec_phase()
    t.do(do.Move(t["guard"], FREE, at(10, 15)))
    assert isinstance(t.match.prompt, do.GrantedAction) and t.start(8).left == 23


def test_d31_neo_makes_any_die_a_d10():
    t = Terminal(items=[Item.NEO])
    t.do(do.UseItem(t.a, 10, Item.NEO, t.a), 10)
    assert t.start(6).left == 24


@pytest.mark.parametrize(
    ("protocol", "gibson", "cycles"), [(SPLICER, False, 23), (RONIN, True, 27), (SPLICER, True, 27)]
)
def test_d32_two_dice_give_three_cycles_once_and_a_macro_is_a_d10(protocol, gibson, cycles):
    t = Terminal(protocol=protocol, items=[Item.GIBSON])
    assert t.start(6, gibson).left == cycles and t.items(t.a) == (Item.GIBSON,) * (not gibson)


def test_d32_no_macro_no_bonus():
    t = Terminal()
    assert t.why(do.DeepDive(t.a, 6, t.desk, gibson=True)) is Why.NO_ITEM


def test_d29_a_splicer_picks_one_skill_for_the_mission():
    assert Terminal().start().request.skill_choice == ()
    t = Terminal(protocol=SPLICER)
    assert set(t.start().request.skill_choice) == set(Skill)
    for command in (JackIn(skill=Skill.FREEZE), JackOut(), Disconnect()):
        t.do(command)
    assert (t.start(8).terms.skills, t.dive.request.skill_choice) == ((Skill.FREEZE,), ())


def test_d29_a_campaigns_splicer_picks_only_what_kit_has_not_given_and_only_once():
    t = Terminal(protocol=SPLICER)
    t.world.put(t.a, Operative(Standing(kit=(Kit.FREEZE,))))
    assert t.start().request.skill_choice == (Skill.BREAKER, Skill.CUTOUT)
    t.do(JackIn(skill=Skill.BREAKER))
    t.do(JackOut())
    t.do(Disconnect(), 6)
    assert t.world.get(t.a, Netcat).skill is Skill.BREAKER
    t = Terminal(protocol=SPLICER)
    t.world.put(t.a, Operative(Standing(skill=Skill.CUTOUT)))
    assert (t.start().terms.skills, t.dive.request.skill_choice) == ((Skill.CUTOUT,), ())


def test_d37_in_a_campaign_a_failed_dive_is_traced_as_a_failed_roll_is():
    t = Terminal()
    t.world.put(t.a, Operative(Standing()))
    t.give_up(3)
    assert t.world.get(t.a, Noisy).cause is Cause.TRACED


def test_d38_in_a_campaign_a_lost_netcat_makes_noise():
    t = Terminal()
    t.world.put(t.a, Operative(Standing()))
    t.get_caught()
    assert t.world.get(t.a, Noisy).cause is Cause.NETCAT and t.world.get(t.a, Netcat).destroyed


def test_d39_a_campaigns_agent_brings_its_firewall_skills_and_cycles():
    t = Terminal()
    t.world.put(t.a, Operative(Standing(firewall=-1, kit=(Kit.CUTOUT, Kit.OVERCLOCK))))
    terms = t.start().terms
    assert (terms.firewall, terms.skills, terms.cycles) == (-1, (Skill.CUTOUT,), 25)


def test_d36_only_a_terminal_in_contact_under_the_house_rule_offers_both():
    t = Terminal(guard(10, 14, body="drone"), named("door", "hatch", 9, 10.5, 2, 0.4, security=0))
    assert t.why(do.DeepDive(t.a, 6, t.desk)) is t.why(do.Hack(t.a, 6, Cap.BLACK_HAT, t.desk)) is None
    assert {t.why(do.DeepDive(t.a, 6, t[each])) for each in ("guard", "hatch")} == {Why.NOT_A_SYSTEM}
    t.place(t.a, 5, 5)
    assert t.why(do.DeepDive(t.a, 6, t.desk)) is Why.NO_CONTACT
    plain = Terminal(rules=HouseRules())
    assert plain.why(do.DeepDive(plain.a, 6, plain.desk)) is Why.NO_DIVES


def test_d36_the_table_waits_and_then_the_agent_goes_on():
    t = Terminal()
    t.start()
    assert t.match.prompt.seat(t.world) == "AGENTS" and t.match.check(do.EndPhase())
    for command in (JackIn(), JackOut(), Disconnect()):
        t.do(command)
    assert t.why(do.Hack(t.a, 8, Cap.BLACK_HAT, t.desk)) is None


def test_d34_the_core_does_what_the_terminal_is_for():
    t = Terminal(GATE, desk={"controls": "gate"})
    t.win()
    assert t.world.get(t["gate"], c.Door).open and t.world.get(t.desk, c.Terminal).done == 1
    t = Terminal(objective("hack", target="desk"))
    t.win()
    assert t.ending is Ending.CLEAN_WIN


def test_d37_a_failure_may_be_tried_again_with_a_whole_deck():
    t = Terminal()
    t.give_up()
    assert t.world.get(t.desk, c.Terminal).done == 0 and t.why(do.DeepDive(t.a, 10, t.desk)) is Why.DIE_GONE
    assert (len(t.start(8).upper), len(t.dive.tiles)) == (8, 1)


def test_d37_a_cracked_terminal_takes_only_the_roll():
    t = Terminal(desk={"hacks": 2})
    t.win()
    t.next_turn()
    assert t.why(do.DeepDive(t.a, 10, t.desk)) is Why.CRACKED
    assert t.why(do.Hack(t.a, 10, Cap.BLACK_HAT, t.desk)) is None


def test_d38_a_destroyed_netcat_leaves_that_agent_only_the_roll():
    t = Terminal(agent(RAZOR, 12, 10))
    t.get_caught()
    t.next_turn()
    assert t.why(do.DeepDive(t.a, 10, t.desk)) is Why.NO_NETCAT and t.wounds(t.a) == 0
    assert t.why(do.Hack(t.a, 10, Cap.BLACK_HAT, t.desk)) is t.why(do.DeepDive(t.b, 10, t.desk)) is None


@pytest.mark.parametrize(("security", "wounds"), [(2, 1), (3, 2)])
def test_d28_the_link_wounds_the_agent_on_the_table(security, wounds):
    t = Terminal(security=security)
    t.get_caught(link=True)
    assert t.wounds(t.a) == wounds


def test_d28_the_link_can_kill():
    t = Terminal(security=3)
    t.wound(t.a, 3)
    t.world.put(t.a, c.Pool(hyper_space=True))
    t.get_caught(link=True, die=8)
    assert not on_table(t.world, t.a) and (t.wounds(t.a), t.ending) == (4, Ending.WIPED_OUT)


def test_d35_prices_and_no_word_of_noise_or_paydata_outside_a_campaign():
    prices = {"Open locks": 1, "Read dispatch": 1, "Shut down drone": 3, "Seal a gate": 4}
    assert {each.title: each.cycles for each in Terminal().start().terms.commands} == prices
    t = Terminal()
    t.world.put(t.a, Operative(Standing()))
    assert {each.title: each.cycles for each in t.start().terms.commands} == prices | {
        "Wipe logs": 2,
        "Copy files": 3,
    }
    assert all(each.why_not for each in t.dive.terms.commands)


def test_d35_wipe_logs_and_copy_files_which_works_once_a_mission():
    t = Terminal(agent(RAZOR, 20, 10), named("terminal", "safe", 21, 10, security=1), security=1)
    for each in t.agents:
        t.world.put(each, Operative(Standing(noise=2)))
    t.win(CommandKind.WIPE_LOGS, CommandKind.COPY_FILES)
    assert t.world.get(t.a, Netcat) == Netcat(wiped=1, paydata=1)
    t.a, t.desk = t.b, t["safe"]
    offers = t.offers()
    assert "already" in offers["Copy files"] and not offers["Wipe logs"]


def test_d35_open_locks_opens_any_door():
    t = Terminal(GATE)
    t.win(CommandKind.OPEN_LOCKS)
    assert t.why(do.Aim(t.desk)) is Why.NOT_A_SYSTEM
    t.do(do.Aim(t["gate"]))
    assert t.world.get(t["gate"], c.Door) == c.Door(True, 3, False) and isinstance(t.match.prompt, do.AgentPhase)


def test_d35_open_locks_shuts_a_door_against_hsec_unless_a_model_is_in_it():
    t = Terminal(named("door", "gate", 20, 20, 2, 0.4, open=True), guard(21, 20.2))
    gate, sentry = t["gate"], t["guard"]
    t.win(CommandKind.OPEN_LOCKS)
    assert (t.why(do.Aim(gate)), t.why(do.Aim(gate, lock=True))) == (Why.ALREADY_OPEN, Why.DOORWAY)
    t.place(sentry, 21, 21)
    t.do(do.Aim(gate, lock=True))
    assert not t.world.get(gate, c.Door).open
    assert door_refusal(t.world, sentry, gate).reason is Why.HELD and door_refusal(t.world, t.a, gate) is None


def test_d35_a_mission_adds_commands_that_seize_its_subsystems():
    guns = named("turret", "gun", 30, 20), named("turret", "gun", 30, 25)
    t = Terminal(*guns, desk={"subsystems": "gun", "subsystem_cycles": 5})
    t.crack()
    first, second = (each for each in t.dive.terms.commands if each.title == "Seize Gun")
    t.do(RunCommand(second.key))
    assert (second.cycles, t.dive.left) == (5, 24 - 1 - 1 - 5)
    t.do(Disconnect())
    assert [side(t.world, int(each.key)) for each in (first, second)] == [Side.HSEC, Side.AGENTS]
    with pytest.raises(MapError, match=r"subsystems names guard .* door, turret"):
        Terminal(guard(20, 20), desk={"subsystems": "guard"})


def wave(t, *faces):
    """Each group of this turn's wave: its access point and its bodies."""
    events = t.hsec_phase(*faces)
    while isinstance(prompt := t.match.prompt, do.ModelActivation):
        events = events + t.do(do.EndActivation(prompt.model))
    groups = (event for event in events if isinstance(event, Arrived))
    return [
        (t.world.get(e.access_point, c.AccessPoint).number, [body(t.world, m) for m in e.models]) for e in groups
    ]


def test_d35_read_dispatch_rolls_the_next_wave_now_and_no_later_one():
    t = Terminal(waves="none, 1d6, 1d6")
    t.win(CommandKind.READ_DISPATCH, faces=(3, 1))
    assert t.seen(DispatchRead) == [DispatchRead((3, 1))] and not t.seen(AccessRolled)
    assert wave(t) == [] and [number for number, _ in wave(t)] == [3, 1]
    assert not t.world.has(c.MISSION, Dispatch)


def test_d35_seal_a_gate_takes_one_model_from_the_next_group_there():
    t = Terminal(waves="2d6")
    t.win(CommandKind.SEAL_A_GATE)
    t.do(do.Aim(next(entity for entity, gate in t.world.all(c.AccessPoint) if gate.number == 2)))
    assert wave(t, 2, 2) == [(2, [Body.DRONE]), (2, [Body.HUMAN, Body.DRONE])]


def test_d35_shut_down_drone_reaches_no_higher_than_the_terminals_security():
    others = guard(30, 30, 2, "drone", "heavy"), guard(30, 27), named("turret", "gun", 30, 20)
    t = Terminal(guard(27, 30, 1, "drone", "light"), guard(24, 30, 1, "drone", "dazed"), *others, security=1)
    t.world.put(t["dazed"], c.Sidelined(Setback.STUNNED))
    t.win(CommandKind.SHUT_DOWN_DRONE)
    assert t.match.prompt.candidates(t.world) == [do.Aim(t["light"]), do.Decline()]
    t.do(do.Aim(t["light"]))
    t.hsec_phase()
    assert [event.model for event in t.seen(ActivationLost)] == [t["light"], t["dazed"]]


@pytest.mark.parametrize(("security", "kind"), [(0, do.Hack), (2, do.DeepDive)])
def test_the_expert_takes_the_likelier_of_roll_and_dive(security, kind):
    """At security 0 a D6 rolls 67% against 54% for a dive. At security 2 a D10 rolls 60% against 72%."""
    t = Terminal(objective("hack", target="desk"), security=security)
    t.world.put(t.a, c.Pool(spent=(8, 10) if kind is do.Hack else (6, 8), free_move=False))
    assert type(BOTS["expert"](0)(t.match)) is kind


def test_a_mission_with_a_dive_conforms_at_every_step():
    whole, rich = (
        Terminal(GATE, guard(30, 30, 1, "drone"), protocol=SPLICER, security=1, waves="1d6", turns=2) for _ in "ab"
    )
    rich.world.put(rich.a, Operative(Standing(noise=1)))
    rich.crack()
    dive, expert = do.DeepDive(whole.a, 10, whole.desk), BOTS["expert"](0)

    def choose(match):
        if isinstance(match.prompt, do.AgentPhase):
            return do.EndPhase() if match.check(dive) else dive
        return (computer.choose if match.prompt.seat(match.world) == "HSEC" else expert)(match)

    met = play_checked(whole.match, choose) + play_checked(rich.match, choose)
    assert all(t.ending and find_dive(t.world) is None for t in (whole, rich))
    assert kinds(Command, "skirmish_dive.") | kinds(Event, "skirmish_dive.") <= set(met)


@pytest.mark.parametrize("name", ["random", "naive", "expert"])
def test_every_bot_comes_back_from_a_dive(name):
    t, bot = Terminal(GATE, protocol=SPLICER, waves="1d6"), BOTS[name](3)
    t.start()
    while isinstance(t.match.prompt, DivePrompt | do.Aiming):
        t.match.submit(bot(t.match))
        t.match.settle()
    assert isinstance(t.match.prompt, do.AgentPhase) and t.world.get(t.a, Netcat).skill


@pytest.mark.parametrize(
    ("in_campaign", "security", "holds"), [(True, 1, True), (True, 0, False), (False, 3, False)]
)
def test_d52_only_a_campaigns_terminal_of_some_security_holds_paydata(in_campaign, security, holds):
    t = Terminal(security=security)
    t.world.put(t.a, *[Operative(Standing())] * in_campaign)
    t.crack()
    assert [site.at for site in t.dive.sites] == [(5, 0)] * holds
    assert not (t.dive.programs or t.dive.is_hardened)


@pytest.mark.parametrize("cracks", [True, False])
def test_d52_the_file_comes_out_only_with_the_core_and_once_a_mission(cracks):
    t = Terminal(agent(RAZOR, 20, 10), named("terminal", "safe", 21, 10, security=1), security=1)
    for each in t.agents:
        t.world.put(each, Operative(Standing()))
    t.download()
    t.do(Move(Cell(5, 0)), 1)
    t.do(Crack() if cracks else JackOut())
    t.do(Disconnect(), *[1] * (not cracks))
    assert t.world.get(t.a, Netcat).downloaded == cracks
    t.a, t.desk = t.b, t["safe"]
    assert t.start().terms.holds_paydata is not cracks
