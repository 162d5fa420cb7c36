"""An attack that has passed, on its way to the target's defence."""

from game.engine.codec import Record, record
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.terms import Cover, Item, Task


@record("skirmish.hit")
class Hit(Record):
    """An attack that passed. `origin` is the attacker's base, or the centre of a blast."""

    attacker: int
    target: int
    task: Task
    origin: Point
    cover: Cover = Cover.NONE
    grenade: Item | None = None
