"""Which players may give an order. A mode in which that can differ has a module here, with an `owner` function."""

import importlib
from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.engine.machine import Command, Event, Match, Refusal, RefusalReason
from game.session.seating import Seating

SHARED_MODES = ("skirmish", "war", "campaign")


class Owner(NamedTuple):
    """The seats that may give an order, and the name of the model or side that it is for."""

    seats: Sequence[int]
    name: str


class NotYours(RefusalReason):
    TO_COMMAND = "{name} is Player {player}'s to command"


def refusal_by(owner: Owner | None, seats: Collection[int]) -> Refusal | None:
    """Why a player who holds these seats may not act for the owner."""
    is_allowed = owner is None or any(seat in seats for seat in owner.seats)
    return None if is_allowed or owner is None else NotYours.TO_COMMAND(owner.name, owner.seats[0] + 1)


def owner_of(
    mode: str, match: Match, seating: Seating, events: Sequence[Event], command: Command | None
) -> Owner | None:
    """Who may give the command, or with None any answer to the prompt. None if anyone may."""
    if not (seating.is_shared and match.prompt and mode in SHARED_MODES):
        return None
    owner: Owner | None = importlib.import_module(f"{__name__}.{mode}").owner(match, seating, events, command)
    return owner
