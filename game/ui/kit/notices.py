"""Tooltips, and messages that pass."""

from pygame import FRect
from pygame import Vector2 as V

from game.content.rulebook import has_entry
from game.translation import tr
from game.ui.input import button_names
from game.ui.render.gui import Control, Gui
from game.ui.render.theme import DIM, GOLD, INK, MUTED, SHOT, TEXT, Face, fade

TIP_DELAY = 0.3
TIP_WIDTH = 380
LONG_TIP_WIDTH = 580
NOTICE_WIDTH = 900
PASSING = 3
# A control under the top bar and in the left column, or in a list beside it, has its tip to its right.
TOP_BAR = 70
SIDE_COLUMN = 330
LONGEST_ROW = 560


class Notices:
    def __init__(self) -> None:
        self._messages: dict[str, float] = {}
        """Each with the seconds that it has left."""
        self._resting_on, self._rested = "", 0.0
        self._left_at: V | None = None

    def new_screen(self, pointer: V) -> None:
        """What happens to lie under a pointer that has not moved was not asked about."""
        self._left_at = V(pointer)

    def say(self, message: str, seconds: float = PASSING) -> None:
        """Show a message. A passing remark gives way to the next message. A longer one stays its time."""
        self._messages = {old: left for old, left in self._messages.items() if left > PASSING} | {message: seconds}

    def draw(self, g: Gui, seconds: float) -> None:
        self._left_at = self._left_at if g.pointer == self._left_at else None
        control = g.under(g.pointer) if self._left_at is None else None
        same = control is not None and control.id == self._resting_on
        self._resting_on, self._rested = control.id if control else "", self._rested + seconds if same else 0
        unexplained = control and control.why and control.why not in g.texts
        if control and (unexplained or (control.tip and self._rested >= TIP_DELAY)):
            _tooltip(g, control)
        self._messages = {message: left - seconds for message, left in self._messages.items() if left > seconds}
        top = g.rect.h * 0.3 // 1
        for message, left in list(self._messages.items())[-3:]:
            g.animate()
            width = min(g.width(message, 21, "bold") + 4, NOTICE_WIDTH, g.rect.w - 60)
            box = FRect(0, top, width + 44, g.height(message, width, 21, "bold") + 24)
            box.centerx, top = g.rect.centerx, box.bottom + 8
            with g.faded(left * 4):
                g.panel(box, fade(INK, 0.97), GOLD, width=2)
                g.paragraph(message, (box.x + 22, box.y + 12), width, 21, TEXT, "bold")


def _tooltip(g: Gui, control: Control) -> None:
    """Draw a control's tooltip. The tip's first line is its heading, if it has more than one."""
    heading, _, rest = control.tip.partition("\n")
    rows: list[tuple[str, str, Face]] = [
        (heading, TEXT, "bold" if rest else "body"),
        (rest, MUTED, "body"),
        (control.why, SHOT, "bold"),
        (
            tr("{key} for the whole rule", key=button_names.cap("rules"))
            if rest and button_names.cap("rules") and has_entry(heading)
            else "",
            DIM,
            "body",
        ),
    ]
    rows = [row for row in rows if row[0]]
    is_long = sum(g.height(words, TIP_WIDTH, 18, face) for words, _, face in rows) > g.rect.h * 0.7
    width = LONG_TIP_WIDTH if is_long else TIP_WIDTH
    widest = max(g.width(line, 18, face) for words, _, face in rows for line in g.lines(words, width, 18, face))
    box = FRect(0, 0, round(widest) + 28, sum(g.height(words, width, 18, face) + 4 for words, _, face in rows) + 16)
    around = control.rect
    if around.top > TOP_BAR and around.right < (LONGEST_ROW if around.w > SIDE_COLUMN / 2 else SIDE_COLUMN + 10):
        box.midleft = max(around.right, SIDE_COLUMN) + 8, around.centery
    elif around.top - box.h > 16:
        box.midbottom = around.centerx, around.top - 8
    else:
        box.midtop = around.centerx, around.bottom + 8
    box.clamp_ip(g.rect.inflate(-16, -16))
    g.panel(box, fade(INK, 0.98), MUTED, 8)
    y = box.y + 10
    for words, colour, face in rows:
        y = g.paragraph(words, (box.x + 14, y), width, 18, colour, face) + 4
