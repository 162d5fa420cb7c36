"""The spots that a gamepad's shoulder buttons go round, the most sensible first."""

import math
from fractions import Fraction

from game.rules.skirmish import board
from game.rules.skirmish.commands import Action
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.roster import enemies, is_enemy, on_table, side
from game.rules.skirmish.terms import Side, Task
from game.ui.modes.skirmish import clicks
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.hud import verbs
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.states.aiming import Aiming
from game.ui.modes.skirmish.states.blast_template import BlastTemplate
from game.ui.modes.skirmish.states.commanding import Commanding
from game.ui.modes.skirmish.states.state import State

Target = int | Point
"""A model or a device, or a spot."""


def _worth(options: ActionOptions, action: Action) -> Fraction:
    odds = options.forecast(action)
    return verbs.chance_of(action, odds) if odds else Fraction()


def _throws(state: BlastTemplate) -> list[Target]:
    """Enemies that it can be thrown at: those with no friend under the template, and then by the harm done."""
    options, world = state.options, state.options.world
    ranked = []
    for enemy in enemies(world, options.actor):
        if odds := options.forecast(state.action(board.position(world, enemy))):
            hits = [(is_enemy(world, options.actor, model), chance) for model, chance in odds.harm.items()]
            friends, harm = sum(not foe for foe, _ in hits), sum(chance for foe, chance in hits if foe)
            ranked.append((friends, -harm, board.gap(world, options.actor, enemy), enemy))
    return [row[-1] for row in sorted(ranked)]


def everything(stage: TableStage, model: int, options: ActionOptions | None = None) -> list[Target]:
    """Whom the model can attack, best shot first; what it can work on; other enemies; things; its friends."""
    world, origin = stage.world, stage.where(model) or miniatures.pointed_at(stage, stage.camera.view.center)

    def rank(row: tuple[int, Point]) -> tuple[bool, int, Fraction, float]:
        entity, at = row
        is_friend = side(world, entity) is (side(world, model) if model else Side.AGENTS)
        is_foe = bool(model) and is_enemy(world, model, entity)
        action = clicks.usual(options, entity) if options and not is_friend else None
        worth = _worth(options, action) if options and action else Fraction()
        group = (0 if is_foe else 1) if worth else 2 if is_foe else 3 + is_friend
        return entity == model, group, -worth, math.dist(origin, at)

    return [entity for entity, _ in sorted(miniatures.standing(stage), key=rank)]


def for_order(state: State) -> list[Target]:
    """Where the order that is being aimed can go. It is empty if none is, or it has nowhere to go."""
    if isinstance(state, BlastTemplate):
        return _throws(state)
    if not isinstance(state, Commanding) or state.verb is None:
        return [*state.snaps()] if isinstance(state, Aiming) else []
    options = state.options
    if state.verb is Task.MOVE:
        return [*sorted(state.snaps(), key=lambda at: math.dist(at, options.at))]
    best_first = sorted(state.bar.offer(state.verb).legal, key=lambda action: -_worth(options, action))
    targets = (verbs.target_of(action) for action in best_first)
    return [*dict.fromkeys(target for target in targets if target and on_table(options.world, target))]
