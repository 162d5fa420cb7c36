"""The playback of a mission."""

from game.engine.machine import Event
from game.engine.world import World
from game.rules.dive.state import find_dive
from game.rules.skirmish.actions.base import Fail, Succeed
from game.rules.skirmish.components import MISSION, Clock
from game.rules.skirmish.roster import actors
from game.rules.skirmish.terms import Phase, Side
from game.ui.kit.playback import Beat, Playback
from game.ui.modes.skirmish.animation import combat_presenters, presenters  # noqa: F401 (the import registers them)
from game.ui.modes.skirmish.animation.cue import Cue, present
from game.ui.modes.skirmish.diving import presenters as diving  # noqa: F401
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.firefight import presenters as firefight  # noqa: F401
from game.ui.modes.skirmish.growth import presenters as growth  # noqa: F401
from game.ui.modes.skirmish.scripted import presenters as scripted  # noqa: F401

CROWD = 8
"""With more H-SEC than this, their phase is played faster, so that it takes no longer."""


def _hurry(world: World) -> float:
    return max(len(actors(world, Side.HSEC)) / CROWD, 1) if world.get(MISSION, Clock).phase is Phase.HSEC else 1


class TablePlayback(Playback):
    stage: TableStage

    @property
    def is_diving(self) -> bool:
        """Whether a dive has the screen, so that the table waits (D36)."""
        return find_dive(self.session.match.world) is not None

    def is_stopped(self) -> bool:
        return super().is_stopped() or self.is_diving

    def hurry(self) -> float:
        return self.stage.world.derive(_hurry)

    def present(self, event: Event) -> list[Beat]:
        match = self.session.match
        top = match.stack[-1] if match.stack else None
        return present(event, Cue(self.stage, match.world, top.action if isinstance(top, Succeed | Fail) else None))
