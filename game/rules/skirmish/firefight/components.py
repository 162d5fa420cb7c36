"""What a firefight leaves on an agent, or on the table."""

from game.engine.codec import record
from game.engine.world import Component
from game.rules.skirmish.geometry.shapes import Ring


@record("firefight.stance")
class Stance(Component):
    """What an agent's move has left, until its next activation. `covering` is an ally."""

    covering: int | None = None
    ticks: int = 0
    incidental: bool = False
    exposed: bool = False
    safe: bool = False
    unseen: bool = False


@record("firefight.flow")
class Flow(Component):
    """Marks an agent for whom Brave the Heat is easier on that turn."""

    turn: int


@record("firefight.dashing")
class Dashing(Component):
    """How far the move that a hit has granted may go."""

    length: int


@record("firefight.unloaded")
class Unloaded(Component):
    pass


@record("firefight.belt")
class Belt(Component):
    """A Belt feed that has not yet saved its reload."""


@record("firefight.struck")
class Struck(Component):
    """A hit got past the defence in this H-SEC Phase, and did so many wounds. `by` dealt the last."""

    harm: int
    by: int


@record("firefight.off_balance")
class OffBalance(Component):
    """Marks an agent with no Free Move next turn."""


@record("firefight.rattled")
class Rattled(Component):
    """Marks an agent whose next action roll is harder."""


@record("firefight.rubble")
class Rubble(Component):
    """Where a piece of light cover stood."""

    ring: Ring
