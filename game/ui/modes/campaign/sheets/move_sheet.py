"""The sheet on which a move is weighed up, before its dice are rolled."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.rulebook import summary
from game.rules.campaign.moves import Move, Odds, odds
from game.rules.campaign.state import Agent
from game.rules.moves import Grade
from game.translation import tr
from game.ui.kit.buttons import button
from game.ui.kit.move_rolls import chance_bar, chance_rows, formula
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost, onward
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, LINE, MUTED, SHOT, TEXT


class MoveSheet(Sheet):
    """The terms of a move, over its exact chances."""

    agent: int
    closes = True
    SIZE = (740, 664)

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house)
        self.agent, self._odds = agent, dict[Move, Odds | None]()

    @property
    def own(self) -> Agent:
        return self.house.world.get(self.agent, Agent)

    def move(self) -> Move:
        raise NotImplementedError

    def terms(self, g: Gui, area: FRect) -> None:
        """The controls that shape the move."""

    def draw(self, g: Gui, room: FRect) -> None:
        move, match = self.move(), self.house.session.match
        inside, why = self.frame(g, room, self.SIZE, str(move.name)), str(match.check(move) or "")
        top = g.paragraph(summary(str(move.name)), inside.topleft, inside.w, 18, MUTED) + 10
        self.terms(g, FRect(inside.x, top, inside.w, inside.bottom - top - 292))
        if not why and move not in self._odds:
            self._odds[move] = odds(match, move)
        area, found = FRect(inside.x, inside.bottom - 284, inside.w, 0), None if why else self._odds[move]
        g.fill((area.x, area.y, area.w, 1), LINE)
        if found:
            draw_odds(g, area.move(0, 8), found, self.results())
        else:
            g.paragraph(why or " ".join(self.results()), (area.x, area.y + 20), area.w, 22, SHOT if why else TEXT)
        row = FRect(inside.x, inside.bottom - 56, 220, 56)
        button(g, "no", row, tr("GO BACK"), self.house.back, key="menu")
        onward(g, inside, tr("ROLL") if found else tr("GO AHEAD"), partial(self.house.submit, move), why)


def draw_odds(g: Gui, area: FRect, found: Odds, results: Sequence[str]) -> None:
    g.text(formula(found.check), (area.x, area.y + 14), 20, CYAN, "bold", fit=area.w)
    chance_bar(g, FRect(area.x, area.y + 32, area.w, 8), found.chances)
    chance_rows(g, area.move(0, 50), found.chances, dict(zip(Grade, results, strict=True)))
