"""What can happen in a firefight."""

from game.engine.codec import record
from game.engine.machine import Event
from game.rules.moves import Check, Grade
from game.rules.skirmish.firefight.terms import HitResult, MoveName, PickOption
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.terms import Item


@record("firefight.rolled")
class Rolled(Event):
    agent: int
    gambit: MoveName
    check: Check
    faces: tuple[int, ...]

    @property
    def grade(self) -> Grade:
        return self.check.grade(self.faces)


@record("firefight.sprayed")
class Sprayed(Event):
    agent: int
    at: Point


@record("firefight.picked")
class Picked(Event):
    agent: int
    boons: tuple[PickOption, ...]


@record("firefight.exposed")
class Exposed(Event):
    agent: int


@record("firefight.emptied")
class Emptied(Event):
    agent: int


@record("firefight.reloaded")
class Reloaded(Event):
    agent: int
    by_belt: bool = False


@record("firefight.cover_wrecked")
class CoverWrecked(Event):
    at: Point


@record("firefight.sheltered")
class Sheltered(Event):
    """A hit came to nothing, because the agent is safe."""

    agent: int


@record("firefight.incidental")
class Incidental(Event):
    agent: int
    face: int
    harmless: bool


@record("firefight.befell")
class Befell(Event):
    agent: int
    mishap: HitResult
    item: Item | None = None
