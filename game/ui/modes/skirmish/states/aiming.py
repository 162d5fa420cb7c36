"""Pointing at a spot, rather than at a model, for an action that a commanding state has chosen."""

from typing import TYPE_CHECKING

from pygame import Vector2 as V

from game.rules.skirmish.commands import Action
from game.rules.skirmish.geometry.shapes import Point
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.states.state import State
from game.ui.render.gui import Gui

if TYPE_CHECKING:
    from game.ui.modes.skirmish.states.commanding import Commanding


class Aiming(State):
    def __init__(self, parent: "Commanding") -> None:
        super().__init__(parent.scene)
        self.parent, self.options, self.selected = parent, parent.options, parent.selected
        self.at: Point | None = None

    def action(self, at: Point) -> Action:
        raise NotImplementedError

    def point(self, g: Gui, pointer: V | None) -> None:
        self.at = miniatures.pointed_at(self.stage, pointer) if pointer and not self.parent.bar.open else None
        if self.at:
            self.parent.preview = self.action(self.at)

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
