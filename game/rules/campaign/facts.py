"""What is true of a campaign now, in the words that its file's conditions use."""

from collections.abc import Callable, Iterator

from game.engine.world import World
from game.rules.campaign import state as s
from game.rules.campaign.loot import spare_loot
from game.rules.campaign.state import Agent, Service, crew, progress
from game.rules.campaign.story import Story, Twist
from game.rules.challenge import Challenge
from game.rules.crew import BAND_FLOORS, Band, Protocol

NOISY = 2
RICH = 3
SEASONED = 2
"""The perks of an agent who is that."""


def _is_deadliest(world: World, agent: int) -> bool:
    return (
        0 < world.get(agent, Service).takedowns == max(world.get(each, Service).takedowns for each in crew(world))
    )


def _is_of(protocol: Protocol) -> Callable[[World, int], bool]:
    return lambda world, agent: world.get(agent, Agent).protocol is protocol


def _results(world: World, count: int) -> list[bool]:
    return [job.won for job in progress(world).played[-count:]]


AGENT_FACTS: dict[str, Callable[[World, int], bool]] = {
    "anyone": lambda world, agent: True,
    "fell": lambda world, agent: any(agent in job.fell for job in progress(world).played[-1:]),
    "saved": lambda world, agent: any(agent in job.saved for job in progress(world).played[-1:]),
    "new": lambda world, agent: not world.get(agent, Service).jobs,
    "seasoned": lambda world, agent: len(world.get(agent, Agent).perks) >= SEASONED,
    "deadliest": _is_deadliest,
    "noisy": lambda world, agent: world.get(agent, Agent).noise >= NOISY,
    "loud": lambda world, agent: world.get(agent, Agent).noise >= BAND_FLOORS[Band.LOUD],
    "broke": lambda world, agent: world.get(agent, Agent).credit <= 0,
    "rich": lambda world, agent: world.get(agent, Agent).credit >= RICH,
    "not_sota": lambda world, agent: not world.get(agent, Agent).sota,
    **{protocol.slug: _is_of(protocol) for protocol in Protocol},
}
"""Each holds for the crew if it does for any of its agents."""
CREW_FACTS: dict[str, Callable[[World], bool]] = {
    "won": lambda world: _results(world, 1) == [True],
    "lost": lambda world: _results(world, 1) == [False],
    "winning": lambda world: _results(world, 3) == [True] * 3,
    "losing": lambda world: _results(world, 2) == [False] * 2,
    "died": lambda world: any(dead.number == len(progress(world).played) for _, dead in world.all(s.Dead)),
    "paydata": lambda world: bool(s.paydata(world)),
    "loot": lambda world: spare_loot(world) is not None,
    "war_won": lambda world: progress(world).war == 1,
}


def _of_patron(key: str) -> tuple[str, str]:
    """The facts that the crew has met the patron, and that its last job was for them."""
    return f"met_{key.lower()}", f"for_{key.lower()}"


def _of_rival(key: str) -> tuple[str, str]:
    return f"{key.lower()}_at_large", f"{key.lower()}_beaten"


def known_facts(story: Story) -> list[str]:
    """Every fact that a condition can name, besides its file's own flags."""
    return [
        *AGENT_FACTS,
        *CREW_FACTS,
        *(level.slug for level in Challenge),
        *(fact for patron in story.patrons for fact in _of_patron(patron.key)),
        *(fact for rival in story.rivals for fact in _of_rival(rival.key)),
    ]


def agents_who(world: World, fact: str) -> list[int]:
    return [agent for agent in crew(world) if AGENT_FACTS[fact](world, agent)]


def facts(world: World) -> set[str]:
    so_far = progress(world)
    return {
        *(fact for fact in AGENT_FACTS if agents_who(world, fact)),
        *(fact for fact, holds in CREW_FACTS.items() if holds(world)),
        s.catalogue(world).challenge.slug,
        *(_of_patron(each.patron)[0] for each in so_far.met),
        *(_of_patron(job.offer.patron)[1] for job in so_far.played[-1:]),
        *(_of_rival(grudge.rival)[0] for grudge in so_far.grudges),
        *(_of_rival(key)[1] for key in so_far.beaten),
        *so_far.flags,
    }


def twists_for(world: World, flags: tuple[str, ...]) -> Iterator[tuple[int, Twist]]:
    """The twists that these flags alone would bring about, each with the number of its job."""
    done = len(progress(world).played)
    for number, chapter in enumerate(s.story(world).chapters[done:], done + 1):
        yield from (
            (number, each) for each in chapter.twists if each.condition.needs and each.condition.holds(set(flags))
        )
