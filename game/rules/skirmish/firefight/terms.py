"""The words and numbers of a firefight."""

from game.engine.terms import Term
from game.rules.moves import Grade
from game.rules.skirmish.constants import INCH


class Gambit(Term):
    """The moves, under a name that keeps them apart from moving."""

    SPRAY = "Spray and Pray"
    BRAVE = "Brave the Heat"
    GET_DOWN = "Get Down"
    TAKE_A_HIT = "Take a Hit"
    RELOAD = "Reload"


class Boon(Term):
    """What a hit can pick."""

    CLIP = "Keep your clip"
    COVERED = "Keep them covered"
    NO_DAMAGE = "No collateral damage"
    NO_NOISE = "No Noise"
    ADVANCE = "Get there"
    INCIDENTAL = "Only incidental fire"
    FLOW = "Feel the flow"
    FINISH = "Do what you came for"
    SHELTER = "Reach cover"
    SAFE = "Safe"
    UNSEEN = "Off the radar"
    FREE = "Free to act"


class Mishap(Term):
    """What Take a Hit can bring."""

    OUT_OF_ACTION = "Out of action"
    HARD_HIT = "A hard hit"
    GRAZE = "Only a graze"
    FOOTING = "Loses footing"
    GRIP = "Loses grip"
    TRACK = "Loses track"
    WRECKED = "Kit is wrecked"
    RATTLED = "Misses something"


BOONS = {
    Gambit.SPRAY: (Boon.CLIP, Boon.COVERED, Boon.NO_DAMAGE, Boon.NO_NOISE),
    Gambit.BRAVE: (Boon.ADVANCE, Boon.INCIDENTAL, Boon.FLOW, Boon.FINISH, Boon.SHELTER),
    Gambit.GET_DOWN: (Boon.SAFE, Boon.UNSEEN, Boon.FREE),
}
PICKS = {
    Gambit.SPRAY: {Grade.STRONG: 3, Grade.WEAK: 2},
    Gambit.BRAVE: {Grade.STRONG: 3, Grade.WEAK: 2},
    Gambit.GET_DOWN: {Grade.STRONG: 2, Grade.WEAK: 1},
}
TICKS = {Grade.STRONG: 3, Grade.WEAK: 1}
DIE_BONUS = {6: -1, 8: 0, 10: 1}
TICK, ADVANCE, SCRAMBLE = 2 * INCH, 4 * INCH, 2 * INCH
FLOW, WEAVE, RATTLED = 1, -1, -1
EVEN_CHANCE = 4
"""On a d6: incidental fire does no harm, and the Controller takes the trade."""
