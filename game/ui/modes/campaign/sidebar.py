"""The crew's Paydata and its news, beside the room."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.machine import Event
from game.engine.world import World
from game.rules.campaign import state as s
from game.translation import tr
from game.ui.kit.scroll import Scroll
from game.ui.modes.campaign.words import explained, freshness, news
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, GOLD, MUTED, TEXT

LONGEST_NEWS = 80


class Sidebar:
    def __init__(self) -> None:
        self._stash, self._news = Scroll("stash"), Scroll("news")

    def draw(self, g: Gui, world: World, events: Sequence[Event], box: FRect) -> None:
        held = s.paydata(world)
        top = FRect(box.topleft, (box.w, 52 + 32 * min(max(len(held), 1), 6)))
        g.panel(top)
        g.text(tr("PAYDATA: {held}", held=len(held)), (top.x + 16, top.y + 22), 16, GOLD, "head")
        g.text(tr("Keeps for") * bool(held), (top.right - 22, top.y + 22), 16, MUTED, anchor="midright")
        g.control("paydata", (top.topleft, (top.w, 40)), tip=explained("Paydata"))

        def stash(area: FRect) -> float:
            for k, point in enumerate(held):
                y, (words, tint) = area.y + 32 * k + 16, freshness(point)
                g.icon("diamond", (area.x + 8, y), 14, tint)
                g.text(point.name, (area.x + 26, y), 18, TEXT, fit=area.w - 122)
                g.text(words, (area.right, y), 16, tint, "bold", "midright")
            if not held:
                g.text(tr("Nothing to sell."), (area.x, area.y + 16), 18, DIM)
            return area.y + 32 * len(held)

        def lines(area: FRect) -> float:
            y = area.y
            for words, tint in filter(None, (news(world, event) for event in reversed(events[-LONGEST_NEWS:]))):
                y = g.paragraph(words, (area.x, y), area.w, 17, tint) + 6
            return (
                y
                if events
                else g.paragraph(tr("The crew's news will be told here."), area.topleft, area.w, 18, DIM)
            )

        self._stash.draw(g, (top.x + 16, top.y + 42, top.w - 22, top.h - 50), stash)
        below = FRect(box.x, top.bottom + 10, box.w, box.bottom - top.bottom - 10)
        g.panel(below)
        g.text(tr("THE WIRE"), (below.x + 16, below.y + 22), 16, GOLD, "head")
        self._news.draw(g, (below.x + 16, below.y + 42, below.w - 22, below.h - 52), lines)
