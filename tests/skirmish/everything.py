"""A cramped mission with one of everything in it, and squads drawn by lot."""

import random

from game.authoring.maps.setup import set_up
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.phases import new_match
from tests.skirmish.table import guard, named, objective, thing, tiled_map
from tools.faults.random_setups import random_squad

EVERYTHING = tiled_map(
    thing("wall", 0, 28, 12, 0.4),
    thing("wall", 24, 24, 5, 4),
    thing("hard_cover", 14, 29, 2, 0.6),
    thing("light_cover", 20, 30, 2, 0.5),
    thing("obstruction", 16, 24, 3, 2),
    named("door", "gate", 8, 28, 2, 0.4, security=1),
    named("door", "hatch", 22.5, 33, 0.3, 1.5),
    named("terminal", "desk", 16, 33, controls="gate", hacks=2),
    named("turret", "gun", 30, 20),
    thing("route", 0, 0, 0, 0, "road", ((4, 22), (30, 22), (30, 32))),
    named("target", "van", 3, 21, 2, 2, wounds=2, route="road"),
    named("asset", "vip", 19, 33, implant_security=0, pace=6),
    named("package", "file", carried=True, pace=8),
    named("package", "case", 14, 34),
    named("pickup", "find", 21, 34, item="smoke"),
    guard(18, 28, 1, "drone", "watcher", guards="vip"),
    guard(13, 32, 2, "cyborg", "borg"),
    named("enemy_agent", "rival", 26, 31, protocol="splicer", gear="pkd,flash-bang"),
    named("zone", "yard", 15, 30, 6, 4),
    thing("exit", 10, 35, 2, 1, opens_on_turn=2),
    objective("survive", turn=3),
    objective("hold", target="yard", optional=True),
    objective("hack", target="desk", optional=True),
    waves="2d6, 6d6, 1d10+agent",
    turns=4,
    title="Everything",
)


def random_match(seed, tiled=EVERYTHING):
    chance = random.Random(seed)
    rules = HouseRules(*(chance.random() < 0.5 for _ in range(3)))
    return new_match(set_up(tiled, random_squad(chance), rules), seed)


def _unit(name, x, y, **properties):
    return named("guard", name, x, y, unit=name, **properties)


SCRIPTED = tiled_map(
    thing("wall", 0, 27, 14, 0.4),
    named("wall", "weak wall", 24, 28, 4, 0.5),
    named("hard_cover", "van", 19, 29, 2, 1, reserve=True),
    named("door", "gate", 10, 27, 2, 0.4, security=0, wounds=1, open=True),
    named("door", "shutter", 22.5, 33, 0.3, 1.5, reserve=True),
    named("terminal", "desk", 16, 32.5, hacks=3, controls="gate", subsystems="shutter"),
    named("terminal", "late desk", 20, 32.5, reserve=True),
    named("package", "file", 14, 34, pace=6),
    named("asset", "vip", 21, 34, reserve=True),
    named("exit", "way out", 12, 35, 2, 1, reserve=True),
    named("zone", "yard", 15, 30, 6, 2, reserve=True),
    thing("route", 0, 0, 0, 0, "beat", ((26, 22), (18, 24), (18, 30))),
    _unit("shield-bearer", 26, 22, route="beat"),
    *(_unit(name, 4 + 3 * k, 22) for k, name in enumerate(("marksman", "grenadier", "netrunner", "field-medic"))),
    *(
        _unit(name, 26 + 2 * k, 32, reserve=True)
        for k, name in enumerate(("hound", "jammer", "hive-mother", "auditor"))
    ),
    objective("survive", turn=4),
    objective("reach", "yard step", target="yard", optional=True),
    objective("hack", "late step", target="late desk", after="yard step", optional=True),
    objective("extract", "extra step", target="file, vip", optional=True, reserve=True),
    objective("eliminate", "boss step", target="auditor", optional=True, after="extra step"),
    thing(
        "trigger", when="alarm", say="Up", bring="hound, jammer, van, yard", open="gate", wave="spotter + captain"
    ),
    thing("trigger", when="turn", turn=2, remove="weak wall", bring="shutter, late desk, vip, way out, extra step"),
    thing("trigger", 10, 30, 16, 1, when="enter", shut="gate, shutter", bring="hive-mother, auditor", alarm=True),
    thing(
        "trigger", when="turn", turn=4, remove="file, yard step, van, way out, marksman, shutter, desk, extra step"
    ),
    quiet_until=2,
    turns=4,
    title="Scripted",
)
