"""The large button that moves the game on."""

from pygame import FRect

from game.ui.input import button_names
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import GOLD, INK, TEXT, blend


def finish_button(g: Gui, box: FRect, label: str, caption: str, act: Act) -> None:
    is_low = box.h < 70
    is_cut = is_low and g.width(caption, 18, "bold") > box.w - 20
    over = g.control("finish", box, act, key="confirm", once=True, tip=caption * is_cut)
    g.panel(box, blend(GOLD, TEXT, 0.5) if over else GOLD, None, 14)
    if is_low:
        end = g.text(label, (box.x + 12, box.centery if is_cut else box.y + 22), 28, INK, "head", fit=box.w - 24)
        g.text(caption * (not is_cut), (box.x + 12, box.y + 48), 18, INK, "bold")
        if box.right - end.right > g.width(button_names.cap("confirm"), 14, "head") + 22:
            g.keycap(button_names.cap("confirm"), (box.right - 8, end.centery), INK, "midright")
        return
    g.icon("next", (box.x + 32, box.centery), 24, INK, 3.4)
    g.text(label, (box.x + 58, box.y + 28), 28, INK, "head", fit=box.w - 130)
    g.text(caption, (box.x + 59, box.y + 57), 18, INK, "bold", fit=box.w - 76)
    g.keycap(button_names.cap("confirm"), (box.right - 12, box.y + 29), INK, "midright")
