"""One screen, or one dialog over a screen."""

from collections.abc import Sequence

from pygame import Vector2 as V

from game.ui.app import App
from game.ui.input.devices import InputDevice
from game.ui.screen import Screen


class Scene(Screen):
    needs_briefing = False
    """Whether the player has come straight into this game, past the menus that introduce it."""

    def __init__(self, app: App) -> None:
        self.app = app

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
