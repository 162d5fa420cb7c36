"""Turns mouse and keyboard events into clicks, drags and keys on the last frame's controls."""

from typing import TYPE_CHECKING

import pygame
from pygame import Vector2 as V

from game.ui import keys
from game.ui.gui import Control

if TYPE_CHECKING:
    from game.ui.app import App

DRAG_FROM = 8
DOUBLE_CLICK = 0.4
BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Input:
    def __init__(self, app: "App") -> None:
        self.app, self.gui = app, app.gui
        self.dragging = False
        self._pressed: tuple[Control | None, V] | None = None
        self._last_click = -DOUBLE_CLICK, V()

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the screen may have changed, and must be drawn before it takes more input."""
        gui, last = self.gui, self.gui.pointer
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            gui.pointer = V(event.pos) / gui.scale
        if event.type == pygame.MOUSEMOTION:
            self._drag(last)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in BUTTONS:
            self._pressed = gui.under(gui.pointer), gui.pointer
            # What a click on the table means is worked out as it is drawn, for where the pointer then is.
            return True
        elif event.type == pygame.MOUSEBUTTONUP and event.button in BUTTONS:
            self._release(event.button)
            return True
        elif event.type == pygame.MOUSEWHEEL:
            if (control := gui.under(gui.pointer, lambda c: c.wheel or not (c.click or c.tip))) and control.wheel:
                control.wheel(event.y)
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            if not self.app.scene.typed(event) and event.type == pygame.KEYDOWN:
                self._key(keys.chord(event))
            return True
        return False

    def _drag(self, last: V) -> None:
        control, start = self._pressed or (None, last)
        if control and control.drag and (self.dragging or start.distance_to(self.gui.pointer) > DRAG_FROM):
            control.drag(self.gui.pointer - (last if self.dragging else start))
            self.dragging = True

    def _release(self, button: int) -> None:
        gui, pressed, dragged = self.gui, self._pressed, self.dragging
        self._pressed, self.dragging = None, False
        if pressed is None or dragged:
            return
        control = gui.under(gui.pointer)
        if button == pygame.BUTTON_RIGHT:
            self.app.scene.back()
        elif button == pygame.BUTTON_LEFT and control and pressed[0] and control.id == pressed[0].id:
            (then, there), self._last_click = self._last_click, (gui.now, gui.pointer)
            double = gui.now - then < DOUBLE_CLICK and there.distance_to(gui.pointer) < DRAG_FROM
            if not (double and control.once):
                self.fire(control)

    def _key(self, chord: str) -> None:
        if chord == keys.BINDINGS["fullscreen"]:
            self.app.change(fullscreen=not self.app.settings.fullscreen)
        elif chord == keys.BINDINGS["menu"]:
            self.app.scene.escape()
        elif control := next((c for c in reversed(self.gui.controls) if keys.BINDINGS.get(c.key) == chord), None):
            self.fire(control)

    def fire(self, control: Control) -> None:
        if control.why:
            self.app.refuse(control.why)
        elif control.click:
            self.app.audio.play("click")
            control.click()
