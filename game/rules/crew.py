"""The words for an agent that the campaign and the table both use (C2, C8, C9, C21)."""

from game.engine.terms import Term


class Protocol(Term):
    RONIN = "Ronin"
    RAZOR = "Razor"
    SPLICER = "Splicer"
    SAWBONES = "Sawbones"


LONGEST_NAME = 16


def is_name(text: str) -> bool:
    """Whether an agent can be called that."""
    return bool(text.strip()) and len(text) <= LONGEST_NAME


class Stat(Term):
    EDGE = "Edge"
    ATTITUDE = "Attitude"
    STREET = "Street"
    HACK = "Hack"


STATS = {
    protocol: dict(zip(Stat, row, strict=True))
    for protocol, row in (
        (Protocol.RONIN, (2, 1, 0, -1)),
        (Protocol.RAZOR, (1, 2, 0, -1)),
        (Protocol.SPLICER, (-1, 0, 1, 2)),
        (Protocol.SAWBONES, (-1, 1, 2, 0)),
    )
}


class Kit(Term):
    HARNESS = "Harness"
    DAMPER = "Damper"
    HARDENED_DECK = "Hardened deck"
    WEAVE = "Weave"
    BELT_FEED = "Belt feed"
    OVERCLOCK = "Overclock"
    BREAKER = "Breaker"
    FREEZE = "Freeze"
    CUTOUT = "Cutout"


class Band(Term):
    """How loud an agent is, from least to most."""

    SILENT = "Silent"
    FAINT = "Faint"
    LOUD = "Loud"
    SPIKING = "Spiking"

    @classmethod
    def of(cls, noise: int) -> "Band":
        return next(band for band in reversed(cls) if noise >= BAND_FLOORS[band])


SEGMENTS = 6
BAND_FLOORS = {Band.SILENT: 0, Band.FAINT: 1, Band.LOUD: 4, Band.SPIKING: SEGMENTS}
UNTRACED = 4
"""What a d6 plus firewall or ghost must reach."""


class Cause(Term):
    """What generates Noise."""

    FRAG = "a Frag grenade"
    SPRAY = "Spray and Pray"
    NETCAT = "a lost NETCAT"
    TRACED = "a failed hack"
    TAILED = "a trail left on the way home"
    CONTRACTS = "contracts gone wrong"
    OPEN_MARKET = "the open market"
    BUYER = "talking to buyers"
    SHOPPING = "asking around for kit"
    SIDE_JOB = "a side job"
    CHOICE = "a choice"
