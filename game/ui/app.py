"""The window's loop, and the stack of scenes in it."""

from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from game.engine.codec import Record
from game.play import store
from game.play.settings import Settings, settings_file
from game.ui.audio import Audio
from game.ui.gui import Gui
from game.ui.input import Input
from game.ui.scene import Scene
from game.ui.widgets.notices import Notices

FRAME_RATE = 60
LONGEST_FRAME = 0.25
AWAKE = 0.6
"""Seconds for which the loop keeps its full rate after any input."""


class App:
    def __init__(self, window: pygame.Window) -> None:
        self.window, self.gui = window, Gui(window.get_surface())
        self.scenes: list[Scene] = []
        self.audio, self.notices, self.input = Audio(), Notices(), Input(self)
        self._events: deque[pygame.Event] = deque()
        self._awake_until = AWAKE
        self.settings = self.recover(settings_file(), Settings())
        self._apply(Settings())

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def open(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def close(self, scene: Scene) -> None:
        """Close the scene and whatever is over it. The game ends with the last one."""
        if scene in self.scenes:
            del self.scenes[self.scenes.index(scene) :]

    def refuse(self, why: str) -> None:
        self.audio.play("refuse")
        self.notices.say(why)

    def recover(self, path: Path, default: store.R) -> store.R:
        value, notice = store.recover(path, default)
        if notice:
            self.notices.say(notice, seconds=15)
        return value

    def keep(self, path: Path, value: Record) -> bool:
        """Write a user's file. Play goes on if it cannot be written, and the player is told."""
        try:
            store.write(path, value)
        except store.StoreError as error:
            self.notices.say(str(error), seconds=10)
            return False
        return True

    def change(self, **settings: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **settings)
        self._apply(before)
        self.keep(settings_file(), self.settings)

    def _apply(self, before: Settings) -> None:
        self.audio.volume = min(max(self.settings.effects_volume, 0), 100) / 100
        if self.settings.fullscreen and not before.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif before.fullscreen and not self.settings.fullscreen:
            self.window.set_windowed()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            if not (self.gui.moving or self._events) and self.gui.now > self._awake_until:
                self._events.append(pygame.event.wait(round(LONGEST_FRAME * 1000)))
            self.frame(min(clock.tick(FRAME_RATE) / 1000, LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        self.gui.now += seconds
        self._events += pygame.event.get()
        while self._events and self.scenes:
            event = self._events.popleft()
            if event.type != pygame.NOEVENT:
                self._awake_until = self.gui.now + AWAKE
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.scenes.clear()
            elif self.input.handle(event):
                break
        if self.scenes:
            self.scene.update(seconds)
        if self.scenes:
            self._draw(seconds)

    def _draw(self, seconds: float) -> None:
        gui = self.gui
        gui.begin(self.window.get_surface())
        first = max(index for index, scene in enumerate(self.scenes) if index == 0 or not scene.overlay)
        for scene in self.scenes[first:]:
            gui.block()
            scene.draw(gui)
        self.notices.draw(gui, seconds)
        self.window.flip()
