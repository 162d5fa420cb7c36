"""Questions and lists of options, over the screen that asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect
from pygame.typing import Point

from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button, plate
from game.ui.kit.scroll import Scroll
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import CYAN, DIM, GOLD, INK, MUTED, PANEL, TEXT, fade
from game.ui.scene import Scene


def modal(g: Gui, size: Point, title: str) -> FRect:
    """Dim the screen and set a titled panel in its middle. Returns the room inside it.

    The panel is no larger than the screen. On a compact one its margins give way before its room does.
    """
    g.fill(g.rect, fade(INK, 0.66))
    side, head, foot = (20, 60, 16) if is_compact(g) else (32, 80, 28)
    box = FRect(0, 0, min(size[0] - 64 + 2 * side, g.rect.w - 16), min(size[1] - 108 + head + foot, g.rect.h - 16))
    box.center = g.rect.center
    g.panel(box, PANEL, CYAN, 16, 2)
    g.control("dialog", box)
    g.text(title, (box.x + side, box.y + head * 0.55), 28, GOLD, "head", fit=box.w - 2 * side)
    return FRect(box.x + side, box.y + head, box.w - 2 * side, box.h - head - foot)


def tallest(g: Gui) -> float:
    """The height to ask of `modal` for a dialog that scrolls."""
    return g.rect.h + 16 if is_compact(g) else g.rect.h - 80


class Question(Scene):
    """A dialog that asks for a yes or no. With no `act` it is only a message."""

    overlay = True
    WIDTH = 720
    TALLEST_TEXT = 560

    def __init__(self, app: App, title: str, words: str, yes: str = "", act: Act | None = None) -> None:
        super().__init__(app)
        self.title, self.words, self.yes, self.act = title, words, yes or tr("OK"), act
        self._scroll, self.is_personal = Scroll("message"), act is not None

    def draw(self, g: Gui) -> None:
        height = min(g.height(self.words, self.WIDTH - 80, 21) + 1, self.TALLEST_TEXT)
        room = modal(g, (self.WIDTH, height + 190), self.title)
        height = min(height, room.h - 68)
        self._scroll.draw(g, (*room.topleft, room.w, height), lambda r: g.paragraph(self.words, r.topleft, r.w, 21))
        row = FRect(room.x, room.bottom - 56, room.w / 2 - 8, 56)
        if self.act:
            button(g, "no", row, tr("GO BACK"), self.back, key="menu")
        button(g, "yes", row.move(room.w / 2 + 8, 0), self.yes, self._agree, key="confirm", primary=True)

    def _agree(self) -> None:
        self.back()
        if self.act:
            self.act()


@dataclass(frozen=True)
class Option:
    label: str
    act: Act
    words: str = ""
    icon: str = ""
    chosen: bool = False
    why: str = ""
    """Why it is greyed, if it is. It takes the place of `words`."""


def _note(option: Option) -> str:
    return option.why or option.words


class Picker(Scene):
    """A dialog of options in columns, each with its explanation. A control's id is "pick" and its label."""

    overlay = True
    is_personal = True
    COLUMN = 440

    def __init__(self, app: App, title: str, options: Sequence[Option]) -> None:
        super().__init__(app)
        self.title, self.options, self._scroll = title, options, Scroll("options")

    def draw(self, g: Gui) -> None:
        columns = min((len(self.options) + 4) // 5, 3, int(g.rect.w - 64) // (self.COLUMN + 8))
        step = 56 + max(g.height(words, self.COLUMN - 76, 17) * bool(words) for words in map(_note, self.options))
        rows = -(-len(self.options) // columns)
        room = modal(g, (columns * (self.COLUMN + 8) + 72, min(rows * step + 176, tallest(g))), self.title)

        def options(area: FRect) -> float:
            for k, option in enumerate(self.options):
                box = FRect(area.x + k // rows * (self.COLUMN + 8), area.y + k % rows * step, self.COLUMN, step - 8)
                over = g.control(f"pick {option.label}", box, partial(self._pick, option), why=option.why)
                plate(g, box, over, chosen=option.chosen, greyed=bool(option.why))
                if option.icon:
                    g.icon(option.icon, (box.x + 30, box.y + 26), 24, CYAN)
                left, ink = box.x + (60 if option.icon else 20), DIM if option.why else TEXT
                g.text(option.label, (left, box.y + 23), 20, ink, "head", fit=box.right - left - 16)
                g.paragraph(_note(option), (left, box.y + 38), self.COLUMN - 76, 17, MUTED)
            return area.y + rows * step - 8

        self._scroll.draw(g, (*room.topleft, room.w, room.h - 64), options)
        button(g, "no", (room.x, room.bottom - 50, 220, 50), tr("GO BACK"), self.back, key="menu")

    def _pick(self, option: Option) -> None:
        self.back()
        option.act()
