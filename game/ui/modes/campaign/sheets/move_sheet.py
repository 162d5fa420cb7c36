"""The sheet on which a move is weighed up, before its dice are rolled."""

from functools import partial

from pygame import FRect

from game.content.rulebook import summary
from game.rules.campaign.moves import Move, Odds, odds
from game.rules.campaign.state import Agent
from game.translation import tr
from game.ui.modes.campaign import widgets
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.widgets import below
from game.ui.render.gui import Gui
from game.ui.render.theme import LINE, MUTED, SHOT, TEXT


class MoveSheet(Sheet):
    """The options of a move, over its exact chances."""

    agent: int
    closes = True

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house)
        self.agent, self._odds = agent, dict[Move, Odds | None]()

    @property
    def own(self) -> Agent:
        return self.house.world.get(self.agent, Agent)

    def move(self) -> Move:
        raise NotImplementedError

    def options(self, g: Gui, area: FRect) -> float:
        """Draw the controls that shape the move, and return the y at which they end."""
        raise NotImplementedError

    def _weighed(self) -> tuple[str, Odds | None]:
        """Why the move is refused, or else its odds."""
        move, match = self.move(), self.house.session.match
        if refusal := match.check(move):
            return str(refusal), None
        if move not in self._odds:
            self._odds[move] = odds(match, move)
        return "", self._odds[move]

    def draw(self, g: Gui, room: FRect) -> None:
        self.title = str(self.move().name)
        super().draw(g, room)

    def body(self, g: Gui, area: FRect) -> float:
        y = self.options(g, below(area, widgets.text(g, area, summary(self.move().name.value), 18, MUTED)))
        g.fill((area.x, y + 2, area.w, 1), LINE)
        (why, found), rest = self._weighed(), below(area, y + 10)
        if found:
            return widgets.odds_rows(g, rest, found, self.results())
        return widgets.text(g, rest, why or " ".join(self.results()), 21, SHOT if why else TEXT)

    def footer(self, g: Gui, row: FRect) -> None:
        why, found = self._weighed()
        self.other(g, row, tr("BACK"), partial(self.house.close, self))
        self.onward(g, row, tr("ROLL") if found else tr("GO AHEAD"), partial(self.house.submit, self.move()), why)
