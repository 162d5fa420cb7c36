"""A finished game, shown again from its event log."""

import itertools

from game.engine.machine import Event, Match, Prompt
from game.engine.world import World
from game.session.event_log import changed
from game.session.session import Save, Session


class Replay(Session):
    """A session whose steps are read, not played. It waits whenever it has come as far as `until`."""

    def __init__(self, save: Save) -> None:
        super().__init__(save.label, Match(World(save.start), [Prompt()], save.snapshot.dice), {})
        self.moments, self.seating, self.rewinds_used = save.story, save.seating, save.rewinds_used
        self._worlds = list(itertools.accumulate(save.story, changed, initial=save.start))
        self.last_world = World(self._worlds[-1])
        self.position = self.until = 0

    @property
    def waiting(self) -> Prompt | None:
        return Prompt() if self.position >= min(self.until, len(self.moments)) else None

    @property
    def bot(self) -> None:
        """No bot: every answer is in the event log."""

    def step(self) -> list[Event]:
        events = list(self.moments[self.position].events)
        self._stand_at(self.position + 1)
        self.events += events
        return events

    def seek(self, position: int) -> None:
        self._stand_at(min(max(position, 0), len(self.moments)))
        self.until = self.position
        self.events = [event for moment in self.moments[: self.position] for event in moment.events]

    def stops(self) -> list[int]:
        """The positions between one action and the next."""
        waits = (k for k, moment in enumerate(self.moments, 1) if isinstance(moment.next, Prompt) or moment.events)
        return [0, *waits]

    def _stand_at(self, position: int) -> None:
        top = self.moments[position - 1].next if position else Prompt()
        self.position, self.story = position, list(self.moments[:position])
        self.match = Match(World(self._worlds[position]), [top] if top else [], self.match.dice)
