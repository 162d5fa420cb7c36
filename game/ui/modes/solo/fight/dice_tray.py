"""The dice, the sum that they make, and the offer of a reroll."""

from pygame import FRect
from pygame import Vector2 as V

from game.rules.solo.combat.attacks import Attack, Move
from game.rules.solo.constants import REROLL_COST
from game.rules.solo.rolls import Keep, Reroll, SecondChance
from game.rules.solo.state import HERO, sheet_of
from game.translation import tr
from game.ui.kit.wording import percent
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.presenters import colour_of
from game.ui.modes.solo.words import needs, purpose, rolled, verdict, working
from game.ui.render.gui import Gui
from game.ui.render.layout import shares
from game.ui.render.theme import DIM, GOLD, INK, LINE, MUTED, SHOT, TEXT

HEIGHT = 196
LOW = 100
SIDE = 32
NARROW = 660
"""In a narrower tray the words go under the dice."""
_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_ACROSS = [(-1, 0), (1, 0)]
_OUTLINE = [V(x, y).rotate(turn) for turn in (0, 90, 180, 270) for x, y in ((0.78, -1), (0.94, -0.94), (1, -0.78))]


def _die(g: Gui, at: V, face: int, colour: str, turn: float) -> None:
    g.shape([corner.rotate(turn) * SIDE for corner in _OUTLINE], at, colour, INK, 2)
    for pip in [*[*_CORNERS, *_ACROSS][: face // 2 * 2], *[(0, 0)] * (face % 2)]:
        g.disc(at + V(pip).rotate(turn) * SIDE * 0.52, 6, INK)


def height(width: float, buttons: CommandButtons) -> float:
    return HEIGHT + 110 * (width < NARROW and isinstance(buttons.prompt, SecondChance))


def draw(g: Gui, box: FRect, buttons: CommandButtons) -> None:
    playback, thrown = buttons.playback, buttons.playback.thrown
    g.panel(box, INK, LINE)
    if thrown is None:
        g.text(tr("The dice land here."), box.center, 20, DIM, anchor="center")
        return
    throw, faces, tick = thrown.throw, thrown.faces, int(playback.age * 20)
    prompt = buttons.prompt if isinstance(buttons.prompt, SecondChance) else None
    middle = box.y + 50 if prompt or box.w < NARROW else box.centery
    for k, face in enumerate(faces):
        rolling = playback.tumbling and thrown.rerolled in (None, k)
        shown, turn = ((tick * 5 + k * 2) % 6 + 1, (tick + k) % 6 * 15) if rolling else (face, 0)
        _die(g, V(box.x + 56 + 80 * k, middle), shown, TEXT if throw.thrower() == HERO else SHOT, turn)
    left, width = box.x + 190, box.w - 350
    line = middle - (12 if isinstance(throw, Attack) else 0)
    level = line
    if box.w < NARROW:
        left, width, line, level = box.x + 20, box.w - 40, middle + 70, middle
    g.text(purpose(buttons.world, throw), (left, line - 17), 23, TEXT, "bold", fit=width)
    if isinstance(throw, Attack):
        g.text(working(throw), (left, line + 41), 18, MUTED, fit=box.right - left - 16)
    if playback.tumbling:
        g.text("" if throw.passes(faces) is None else needs(throw).capitalize(), (left, line + 13), 21, GOLD)
        return
    result = tr("Rolled {rolled}", rolled=rolled(throw, faces)) * bool(rolled(throw, faces))
    why = tr("A higher die is harder to hit") if isinstance(throw, Move) else result
    g.text(why, (left, line + 13), 21, GOLD, fit=width)
    g.text(
        verdict(throw, faces).upper(), (box.right - 20, level), 32, colour_of(thrown), "head", "midright", fit=135
    )
    if prompt:
        row = FRect(box.x + 16, box.bottom - 66, box.w - 32, 52)
        offer = tr(
            "One die can be rolled again for {reroll_cost} of your {skill} skill points.",
            reroll_cost=REROLL_COST,
            skill=sheet_of(buttons.world).skill,
        )
        g.wrapped(offer, (row.x, row.y - 20 - 10 * (box.w < NARROW)), row.w, 19, GOLD)
        labels = [
            tr("REROLL THE {face}", face=face)
            + ("" if throw.passes(faces) is None else f": {percent(prompt.chance(k))}")
            for k, face in enumerate(faces)
        ]
        widths = [g.width(label, 19, "head") + 26 for label in labels]
        *cells, keep = shares(row, [*widths, *[0] * (2 - len(widths)), 80], 8)
        for k, label in enumerate(labels):
            buttons.button(g, f"reroll {k}", cells[k], label, Reroll(k), size=19)
        buttons.button(g, "keep", keep, tr("KEEP"), Keep(), key="confirm", primary=True)
