"""The words and numbers of a firefight."""

from game.engine.terms import Term
from game.rules.moves import Grade
from game.rules.skirmish.constants import INCH


class MoveName(Term):
    """The names of the firefight moves."""

    SPRAY = "Spray and Pray"
    BRAVE = "Brave the Heat"
    GET_DOWN = "Get Down"
    TAKE_A_HIT = "Take a Hit"
    RELOAD = "Reload"


class PickOption(Term):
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


class HitResult(Term):
    """What Take a Hit can bring."""

    OUT_OF_ACTION = "Out of action"
    HARD_HIT = "A hard hit"
    GRAZE = "Only a graze"
    FOOTING = "Loses footing"
    GRIP = "Loses grip"
    TRACK = "Loses track"
    WRECKED = "Kit is wrecked"
    RATTLED = "Misses something"


PICK_TEXTS = {
    MoveName.SPRAY: (PickOption.CLIP, PickOption.COVERED, PickOption.NO_DAMAGE, PickOption.NO_NOISE),
    MoveName.BRAVE: (
        PickOption.ADVANCE,
        PickOption.INCIDENTAL,
        PickOption.FLOW,
        PickOption.FINISH,
        PickOption.SHELTER,
    ),
    MoveName.GET_DOWN: (PickOption.SAFE, PickOption.UNSEEN, PickOption.FREE),
}
PICKS = {
    MoveName.SPRAY: {Grade.STRONG: 3, Grade.WEAK: 2},
    MoveName.BRAVE: {Grade.STRONG: 3, Grade.WEAK: 2},
    MoveName.GET_DOWN: {Grade.STRONG: 2, Grade.WEAK: 1},
}
TICKS = {Grade.STRONG: 3, Grade.WEAK: 1}
DIE_BONUS = {6: -1, 8: 0, 10: 1}
TICK = 2 * INCH
ADVANCE = 4 * INCH
SCRAMBLE = 2 * INCH
FLOW = 1
WEAVE = -1
RATTLED = -1
EVEN_CHANCE = 4
"""On a d6: incidental fire does no harm, and the Controller takes the trade."""
