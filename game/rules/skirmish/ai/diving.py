"""A bot's choices around a deep dive: whether to make one, and where to aim what it has bought."""

import math

from game.engine.machine import Command, Match
from game.rules.skirmish import board
from game.rules.skirmish.commands import Action, Aim, Aiming, Decline
from game.rules.skirmish.components import AccessPoint, Door
from game.rules.skirmish.diving.action import dive_for
from game.rules.skirmish.previews.forecast import forecast


def roll_or_dive(match: Match, command: Command) -> Command:
    """The dive that stands in for the command, if there is one and it is the likelier to succeed."""
    dive = dive_for(command)
    if not isinstance(command, Action) or dive is None or match.check(dive) or match.check(command):
        return command
    return dive if forecast(match, dive).success > forecast(match, command).success else command


def aim(match: Match, prompt: Aiming) -> Command:
    """Aim a system command at whatever is nearest.

    Of doors it opens only a locked one, since any other keeps H-SEC out of sight.
    """
    world = match.world

    def distance(order: Aim) -> float:
        gate = world.find(order.target, AccessPoint)
        there = gate.at if gate else board.position(world, order.target)
        return math.dist(board.position(world, prompt.terminal), there)

    orders = (each for each in prompt.candidates(world) if isinstance(each, Aim) and not each.lock)
    useful = [each for each in orders if (door := world.find(each.target, Door)) is None or door.locked]
    return min(useful, key=distance) if useful else Decline()
