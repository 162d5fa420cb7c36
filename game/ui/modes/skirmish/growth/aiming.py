"""What an ability would do besides its roll, drawn on the table before it is used."""

from game.rules.skirmish import board
from game.rules.skirmish.commands import UseAbility
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.previews import overlays
from game.ui.modes.skirmish.previews.orders import label_under
from game.ui.render.gui import Gui
from game.ui.render.theme import GOLD


def caught(options: ActionOptions, action: UseAbility) -> list[int]:
    return [] if options.refusal(action) else action.rule.caught(options.world, action)


def draw_under(g: Gui, stage: TableStage, options: ActionOptions, action: UseAbility) -> None:
    """Draw the way that the agent would go, and ring everyone who would be caught."""
    world = options.world
    if options.refusal(action):
        return
    if route := action.rule.route(world, action.actor, action.target):
        overlays.path(g, stage, route, colour_of(world, action.actor))
    for model in caught(options, action):
        overlays.reticle(g, stage, board.position(world, model), GOLD)


def draw_over(g: Gui, stage: TableStage, options: ActionOptions, action: UseAbility) -> None:
    """Label those who would be caught besides the target, with the chance that it works on them."""
    world, odds = options.world, options.forecast(action)
    for model in caught(options, action):
        if odds and model != action.target:
            chance = percent(odds.harm.get(model, odds.success * (not action.rule.wounds)))
            label_under(g, stage, board.position(world, model), chance, GOLD, solid=True)
