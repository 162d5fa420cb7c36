"""The line at the top of the table that says what is being asked."""

from pygame import FRect

from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, INK, TEXT, fade


def instruction_box(g: Gui, view: FRect, words: str) -> FRect:
    """The box round the instruction. It is empty if the words are."""
    width = min(round(g.width(words, 20, "bold")) + 2, view.w - 60)
    box = FRect(0, view.y + 12, width + 38, (18 + 22 * len(g.lines(words, width, 20, "bold"))) * bool(words))
    box.centerx = view.centerx
    return box


def draw_instruction(g: Gui, view: FRect, words: str) -> None:
    if box := instruction_box(g, view, words):
        g.panel(box, fade(INK, 0.92), CYAN, 8, 1.6)
        g.wrapped(words, box.center, box.w - 38, 20, TEXT, "bold", "center")
