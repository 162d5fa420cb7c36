"""Turns the mouse, the keyboard and the gamepads into clicks, drags and keys on the last frame's controls."""

import pygame
from pygame import Vector2 as V

from game.ui.input import gamepads, keys
from game.ui.input.devices import InputDevice, InputDevices
from game.ui.input.host import InputHost
from game.ui.input.scrolling import Scrolling
from game.ui.render.gui import Control
from game.ui.window import density

DRAG_FROM = 8
KEY_PAN = 1100
DOUBLE_CLICK = 0.4
DELIBERATE = 0.6
"""Seconds that must pass after a key or a pad's button before the next can answer what the first brought up."""
KEY_REPEAT = 400, 35
"""Milliseconds before a held key repeats, and between repeats."""
RAW_JOYSTICK = (
    pygame.JOYAXISMOTION,
    pygame.JOYBALLMOTION,
    pygame.JOYHATMOTION,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
)
"""SDL sends these beside each of a gamepad's own events. Blocking them would stop those too."""
BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Input:
    def __init__(self, app: InputHost) -> None:
        self.app, self.gui, self.devices = app, app.gui, InputDevices()
        self.pads = gamepads.Pads(self)
        self.dragging, self._scrolling = False, Scrolling()
        self._held: set[str] = set()
        self._last_click = -DOUBLE_CLICK, V()
        self._last_press: dict[InputDevice, tuple[float, object]] = {}
        """When each device's key or button last worked a control, and on which scene."""
        self._is_typing = True
        self._unrepeatable: set[int] = set()
        self.set_typing(False)

    def set_typing(self, on: bool) -> None:
        """Turn text input and key repeat on or off. While they are on, an input method takes the hotkeys."""
        if on and not self._is_typing:
            pygame.key.start_text_input()
            pygame.key.set_repeat(*KEY_REPEAT)
        elif self._is_typing and not on:
            pygame.key.stop_text_input()
            pygame.key.set_repeat()
        self._is_typing = on

    def is_meaningful(self, event: pygame.Event) -> bool:
        """Whether an event matters: not SDL's second report of a stick or a wheel, nor the jitter of a stick at
        rest.
        """
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return event.button in BUTTONS
        if event.type == pygame.CONTROLLERAXISMOTION:
            return not self.pads.is_jitter(event)
        return event.type not in RAW_JOYSTICK

    def at(self, device: InputDevice) -> V:
        return device.pixel / self.gui.scale

    @property
    def leader(self) -> InputDevice:
        """The device whose pointer the screen follows: the last one used, of those that the scene allows."""
        followed = [device for device in self.devices.all if self.app.scene.follows_device(device)]
        return max(
            followed or self.devices.all, key=lambda device: (device is self.devices.current, device.last_used)
        )

    def pan(self, seconds: float) -> V:
        """How far the keys that are held drag the view in that time."""
        left, right, up, down = (
            keys.BINDINGS[f"pan {way}"] in self._held for way in ("left", "right", "up", "down")
        )
        way = V(left - right, up - down)
        return (
            way * KEY_PAN * min(seconds, 0.05) if way and self.app.scene.follows_device(self.devices.mouse) else V()
        )

    def use(self, device: InputDevice) -> None:
        self.devices.current, device.last_used = device, self.gui.now

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the screen may have changed, and must be drawn before it takes more input."""
        mouse, last = self.devices.mouse, self.at(self.devices.mouse)
        if event.type in gamepads.EVENTS:
            return self.pads.handle(event)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            mouse.pixel = V(event.pos) * density(self.app.window)
            self.use(mouse)
        if event.type == pygame.MOUSEMOTION:
            self._drag(last)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self.press(mouse)
            # What a click on the table means is worked out as it is drawn, for where the pointer then is.
            return True
        elif event.type == pygame.MOUSEBUTTONUP:
            self.release(mouse, event.button)
            return True
        elif event.type == pygame.MOUSEWHEEL:
            self._scroll(event)
        elif event.type == pygame.MULTIGESTURE and (notches := self._scrolling.pinch(event)):
            self.wheel(mouse, notches)
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING):
            self.use(mouse)
            if event.type != pygame.KEYDOWN:
                self.app.scene.typed(event)
            else:
                self._key_down(event)
            return True
        elif event.type == pygame.KEYUP:
            self._held.discard(keys.name_of(event))
            self._unrepeatable.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            self._unrepeatable.clear()
        return False

    def _key_down(self, event: pygame.Event) -> None:
        chord = keys.chord(event)
        if event.key in self._unrepeatable or (chord not in keys.FULL_SCREEN and self.app.scene.typed(event)):
            return
        if self._is_typing:
            # Only what edits the text may repeat: a held Enter or Escape would run on into the next screen.
            self._unrepeatable.add(event.key)
        self._held.add(keys.name_of(event))
        self._key(chord)

    def _scrolled_at(self, at: V) -> Control | None:
        return self.gui.under(at, lambda c: c.wheel or not (c.click or c.tip))

    def _scroll(self, event: pygame.Event) -> None:
        control = self._scrolled_at(self.at(self.devices.mouse))
        drag = control.drag if control else None
        scrolled = self._scrolling.wheel(event, self.gui.now, drag is not None)
        if control and drag and scrolled.pan and self.may_move(self.devices.mouse, control):
            drag(scrolled.pan)
        elif scrolled.notches:
            self.wheel(self.devices.mouse, scrolled.notches)

    def wheel(self, device: InputDevice, notches: float, at: V | None = None) -> None:
        control = self._scrolled_at(at or self.at(device))
        if control and control.wheel and self.may_move(device, control):
            control.wheel(notches)

    def may_move(self, device: InputDevice, surface: Control) -> bool:
        """Whether the device may pan, zoom or scroll it. The camera is the acting player's alone."""
        is_camera = surface.click is not None and surface.wheel is not None
        return not is_camera or self.app.scene.follows_device(device)

    def press(self, device: InputDevice) -> None:
        device.pressed = self.gui.under(self.at(device)), self.at(device)

    def _drag(self, last: V) -> None:
        now = self.at(self.devices.mouse)
        control, start = self.devices.mouse.pressed or (None, last)
        is_dragged = self.dragging or start.distance_to(now) > DRAG_FROM
        if control and control.drag and is_dragged and self.may_move(self.devices.mouse, control):
            control.drag(now - (last if self.dragging else start))
            self.dragging = True

    def release(self, device: InputDevice, button: int) -> None:
        gui, at, pressed, dragged = self.gui, self.at(device), device.pressed, self.dragging and not device.pad
        device.pressed, self.dragging = None, self.dragging and not dragged
        if pressed is None or dragged:
            return
        self.use(device)
        control = gui.under(at)
        if button == pygame.BUTTON_RIGHT:
            self.back(device)
        elif button == pygame.BUTTON_MIDDLE:
            self.trigger(device, "ping")
        elif control and pressed[0] and control.id == pressed[0].id:
            (then, there), self._last_click = self._last_click, (gui.now, at)
            if not (control.once and gui.now - then < DOUBLE_CLICK and there.distance_to(at) < DRAG_FROM):
                self._press(control) if device.pad else self.fire(control)

    def back(self, device: InputDevice) -> None:
        if self.app.scene.follows_device(device):
            self.app.audio.play("back")
            self.app.scene.back()
        else:
            self.trigger(device, "withdraw")

    def _key(self, chord: str) -> None:
        binding = next((name for name, key in keys.BINDINGS.items() if key == chord), "")
        if binding == "fullscreen" or chord in keys.FULL_SCREEN:
            self.app.change(fullscreen=not self.app.settings.fullscreen)
        elif binding == "mute":
            self.app.toggle_mute()
        elif binding == "menu":
            self.app.scene.escape()
        elif binding == "rules" and (control := self.gui.under(self.gui.pointer)) and control.tip:
            self.app.open_rule(
                control.tip.partition("\n")[0], otherwise=lambda: self.trigger(self.devices.mouse, binding)
            )
        elif chord.isdigit() and any(control.key == chord for control in self.gui.controls):
            self.trigger(self.devices.mouse, chord)
        elif binding:
            self.trigger(self.devices.mouse, binding)

    def trigger(self, device: InputDevice, binding: str) -> None:
        if control := next((c for c in reversed(self.gui.controls) if c.key == binding), None):
            self._press(control, repeats=binding == "confirm")

    def _press(self, control: Control, *, repeats: bool = False) -> None:
        """Work the control, unless this press may be the second half of a double one.

        A key or a pad needs no aim, so it would answer the question that the first half raised. With `repeats` the
        same goes for one scene's button, which may by now mean something else.
        """
        device, now = self.devices.current, self.gui.now
        then, scene = self._last_press.get(device, (-DELIBERATE, None))
        if control.once and scene is not self.app.scene and now - then < DELIBERATE:
            # Drumming on the key never gets through.
            self._last_press[device] = now, scene
        elif not (repeats and control.once and now - then < DOUBLE_CLICK):
            self._last_press[device] = now, self.app.scene
            self.fire(control)

    def fire(self, control: Control) -> None:
        forbidden = "" if control.for_anyone else self.app.scene.why_forbidden(self.devices.current)
        if control.click and (why := forbidden or control.why):
            self.app.refuse(why)
        elif control.click:
            self.app.audio.play("click")
            control.click()
