"""What specialists leave on the table, and the events of their tricks."""

from game.engine.codec import record
from game.engine.machine import Event
from game.engine.world import Component
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.terms import Trick


@record("specialist.laser")
class Laser(Component):
    """Whom a marksman has aimed at."""

    target: int


@record("specialist.mark")
class Mark(Component):
    """Whom a spotter has marked."""

    target: int


@record("specialist.named_target")
class NamedTarget(Component):
    """Whom a captain has named."""

    target: int


@record("specialist.laid_template")
class LaidTemplate(Component):
    """A blast template that goes off as the next H-SEC Phase begins."""

    at: Point
    by: int


@record("specialist.fallen")
class Fallen(Component):
    """Where a human trooper fell, for a field medic to stand it up."""

    at: Point


@record("specialist.revived")
class Revived(Component):
    """Marks a trooper that has been stood up, which happens only once."""


@record("specialist.launched")
class Launched(Component):
    by: int


@record("specialist.trick_used")
class TrickUsed(Event):
    model: int
    trick: Trick
    target: int


@record("specialist.detonated")
class Detonated(Event):
    at: Point
