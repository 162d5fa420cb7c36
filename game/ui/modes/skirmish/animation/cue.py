"""`present`, which shows an event, and its cue. The stage still holds the world from before the event."""

from functools import singledispatch
from typing import NamedTuple

from game.engine.machine import Event
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.commands import Action
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.roster import side
from game.rules.skirmish.terms import Side
from game.ui.kit import effects
from game.ui.kit.playback import Beat
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.drawing.stage import TableStage


class Cue(NamedTuple):
    stage: TableStage
    after: World
    action: Action | None
    """The action that a roll is being made for."""

    def at(self, entity: int) -> Point:
        """Where the entity is, or will be once it has stopped moving."""
        found: Point | None = placement.rest if (placement := self.stage.placement(entity)) else None
        found = found or board.location_of(self.stage.world, entity) or board.location_of(self.after, entity)
        return found or miniatures.pointed_at(self.stage, self.stage.camera.view.center)

    def colour(self, entity: int) -> str:
        return colour_of(self.after, entity)

    def is_hsec(self, entity: int) -> bool:
        return side(self.after, entity) is Side.HSEC


@singledispatch
def present(event: Event, cue: Cue) -> list[Beat]:
    raise NotImplementedError(f"nothing shows {event.tag}")


def remark(
    cue: Cue, entity: int, text: str, colour: str, sound: str = "", hold: float = 0.45, reach: float = 1.1
) -> list[Beat]:
    """A word over the entity, with a pulse of that `reach` in inches."""
    at = cue.at(entity)
    shown = [effects.pulse(cue.stage, at, colour, reach), effects.words(cue.stage, at, text, colour)]
    return [Beat(hold, sound, shown, [at], [entity])]
