"""Pointing at a spot, rather than at a model, for an action that a commanding state has chosen."""

from collections.abc import Callable, Sequence
from typing import Protocol

from pygame import Vector2 as V

from game.rules.skirmish.commands import Action
from game.rules.skirmish.geometry.shapes import Point, circle
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.hud.action_bar import ActionBar
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.states.state import State, TableHost
from game.ui.render.gui import Gui


def allowed_near(at: Point, reaches: Sequence[int], is_allowed: Callable[[Point], bool]) -> Point | None:
    """Forgive a near miss: the point if it is allowed, or else one that is, at the least of those distances."""
    return next(filter(is_allowed, (at, *(spot for reach in reaches for spot in circle(at, reach, 12)))), None)


class Commander(Protocol):
    """What an aiming state uses of the commanding state that it came from."""

    scene: TableHost
    options: ActionOptions
    bar: ActionBar
    selected: int | None
    preview: Action | None

    def act(self, action: Action) -> None: ...

    def back(self) -> bool: ...

    def pick(self, agent: int) -> None: ...

    def controls_show(self) -> tuple[object, object]: ...

    def draw_controls(self, g: Gui, layout: Layout) -> None: ...


class Aiming(State):
    is_choosing = True

    def __init__(self, parent: Commander) -> None:
        super().__init__(parent.scene)
        self.parent, self.options, self.selected = parent, parent.options, parent.selected
        self.at: Point | None = None

    def action(self, at: Point) -> Action:
        raise NotImplementedError

    def point(self, g: Gui, pointer: V | None) -> None:
        self.at = miniatures.pointed_at(self.stage, pointer) if pointer and not self.parent.bar.open else None
        if self.at:
            self.parent.preview = self.action(self.at)

    def spot(self) -> Point | None:
        return self.at

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        self.parent.draw_controls(g, layout)

    def controls_show(self) -> tuple[object, object]:
        return self.parent.controls_show()

    def click(self) -> None:
        if self.at:
            self.parent.act(self.action(self.at))
        else:
            self.parent.bar.open = None

    def pick(self, agent: int) -> None:
        self.parent.pick(agent)

    def back(self) -> bool:
        return self.parent.back()
