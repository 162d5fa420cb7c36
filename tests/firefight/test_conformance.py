"""Whole games with the firefight moves on."""

import random
from collections import Counter

from game.engine.dice import Dice
from game.engine.machine import Command, Event
from game.rules.skirmish import commands as do
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.terms import Item
from tests.conformance import kinds, play_checked
from tests.skirmish.table import RONIN, SAWBONES, Table, agent, guard, named, thing
from tests.skirmish.test_conformance import against_hsec


def daring_bot(seed):
    """Random, but it makes a firefight move whenever it can."""
    chance = random.Random(seed)

    def choose(match):
        proposals = list(match.prompt.proposals(match.world))
        proposals.sort(key=lambda each: chance.random() - isinstance(each, do.FirefightMove | do.Reload))
        return next(command for command in proposals if match.check(command) is None)

    return choose


def test_random_games_conform_and_meet_every_command_and_event(soak):
    wanted, met = kinds(Command, "firefight.") | kinds(Event, "firefight."), Counter()
    for seed in range(soak or 12):
        t = Table(
            agent(RONIN, 10, 20, Item.NEO),
            agent(SAWBONES, 14, 20, Item.MCCOY),
            named("package", "file", carried=True),
            guard(14, 12, 3),
            named("turret", "gun", 8, 10, tier=3),
            thing("light_cover", 13, 18.8, 2, 0.4),
            thing("hard_cover", 8, 21, 8, 0.4),
            thing("hard_cover", 8, 17, 8, 0.4),
            rules=HouseRules(firefight_moves=True, brave_by_picks=bool(seed % 2)),
        )
        t.match.dice = Dice(seed)
        met += play_checked(t.match, against_hsec(daring_bot(seed)), matters=lambda roll: False, every=7)
        if wanted <= set(met) and not soak:
            break
    assert wanted - set(met) == set()
