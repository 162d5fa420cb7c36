"""One screen, or one dialog over a screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

import pygame
from pygame import Vector2 as V

from game.ui.input.devices import InputDevice
from game.ui.render.gui import Control, Gui

if TYPE_CHECKING:
    from game.session.session import Session
    from game.ui.app import App


class Scene:
    overlay: ClassVar[bool] = False
    """Whether the scene beneath is drawn first."""

    has_replay: ClassVar[bool] = False
    takes_text: ClassVar[bool] = False

    book: ClassVar[str] = ""
    """Its part of the rulebook, if that is not the first."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def playing(self) -> "Session | None":
        """The game that this scene shows, which the app keeps saved."""
        return None

    def unsaved_work(self) -> str:
        """What would be lost if the game closed now, as a sentence."""
        return ""

    def shown(self) -> None:
        """It has come to the top, for the first time or again."""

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

    def sound_track(self) -> tuple[Sequence[str], Sequence[str]]:
        """The loops to be heard, and those to keep in step with them. A menu keeps what was playing."""
        scenes = self.app.scenes
        beneath = scenes[: scenes.index(self)] if self in scenes else []
        return beneath[-1].sound_track() if beneath else (("music/title", "ambience/rain"), ())

    def follows_device(self, device: InputDevice) -> bool:
        """Whether the screen answers to this hand's pointer now."""
        return True

    def why_forbidden(self, device: InputDevice, control: Control) -> str:
        """Why this hand may not use the control, if it may not."""
        return ""

    def next_target(self, device: InputDevice, step: int) -> V | None:
        """Where a gamepad's shoulder button takes its pointer."""
        snaps, here = self.app.gui.snaps, self.app.input.at(device)
        nearest = min(range(len(snaps)), key=lambda k: here.distance_to(snaps[k]), default=None)
        return (
            None
            if nearest is None
            else snaps[(nearest + step * (here.distance_to(snaps[nearest]) < 2)) % len(snaps)]
        )

    def hint_corner(self, g: Gui) -> tuple[float, float]:
        """The bottom right corner of the gamepad's button hints."""
        return g.rect.right - 32, g.rect.bottom - 2
