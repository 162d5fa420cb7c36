"""The words for how an agent grows in a campaign, all of which is ours. `skirmish.growth` has their rules."""

from collections.abc import Sequence

from game.engine.terms import Term
from game.rules.crew import Protocol


class Signature(Term):
    """The action that a protocol has from the start, and no other has."""

    PIN_DOWN = "Pin Down"
    LUNGE = "Lunge"
    REMOTE_HACK = "Remote Hack"
    REVIVE = "Revive"


SIGNATURES = dict(zip(Protocol, Signature, strict=True))


class Rank(Term):
    """An agent's rank, from the lowest. Each past the first brings a perk."""

    RECRUIT = "Recruit"
    RUNNER = "Runner"
    OPERATOR = "Operator"
    VETERAN = "Veteran"
    LEGEND = "Legend"

    @classmethod
    def of(cls, perks: Sequence["Perk"]) -> "Rank":
        return list(cls)[len(perks)]


class Perk(Term):
    RUN_AND_GUN = "Run and Gun"
    SENTRY = "Sentry"
    STEADY_AIM = "Steady Aim"
    POINT_BLANK = "Point Blank"
    FAN_FIRE = "Fan Fire"
    SUPPRESSION = "Suppression"
    CHAIN_FIRE = "Chain Fire"
    RETURN_FIRE = "Return Fire"

    POUNCE = "Pounce"
    THROWING_KNIVES = "Throwing Knives"
    VANISH = "Vanish"
    DRAW_FIRE = "Draw Fire"
    CLEAVE = "Cleave"
    TERROR = "Terror"
    EXECUTIONER = "Executioner"
    DEFLECT = "Deflect"

    SHORT_CIRCUIT = "Short Circuit"
    BLIND = "Blind"
    MULTITHREAD = "Multithread"
    ZERO_DAY = "Zero Day"
    PAINT_TARGET = "Paint Target"
    LOW_PROFILE = "Low Profile"
    BLACKOUT = "Blackout"
    TURNCOAT = "Turncoat"

    DART_GUN = "Dart Gun"
    INOCULATE = "Inoculate"
    STEADY_HANDS = "Steady Hands"
    PACESETTER = "Pacesetter"
    RALLY = "Rally"
    HUDDLE = "Huddle"
    NANITE_CLOUD = "Nanite Cloud"
    OPEN_CHANNEL = "Open Channel"


PROMOTIONS = tuple(Rank)[1:]
"""The ranks that bring a perk."""
OFFERS: dict[Protocol, dict[Rank, tuple[Perk, Perk]]] = {
    protocol: dict(zip(PROMOTIONS, pairs, strict=True))
    for protocol, *pairs in (
        (
            Protocol.RONIN,
            (Perk.RUN_AND_GUN, Perk.SENTRY),
            (Perk.STEADY_AIM, Perk.POINT_BLANK),
            (Perk.FAN_FIRE, Perk.SUPPRESSION),
            (Perk.CHAIN_FIRE, Perk.RETURN_FIRE),
        ),
        (
            Protocol.RAZOR,
            (Perk.POUNCE, Perk.THROWING_KNIVES),
            (Perk.VANISH, Perk.DRAW_FIRE),
            (Perk.CLEAVE, Perk.TERROR),
            (Perk.EXECUTIONER, Perk.DEFLECT),
        ),
        (
            Protocol.SPLICER,
            (Perk.SHORT_CIRCUIT, Perk.BLIND),
            (Perk.MULTITHREAD, Perk.ZERO_DAY),
            (Perk.PAINT_TARGET, Perk.LOW_PROFILE),
            (Perk.BLACKOUT, Perk.TURNCOAT),
        ),
        (
            Protocol.SAWBONES,
            (Perk.DART_GUN, Perk.INOCULATE),
            (Perk.STEADY_HANDS, Perk.PACESETTER),
            (Perk.RALLY, Perk.HUDDLE),
            (Perk.NANITE_CLOUD, Perk.OPEN_CHANNEL),
        ),
    )
}
"""The two perks of which a protocol takes one at each rank."""


def next_offer(protocol: Protocol, perks: Sequence[Perk]) -> tuple[Perk, Perk] | None:
    """The choice that an agent with those perks has at its next rank; None at the top."""
    return OFFERS[protocol][PROMOTIONS[len(perks)]] if len(perks) < len(PROMOTIONS) else None


class Loot(Term):
    """An item that is not free: it is found on the table, or paid by a patron."""

    TUNGSTEN_ROUNDS = "Tungsten Rounds"
    ABLATIVE_VEST = "Ablative Vest"
    SPRING_HEELS = "Spring Heels"
    COPROCESSOR = "Coprocessor"
    SHOCK_GLOVES = "Shock Gloves"
    LUCKY_COIN = "Lucky Coin"

    DEFIBRILLATOR = "Defibrillator"
    TRAUMA_PATCH = "Trauma Patch"
    SEEKER = "Seeker"
    SKELETON_KEY = "Skeleton Key"
    HOLO_CLOAK = "Holo-cloak"
    SECOND_WIND = "Second Wind"


ONE_USE = (
    Loot.DEFIBRILLATOR,
    Loot.TRAUMA_PATCH,
    Loot.SEEKER,
    Loot.SKELETON_KEY,
    Loot.HOLO_CLOAK,
    Loot.SECOND_WIND,
)
"""The loot that is gone once it is used. The rest lasts from mission to mission."""
LOOT_LIMIT = 2
"""How many items of loot an agent may take into a mission. They fill no slot."""

Ability = Signature | Perk | Loot
"""Anything that an agent has only in a campaign."""
