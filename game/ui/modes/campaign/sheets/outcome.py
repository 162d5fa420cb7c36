"""The sheets that tell what came of something: a move, or a job, a side job or the war."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine.machine import Event
from game.rules.campaign.events import Died, PullThroughRolled, Rolled
from game.rules.campaign.moves import REPEATABLE, Choose, Choosing, Move
from game.rules.campaign.state import Agent
from game.rules.moves import Grade
from game.translation import tr
from game.ui.kit.move_rolls import GRADE_COLOURS, Picks, chance_rows, formula, signed, tumbling
from game.ui.kit.scroll import Scroll
from game.ui.modes.campaign import looks
from game.ui.modes.campaign.sheets.move_sheet import MoveSheet
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost, onward
from game.ui.modes.campaign.words import OPTIONS, news, rule_summary
from game.ui.render.canvas import LEADING
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, GOLD, LINE, MUTED, RAISED

TUMBLE = 0.8
"""Seconds."""
NEWS_SIZE = 22


def news_lines(g: Gui, house: SheetHost, events: Sequence[Event], area: FRect, size: float) -> float:
    y = area.y
    for words, tint in filter(None, (news(house.world, event) for event in events)):
        g.icon("diamond", (area.x + 6, y + size * 0.68), 8, tint)
        y = g.paragraph(words, (area.x + 22, y), area.w - 22, size, tint) + 5
    return y


class Outcome(Sheet):
    """The dice, and only once they have landed what came of them, with any picks that they leave."""

    def __init__(
        self, house: SheetHost, move: Move, events: Sequence[Event] = (), asked: Sheet | None = None
    ) -> None:
        """Show what came of a move.

        `asked` is the sheet on which the move was made. A save that is loaded at the picks has only the move.
        """
        super().__init__(house)
        self.agent, self.station, self.move = move.agent, asked.station if asked else None, move
        self.roll = next((event for event in events if isinstance(event, Rolled)), None)
        self.told = [event for event in events if event is not self.roll]
        self._results = dict(zip(Grade, asked.results(), strict=True)) if asked and self.roll else {}
        self._left, self._scroll = TUMBLE if self.roll else 0, Scroll("outcome")
        prompt = house.session.match.prompt
        self.picks = None
        if isinstance(prompt, Choosing):
            self.picks = Picks({option: OPTIONS[option] for option in prompt.options}, prompt.count, REPEATABLE)
        house.app.audio.play("dice" if self.roll else "switch")
        self.update(0)

    def update(self, seconds: float) -> None:
        landing, self._left = 0 < self._left <= seconds, max(self._left - seconds, 0)
        if landing and self.roll:
            self.house.app.audio.play("fail" if self.roll.grade is Grade.MISS else "pass")
        if not self._left:
            self.house.reveal()

    def _go_on(self) -> None:
        if self.picks:
            self.house.submit(Choose(tuple(self.picks.taken)), quietly=True)
        else:
            self.house.dismiss()

    def draw(self, g: Gui, room: FRect) -> None:
        (width, height), picks = MoveSheet.SIZE, self.picks
        picking = Picks.ROW * len(picks.options) + 34 if picks else 0
        if not self.roll:
            lines = len(self.told) + 3 * bool(rule_summary(self.told))
            height = min(height, 170 + picking + round(lines * (NEWS_SIZE * LEADING + 5)))
        inside = self.frame(g, room, (width, height), str(self.move.name))
        top = self._draw_roll(g, inside, self.roll) if self.roll else inside.y
        if self._left:
            g.animate()
            return
        bottom = inside.bottom - 64 - picking
        self._scroll.draw(g, (inside.x, top, inside.w, bottom - top), partial(self._draw_news, g))
        if picks:
            g.text(tr("PICK {number}", number=picks.count), (inside.x, bottom + 16), 18, GOLD, "head")
            picks.draw(g, FRect(inside.x, bottom + 34, inside.w, 0))
        onward(g, inside, tr("CONFIRM") if picks else tr("GO ON"), self._go_on, picks.wanting if picks else "")

    def _draw_roll(self, g: Gui, inside: FRect, roll: Rolled) -> float:
        """The dice, over what each grade would have brought. Returns the y at which they end."""
        x, y, landed = inside.x, inside.y, not self._left
        tint = looks.colour(self.house.world.get(self.move.agent, Agent))
        tumbling(g, (x + 40, y + 44), roll.faces, 42, tint, self._left / TUMBLE)
        g.text(signed(roll.check.modifier), (x + 192, y + 44), 36, MUTED, "head")
        if landed:
            verdict = f"{roll.check.total(roll.faces)}: {roll.grade}".upper()
            g.text(verdict, (inside.right, y + 44), 44, GRADE_COLOURS[roll.grade], "head", "midright")
        g.text(formula(roll.check), (x, y + 102), 20, CYAN, "bold", fit=inside.w)
        y, is_crowded = y + 124, self.picks and (self.told or len(self.picks.options) > 2)
        for grade, words in self._results.items():
            is_missed = landed and grade is not roll.grade
            if is_missed and is_crowded:
                continue
            if landed and not is_missed:
                g.panel((x, y - 3, inside.w, 56), RAISED, GRADE_COLOURS[grade], 8, 2)
            with g.faded(0.45 if is_missed else 1):
                y = chance_rows(
                    g, FRect(x, y, inside.w - 12, 0), {grade: roll.check.chances[grade]}, {grade: words}
                )
            y += 3
        return y + 10

    def _draw_news(self, g: Gui, area: FRect) -> float:
        if not (self.told or self.picks):
            return g.paragraph(tr("Nothing changes."), area.topleft, area.w, NEWS_SIZE, MUTED)
        y = news_lines(g, self.house, self.told, area, NEWS_SIZE)
        words = "" if self.picks else rule_summary(self.told)
        return g.paragraph(words, (area.x, y + 6), area.w, 19, MUTED) if words else y


class StorySheet(Sheet):
    """A passage of the story, and the news that came with it."""

    def __init__(self, house: SheetHost, title: str, passage: str, events: Sequence[Event], tint: str) -> None:
        super().__init__(house)
        self.title, self.passage, self.tint = title, passage, tint
        # Who lived and who died must not be lost below the fold.
        self.events = sorted(events, key=lambda event: not isinstance(event, PullThroughRolled | Died))
        self._scroll = Scroll("telling")

    def draw(self, g: Gui, room: FRect) -> None:
        inside = self.frame(g, room, (980, 664), self.title, self.tint)
        y = g.paragraph(self.passage, inside.topleft, inside.w, 24) + 16
        g.fill((inside.x, y, inside.w, 1), LINE)
        area = (inside.x, y + 12, inside.w, inside.bottom - y - 78)
        self._scroll.draw(g, area, lambda space: news_lines(g, self.house, self.events, space, 21))
        onward(g, inside, tr("GO ON"), self.house.dismiss)
