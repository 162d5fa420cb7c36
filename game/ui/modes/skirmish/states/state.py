"""What every state of the table can do. Each does nothing unless a state says otherwise."""

from collections.abc import Callable, Sequence
from typing import Protocol

from pygame import Vector2 as V

from game.engine.machine import Command
from game.engine.stepped_task import Steps
from game.rules.skirmish.geometry.shapes import Point
from game.session.session import Session
from game.ui.app import App
from game.ui.modes.skirmish.animation.playback import TablePlayback
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Sprite


class TableHost(Protocol):
    """What a state, or the column of cards, uses of the screen that it is on."""

    app: App
    session: Session
    stage: TableStage
    playback: TablePlayback
    state: "State"
    selected: int | None
    """The agent last given an order, to come back to."""
    hand_over: Callable[[int], object] | None

    def look_at(self, *entities: int) -> None: ...

    def frame_on(self, model: int, *, asked: bool = False) -> None: ...

    def pick(self, agent: int) -> None: ...

    def submit(self, command: Command) -> None: ...

    def hint_for(self, model: int) -> Command: ...

    def is_own(self, model: int) -> bool: ...

    def why_wait(self) -> str: ...

    def accept_the_rest(self) -> None: ...


class State:
    selected: int | None = None
    """The model whose card is lit."""
    takes_advice = False
    is_choosing = False
    """Whether the player is aiming an action, so that the table shows only what bears on that."""

    def __init__(self, scene: TableHost) -> None:
        self.scene, self.stage = scene, scene.stage

    def warm_up(self) -> Steps[None]:
        """Slow work that is better done ahead of the first frame."""
        yield from ()

    def point(self, g: Gui, pointer: V | None) -> None:
        """Work out what a click would mean. `pointer` is None when it is not over the table."""

    def instruction(self) -> str:
        """What is being asked, for the line at the top of the table."""
        return ""

    def spot(self) -> Point | None:
        """The spot that is being chosen, which no label may cover."""
        return None

    def washes(self) -> list[Sprite]:
        """What tints the ground itself."""
        return []

    def draw_under(self, g: Gui) -> None:
        """Draw what lies beneath the miniatures."""

    def draw_over(self, g: Gui) -> None:
        """Draw what lies above the miniatures."""

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        """The panels along the bottom."""

    def controls_show(self) -> tuple[object, object]:
        """Whatever can change those panels without any input: the `key` and `content` of `Gui.cached`."""
        return (self, self.selected), None

    def snaps(self) -> Sequence[Point]:
        """Spots on the table, besides the models, that a gamepad's pointer is drawn to."""
        return ()

    def ask_advice(self) -> None:
        """The hint button."""

    def click(self) -> None:
        """A click on the table."""

    def pick(self, agent: int) -> None:
        """A click on an agent's card."""
        self.scene.look_at(agent)

    def back(self) -> bool:
        """Back out one step. False if there is none."""
        return False
