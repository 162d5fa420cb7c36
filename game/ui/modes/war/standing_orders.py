"""The answers that a player has given in advance, so as not to be asked at every chance."""

from game.engine.machine import Command, Match
from game.engine.terms import Term
from game.rules.war.components import BATTLE, Clock
from game.rules.war.constants import CRITICAL_HEAT
from game.rules.war.orders.overwatch import OpenFire, Watching
from game.rules.war.prompts import Commanding, EndPhase, Reacting
from game.rules.war.terms import Phase
from game.session.settings import OverwatchStyle


class Stops(Term):
    """When the game stops to offer stratagems, outside one's own Command and Unit Action phases."""

    CHEAP = "When cheap"
    ALWAYS = "Always"
    NEVER = "Never"


class StandingOrders:
    def __init__(self) -> None:
        self.stops = {1: Stops.CHEAP, 2: Stops.CHEAP}
        self._firing: tuple[int, int] | None = None

    def fire_all_turn(self, clock: Clock) -> None:
        self._firing = clock.round, clock.side

    def answer(self, match: Match, style: OverwatchStyle) -> Command | None:
        """A shot that would bring critical heat is always asked about."""
        prompt, clock = match.prompt, match.world.get(BATTLE, Clock)
        if isinstance(prompt, Watching):
            freely = style is OverwatchStyle.FIRE or self._firing == (clock.round, clock.side)
            return OpenFire() if freely and prompt.heat_after(match.world) < CRITICAL_HEAT else None
        if isinstance(prompt, Reacting) or (isinstance(prompt, Commanding) and prompt.phase is Phase.AFTERMATH):
            cheap, stops = isinstance(prompt, Reacting) and clock.phase is Phase.AFTERMATH, self.stops[prompt.side]
            return None if stops is Stops.ALWAYS or (stops is Stops.CHEAP and cheap) else EndPhase()
        return None
