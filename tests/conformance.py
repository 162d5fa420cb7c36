"""What must hold in every mode. A mode's tests hand `play_checked` a match and a bot."""

import itertools
import json
from collections import Counter

import pytest

from game.engine.codec import RECORDS, decode, encode
from game.engine.dice import Dice
from game.engine.machine import Command, Event, Match, Refused, Roll, Snapshot
from game.engine.odds import branches, outcomes

LONGEST_GAME = 30_000


def reloaded(match):
    return Match.restore(decode(json.loads(json.dumps(encode(match.snapshot()))), Snapshot))


def kinds(base, prefix):
    """A mode's commands or events."""
    return {kind for tag, kind in RECORDS.items() if issubclass(kind, base) and tag.startswith(prefix)}


def play_checked(match, bot, *, matters=lambda roll: True, every=1):
    """Play to the end, and count the kinds of command and event met on the way.

    At every `every`th step a twin is made through JSON, and must take the step exactly as the match does. At such a
    prompt there must be an answer, a refusal must change nothing, and the bot's answer, played with real dice,
    must go as its odds say.
    """
    met, odds = Counter(), OddsCheck()
    for step in range(LONGEST_GAME):
        if match.over:
            odds.assert_true_to_play()
            return met
        twin = reloaded(match) if step % every == 0 else None
        command = bot(match) if match.prompt else None
        if twin and command:
            _check_prompt(match)
            odds.add(match, command, matters)
        if twin:
            assert twin.snapshot() == match.snapshot()
        events = match.submit(command) if command else match.advance()
        if twin:
            assert (twin.submit(command) if command else twin.advance()) == events
            assert twin.snapshot() == match.snapshot()
        # Every save holds the events so far.
        assert [decode(encode(event), Event) for event in events] == events
        met.update(type(each) for each in (command, *events) if each)
    raise AssertionError(f"the game has stalled at {match.stack[-1]}")


def _check_prompt(match):
    proposals = list(match.prompt.proposals(match.world))
    assert any(match.check(each) is None for each in proposals), f"{match.prompt} has no answer"
    illegal = next((each for each in proposals if match.check(each)), Command())
    with pytest.raises(Refused, match=r"\w"):
        match.submit(illegal)


class OddsCheck:
    """Compares the odds of commands with what happens when each is played with real dice.

    An ending is the kinds of event that a command yields. Each that is played must have had a chance, and the
    likeliest must come up as often as promised, to within five standard deviations over all the commands.
    """

    def __init__(self, plays=8):
        self.plays, self.seeds = plays, itertools.count()
        self.surplus = self.variance = 0

    def add(self, match, command, matters=lambda roll: True):
        chances = Counter()
        for outcome in outcomes(match, command, matters):
            chances[tuple(map(type, outcome.events))] += outcome.chance
        ((likeliest, chance),) = chances.most_common(1)
        for _ in range(self.plays if chance < 1 else 1):
            ending = self._played(match, command, matters)
            assert chances[ending], f"{command} went a way that its odds left out: {ending}"
            self.surplus += (ending == likeliest) - float(chance)
            self.variance += float(chance * (1 - chance))

    def _played(self, match, command, matters):
        twin = Match(match.world.fork(), match.stack, Dice(next(self.seeds)))
        floor, events = len(twin.stack) - 1, twin.submit(command)
        while len(twin.stack) > floor and not (twin.prompt and twin.prompt.decline() is None):
            top = twin.stack[-1]
            faces = branches(top)[-1][1] if isinstance(top, Roll) and not matters(top) else None
            events += twin.submit(top.decline()) if twin.prompt else twin.advance(faces)
        return tuple(map(type, events))

    def assert_true_to_play(self):
        assert abs(self.surplus) <= 5 * self.variance**0.5, "the odds are not those of the played commands"
