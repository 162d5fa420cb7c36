"""The open section: its prose, what it did to the hero, and the ways on."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.rules.solo.book import Section
from game.rules.solo.state import HERO, Engagement, Page, Run, section_of
from game.ui.kit.scroll import Scroll
from game.ui.modes.solo import prose
from game.ui.modes.solo.choices import Ways
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.presenters import Note
from game.ui.modes.solo.words import typeset
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import CYAN, GOLD, LINE

# A long section takes smaller type before it takes a scroll bar.
SIZES = (30, 28, 26, 24)
HEAD = 78
GAP = 26
FADE = 0.3
TAG_ROW = 36


def draw_heading(g: Gui, box: FRect, section: Section) -> None:
    left = box.x if section.name else g.text(str(section.number), (box.x, box.y + 22), 38, CYAN, "head").right + 18
    g.text(typeset(section.title), (left, box.y + 24), 30, GOLD, "head", fit=box.right - left)
    g.fill((box.x, box.y + 58, box.w, 1), LINE)


def _prose_and_notes(
    g: Gui, paragraphs: Sequence[str], size: float, tags: Sequence[tuple[Note, float, float]], area: FRect
) -> float:
    end = prose.draw(g, paragraphs, size, area)
    for note, x, y in tags:
        g.tag(note.line, (area.x + x, end + y + TAG_ROW - 14), note.colour, 17)
    return end + (tags[-1][2] + TAG_ROW if tags else 0)


class PageView:
    def __init__(self, buttons: CommandButtons, ways: Ways) -> None:
        self.buttons, self.ways = buttons, ways
        self._text, self._choices = Scroll("prose"), Scroll("choices")
        self._turned, self._since = 0, 0.0
        self._followed: object = None

    def draw(self, g: Gui, box: FRect) -> None:
        world = self.buttons.world
        if (turned := len(world.get(HERO, Run).read)) != self._turned:
            self._turned, self._since, self._text.offset, self._choices.offset = turned, g.now, 0, 0
        if is_compact(g):
            self._draw_as_one(g, box)
            return
        draw_heading(g, box, section_of(world))
        # What led up to a fight is stale once it has been fought.
        top = box.y + HEAD if world.has(HERO, Engagement) else self._story(g, box) + GAP
        self._choices.draw(g, (box.x, top, box.w + 16, box.bottom - top + 2), partial(self.ways.draw, g))

    def _draw_as_one(self, g: Gui, box: FRect) -> None:
        """Draw the whole page in one scroll. It goes to the dice when they are thrown."""
        world, playback = self.buttons.world, self.buttons.playback
        tags = list(self._tags(g, box.w))

        def content(area: FRect) -> float:
            draw_heading(g, area, section_of(world))
            y = area.y + HEAD
            if not world.has(HERO, Engagement):
                y = (
                    _prose_and_notes(g, world.get(HERO, Page).prose, SIZES[0], tags, FRect(area.x, y, area.w, 0))
                    + GAP
                )
            end = self.ways.draw(g, FRect(area.x, y, area.w, 0)) + 2
            if (
                self._followed != (latest := (playback.thrown, round(end - y)))
                and playback.thrown
                and not world.has(HERO, Engagement)
            ):
                self._followed = latest
                self._text.show(y - area.y, end - area.y)
                g.animate()
            return end

        self._text.draw(g, (box.topleft, (box.w + 16, box.h)), content)

    def _story(self, g: Gui, box: FRect) -> float:
        """Draw the prose and its notes. Returns the y of their lower edge."""
        paragraphs, age = self.buttons.world.get(HERO, Page).prose, (g.now - self._since) / FADE
        if age < 1:
            g.animate()
        tags = list(self._tags(g, box.w))
        notes, room = tags[-1][2] + TAG_ROW if tags else 0, box.h - HEAD - GAP
        left = room - self.ways.height(g, box.w)
        size = next((s for s in SIZES if prose.height_of_all(g, paragraphs, box.w, s) + notes <= left), SIZES[-1])
        tall = min(prose.height_of_all(g, paragraphs, box.w, size) + notes + 1, max(left, room * 0.4))

        with g.faded(0.3 + age):
            self._text.draw(
                g, (box.x, box.y + HEAD, box.w + 16, tall), partial(_prose_and_notes, g, paragraphs, size, tags)
            )
        return box.y + HEAD + tall

    def _tags(self, g: Gui, width: float) -> Iterator[tuple[Note, float, float]]:
        """Each note, the x of its middle and the y of its row."""
        x, y = 0.0, 10.0
        for note in self.buttons.playback.notes():
            across = g.tag_size(note.line, 17)[0]
            if x and x + across > width:
                x, y = 0, y + TAG_ROW
            yield note, x + across / 2, y
            x += across + 8
