"""Rivals, who come back for as long as they survive. They are ours."""

from collections.abc import Collection

from game.engine.machine import Match
from game.engine.world import World, amend
from game.rules.campaign.constants import MOST_SCARS, RIVAL_RESTS
from game.rules.campaign.events import RivalMet
from game.rules.campaign.loot import gain_loot
from game.rules.campaign.state import CAMPAIGN, Grudge, Progress, jobs_left, progress, story
from game.rules.contracts.twists import RadioLine, RivalVisit

TAUNT_TURN = 2


def meetings(world: World, key: str) -> int:
    return next((grudge.meetings for grudge in progress(world).grudges if grudge.rival == key), 0)


def returning(world: World) -> list[str]:
    """The rivals who are back for the next job. For the last, all who are at large are."""
    so_far = progress(world)
    return [each.rival for each in so_far.grudges if each.jobs <= len(so_far.played) or jobs_left(world) == 1]


def visit(world: World, key: str) -> RivalVisit:
    return RivalVisit(key, story(world).rival(key).foe, min(meetings(world, key), MOST_SCARS))


def taunt(world: World, key: str) -> list[RadioLine]:
    """What the rival says at this meeting. It repeats its last line once it has no new one."""
    rival = story(world).rival(key)
    return [RadioLine(TAUNT_TURN, rival.foe.name, words) for words in rival.taunts[: meetings(world, key) + 1][-1:]]


def _forget(world: World, key: str) -> None:
    amend(world, CAMPAIGN, Progress, grudges=tuple(each for each in progress(world).grudges if each.rival != key))


def settle(world: World, key: str) -> None:
    """The rival never comes back."""
    _forget(world, key)
    amend(world, CAMPAIGN, Progress, beaten=(*progress(world).beaten, key))


def provoke(world: World, key: str, *, met: bool = False) -> None:
    """Set a rival at large, unless it has been beaten. One who has just `met` the crew stays away for a while."""
    if key not in progress(world).beaten:
        grudge = Grudge(key, meetings(world, key) + met, len(progress(world).played) + RIVAL_RESTS * met)
        _forget(world, key)
        amend(world, CAMPAIGN, Progress, grudges=(*progress(world).grudges, grudge))


def after_meeting(match: Match, met: Collection[str], down: Collection[str]) -> None:
    world = match.world
    for key in met:
        match.emit(RivalMet(key, key in down))
        if key in down:
            settle(world, key)
            for loot in story(world).rival(key).loot:
                gain_loot(match, loot)
        else:
            provoke(world, key, met=True)
