"""What an order would do, drawn on the table before it is given."""

from collections.abc import Iterator

from pygame import FRect

from game.engine.caches import scene_cache
from game.engine.machine import Command
from game.rules.skirmish import board
from game.rules.skirmish.actions.combat import tenths
from game.rules.skirmish.actions.movement import would_leave
from game.rules.skirmish.commands import Action, Attack, Move, Throw
from game.rules.skirmish.constants import CONTACT, INCH
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.previews.move_preview import MovePreview
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.roster import enemies, name, on_table, side
from game.translation import tr
from game.ui.kit.odds_card import around
from game.ui.kit.wording import percent
from game.ui.modes.skirmish import clicks
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.hud import odds_card
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.hud.verbs import chance_of, target_of
from game.ui.modes.skirmish.previews import move_preview, overlays
from game.ui.modes.skirmish.scripted import words as scripted_words
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, GOLD, GOOD, MUTED, SHOT, TEXT


def label_under(
    g: Gui, stage: TableStage, at: Point, words: str, colour: str, *, solid: bool = False, rank: Rank = Rank.POINTER
) -> None:
    """Label the model or the spot, from just below its base."""
    place = stage.screen(at, -0.62) + (0, 18)
    stage.labels.tag(g, words, place, colour, 15, about=stage.screen(at), solid=solid, rank=rank)


def mark_advice(g: Gui, stage: TableStage, options: ActionOptions, advice: Command | None) -> None:
    if isinstance(advice, Move) and (route := options.reach.route(advice.to)):
        overlays.path(g, stage, route, GOLD, GOLD)
    elif isinstance(advice, Throw):
        overlays.template(g, stage, advice.at, GOLD)
    elif isinstance(advice, Action) and (at := stage.where(target_of(advice) or 0)):
        g.dashes(stage.screen(options.at), stage.screen(at), GOLD, 3)
        overlays.reticle(g, stage, at, GOLD)


def mark_targets(
    g: Gui, stage: TableStage, options: ActionOptions, actions: list[Action], over: int | None
) -> None:
    for action in actions:
        target, odds = target_of(action), options.forecast(action)
        if target and odds and target != over and (at := stage.where(target)):
            overlays.reticle(g, stage, at, CYAN)
            label_under(g, stage, at, percent(chance_of(action, odds)), CYAN, solid=True, rank=Rank.ODDS)


def label_move(
    g: Gui,
    stage: TableStage,
    options: ActionOptions,
    move: Move,
    preview: MovePreview | None,
    over: int | None,
    is_a_leg: bool = False,
) -> None:
    """Label a move with its length and cost. One that `is_a_leg` of a longer way is not said to stop short."""
    route, odds = options.reach.route(move.to), options.forecast(move)
    if route is None:
        return
    if preview:
        move_preview.draw_lines(g, stage, move.to, preview)
        move_preview.draw_odds(g, stage, preview)
    onward = -1 if move.to.y < options.at.y else 1
    cost = tr("FREE") if options.own_pool else ""
    if move.die != FREE and odds:
        cost = f"D{move.die}: {percent(odds.success)}"
    length = " · ".join(filter(None, (f'{route.length / INCH:.1f}"', cost)))
    notes = _move_notes(options, move, preview, None if is_a_leg else over)
    # The length and its notes are placed as one, with the length on the side of the spot.
    size = max([g.tag_size(length, 18)[0], *(g.tag_size(words, 14)[0] for words, _ in notes)]), 29 + 27 * len(notes)

    def draw(box: FRect) -> None:
        y = box.top + 14.5 if onward > 0 else box.bottom - 14.5
        g.tag(length, (box.centerx, y), TEXT, 18, solid=True)
        for line, (words, colour) in enumerate(notes, 1):
            g.tag(words, (box.centerx, y + (27 * line + 2) * onward), colour, 14)

    place = stage.screen(move.to, -0.5 * onward) + (0, (size[1] / 2 + 5) * onward)
    stage.labels.add(size, place, stage.screen(move.to), TEXT, draw, Rank.POINTER)


@scene_cache(1)
def _move_notes(
    options: ActionOptions, move: Move, preview: MovePreview | None, over: int | None
) -> list[tuple[str, str]]:
    return [*_notes(options, move, preview, over)]


def _notes(
    options: ActionOptions, move: Move, preview: MovePreview | None, over: int | None
) -> Iterator[tuple[str, str]]:
    """The words and colours of the lines under a move's length."""
    world, odds = options.world, options.forecast(move)
    if odds is None:
        yield str(options.refusal(move)), SHOT
        return
    for model, chance in odds.overwatch.items():
        called = name(world, model).upper()
        if odds.is_bitten:
            yield (
                tr("FREE ATTACK FOR LEAVING: {chance} TO WOUND {model}", chance=percent(chance), model=called),
                SHOT,
            )
        else:
            yield tr("ENEMY OVERWATCH: {chance} TO WOUND {model}", chance=percent(chance), model=called), SHOT
    yield from scripted_words.move_notes(world, odds, preview.hazards if preview else None)
    short = [entity for _, entity in clicks.near_misses(options, move.to) if clicks.needs_contact(options, entity)]
    if would_leave(world, options.actor, move.to):
        yield tr("LEAVES THE TABLE"), SHOT if odds.loss else GOOD
    elif over and board.in_contact(world, options.actor, over, move.to):
        called, gap = name(world, over).upper(), board.gap(world, options.actor, over)
        closes = CONTACT < gap < clicks.LOOKS_LIKE_CONTACT
        yield (
            tr("NOT YET IN CONTACT: THIS CLOSES THE GAP TO {called}", called=called)
            if closes
            else tr("INTO CONTACT WITH {called}", called=called),
            CYAN,
        )
    elif target := next(iter(short), over if over and clicks.needs_contact(options, over) else None):
        gap = tenths(board.gap(world, options.actor, target, move.to))
        yield tr('STOPS {gap:g}" SHORT OF {target}', gap=gap, target=name(world, target).upper()), GOLD
    elif preview and enemies(world, options.actor) and not (odds.overwatch or is_quiet(world)):
        yield move_preview.verdict(preview, side(world, options.actor))


@scene_cache(1)
def _gap_words(options: ActionOptions) -> str:
    for gap, entity in clicks.near_misses(options, options.at):
        if clicks.needs_contact(options, entity):
            return tr('{tenths:g}" FROM {name}', tenths=tenths(gap), name=name(options.world, entity).upper())
    return ""


def mark_gaps(g: Gui, stage: TableStage, options: ActionOptions) -> None:
    """Write out the nearest gap that could be taken for contact."""
    if words := _gap_words(options):
        label_under(g, stage, options.at, words, GOLD)


def explain(g: Gui, stage: TableStage, options: ActionOptions, action: Action) -> None:
    target, odds = target_of(action), options.forecast(action)
    there = board.position(options.world, target) if target and on_table(options.world, target) else options.at
    stage.face(options.actor, there)
    view = board.view(options.world, options.at, there)
    if isinstance(action, Attack):
        overlays.line_of_fire(g, stage, options.at, there, view, SHOT if odds else MUTED)
    if odds is None:
        why = str(options.refusal(action))
        words = tr("{why}. Select it to dive", why=why) if options.dive_in_place_of(action) else why
        label_under(g, stage, there, words, SHOT)
        return
    start, end = stage.screen(options.at), stage.screen(there)
    line = [around(stage, start.lerp(end, k / 8), 0.4, 0.4) for k in range(1, 8)]
    line += [around(stage, stage.screen(view.at, -0.4), 2, 1.2)] if view and view.at else []
    odds_card.draw(g, stage, action, odds, [*line, around(stage, start), around(stage, end)])
    if options.dive_in_place_of(action):
        label_under(g, stage, there, tr("ROLL OR DIVE"), CYAN, solid=True)
