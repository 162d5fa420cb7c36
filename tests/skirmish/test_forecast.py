"""The chances shown, against a count over every face of every die."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest

from game.engine.machine import Command, Roll
from game.rules.skirmish.commands import (
    Action,
    Hack,
    Interact,
    Medic,
    MeleeAttack,
    Move,
    OrderDrone,
    Pilot,
    RaiseShield,
    RangedAttack,
    SquadLink,
    StartCap,
    Throw,
    UseItem,
)
from game.rules.skirmish.components import Link, Position, Running
from game.rules.skirmish.events import Stunned, Tested, Wounded
from game.rules.skirmish.previews.forecast import Forecaster, forecast
from game.rules.skirmish.roster import drone_of
from game.rules.skirmish.terms import Cap, Ending, HardPoint, Item, Task
from tests.conformance import kinds
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard, named, thing


def table():
    t = Table(
        agent(RONIN, 10, 10, Item.SMART_AMMO, Item.FRAG),
        agent(SPLICER, 10, 20, Item.BANKS, Item.FLASH_BANG),
        agent(RAZOR, 30, 30, drone=(HardPoint.GUN,) * 2),
        guard(20, 10, 2, "drone"),
        named("enemy_agent", "rival", 21, 12, protocol="splicer"),
        guard(31, 30, name="near"),
        thing("light_cover", 18.8, 9, 0.5, 2),
        named("door", "gate", 9, 20.5, 2, 0.3),
    )
    t.c, t.drone = t.agents[2], drone_of(t.world, t.agents[2])
    t.wound(t.b, 1)
    t.world.put(t.drone, Link(t.c), Position(at(28, 28)))
    # Left over from last turn: it lapses as the action begins, and the forecast must know that.
    t.world.put(t.c, Running((Cap.WIRED_REFLEX,)))
    t.world.put(t["rival"], RaiseShield(t["rival"], 6, at(10, 10)).shield(t.world))
    return t


ACTIONS = {
    "move": lambda t: Move(t.b, 6, at(12, 18)),
    "shot": lambda t: RangedAttack(t.a, 6, t["guard"]),
    "shot at a shield": lambda t: RangedAttack(t.b, 6, t["rival"]),
    "melee": lambda t: MeleeAttack(t.c, 6, t["near"]),
    "frag": lambda t: Throw(t.a, 6, Item.FRAG, at(22, 10.5)),
    "flash bang": lambda t: Throw(t.b, 8, Item.FLASH_BANG, at(22, 11)),
    "cap": lambda t: StartCap(t.a, 6, Cap.DERMAL_ARMOR),
    "shield": lambda t: RaiseShield(t.b, 8, at(0, 0)),
    "medic": lambda t: Medic(t.b, 6, t.b),
    "squad link": lambda t: SquadLink(t.a, 8, t.b),
    "hack": lambda t: Hack(t.b, 8, Cap.OVERLOAD, t["guard"]),
    "pilot": lambda t: Pilot(t.b, 6, t.drone),
    "order": lambda t: OrderDrone(t.c, 6, t.drone),
    "interact": lambda t: Interact(t.b, 6, t["gate"]),
    "macro": lambda t: UseItem(t.b, 6, Item.BANKS, t["guard"]),
}


def every_way(match, chance, events):
    while not match.prompt and not isinstance(match.stack[-1], Roll):
        events = events + match.advance()
    if match.prompt:
        yield chance, events
        return
    rolls = list(itertools.product(*(range(1, sides + 1) for sides in match.stack[-1].dice())))
    for faces in rolls:
        fork = match.fork()
        yield from every_way(fork, chance / len(rolls), events + fork.advance(faces))


def test_every_kind_of_action_is_tried():
    t = table()
    assert {type(make(t)) for make in ACTIONS.values()} == {
        k for k in kinds(Command, "skirmish.") if issubclass(k, Action)
    }


@pytest.mark.parametrize("name", ACTIONS)
def test_the_chance_shown_is_the_count_over_every_face(name):
    t = table()
    action, success, harm, tests = ACTIONS[name](t), Fraction(), Counter(), set()
    shown = forecast(t.match, action)
    for chance, events in every_way(t.match, Fraction(1), t.match.submit(action)):
        rolls = [event for event in events if isinstance(event, Tested)]
        for roll in rolls:
            assert roll.passed == (max(roll.faces) + sum(each.amount for each in roll.test.modifiers) >= 4)
        tests |= {roll.test for roll in rolls}
        success += chance * all(roll.passed for roll in rolls if roll.test.task is not Task.DEFENCE)
        harm.update({event.model: chance for event in events if isinstance(event, Wounded | Stunned)})
    assert 0 < success < 1
    assert (shown.success, shown.harm, {test for test, _ in shown.tests}) == (success, harm, tests)


def test_a_forecast_warns_of_a_lost_mission_and_of_a_cut_link():
    t = Table(agent(RONIN, 10, 10, Item.FRAG), named("asset", "vip", 20, 10))
    assert forecast(t.match, Throw(t.a, 6, Item.FRAG, at(20, 10))).loss is Ending.ASSET_KILLED
    t = table()
    assert forecast(t.match, ACTIONS["melee"](t)).cuts_link and not forecast(t.match, ACTIONS["order"](t)).cuts_link


def test_what_is_remembered_of_one_blast_changes_nothing_of_the_next():
    t = table()
    known = Forecaster(t.match)
    throws = [Throw(t.a, die, Item.FRAG, at(x, y)) for die in (6, 10) for x in (18, 20, 22, 24) for y in (9, 11)]
    shown = [(throw, known.of(throw)) for throw in throws if not t.match.check(throw)]
    assert len({tuple(odds.harm.items()) for _, odds in shown}) > 3
    for throw, odds in shown:
        assert odds == forecast(t.match, throw) and odds.success == known.chance_of_success(throw)


def test_what_is_remembered_of_one_action_changes_nothing_of_another():
    t = table()
    known = Forecaster(t.match)
    for action in (make(t) for make in ACTIONS.values()):
        assert known.of(action) == forecast(t.match, action)
        assert known.chance_of_success(action) == forecast(t.match, action).success


def test_the_worked_odds_of_a_twin_gun_drone():
    t = table()
    t.place(t["guard"], 20, 28)
    t.do(OrderDrone(t.c, 6, t.drone), 4)
    assert forecast(t.match, RangedAttack(t.drone, 0, t["guard"])).harm == {t["guard"]: Fraction(165, 512)}
