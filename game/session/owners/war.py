"""Whose order it is in a battle between two players."""

from collections.abc import Sequence

from game.engine.machine import Command, Event, Match
from game.rules.war.components import Army
from game.rules.war.seats import SidePrompt
from game.rules.war.terms import SIDES, General
from game.session.owners import Owner
from game.session.seating import Seating


def owner(match: Match, seating: Seating, events: Sequence[Event], command: Command | None) -> Owner | None:
    armies = [match.world.get(side, Army) for side in SIDES]
    if isinstance(match.prompt, SidePrompt) and all(army.general is General.PLAYER for army in armies):
        return Owner([seating.owner(match.prompt.side - 1)], str(armies[match.prompt.side - 1].faction))
    return None
