"""The switches that change the booklet's rules for one match."""

from game.engine.codec import record
from game.engine.world import Component


@record("skirmish.house_rules")
class HouseRules(Component):
    hsec_free_move: bool = True
    waves_attack: bool = False
    ones_fail: bool = False
    firefight_moves: bool = False
    brave_by_picks: bool = False
    deep_dives: bool = False
    eight_turns: bool = False
    waves_grow: bool = True
    by_the_booklet: bool = False
