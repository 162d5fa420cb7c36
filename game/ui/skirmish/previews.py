"""What an order would do, drawn on the table before it is given."""

from fractions import Fraction

from game.engine.machine import Command
from game.modes.skirmish import board
from game.modes.skirmish.commands import Action, Attack, Move, Throw
from game.modes.skirmish.movement import would_leave
from game.modes.skirmish.pool import FREE
from game.modes.skirmish.prospect import Prospect
from game.modes.skirmish.roster import enemies, name, on_table
from game.modes.skirmish.tables import INCH
from game.ui.gui import Gui
from game.ui.skirmish import overlays, prospect_view
from game.ui.skirmish.diving.choice import dive_in_place_of
from game.ui.skirmish.helm import Helm
from game.ui.skirmish.hud import odds_card
from game.ui.skirmish.labels import Labels
from game.ui.skirmish.stage import Stage
from game.ui.skirmish.verbs import target_of
from game.ui.theme import CYAN, GOLD, GOOD, MUTED, SHOT, TEXT
from game.ui.wording import percent


def mark_advice(g: Gui, stage: Stage, helm: Helm, advice: Command | None) -> None:
    if isinstance(advice, Move) and (route := helm.reach.route(advice.to)):
        overlays.path(g, stage, route, GOLD, GOLD)
    elif isinstance(advice, Throw):
        overlays.template(g, stage, advice.at, GOLD)
    elif isinstance(advice, Action) and (at := stage.where(target_of(advice) or 0)):
        g.dashes(stage.screen(helm.at), stage.screen(at), GOLD, 3)
        overlays.reticle(g, stage, at, GOLD)


def mark_targets(g: Gui, stage: Stage, helm: Helm, actions: list[Action], over: int | None) -> None:
    labels = Labels()
    for action in actions:
        target, odds = target_of(action), helm.forecast(action)
        if target and odds and target != over and (at := stage.where(target)):
            overlays.reticle(g, stage, at, CYAN)
            chance = odds.harm.get(target, Fraction()) if isinstance(action, Attack) else odds.success
            labels.tag(g, percent(chance), stage.screen(at, -0.62) + (0, 2), CYAN, 16)


def label_move(g: Gui, stage: Stage, helm: Helm, move: Move, prospect: Prospect | None, over: int | None) -> None:
    route, odds = helm.reach.route(move.to), helm.forecast(move)
    if route is None:
        return
    if prospect:
        prospect_view.draw_lines(g, stage, move.to, prospect)
        prospect_view.draw_odds(g, stage, prospect)
    onward = -1 if move.to.y < helm.at.y else 1
    at, step = stage.screen(move.to, -0.5 * onward) + (0, 20 * onward), (0, 30 * onward)
    cost = "FREE" if helm.own_pool else ""
    if move.die != FREE and odds:
        cost = f"D{move.die}: {percent(odds.success)}"
    g.tag(" · ".join(filter(None, (f'{route.length / INCH:.1f}"', cost))), at, TEXT, 18, solid=True)
    if refusal := helm.refusal(move):
        g.tag(str(refusal), at + step, SHOT)
    elif would_leave(helm.world, helm.actor, move.to):
        g.tag("LEAVES THE TABLE", at + step, SHOT if odds and odds.loss else GOOD, 14)
    elif over and board.in_contact(helm.world, helm.actor, over, move.to):
        g.tag(f"INTO CONTACT WITH {name(helm.world, over).upper()}", at + step, CYAN, 14)
    elif prospect and enemies(helm.world, helm.actor):
        words, colour = prospect_view.verdict(prospect)
        g.tag(words, at + step, colour, 14)


def explain(g: Gui, stage: Stage, helm: Helm, action: Action) -> None:
    target, odds = target_of(action), helm.forecast(action)
    there = board.position(helm.world, target) if target and on_table(helm.world, target) else helm.at
    stage.face(helm.actor, there)
    view = board.view(helm.world, helm.at, there)
    if isinstance(action, Attack):
        overlays.line_of_fire(g, stage, helm.at, there, view, SHOT if odds else MUTED)
    if odds is None:
        g.tag(str(helm.refusal(action)), stage.screen(there, -0.62) + (0, 22), SHOT)
        return
    start, end = stage.screen(helm.at), stage.screen(there)
    line = [odds_card.around(stage, start.lerp(end, k / 8), 0.4, 0.4) for k in range(1, 8)]
    line += [odds_card.around(stage, stage.screen(view.at, -0.4), 2, 1.2)] if view and view.at else []
    odds_card.draw(g, stage, action, odds, [*line, odds_card.around(stage, start), odds_card.around(stage, end)])
    if dive_in_place_of(helm, action):
        g.tag("ROLL OR DIVE", stage.screen(there, -0.62) + (0, 22), CYAN, 15, solid=True)
