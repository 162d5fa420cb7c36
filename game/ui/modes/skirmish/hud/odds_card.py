"""The odds card: each roll that an action takes, with its modifiers, and the chance of the whole."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.interact import interaction
from game.rules.skirmish.commands import Action, Attack, FirefightMove, Interact, Throw
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.dice_tests import Test
from game.rules.skirmish.previews.forecast import Forecast
from game.rules.skirmish.roster import name, on_table
from game.rules.skirmish.terms import Task
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.drawing.looks import colour_of, purpose, signed
from game.ui.modes.skirmish.drawing.miniatures import still
from game.ui.modes.skirmish.drawing.stage import Stage
from game.ui.modes.skirmish.firefight import drawing
from game.ui.modes.skirmish.hud.verbs import target_of, verb_of
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.stencils import stencil
from game.ui.render.theme import GOLD, GOOD, INK, LINE, MUTED, PANEL, RED, SHOT, TEXT, fade

WIDTH = 388
HEAD = 44
ROW = 44
MODIFIERS = 24
FOOT = 74
WARNING = 26
BARS = 25
CUTS_LINK = "This cuts the drone's link."


def _warnings(world: World, odds: Forecast) -> list[str]:
    notes = (
        (odds.loss, f"May lose the mission, like this: {odds.loss}"),
        (odds.cuts_link, CUTS_LINK),
        (odds.noise, f"Chance of Noise: {percent(odds.noise)}."),
        (odds.incidental, "Incidental fire halves the chance."),
    )
    shots = (
        f"Enemy Overwatch fires first: {percent(chance)} to wound {name(world, model)}."
        for model, chance in odds.overwatch.items()
    )
    return [*shots, *(words for applies, words in notes if applies)]


def place(stage: Stage, size: V, near: V, keep_clear: Sequence[FRect]) -> FRect:
    """Beside `near`, wherever it covers least of what must stay in view, and then the fewest other models."""
    view, reach = stage.camera.view.inflate(-12, -12), V(keep_clear[-1].size) / 2 + size / 2 + (14, 14)
    sides = ((0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
    boxes = [FRect(near + reach.elementwise() * V(side) - size / 2, size).clamp(view) for side in sides]
    inch = stage.camera.inch
    (x, y), ratio = stage.camera.origin, inch / INCH
    models = [(x + at.x * ratio, y + at.y * ratio - inch / 2) for _, at in still(stage)]

    def hidden(box: FRect) -> tuple[float, int]:
        area = sum([part.w * part.h for part in map(box.clip, (*keep_clear, *stage.covered))])
        return area // 400, sum(map(box.inflate(inch * 0.7, inch * 1.5).collidepoint, models))

    return min(boxes, key=hidden)


def around(stage: Stage, at: V, across: float = 1.5, tall: float = 2.6) -> FRect:
    """The room that a model takes on screen."""
    size = V(across, tall) * stage.camera.inch
    return FRect(at - size / 2 - (0, (tall - across) / 2 * stage.camera.inch), size)


def draw(
    g: Gui, stage: Stage, action: Action, odds: Forecast, clear: Sequence[FRect], warnings: Sequence[str] = ()
) -> None:
    """The card goes beside the last rectangle of `clear`, and off all of them."""
    if isinstance(action, FirefightMove) and odds.check:
        drawing.card(
            g,
            stage,
            place(stage, drawing.CARD, V(clear[-1].center), clear),
            action,
            odds.check,
            CUTS_LINK * odds.cuts_link,
        )
        return
    world = stage.world
    # Each model under a template has its own chance written on it.
    tests = odds.tests[:1] if isinstance(action, Throw) else odds.tests
    notes = [
        line for note in (*warnings, *_warnings(world, odds)) for line in g.lines(note, WIDTH - 60, 18, "bold")
    ]
    height = HEAD + sum(_height(test) for test, _ in tests) + FOOT + WARNING * len(notes)
    box = place(stage, V(WIDTH, height), V(clear[-1].center), clear)
    card = partial(_card, g, world, box, action, odds, tests, notes)
    g.retraced("odds", (0, 0, 0, 0), (world, verb_of(action), target_of(action), odds, notes), card, box.topleft)


def _card(
    g: Canvas,
    world: World,
    box: FRect,
    action: Action,
    odds: Forecast,
    tests: Sequence[tuple[Test, Fraction]],
    notes: list[str],
) -> None:
    attack, target = isinstance(action, Attack), target_of(action)
    g.panel(box, fade(PANEL, 0.98), RED if attack or notes else colour_of(world, action.actor), 14, 2)
    _heading(g, world, box, action)
    y = box.y + HEAD
    for test, chance in tests:
        _row(g, world, FRect(box.x + 16, y, box.w - 32, ROW), test, chance, _title(world, action, test))
        y += _height(test)
    for k, note in enumerate(notes):
        if k == 0:
            g.icon("warning", (box.x + 26, y + 11), 18, SHOT)
        g.text(note, (box.x + 44, y + 11), 18, SHOT, "bold")
        y += WARNING
    chance = odds.harm.get(target or 0, Fraction()) if attack else odds.success
    g.panel((box.x + 8, y, box.w - 16, FOOT - 8), "#2A2A38", None, 9)
    g.text("WOUND CHANCE" if attack else "CHANCE", (box.x + 20, y + 21), 19, GOLD, "head")
    _meter(g, (box.x + 20, y + 40), round(chance * BARS))
    g.text(percent(chance), (box.right - 18, y + 33), 48, GOLD, "head", "midright")


@stencil
def _meter(g: Canvas, lit: int) -> None:
    for k in range(BARS):
        g.fill((k * 9, 0, 7, 14), GOLD if k < lit else LINE)


def _height(test: Test) -> int:
    return ROW + MODIFIERS * ((len(test.modifiers) + 1) // 2) + 4 * bool(test.modifiers)


def _heading(g: Canvas, world: World, box: FRect, action: Action) -> None:
    actor, target, y, right = action.actor, target_of(action), box.y + 24, box.right - 16
    words, colour = str(verb_of(action)), TEXT
    if target and target != actor:
        words, colour = name(world, target), colour_of(world, target)
        if on_table(world, target):
            right = g.text(
                f'{board.gap(world, actor, target) / INCH:.1f}"', (right, y), 19, MUTED, "head", "midright"
            ).x
    end = g.text(name(world, actor).upper(), (box.x + 18, y), 19, colour_of(world, actor), "head", fit=140).right
    g.icon("next", (end + 16, y), 13, MUTED)
    g.text(words.upper(), (end + 32, y), 19, colour, "head", fit=right - end - 40)


def _title(world: World, action: Action, test: Test) -> str:
    if test.task is Task.DEFENCE:
        return f"{'Shield' if test.cap else 'Defence'} fails"
    if isinstance(action, Interact):
        return str(interaction(world, action.actor, action.target))
    return "Hit" if isinstance(action, Attack | Throw) else purpose(test)


def _row(g: Canvas, world: World, row: FRect, test: Test, chance: Fraction, title: str) -> None:
    defence = test.task is Task.DEFENCE
    g.fill((row.x, row.y, row.w, 1), LINE)
    value = g.text(percent(1 - chance if defence else chance), row.midright, 26, TEXT, "head", "midright")
    x = g.text(title, row.midleft, 21, TEXT, "bold", fit=140).right + 22
    for _ in range(test.count):
        g.die(test.die, (x, row.centery), 13, colour_of(world, test.model), INK)
        x += 30
    needs = "cannot pass" if test.needs > test.die else f"{'saves on' if defence else 'needs'} {test.needs}+"
    g.text(needs, (x - 8, row.centery), 17, MUTED, fit=value.x - x + 4)
    for k, modifier in enumerate(test.modifiers):
        helps = (modifier.amount > 0) != defence
        at = row.x + k % 2 * row.w / 2, row.bottom + 8 + k // 2 * MODIFIERS
        g.text(signed(modifier), at, 18, GOOD if helps else RED, "bold")
