"""What a campaign's story changes on a mission's table."""

from game.engine.codec import Record, record


@record("contract.foe")
class Foe(Record):
    """An enemy whom a campaign adds. Only the skirmish can read its `unit`."""

    name: str
    unit: Record


@record("contract.rival")
class RivalVisit(Record):
    """A rival on the table. `scars` are the wounds that it has gained by surviving."""

    key: str
    foe: Foe
    scars: int = 0


@record("contract.radio_line")
class RadioLine(Record):
    turn: int
    speaker: str
    words: str


@record("contract.twists")
class Twists(Record):
    """`guards` and `rivals` wait by the objective. `delay` counts the waves that do not come, from the first.

    `reinforcements` are added to each group of a wave, and `drill` to H-SEC's attacks.
    """

    guards: tuple[Foe, ...] = ()
    rivals: tuple[RivalVisit, ...] = ()
    delay: int = 0
    radio: tuple[RadioLine, ...] = ()
    reinforcements: int = 0
    drill: int = 0
