"""A sheet lies over the safehouse and asks or tells one thing."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Protocol

from pygame import FRect

from game.engine.machine import Command
from game.engine.world import World
from game.rules.campaign.state import Agent
from game.rules.campaign.terms import MoveName
from game.session.session import Session
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.modes.campaign import looks
from game.ui.modes.campaign.room import Room
from game.ui.render.gui import Act, Gui
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.theme import CYAN, GOLD, INK, PANEL, fade


class SheetHost(Protocol):
    """What a sheet uses of the safehouse."""

    app: App
    session: Session
    world: World
    room: Room
    backdrop: Backdrop | None

    def submit(self, command: Command, *, quietly: bool = False) -> None: ...

    def amend(self, command: Command) -> None: ...

    def reveal(self) -> None: ...

    def dismiss(self) -> None: ...

    def back(self) -> None: ...

    def rename(self, agent: int) -> None: ...

    def open_sheet(self, kind: Callable[["SheetHost", int], "Sheet"], agent: int) -> None: ...


class Sheet:
    agent: int | None = None
    """Whose business it is; None if anyone's."""
    station: MoveName | None = None
    closes: ClassVar[bool] = False
    """Whether it can be put away unanswered."""
    covers: ClassVar[bool] = False
    """Whether it hides the whole safehouse."""

    def __init__(self, house: SheetHost) -> None:
        self.house = house

    def update(self, seconds: float) -> None:
        pass

    def draw(self, g: Gui, room: FRect) -> None:
        """Draw the sheet.

        `room` lies over the picture of the safehouse, or over all of it if the sheet `covers` it.
        """
        raise NotImplementedError

    def results(self) -> Sequence[str]:
        """What a strong hit, a weak hit and a miss would bring; or else what its move brings with no roll."""
        return ()

    def frame(self, g: Gui, room: FRect, size: tuple[float, float], title: str, tint: str = CYAN) -> FRect:
        """A titled panel, clear of the station that is in use. Returns the space inside it."""
        box = FRect(0, 0, min(size[0], room.w - 24), size[1])
        box.center = room.center
        if self.station:
            beside = self.house.room.station_x(self.station) < room.centerx
            box.x = room.right - box.w - 14 if beside else room.x + 14
        else:
            g.fill(room, fade(INK, 0.45))
        g.panel(box, fade(PANEL, 0.98), tint, 16, 2)
        g.control("sheet", box)
        g.text(title.upper(), (box.x + 28, box.y + 38), 27, GOLD, "head", fit=box.w - 280)
        if self.agent:
            agent = self.house.world.get(self.agent, Agent)
            looks.face(g, agent, (box.right - 72, box.y + 14, 44, 48))
            g.text(
                agent.name.upper(), (box.right - 84, box.y + 38), 20, looks.colour(agent), "head", "midright", 160
            )
        return FRect(box.x + 28, box.y + 72, box.w - 56, box.h - 94)


def onward(g: Gui, inside: FRect, label: str, act: Act, why: str = "", key: str = "confirm") -> None:
    """The button that answers a sheet, in its bottom right corner."""
    place = inside.right - 300, inside.bottom - 56, 300, 56
    button(g, "yes", place, label, act, icon="next", key=key, primary=True, why=why, size=24)
