"""What every scene can use: the window, the stack of scenes, sound, settings and the player's files."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from game.session.settings import Settings, settings_file
from game.session.user_files import merge
from game.translation import languages, tr
from game.ui.audio import Audio
from game.ui.autosaver import Autosaver
from game.ui.input import keys
from game.ui.input.dispatcher import Input
from game.ui.kit.notices import Notices
from game.ui.memory import Memory
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import LEGIBLE_SCALE, UI_SCALES, largest_scale, usual_scale
from game.ui.render.theme import GOLD
from game.ui.screen import Screen
from game.ui.user_files import UserFiles
from game.ui.window import density


class App(ABC):
    def __init__(self, window: pygame.Window) -> None:
        self.window, self.gui = window, Gui(window.get_surface())
        self.scenes: list[Screen] = []
        self.is_minimised = False
        self.least_scale = LEGIBLE_SCALE
        """The fewest points to a design unit at a UI scale of 100%, however small the window."""
        self.companion: Screen | None = None
        """A scene that is updated whatever is on top, and drawn over the screen but under its dialogs."""
        self.audio, self.notices, self.autosaver = Audio(), Notices(), Autosaver(self)
        self.files = UserFiles(self.notices)
        self.input, self.memory = Input(self), Memory()
        self.devices = self.input.devices
        self.settings = self.files.load(settings_file(), Settings())
        self._apply(Settings())
        self._tell_of_unused_settings()

    @property
    def scene(self) -> Screen:
        return self.scenes[-1]

    def scale_at(self, percent: int) -> float:
        """Pixels to a design unit at that UI scale, or at the largest that the window can hold."""
        size, percent = self.window.get_surface().size, min(max(percent, UI_SCALES[0]), UI_SCALES[-1])
        usual = usual_scale(size, self.least_scale * density(self.window))
        return min(usual * percent / 100, largest_scale(size, self.input.pads.legend_height))

    def open(self, scene: Screen) -> None:
        self.scenes.append(scene)
        self.autosaver.update()

    def close(self, scene: Screen) -> None:
        """Close the scene and whatever is over it. The game ends with the last one."""
        self.autosaver.update()
        if scene in self.scenes:
            del self.scenes[self.scenes.index(scene) :]

    def refuse(self, why: str) -> None:
        self.audio.play("refuse")
        self.notices.say(why)

    def show_busy(self) -> None:
        """Show at once that the game is busy, before work that will hold up the next frame."""
        self.gui.tag(tr("ONE MOMENT…"), self.gui.rect.center, GOLD, 28)
        self.window.flip()

    @abstractmethod
    def open_rule(self, title: str, otherwise: Act) -> None:
        """Open the rulebook at the entry of that title."""

    @abstractmethod
    def quit(self) -> None:
        """Close the game, asking first if that would lose anything."""

    def change(self, **settings: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **settings)
        self._apply(before)
        self.files.update(settings_file(), Settings(), partial(merge, before, self.settings))

    def _tell_of_unused_settings(self) -> None:
        """Say what has no effect in a file that the player has edited."""
        faults, low, high = keys.bind(self.settings.keys), UI_SCALES[0], UI_SCALES[-1]
        if not low <= self.settings.ui_scale <= high:
            faults.append(tr("The UI scale goes from {low} to {high}, so the nearer is used.", low=low, high=high))
        if (code := self.settings.language) and code.partition("_")[0] not in languages():
            faults.append(
                tr('There is no language "{code}": there are {codes}.', code=code, codes=", ".join(languages()))
            )
        if faults:
            self.notices.say(f"{settings_file()}: {' '.join(faults[:4])}", 15)

    def toggle_mute(self) -> None:
        self.change(muted=not self.settings.muted)
        key = keys.cap("mute")
        self.notices.say(
            tr("Sound is off. {key} brings it back", key=key) if self.settings.muted else tr("Sound is on")
        )

    def set_volumes(self) -> None:
        now = self.settings
        self.audio.set_volumes(now.effects_volume, now.ambience_volume, now.music_volume)
        self.audio.silence(now.muted or self.is_minimised)

    def _apply(self, before: Settings) -> None:
        now = self.settings
        self.set_volumes()
        keys.bind(now.keys)
        if now.fullscreen and not before.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif before.fullscreen and not now.fullscreen:
            self.window.set_windowed()
