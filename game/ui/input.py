"""Turns the mouse, the keyboard and the gamepads into clicks, drags and keys on the last frame's controls."""

from typing import TYPE_CHECKING

import pygame
from pygame import Vector2 as V

from game.ui import keys, pads
from game.ui.gui import Control
from game.ui.hands import Hand, Hands

if TYPE_CHECKING:
    from game.ui.app import App

DRAG_FROM, KEY_PAN = 8, 1100
DOUBLE_CLICK = 0.4
BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Input:
    def __init__(self, app: "App") -> None:
        self.app, self.gui, self.hands = app, app.gui, Hands()
        self.pads = pads.Pads(self)
        self.dragging = False
        self._held: set[str] = set()
        self._last_click = -DOUBLE_CLICK, V()

    def at(self, hand: Hand) -> V:
        return hand.pixel / self.gui.scale

    @property
    def leader(self) -> Hand:
        """The hand whose pointer the screen answers to: the last one used, of those that the scene heeds."""
        heeded = [hand for hand in self.hands.all if self.app.scene.heeds(hand)]
        return max(heeded or self.hands.all, key=lambda hand: (hand is self.hands.current, hand.last_used))

    def pan(self, seconds: float) -> V:
        """How far the keys that are held drag the view in that time."""
        left, right, up, down = (
            keys.BINDINGS[f"pan {way}"] in self._held for way in ("left", "right", "up", "down")
        )
        return V(left - right, up - down) * KEY_PAN * min(seconds, 0.05)

    def use(self, hand: Hand) -> None:
        self.hands.current, hand.last_used = hand, self.gui.now

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the screen may have changed, and must be drawn before it takes more input."""
        mouse, last = self.hands.mouse, self.at(self.hands.mouse)
        if event.type in pads.EVENTS:
            return self.pads.handle(event)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            mouse.pixel = V(event.pos)
            self.use(mouse)
        if event.type == pygame.MOUSEMOTION:
            self._drag(last)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in BUTTONS:
            self.press(mouse)
            # What a click on the table means is worked out as it is drawn, for where the pointer then is.
            return True
        elif event.type == pygame.MOUSEBUTTONUP and event.button in BUTTONS:
            self.release(mouse, event.button)
            return True
        elif event.type == pygame.MOUSEWHEEL:
            self.wheel(mouse, event.y)
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self.use(mouse)
            if not self.app.scene.typed(event) and event.type == pygame.KEYDOWN:
                self._held.add(keys.name_of(event))
                self._key(keys.chord(event))
            return True
        elif event.type == pygame.KEYUP:
            self._held.discard(keys.name_of(event))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        return False

    def wheel(self, hand: Hand, notches: float, at: V | None = None) -> None:
        control = self.gui.under(at or self.at(hand), lambda c: c.wheel or not (c.click or c.tip))
        if control and control.wheel:
            control.wheel(notches)

    def press(self, hand: Hand) -> None:
        hand.pressed = self.gui.under(self.at(hand)), self.at(hand)

    def _drag(self, last: V) -> None:
        now = self.at(self.hands.mouse)
        control, start = self.hands.mouse.pressed or (None, last)
        if control and control.drag and (self.dragging or start.distance_to(now) > DRAG_FROM):
            control.drag(now - (last if self.dragging else start))
            self.dragging = True

    def release(self, hand: Hand, button: int) -> None:
        gui, at, pressed, dragged = self.gui, self.at(hand), hand.pressed, self.dragging and not hand.pad
        hand.pressed, self.dragging = None, self.dragging and not dragged
        if pressed is None or dragged:
            return
        self.use(hand)
        control = gui.under(at)
        if button == pygame.BUTTON_RIGHT:
            self.back(hand)
        elif button == pygame.BUTTON_MIDDLE:
            self.trigger(hand, "ping")
        elif control and pressed[0] and control.id == pressed[0].id:
            (then, there), self._last_click = self._last_click, (gui.now, at)
            if not (control.once and gui.now - then < DOUBLE_CLICK and there.distance_to(at) < DRAG_FROM):
                self.fire(control)

    def back(self, hand: Hand) -> None:
        if self.app.scene.heeds(hand):
            self.app.audio.play("back")
            self.app.scene.back()

    def _key(self, chord: str) -> None:
        binding = next((name for name, key in keys.BINDINGS.items() if key == chord), "")
        if binding == "fullscreen":
            self.app.change(fullscreen=not self.app.settings.fullscreen)
        elif binding == "menu":
            self.app.scene.escape()
        elif binding == "rules" and (control := self.gui.under(self.gui.pointer)) and control.tip:
            self.app.look_up(
                control.tip.partition("\n")[0], otherwise=lambda: self.trigger(self.hands.mouse, binding)
            )
        elif binding:
            self.trigger(self.hands.mouse, binding)

    def trigger(self, hand: Hand, binding: str) -> None:
        if control := next((c for c in reversed(self.gui.controls) if c.key == binding), None):
            self.fire(control)

    def fire(self, control: Control) -> None:
        if control.click and (why := self.app.scene.forbids(self.hands.current, control) or control.why):
            self.app.refuse(why)
        elif control.click:
            self.app.audio.play("click")
            control.click()
