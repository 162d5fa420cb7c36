"""One screen, or one dialog over a screen."""

from collections.abc import Sequence

from pygame import Vector2 as V

from game.translation import tr
from game.ui.app import App
from game.ui.input.devices import InputDevice
from game.ui.screen import Screen

PATIENCE = 8
"""Seconds after which the others may carry on without a player who does not answer."""


class Scene(Screen):
    is_personal = False
    """Whether it is a dialog that, in a shared game, only the player who opened it may answer."""
    needs_briefing = False
    """Whether the player has come straight into this game, past the menus that introduce it."""

    def __init__(self, app: App) -> None:
        self.app, self._opener = app, app.devices.current

    def why_forbidden(self, device: InputDevice) -> str:
        app, opener = self.app, self._opener
        is_busy = opener is not device and opener in app.devices.all and app.gui.now < opener.last_used + PATIENCE
        is_shared = any(game.seating.is_shared for scene in app.scenes if (game := scene.playing()))
        return tr("Another player is choosing") if self.is_personal and is_busy and is_shared else ""

    def follows_device(self, device: InputDevice) -> bool:
        return not self.why_forbidden(device)

    def escape(self) -> None:
        if self.follows_device(self.app.devices.current):
            self.back()

    def back(self) -> None:
        self.app.close(self)

    def sound_track(self) -> tuple[Sequence[str], Sequence[str]]:
        """The loops to play: by default, whatever the scene beneath was playing."""
        scenes = self.app.scenes
        beneath = scenes[: scenes.index(self)] if self in scenes else []
        return beneath[-1].sound_track() if beneath else (("music/title", "ambience/rain"), ())

    def next_target(self, device: InputDevice, step: int) -> V | None:
        snaps, here = self.app.gui.snaps, self.app.input.at(device)
        nearest = min(range(len(snaps)), key=lambda k: here.distance_to(snaps[k]), default=None)
        return (
            None
            if nearest is None
            else snaps[(nearest + step * (here.distance_to(snaps[nearest]) < 2)) % len(snaps)]
        )
