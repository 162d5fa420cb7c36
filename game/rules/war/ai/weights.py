"""What sets one bot apart from another (W36, W37). Every worth is in LC, 100 to the point."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class BotWeights:
    most_heat: int
    vents_from: int
    objective: float = 70
    """An objective that no friend is holding."""
    approach: float = 7
    """Each tile nearer to such an objective."""
    range: float = 4
    """Each tile nearer to the range that its weapons like."""
    cover: float = 12
    finishing: float = 0
    """The share of a unit's worth that is put on its last HP, and not spread over all of them."""
    caution: float = 0
    """How much of what the enemy could do to a tile counts against it."""
    commander_caution: float = 0
    """The same for its commander alone."""
    overwatch: float = 0
    """The worth of 2 spare AP. With none, they go on Aim."""
    is_thorough: bool = False
    """It may fire before it moves, prices heat and overwatch fire, and uses every stratagem and repair."""
    is_novice: bool = False
    """Each unit makes one move or one attack in a turn, and the side does nothing else but vent."""


EASY = BotWeights(most_heat=7, vents_from=7, objective=45, cover=0, is_novice=True)
NAIVE = BotWeights(most_heat=9, vents_from=7, commander_caution=0.3)
EXPERT = BotWeights(
    most_heat=15,
    vents_from=13,
    objective=65,
    approach=4,
    cover=0,
    finishing=0.4,
    caution=0.3,
    overwatch=12,
    is_thorough=True,
)
