"""What growth leaves on an agent or on the table, and its events."""

from game.engine.codec import Record, record
from game.engine.machine import Event
from game.engine.world import Component
from game.rules.growth import Ability, Loot
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.terms import Cap, Task


@record("growth.abilities")
class Abilities(Component):
    """An agent's signature action, perks and loot. Only an agent of a campaign's crew has this."""

    held: tuple[Ability, ...]


@record("growth.uses")
class Uses(Component):
    """An agent's abilities, once for each time that one which has a limit has worked."""

    this_turn: tuple[Ability, ...] = ()
    this_mission: tuple[Ability, ...] = ()


@record("growth.pinned")
class Pinned(Component):
    """Marks a model whose attacks are harder until the turn ends."""


@record("growth.painted")
class Painted(Component):
    """Marks a model that has no cover, and defends worse, until the turn ends."""


@record("growth.drawing_fire")
class DrawingFire(Component):
    """Marks an agent whom H-SEC must attack first until the turn ends."""


@record("growth.inoculated")
class Inoculated(Component):
    """Marks an agent who ignores its next wound."""


@record("growth.braced")
class Braced(Component):
    """Where an agent with Steady Aim began the turn."""

    at: Point


@record("growth.casualty")
class Casualty(Component):
    """Marks a package that is a fallen agent. The agent itself is `Gone` until it is revived."""

    agent: int


@record("growth.back_up")
class BackUp(Component):
    """Marks an agent who has been revived, which happens only once."""


@record("growth.crate")
class Crate(Component):
    loot: Loot


@record("growth.deed")
class Deed(Record):
    """An action that has been rolled for, as a perk sees it."""

    actor: int
    task: Task
    passed: bool
    paid: int | None = None
    """The die that it took from the actor's pool, if it took one."""
    victim: int | None = None
    """Whom it was meant to wound."""
    cap: Cap | None = None


@record("growth.fired")
class Fired(Event):
    """An ability has worked. One that only changes a roll is named in that roll's test instead."""

    agent: int
    ability: Ability
    target: int | None = None


@record("growth.free_attack")
class FreeAttack(Event):
    """What follows is an attack that an ability gives, and no part of the action's own rolls."""

    agent: int
    ability: Ability
    target: int


@record("growth.was_pinned")
class WasPinned(Event):
    models: tuple[int, ...]


@record("growth.got_up")
class GotUp(Event):
    agent: int
    by: int


@record("growth.found")
class Found(Event):
    agent: int
    loot: Loot
