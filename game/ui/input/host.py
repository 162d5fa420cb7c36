"""What the input code uses of the app."""

from typing import Any, Protocol

import pygame

from game.session.settings import Settings
from game.ui.audio import Audio
from game.ui.kit.notices import Notices
from game.ui.render.gui import Act, Gui
from game.ui.screen import Screen


class InputHost(Protocol):
    window: pygame.Window
    gui: Gui
    audio: Audio
    notices: Notices
    settings: Settings

    @property
    def scene(self) -> Screen: ...

    def change(self, **settings: Any) -> None: ...

    def toggle_mute(self) -> None: ...

    def refuse(self, why: str) -> None: ...

    def open_rule(self, title: str, otherwise: Act) -> None: ...
