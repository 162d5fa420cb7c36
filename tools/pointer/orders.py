"""Random legal orders. Points are drawn from the whole table, since the rules' own lists are only samples."""

import random
from collections import defaultdict
from dataclasses import replace
from typing import Any

from game.engine.machine import Command, Match
from game.rules.dive.ending import JackOut
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish.components import MISSION, Table
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point
from game.rules.war import prompts as war
from game.rules.war.orders.combat import Attack
from tools.pointer.skirmish import aim_of

TRIES = 40
STOPS = (do.EndPhase, do.EndActivation, do.Begin, war.EndPhase, JackOut)
"""These cut a turn or a game short, so they are picked less often."""


def random_order(match: Match, chance: random.Random) -> Command:
    """A legal order, picked evenly among the kinds so that a few games meet the rare ones."""
    assert match.prompt is not None
    kinds = defaultdict[tuple[type, object], list[Command]](list)
    for command in match.prompt.proposals(match.world):
        kinds[type(command), getattr(command, "cap", None) or getattr(command, "ability", None)].append(command)
    for kind in sorted(kinds, key=lambda kind: chance.random() + 0.7 * issubclass(kind[0], STOPS)):
        for command in chance.sample(kinds[kind], min(len(kinds[kind]), TRIES)):
            for variant in (*_variants(match, command, chance), command):
                if match.check(variant) is None:
                    return variant
    return chance.choice(match.prompt.candidates(match.world))


def _variants(match: Match, command: Any, chance: random.Random) -> list[Command]:
    if isinstance(command, Attack):
        return [replace(command, weapons=tuple(chance.sample(command.weapons, len(command.weapons))))]
    if not (isinstance(command, do.Action | do.Deploy) and (aim := aim_of(command))):
        return []
    x, y = board.position(match.world, command.actor if isinstance(command, do.Action) else command.agent)
    reach = (12 if isinstance(command, do.Throw | do.Deploy) else 4 if isinstance(command, do.Move) else 2) * INCH
    size = match.world.get(MISSION, Table).size
    spots = (Point(x + chance.randint(-reach, reach), y + chance.randint(-reach, reach)) for _ in range(6))
    aimed: Any = command
    return [replace(aimed, **{aim[0]: at}) for at in spots if 0 < at.x < size.x and 0 < at.y < size.y]
