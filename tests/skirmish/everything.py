"""A cramped mission with one of everything in it, and squads drawn by lot."""

import random

from game.authoring.maps.setup import set_up
from game.rules.skirmish.components import HouseRules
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
