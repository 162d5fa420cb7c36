"""What the window asks of whatever it shows. `Scene` is the class that screens are written from."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

import pygame
from pygame import Vector2 as V

from game.ui.input.devices import InputDevice
from game.ui.input.radial_menu import Spoke
from game.ui.render.gui import Act, Gui

if TYPE_CHECKING:
    from game.session.session import Session


class Screen:
    overlay: ClassVar[bool] = False
    """Whether the scene beneath is drawn first."""

    has_replay: ClassVar[bool] = False
    takes_text: ClassVar[bool] = False

    book: ClassVar[str] = ""
    """Its part of the rulebook, if that is not the first."""

    def playing(self) -> "Session | None":
        """The game that this scene shows, which the app keeps saved."""
        return None

    def unsaved_work(self) -> str:
        """What would be lost if the game closed now, as a sentence."""
        return ""

    def shown(self) -> None:
        """Handle coming to the top, for the first time or again."""

    def update(self, seconds: float) -> None:
        """Let time pass. Only the top scene is updated."""

    def draw(self, g: Gui) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """Handle a right click."""
        raise NotImplementedError

    def escape(self) -> None:
        self.back()

    def typed(self, event: pygame.Event) -> bool:
        """Whether the scene took the key or text for itself, ahead of any binding."""
        return False

    def sound_track(self) -> tuple[Sequence[str], Sequence[str]]:
        """The loops to be heard, and those to keep in step with them."""
        raise NotImplementedError

    def menu_items(self) -> list[tuple[str, str, Act]]:
        """The id, label and action of each button that this screen adds to the pause menu."""
        return []

    def follows_device(self, device: InputDevice) -> bool:
        """Whether the screen follows this device's pointer now."""
        return True

    def why_forbidden(self, device: InputDevice) -> str:
        """Why the device's player may use only the controls that are for anyone, if that is so."""
        return ""

    def next_target(self, device: InputDevice, step: int) -> V | None:
        """Where a gamepad's shoulder button takes its pointer."""
        raise NotImplementedError

    def pad_pressed(self, device: InputDevice, button: int) -> bool:
        """Whether the scene took a gamepad's button for itself, ahead of what it usually does."""
        return False

    def pad_menu(self, device: InputDevice) -> Sequence[Spoke]:
        """The orders on the gamepad's radial menu."""
        return ()

    def pad_labels(self, device: InputDevice, usual: Mapping[str, str]) -> Mapping[str, str]:
        """What the legend says of each binding of the gamepad. One with no words is left out."""
        return usual
