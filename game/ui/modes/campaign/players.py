"""The safehouse's players: whose agent is whose, and the sheet that each has open."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from game.engine.world import World
from game.rules.campaign.state import Agent, crew
from game.session.owners import refusal_by
from game.session.owners.campaign import agent_owner
from game.session.seating import Seating
from game.session.session import Session
from game.ui.app import App
from game.ui.input.devices import InputDevice
from game.ui.kit.game_scene import GameScene
from game.ui.kit.sofa.ready_check import ReadyCheck
from game.ui.modes.campaign.sheets.sheet import Sheet
from game.ui.render.gui import Act, Gui


class SharedSafehouse(GameScene):
    """A scene on which every player acts at once, each for their own agents."""

    world: World

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.own_sheets: dict[int, Sheet] = {}
        """By seat."""
        self.ready = ReadyCheck(app)
        self._picked: list[int] = []
        """The agents who have been selected, latest first."""

    def why_forbidden(self, device: InputDevice) -> str:
        return ""

    def shared_out(self) -> Sequence[str]:
        agents = sorted((self.world.get(each, Agent) for each in crew(self.world)), key=lambda agent: agent.place)
        return [agent.name for agent in agents]

    def reseat(self, seating: Seating) -> None:
        super().reseat(seating)
        self.own_sheets, self.ready = {}, ReadyCheck(self.app)

    def seat_of(self, agent: int) -> int:
        return self.session.seating.owner(self.world.get(agent, Agent).place)

    def leading_seats(self) -> list[int]:
        return sorted(set(map(self.seat_of, crew(self.world))))

    def _not_mine(self, agent: int) -> str:
        seating = self.session.seating
        return str((seating.is_shared and refusal_by(agent_owner(self.world, seating, agent), self.seats())) or "")

    def is_mine(self, agent: int) -> bool:
        return not self._not_mine(agent)

    def if_mine(self, agent: int, act: Act) -> None:
        """Act if the player who is pressing leads the agent, and otherwise say whose it is."""
        if why := self._not_mine(agent):
            self.app.refuse(why)
        else:
            self.ready.withdraw([self.seat_of(agent)])
            act()

    @contextmanager
    def only_for(self, g: Gui, agent: int) -> Iterator[None]:
        first = len(g.controls)
        yield
        if self.session.seating.is_shared:
            g.controls[first:] = [
                each._replace(click=each.click and partial(self.if_mine, agent, each.click))
                for each in g.controls[first:]
            ]

    def agree(self, topic: object, concerned: Callable[[], Collection[int]], act: Act) -> None:
        if self.session.seating.is_shared:
            self.ready.agree(topic, self.seats(), lambda: set(map(self.seat_of, concerned())), act)
        else:
            act()

    def selected_by(self, seats: Collection[int]) -> int:
        """The agent whom the player of those seats has selected. 0 if they lead none."""
        living = crew(self.world)
        return next(
            (each for each in (*self._picked, *living) if each in living and self.seat_of(each) in seats), 0
        )

    @property
    def selected(self) -> int:
        """That of the player who is pressing."""
        return self.selected_by(self.seats() if self.session.seating.is_shared else self.leading_seats())

    def select(self, agent: int) -> None:
        self._picked = list(dict.fromkeys((agent, *self._picked)))

    def select_next(self) -> None:
        """Select the next of this player's own agents."""
        if (mine := list(filter(self.is_mine, crew(self.world)))) and not self.my_sheet:
            self.select(mine[(mine.index(self.selected) + 1) % len(mine)])

    @property
    def my_sheet(self) -> Sheet | None:
        """The sheet that the player who is pressing has open."""
        mine = (sheet for sheet in self.own_sheets.values() if sheet.agent and self.is_mine(sheet.agent))
        return min(mine, key=lambda sheet: sheet.agent != self.selected, default=None)

    def busy_agents(self) -> list[int]:
        return [sheet.agent for sheet in self.own_sheets.values() if sheet.agent]
