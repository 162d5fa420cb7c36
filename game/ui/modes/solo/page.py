"""The open section: its prose, what it did to the hero, and the ways on."""

from functools import partial

from pygame import FRect

from game.rules.solo.state import HERO, Page, Run, section_of
from game.ui.kit.scroll import Scroll
from game.ui.modes.solo.choices import Ways
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.words import typeset
from game.ui.render.canvas import LEADING
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, GOLD, LINE

# A long section takes smaller type before it takes a scroll bar.
SIZES = (30, 28, 26, 24)
HEAD = 78
GAP = 26
FADE = 0.3

PAPER = "#E4E9F5"


class PageView:
    def __init__(self, buttons: CommandButtons, ways: Ways) -> None:
        self.buttons, self.ways = buttons, ways
        self._text, self._choices = Scroll("prose"), Scroll("choices")
        self._turned, self._since = 0, 0.0

    def draw(self, g: Gui, box: FRect) -> None:
        world = self.buttons.world
        section, turned = section_of(world), len(world.get(HERO, Run).read)
        if turned != self._turned:
            self._turned, self._since, self._text.offset, self._choices.offset = turned, g.now, 0, 0
        age = (g.now - self._since) / FADE
        if age < 1:
            g.animate()
        number = g.text(str(section.number), (box.x, box.y + 22), 38, CYAN, "head")
        g.text(
            typeset(section.title),
            (number.right + 18, box.y + 24),
            30,
            GOLD,
            "head",
            fit=box.right - number.right - 18,
        )
        g.fill((box.x, box.y + 58, box.w, 1), LINE)
        room, width = box.h - HEAD - GAP, box.w
        wanted = self.ways.height(g, width)
        size = next(
            (s for s in SIZES if self._prose(g, s, FRect(0, 0, width, 0), False) + wanted <= room), SIZES[-1]
        )
        prose = self._prose(g, size, FRect(0, 0, width, 0), False) + 1
        prose = min(prose, max(room - wanted, room * 0.4))
        with g.faded(0.3 + age):
            self._text.draw(g, (box.x, box.y + HEAD, width + 16, prose), partial(self._prose, g, size))
        top = box.y + HEAD + prose + GAP
        self._choices.draw(g, (box.x, top, width + 16, box.bottom - top + 2), partial(self.ways.draw, g))

    def _prose(self, g: Gui, size: int, area: FRect, shown: bool = True) -> float:
        """Returns where it ends, whether or not it is shown."""
        y, gap = area.y, size * LEADING * 0.45
        for paragraph in map(typeset, self.buttons.world.get(HERO, Page).prose):
            if shown:
                g.paragraph(paragraph, (area.x, y), area.w, size, PAPER)
            y += g.height(paragraph, area.w, size) + gap
        x = area.right
        for note in self.buttons.playback.notes():
            width = g.width(note.line, 17, "head") + 18
            if x + width > area.right:
                x, y = area.x, y + 36
            if shown:
                g.tag(note.line, (x + width / 2, y - 16), note.colour, 17)
            x += width + 8
        return y if self.buttons.playback.notes() else max(y - gap, area.y)
