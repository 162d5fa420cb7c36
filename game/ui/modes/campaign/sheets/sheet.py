"""A sheet lies over the safehouse and asks or tells one thing."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import ClassVar, Protocol

from pygame import FRect

from game.engine.machine import Command
from game.engine.world import World
from game.rules.campaign.state import Agent
from game.rules.campaign.terms import MoveName
from game.session.session import Session
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.scroll import Scroll
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.widgets import below
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import is_compact
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.theme import CYAN, GOLD, PANEL, fade

NARROW = 520
LESSON_MARGIN = 20
"""The room under a lesson's last words."""


class SheetHost(Protocol):
    """What a sheet uses of the safehouse."""

    app: App
    session: Session
    world: World
    backdrop: Backdrop | None
    aftermath: tuple[str, str]
    """The title of the dilemma that has just been answered, and what came of it. Else both are empty."""

    def submit(self, command: Command) -> None: ...

    def amend(self, command: Command) -> None:
        """Give an order that leaves its sheet open."""

    def close(self, sheet: "Sheet") -> None: ...

    def rename(self, agent: int) -> None: ...

    def open_sheet(self, kind: Callable[["SheetHost", int], "Sheet"], agent: int) -> None: ...

    def seat_of(self, agent: int) -> int: ...

    def is_mine(self, agent: int) -> bool:
        """Whether the agent is led by the player who is pressing."""

    def only_for(self, g: Gui, agent: int) -> AbstractContextManager[None]:
        """Keep the controls that are drawn meanwhile for the agent's player."""

    def agree(self, topic: object, concerned: Callable[[], Collection[int]], act: Act) -> None:
        """The player who is pressing is ready. `act` waits for the players of the agents who are `concerned`."""

    def busy_agents(self) -> list[int]:
        """Those who have a sheet open."""

    def untaught(self, terms: Iterable[str]) -> list[str]:
        """The first few of the terms that the player has not been taught."""

    def teach(self, terms: Iterable[str]) -> None:
        """From now on the terms count as taught."""


class Sheet:
    agent: int | None = None
    """Whose sheet it is; None if it is the whole crew's."""
    station: MoveName | None = None
    closes: ClassVar[bool] = False
    """Whether it can be put away unanswered."""
    covers: ClassVar[bool] = False
    """Whether it hides the whole safehouse."""
    is_report: ClassVar[bool] = False
    """Whether it tells what came of an order."""
    width: float = 740
    title, tint = "", CYAN
    is_rolling = False
    """Whether its dice are in the air, so that no result may show yet."""

    def __init__(self, house: SheetHost) -> None:
        self.house = house
        self._scroll: Scroll | None = None
        self._lessons: list[str] | None = None
        self._has_taught = False
        self._measured: tuple[float, float] = 0, 0
        """The width at which its body was last drawn, and the greatest height that it has had at that width."""

    def id(self, name: str) -> str:
        """A control's id. On a shared sofa several agents' sheets are open at once."""
        is_one_of_many = self.agent and self.house.session.seating.is_shared
        return f"p{self.house.seat_of(self.agent or 0) + 1} {name}" if is_one_of_many else name

    def update(self, seconds: float) -> None:
        pass

    def results(self) -> Sequence[str]:
        """What a strong hit, a weak hit and a miss would bring; or else what its move brings with no roll."""
        return ()

    def terms(self) -> Iterable[str]:
        """The rulebook's entries for the terms that matter on it, from the most pressing."""
        return ()

    def body(self, g: Gui, area: FRect) -> float:
        """Draw what it says, and return the y at which that ends."""
        raise NotImplementedError

    def footer(self, g: Gui, row: FRect) -> None:
        """Draw the buttons that answer it."""

    @property
    def has_footer(self) -> bool:
        return True

    def draw(self, g: Gui, room: FRect) -> None:
        """Draw a titled panel in the middle of the room. It is as tall as its body, which scrolls if it must."""
        width = min(self.width, room.w)
        edge, head, foot = (12, 48, 54) if is_compact(g) or width < NARROW else (26, 68, 78)
        foot, inner = foot if self.has_footer else edge, width - 2 * edge
        self._scroll = self._scroll or Scroll(self.id("sheet body"))
        if self._measured[0] != inner:
            self._measured = inner, widgets.height_of(g, partial(self._taught_body, g), inner)
        box = FRect(0, 0, width, min(round(self._measured[1]) + head + foot + 2, room.h))
        box.center = room.center
        g.panel(box, fade(PANEL, 0.98), self.tint, 16, 2)
        g.control(self.id("sheet"), box)
        self._draw_title(g, FRect(box.x + edge, box.y + 4, inner, head - 6))
        area = FRect(box.x + edge, box.y + head, inner + 16, box.h - head - foot)
        self._scroll.draw(g, area.move(min(edge - 20, 0) / 2, 0), partial(self._scrolled_body, g, area.bottom))
        self.footer(g, FRect(box.x + edge, box.bottom - foot + 6, inner, foot - 6 - edge * 0.6))

    def _scrolled_body(self, g: Gui, fold: float, area: FRect) -> float:
        """Draw the body and its lessons. Those that stay below the `fold` are given again on a later sheet."""
        end = self._taught_body(g, area)
        if self._lessons and not self._has_taught and end <= fold + LESSON_MARGIN:
            self._has_taught = True
            self.house.teach(self._lessons)
        if end - area.y > self._measured[1] + 1:
            self._measured = self._measured[0], end - area.y
            g.animate()
        return end

    def _taught_body(self, g: Gui, area: FRect) -> float:
        if self._lessons is None and not self.is_rolling:
            self._lessons = self.house.untaught(self.terms())
        return widgets.lessons(g, below(area, self.body(g, area)), self._lessons or ())

    def _draw_title(self, g: Gui, row: FRect) -> None:
        size = 27 if row.w > NARROW and row.h > 50 else 20 if row.w > 280 else 15
        if self.agent:
            agent, side = self.house.world.get(self.agent, Agent), min(row.h - 8, 48)
            looks.face(g, agent, (row.right - side * 0.92, row.centery - side / 2, side * 0.92, side))
            row.w -= side + 8
            if row.w > NARROW:
                name = g.text(agent.name.upper(), row.midright, 20, looks.colour(agent), "head", "midright")
                row.w -= name.w + 12
        g.text(self.title.upper(), row.midleft, size, GOLD, "head", fit=row.w)

    def onward(self, g: Gui, row: FRect, label: str, act: Act, why: str = "", key: str = "confirm") -> None:
        """The button that answers the sheet, at the right of its footer."""
        width = min(320, row.w * 0.58)
        place, is_wide = (row.right - width, row.y, width, row.h), width > 240
        icon, size = "next" * is_wide, 24 if is_wide else 17
        button(g, self.id("yes"), place, label, act, icon=icon, key=key, primary=True, why=why, size=size)

    def other(self, g: Gui, row: FRect, label: str, act: Act, widest: float = 240) -> None:
        """The lesser answer, at the left of its footer."""
        width = min(widest, row.w - min(320, row.w * 0.58) - 8)
        button(
            g, self.id("no"), (row.topleft, (width, row.h)), label, act, once=True, size=20 if width > 150 else 16
        )
