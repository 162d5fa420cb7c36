"""The sheet that shows one agent's dice, and what came of its move."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from game.engine.machine import Event
from game.rules.campaign.events import Rolled
from game.rules.campaign.moves import Choose, Move, Odds, Picking, usual_picks
from game.rules.campaign.state import Agent
from game.rules.campaign.terms import Option
from game.rules.moves import Grade
from game.translation import tr
from game.ui.kit.move_rolls import GRADE_COLOURS, formula, tumbling
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.news import news, terms_of
from game.ui.modes.campaign.sheets.sheet import NARROW, Sheet, SheetHost
from game.ui.modes.campaign.widgets import Line, below
from game.ui.modes.campaign.words import picks_in_words
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, MUTED

TUMBLE = 0.8
"""Seconds."""


class Outcome(Sheet):
    """The dice, and only once they have landed what came of them, with any picks that they leave."""

    is_report = True

    def __init__(
        self, house: SheetHost, move: Move, events: Sequence[Event] = (), asked: Sheet | None = None
    ) -> None:
        """Show what came of a move.

        `asked` is the sheet on which the move was made. A save that is loaded at the picks has only the move.
        """
        super().__init__(house)
        self.move, self.title, self.station = move, str(move.name), asked.station if asked else None
        self.roll = next((event for event in events if isinstance(event, Rolled)), None)
        self.told = [event for event in events if event is not self.roll]
        self._results = dict(zip(Grade, asked.results(), strict=True)) if asked and self.roll else {}
        self._left, self.is_rolling = TUMBLE if self.roll else 0, self.roll is not None
        world = house.session.match.world
        self.ways = picking.ways() if (picking := world.find(move.agent, Picking)) else []
        self.picked = usual_picks(world, move.agent).options if self.ways else ()
        house.app.audio.play("dice" if self.roll else "switch")

    def update(self, seconds: float) -> None:
        landing, self._left = 0 < self._left <= seconds, max(self._left - seconds, 0)
        self.is_rolling = bool(self._left)
        if landing and self.roll:
            self.house.app.audio.play("fail" if self.roll.grade is Grade.MISS else "pass")

    def terms(self) -> Iterable[str]:
        return *terms_of(self.told), *["Paydata"] * ((Option.RELIABLE,) in self.ways)

    def body(self, g: Gui, area: FRect) -> float:
        y = self._draw_roll(g, area, self.roll) if self.roll else area.y
        if self.is_rolling:
            g.animate()
            return y
        rows = [line for event in self.told if (line := news(self.house.world, event))]
        y = widgets.lines(g, below(area, y), rows or [Line(tr("Nothing changes"), MUTED)] * (not self.ways), 21) + 6
        y = widgets.label(g, below(area, y), tr("CHOOSE")) if self.ways else y
        for k, way in enumerate(self.ways, 1):
            pick = partial(setattr, self, "picked", way)
            y = widgets.option(
                g, self.id(f"option {k}"), below(area, y), *picks_in_words(way), way == self.picked, pick
            )
        return y

    def _draw_roll(self, g: Gui, area: FRect, roll: Rolled) -> float:
        """The dice, over what each grade would have brought."""
        tint, is_wide = looks.colour(self.house.world.get(self.move.agent, Agent)), area.w > NARROW
        tumbling(g, (area.x + 36, area.y + 42), roll.faces, 36, tint, self._left / TUMBLE)
        if not self.is_rolling:
            verdict, colour = f"{roll.check.total(roll.faces)}: {roll.grade}".upper(), GRADE_COLOURS[roll.grade]
            at = (area.x + 190, area.y + 42) if is_wide else (area.x, area.y + 100)
            g.text(verdict, at, 40 if is_wide else 24, colour, "head")
        y = (
            g.paragraph(formula(roll.check), (area.x, area.y + (88 if is_wide else 118)), area.w, 20, CYAN, "bold")
            + 6
        )
        for grade, words in self._results.items():
            is_missed = not self.is_rolling and grade is not roll.grade
            if not (is_missed and self.ways):
                with g.faded(0.45 if is_missed else 1):
                    y = widgets.grade_row(g, below(area, y), Odds(roll.check, roll.check.chances), grade, words)
        return y + 6

    def _go_on(self) -> None:
        if self.ways:
            self.house.amend(Choose(self.move.agent, self.picked))
        self.house.close(self)

    def footer(self, g: Gui, row: FRect) -> None:
        if not self.is_rolling:
            self.onward(g, row, tr("CONFIRM") if self.ways else tr("GO ON"), self._go_on)
