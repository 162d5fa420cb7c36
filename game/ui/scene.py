"""One screen, or one dialog over a screen."""

from typing import TYPE_CHECKING, ClassVar

import pygame

from game.ui.gui import Gui

if TYPE_CHECKING:
    from game.play.sitting import Sitting
    from game.ui.app import App


class Scene:
    overlay: ClassVar[bool] = False
    """Whether the scene beneath is drawn first."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def playing(self) -> "Sitting | None":
        """The game that this scene shows, which the app keeps saved."""
        return None

    def update(self, seconds: float) -> None:
        """Only the top scene is updated."""

    def draw(self, g: Gui) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """A right click."""
        self.app.close(self)

    def escape(self) -> None:
        self.back()

    def typed(self, event: pygame.Event) -> bool:
        """Whether the scene took the key or text for itself, ahead of any binding."""
        return False
