"""The window's loop: input, update and draw, once a frame."""

import importlib
import time
from collections import deque
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from types import ModuleType

import pygame

from game.translation import tr
from game.ui.app import App
from game.ui.input import button_names
from game.ui.kit.dialog import Question
from game.ui.render.gui import LONGEST_REST, Act
from game.ui.screen import Screen
from game.ui.window import place_of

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


class MainLoop(App):
    def __init__(self, window: pygame.Window) -> None:
        super().__init__(window)
        self.preload = ""
        """A module to import in the background once the first screen is up, while the player reads that."""
        self._preloading: Future[ModuleType] | None = None
        self._events: deque[pygame.Event] = deque()
        self._inputs: deque[str] = deque(maxlen=40)
        self._top: Screen | None = None
        self._asking_to_quit: Screen | None = None

    def open_rule(self, title: str, otherwise: Act) -> None:
        from game.ui.menus.rulebook import Rulebook

        self.open(page) if (page := Rulebook.at(self, title)) else otherwise()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            self.turn(clock)
        if not (self.settings.fullscreen or self.is_minimised):
            self.change(window=place_of(self.window))

    def quit(self) -> None:
        if self._asking_to_quit in self.scenes or not self.scenes:
            return
        self.autosaver.update()
        self.autosaver.flush()
        losses = [tr("Your latest play is not saved. {failure}.", failure=self.autosaver.failure)] * bool(
            self.autosaver.failure
        )
        losses += filter(None, (scene.unsaved_work() for scene in self.scenes))
        leave = partial(self.close, self.scenes[0])
        if losses:
            self._asking_to_quit = Question(self, tr("Quit and lose it?"), "\n\n".join(losses), tr("QUIT"), leave)
            self.open(self._asking_to_quit)
        else:
            leave()

    @property
    def has_events(self) -> bool:
        return bool(self._events)

    def _poll(self) -> bool:
        """Queue the events that mean something. Returns whether any is waiting."""
        for event in filter(self.input.is_meaningful, pygame.event.get()):
            # A mouse reports many times a frame, and only the end of its move matters.
            if event.type == pygame.MOUSEMOTION and self._events and self._events[-1].type == event.type:
                self._events.pop()
            self._events.append(event)
        return bool(self._events)

    def _sleep(self, seconds: float) -> None:
        """Sleep until there is an event. `pygame.event.wait` looks for one a thousand times a second."""
        until, nap = time.monotonic() + seconds, LONG_NAP if self.gui.now - self.gui.last_input > AWAY else NAP
        while (left := until - time.monotonic()) > 0 and not self._poll():
            time.sleep(min(left, nap))

    def turn(self, clock: pygame.Clock) -> None:
        """One time round the loop. It sleeps first if nothing is going on."""
        busy = self._events or self.input.pads.is_held or (self.gui.moving and not self.is_minimised)
        if not busy and self.gui.now > self.gui.last_input + AWAKE:
            self._sleep(LONGEST_REST if self.is_minimised else self.gui.rest)
        seconds = clock.tick(FRAME_RATE) / 1000
        self.gui.now += max(seconds - LONGEST_FRAME, 0)
        self.guarded_frame(min(seconds, LONGEST_FRAME))

    def guarded_frame(self, seconds: float) -> None:
        """Run a frame, and recover from any bug in it.

        A bug costs the player one order and no more. Only one on the title itself ends the game.
        """
        try:
            self.frame(seconds)
        except Exception as error:
            words = self.autosaver.rescue(error, list(self._inputs))
            if all(scene.overlay for scene in self.scenes[1:]) and isinstance(self.scene, Question):
                raise
            self.gui.surface.set_clip(None)
            self.gui.opacity, self.scenes[1:] = 1, [Question(self, tr("Something has gone wrong"), words)]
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
            self.memory.forget_closed_tables(self.scenes)
        if self.scenes and not self.is_minimised:
            self._draw(seconds)

    def _handle(self, event: pygame.Event) -> bool:
        self.gui.last_input = self.gui.now
        self.gui.inputs += event.type not in (pygame.MOUSEMOTION, pygame.MOUSEWHEEL, pygame.CONTROLLERAXISMOTION)
        if event.type in ORDERS and self._preloading:
            # A click may import something too, and two threads that import at once can see half a module.
            self._preloading.result()
        if event.type in (pygame.MOUSEBUTTONUP, pygame.CONTROLLERBUTTONDOWN):
            self._inputs.append(
                tr(
                    "{name}: button {button} on {hovered}",
                    name=type(self.scene).__name__,
                    button=event.button,
                    hovered=self.gui.hovered and self.gui.hovered.id,
                )
            )
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWMINIMIZED, *SHOWING):
            self.is_minimised = event.type == pygame.WINDOWMINIMIZED
            self.set_volumes()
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
        base, scale = self.scenes[first], self.scale_at(self.settings.ui_scale)
        pads, leader = self.input.pads, self.input.leader
        pads.follow_aims()
        button_names.use_pad(is_pad := bool(leader.pad or (leader.is_new and pads.legend_height)))
        gui.style = is_pad, pads.legend_height
        gui.pointer = leader.pixel / scale
        gui.begin(surface, scale)
        gui.rect.h -= pads.legend_height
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
        if self.preload and not self._preloading:
            self._preloading = gui.scheduler.in_background(partial(importlib.import_module, self.preload))
        self.memory.shown(base, surface.width * surface.height, gui.scheduler.is_late)
        gui.run_tasks()
