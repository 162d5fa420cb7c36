"""What must hold in every mode. A mode's tests hand `play_checked` a match and a bot."""

import json
from collections import Counter

import pytest

from game.engine.codec import RECORDS, decode, encode
from game.engine.machine import Command, Event, Match, Refused, Snapshot
from game.engine.odds import outcomes

LONGEST_GAME = 30_000


def reloaded(match):
    return Match.restore(decode(json.loads(json.dumps(encode(match.snapshot()))), Snapshot))


def kinds(base, prefix):
    """A mode's commands or events."""
    return {kind for tag, kind in RECORDS.items() if issubclass(kind, base) and tag.startswith(prefix)}


def play_checked(match, bot, *, matters=lambda roll: True, every=1):
    """Play to the end, and count the kinds of command and event met on the way.

    At every `every`th step a twin is made through JSON, and must take the step exactly as the match does. At such a
    prompt there must be an answer, a refusal must change nothing, and the odds of the bot's answer must sum to one.
    """
    met = Counter()
    for step in range(LONGEST_GAME):
        if match.over:
            return met
        twin = reloaded(match) if step % every == 0 else None
        command = bot(match) if match.prompt else None
        if twin and command:
            _check_prompt(match, command, matters)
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


def _check_prompt(match, command, matters):
    proposals = list(match.prompt.proposals(match.world))
    assert any(match.check(each) is None for each in proposals), f"{match.prompt} has no answer"
    illegal = next((each for each in proposals if match.check(each)), Command())
    with pytest.raises(Refused, match=r"\w"):
        match.submit(illegal)
    assert sum(outcome.chance for outcome in outcomes(match, command, matters)) == 1
