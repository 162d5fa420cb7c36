"""The window's loop, and the stack of scenes in it."""

import time
from collections import deque
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.session.settings import Settings, settings_file
from game.session.user_files import merge
from game.ui.audio import Audio
from game.ui.autosaver import Autosaver
from game.ui.input import keys
from game.ui.input.dispatcher import Input
from game.ui.kit.dialog import Question
from game.ui.kit.notices import Notices
from game.ui.memory import Memory
from game.ui.preloading import Preloader
from game.ui.render.canvas import DESIGN
from game.ui.render.gui import LONGEST_REST, Act, Gui
from game.ui.render.layout import UI_SCALES
from game.ui.render.theme import GOLD
from game.ui.scene import Scene
from game.ui.user_files import UserFiles

FRAME_RATE = 60
LONGEST_FRAME = 0.25
AWAKE = 0.6
"""Seconds for which the loop keeps its full rate after any input."""
# Seconds between looks for input, while the player is here and once they have been away so long.
NAP = 0.012
LONG_NAP = 0.06
AWAY = 20

ORDERS = (
    pygame.MOUSEBUTTONUP,
    pygame.KEYDOWN,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.DROPFILE,
)


SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED)
"""Any of these ends a minimising: macOS sends no RESTORED."""


class App:
    def __init__(self, window: pygame.Window) -> None:
        self.window, self.gui = window, Gui(window.get_surface())
        self.scenes: list[Scene] = []
        self.companion: Scene | None = None
        """Goes on whatever is on top, and is drawn over the screen but under its dialogs."""
        self.audio, self.notices, self.autosaver = Audio(), Notices(), Autosaver(self)
        self.files = UserFiles(self.notices)
        self.input, self.memory, self.preloader = Input(self), Memory(), Preloader()
        self.devices = self.input.devices
        self._events: deque[pygame.Event] = deque()
        self._inputs: deque[str] = deque(maxlen=40)
        self._top: Scene | None = None
        self._hidden = False
        self._asking_to_quit: Scene | None = None
        self.settings = self.files.load(settings_file(), Settings())
        self._apply(Settings())

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def open(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.autosaver.update()

    def close(self, scene: Scene) -> None:
        """Close the scene and whatever is over it. The game ends with the last one."""
        self.autosaver.update()
        if scene in self.scenes:
            del self.scenes[self.scenes.index(scene) :]

    def refuse(self, why: str) -> None:
        self.audio.play("refuse")
        self.notices.say(why)

    def show_busy(self) -> None:
        """Say so at once, before work that will hold up the next frame."""
        self.gui.tag("ONE MOMENT…", self.gui.rect.center, GOLD, 28)
        self.window.flip()

    def open_rule(self, title: str, otherwise: Act) -> None:
        """Open the rulebook at the entry of that title."""
        from game.ui.menus.rulebook import Rulebook

        self.open(page) if (page := Rulebook.at(self, title)) else otherwise()

    def change(self, **settings: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **settings)
        self._apply(before)
        self.files.update(settings_file(), Settings(), partial(merge, before, self.settings))

    def _apply(self, before: Settings) -> None:
        now = self.settings
        self.audio.set_volumes(now.effects_volume, now.ambience_volume, now.music_volume)
        keys.bind(now.keys)
        if now.fullscreen and not before.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif before.fullscreen and not now.fullscreen:
            self.window.set_windowed()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            self.turn(clock)

    def quit(self) -> None:
        """Close the game, asking first if that would lose anything."""
        if self._asking_to_quit in self.scenes or not self.scenes:
            return
        self.autosaver.update()
        self.autosaver.flush()
        losses = [f"Your latest play is not saved. {self.autosaver.failure}."] * bool(self.autosaver.failure)
        losses += filter(None, (scene.unsaved_work() for scene in self.scenes))
        leave = partial(self.close, self.scenes[0])
        if losses:
            self._asking_to_quit = Question(self, "Quit and lose it?", "\n\n".join(losses), "QUIT", leave)
            self.open(self._asking_to_quit)
        else:
            leave()

    def _poll(self) -> bool:
        """Queue the events that mean something. Returns whether any is waiting."""
        self._events += filter(self.input.is_meaningful, pygame.event.get())
        return bool(self._events)

    def _sleep(self, seconds: float) -> None:
        """Until there is an event. `pygame.event.wait` looks for one a thousand times a second."""
        until, nap = time.monotonic() + seconds, LONG_NAP if self.gui.now - self.gui.last_input > AWAY else NAP
        while (left := until - time.monotonic()) > 0 and not self._poll():
            time.sleep(min(left, nap))

    def turn(self, clock: pygame.Clock) -> None:
        """One time round the loop. It sleeps first if nothing is going on."""
        busy = self._events or self.input.pads.is_held or (self.gui.moving and not self._hidden)
        if not busy and self.gui.now > self.gui.last_input + AWAKE:
            self._sleep(LONGEST_REST if self._hidden else self.gui.rest)
        seconds = clock.tick(FRAME_RATE) / 1000
        self.gui.now += max(seconds - LONGEST_FRAME, 0)
        self.guarded_frame(min(seconds, LONGEST_FRAME))

    def guarded_frame(self, seconds: float) -> None:
        """A bug costs the player one order and no more. Only one on the title itself ends the game."""
        try:
            self.frame(seconds)
        except Exception as error:
            words = self.autosaver.rescue(error, list(self._inputs))
            if all(scene.overlay for scene in self.scenes[1:]) and isinstance(self.scene, Question):
                raise
            self.gui.surface.set_clip(None)
            self.gui.opacity, self.scenes[1:] = 1, [Question(self, "Something has gone wrong", words)]
            self.gui.block()

    def frame(self, seconds: float) -> None:
        self.gui.now += seconds
        self.gui.scheduler.begin_frame()
        self._poll()
        while self._events and self.scenes and not self._handle(self._events.popleft()):
            pass
        if self.companion:
            self.companion.update(seconds)
        if self.scenes:
            self.autosaver.update()
            if self.scene is not self._top:
                self._top = self.scene
                self.scene.shown()
                self.input.set_typing(self.scene.takes_text)
                self.notices.new_screen(self.gui.pointer)
            self.input.pads.update(seconds)
            self.scene.update(seconds)
            self.autosaver.update()
            self.autosaver.forget_closed_games()
        if self.scenes and not self._hidden:
            self._draw(seconds)

    def _handle(self, event: pygame.Event) -> bool:
        self.gui.last_input = self.gui.now
        self.gui.inputs += event.type not in (pygame.MOUSEMOTION, pygame.MOUSEWHEEL, pygame.CONTROLLERAXISMOTION)
        if event.type in ORDERS:
            self.preloader.finish()
        if event.type in (pygame.MOUSEBUTTONUP, pygame.CONTROLLERBUTTONDOWN):
            self._inputs.append(
                f"{type(self.scene).__name__}: button {event.button} on {self.gui.hovered and self.gui.hovered.id}"
            )
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWMINIMIZED, *SHOWING):
            self._hidden = event.type == pygame.WINDOWMINIMIZED
        elif event.type == pygame.DROPFILE:
            from game.ui.opening import open_dropped

            self.companion = None
            open_dropped(self, Path(event.file))
            return True
        else:
            return self.input.handle(event)
        return False

    def _draw(self, seconds: float) -> None:
        gui, surface = self.gui, self.window.get_surface()
        first = max(index for index, scene in enumerate(self.scenes) if index == 0 or not scene.overlay)
        base, wanted = self.scenes[first], min(max(self.settings.ui_scale, UI_SCALES[0]), UI_SCALES[-1]) / 100
        scale = wanted * min(surface.width / DESIGN.x, surface.height / DESIGN.y)
        gui.pointer = self.input.leader.pixel / scale
        gui.begin(surface, scale)
        for scene in self.scenes[first:]:
            gui.block()
            scene.draw(gui)
            if self.companion and scene is base:
                self.companion.draw(gui)
        self.audio.loop(*base.sound_track(), seconds)
        self.autosaver.draw(gui)
        self.notices.draw(gui, seconds)
        self.input.pads.draw(gui)
        self.window.flip()
        self.preloader.shown()
        self.memory.shown(base, gui.scheduler.is_late)
        gui.run_tasks()
