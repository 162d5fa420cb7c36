"""Bots that play the agents, and whole games between one of them and the computer's H-SEC."""

import random
from collections.abc import Callable, Iterator

from game.engine.machine import Command, Event, Match
from game.rules.dive import bots as divers
from game.rules.dive.state import DivePrompt
from game.rules.skirmish.ai import computer, expert, naive, rush
from game.rules.skirmish.terms import Side
from game.session.session import Bot


def random_bot(seed: int) -> Bot:
    """A bot that picks evenly among a prompt's candidates."""
    chance = random.Random(seed)

    def choose(match: Match) -> Command:
        assert match.prompt is not None
        # The first legal one of a shuffle is as even a pick as one among all the legal ones, and far cheaper.
        proposals = list(match.prompt.proposals(match.world))
        chance.shuffle(proposals)
        return next(command for command in proposals if match.check(command) is None)

    return choose


def diving(bot: Bot, diver: Bot) -> Bot:
    """A bot that plays as `bot`, and as `diver` for as long as a deep dive lasts."""
    return lambda match: (diver if isinstance(match.prompt, DivePrompt) else bot)(match)


BOTS: dict[str, Callable[[int], Bot]] = {
    "random": random_bot,
    "naive": lambda seed: diving(naive.choose, divers.naive),
    "expert": lambda seed: diving(expert.choose, divers.expert),
    "rush": lambda seed: diving(rush.choose, divers.naive),
}


def play_out(match: Match, agents: Bot, hsec: Bot = computer.choose) -> Iterator[list[Event]]:
    """Play to the end, yielding the events of each step and each command."""
    while not match.over:
        if match.prompt is None:
            yield match.advance()
        else:
            bot = hsec if match.prompt.seat(match.world) == Side.HSEC.name else agents
            yield match.submit(bot(match))
