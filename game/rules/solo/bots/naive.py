"""The yardstick: it buys nothing, rerolls nothing, and takes the first way that it has not yet tried."""

from game.engine.machine import Command, Match
from game.rules.solo.hero.inventory import Discard
from game.rules.solo.sections import Choose, choices
from game.rules.solo.state import HERO, Run


def choose(match: Match) -> Command:
    assert match.prompt is not None
    world, legal = match.world, match.prompt.candidates(match.world)
    if discards := [each for each in legal if isinstance(each, Discard)]:
        return discards[-1]
    if ways := [each for each in legal if isinstance(each, Choose)]:
        return min(ways, key=lambda way: world.get(HERO, Run).read.count(choices(world)[way.index].target))
    return legal[0]
