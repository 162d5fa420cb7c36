"""Which ending a finished campaign gets, and what is told after it."""

from collections import Counter

from game.engine.world import World
from game.rules.campaign.facts import facts
from game.rules.campaign.state import progress, story
from game.rules.campaign.story import Ending, Patron
from game.translation import tr_later

PLAIN_ENDINGS = (Ending(tr_later("Victory"), "", True), Ending(tr_later("Defeat"), "", False))


def ending(world: World) -> Ending:
    """The first of the story's that fits, or else a plain one."""
    so_far, known = progress(world), facts(world)
    return next(
        each
        for each in (*story(world).endings, *PLAIN_ENDINGS)
        if each.won == so_far.played[-1].won and so_far.wins >= each.wins and each.condition.holds(known)
    )


def afterwords(world: World) -> list[str]:
    known = facts(world)
    return [each.text for each in story(world).afterwords if each.condition.holds(known)]


def favourite(world: World) -> Patron:
    """Whom the crew has won most jobs for. Among equals, the one served last."""
    played = progress(world).played
    served = Counter(job.offer.patron for job in reversed(played) if job.won)
    return story(world).patron(served.most_common(1)[0][0] if served else played[-1].offer.patron)
