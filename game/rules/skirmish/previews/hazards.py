"""What specialists and a quiet start hold in store for a model where it stands."""

from fractions import Fraction
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.machine import Match
from game.engine.odds import step_outcomes
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.defence import Defend
from game.rules.skirmish.events import Wounded
from game.rules.skirmish.quiet import is_watched
from game.rules.skirmish.roster import in_squad
from game.rules.skirmish.specialists.effects import is_jammed, is_marked, marksmen_aiming_at
from game.rules.skirmish.specialists.steps import template_hits
from game.rules.skirmish.units.patrols import after_patrols


class Hazards(NamedTuple):
    blast: Fraction = Fraction()
    """The chance that laid templates wound it."""
    in_laser: bool = False
    marked: bool = False
    jammed: bool = False
    seen_later: bool = False
    """Whether it will stand on watched ground as the quiet H-SEC Phase ends."""


def hazards_of(world: World, model: int) -> Hazards:
    at = board.position(world, model)
    blasts = Match(world, [Defend(hit) for hit in template_hits(world, model, at)], Dice(0))
    wounded = (each for each in step_outcomes(blasts) if any(isinstance(event, Wounded) for event in each.events))
    return Hazards(
        sum((each.chance for each in wounded), Fraction()),
        bool(marksmen_aiming_at(world, model)),
        is_marked(world, model),
        is_jammed(world, model),
        in_squad(world, model) and is_watched(after_patrols(world), at),
    )
