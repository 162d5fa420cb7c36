"""Turns a gamepad into a pointer that glides, jumps between controls and clicks."""

from typing import Protocol

import pygame
from pygame import FRect
from pygame import Vector2 as V

from game.translation import tr
from game.ui.input import seat_marks
from game.ui.input.devices import InputDevice, InputDevices
from game.ui.input.host import InputHost
from game.ui.render.gui import Control, Gui
from game.ui.render.theme import INK, MUTED, TEXT, fade

DEAD_ZONE = 0.2
POINTER_SPEED = 1250
DRAG_SPEED = 1200
MAGNET = 44
JITTER = 0.14
"""With both axes under this, a stick is inside the dead zone."""
REPEAT_AFTER = 0.4
REPEAT_EVERY = 0.12
LARGEST_BUTTON = 1100 * 200
"""A control of more area than this is a surface to point within, and no place to jump to."""
DIRECTIONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: V(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: V(1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: V(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: V(0, 1),
}
BINDINGS = {
    pygame.CONTROLLER_BUTTON_X: ("X", "next agent", tr("Next agent")),
    pygame.CONTROLLER_BUTTON_Y: ("Y", "ping", tr("Ping")),
    pygame.CONTROLLER_BUTTON_BACK: (tr("Back"), "confirm", tr("Confirm")),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: ("R3", "frame", tr("Whole table")),
}
_BUMPERS = {pygame.CONTROLLER_BUTTON_LEFTSHOULDER: -1, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: 1}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: -1, pygame.CONTROLLER_AXIS_TRIGGERRIGHT: 1}
EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)


def _stick(device: InputDevice, across: int, down: int) -> V:
    """A stick's push, made gentle near the middle for fine aim."""
    push = V(device.axes.get(across, 0), device.axes.get(down, 0))
    past = (min(push.length(), 1) - DEAD_ZONE) / (1 - DEAD_ZONE)
    return push.normalize() * past**2 if past > 0 else V()


def is_button(control: Control) -> bool:
    return 0 < control.rect.w * control.rect.h < LARGEST_BUTTON


def stops(g: Gui) -> list[V]:
    """Everywhere that a pointer can jump to."""
    small = (c for c in g.controls if (c.click or c.tip) and is_button(c))
    return [V(c.rect.center) for c in small if g.under(V(c.rect.center)) is c] + g.snaps


def _hides_more(g: Gui, surface: Control, way: V) -> bool:
    """Whether a button has been scrolled out of the surface that way."""
    box, hidden = surface.rect, (c.rect for c in g.controls[g.controls.index(surface) :] if c.click and not c.rect)
    return any(box.left - 4 <= at.x < box.right and (at.y - box.centery) * way.y > box.h / 2 - 1 for at in hidden)


class Pointers(Protocol):
    """What a gamepad does with its pointer. `Input` provides it."""

    app: InputHost
    gui: Gui
    devices: InputDevices

    def at(self, device: InputDevice) -> V: ...

    def use(self, device: InputDevice) -> None: ...

    def press(self, device: InputDevice) -> None: ...

    def release(self, device: InputDevice, button: int) -> None: ...

    def back(self, device: InputDevice) -> None: ...

    def trigger(self, device: InputDevice, binding: str) -> None: ...

    def wheel(self, device: InputDevice, notches: float, at: V | None = None) -> None: ...


class Pads:
    def __init__(self, input: Pointers) -> None:
        self.input, self.app, self.gui, self.devices = input, input.app, input.gui, input.devices
        self._repeats: dict[tuple[InputDevice, int], float] = {}
        self._gliding: set[InputDevice] = set()
        self._scrolled_with: dict[InputDevice, str] = {}
        """The control that a pointer has jumped to, and must stay on when the jump has scrolled it."""
        self._scene: object = None
        self._pushed: set[tuple[int, int]] = set()
        """The pad and the axis of each stick or trigger that is off its rest."""

    def is_jitter(self, event: pygame.Event) -> bool:
        """Whether an axis event comes from a pad whose sticks are all at rest, as they were before it."""
        was_at_rest = all(pad != event.instance_id for pad, _ in self._pushed)
        if abs(event.value) / 32767 >= JITTER:
            self._pushed.add((event.instance_id, event.axis))
            return False
        self._pushed.discard((event.instance_id, event.axis))
        return was_at_rest

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            if self.devices.plug(event.device_index, V(self.gui.surface.size) / 2):
                self.app.notices.say(tr("A gamepad is connected"))
            return True
        if (device := self.devices.pads.get(event.instance_id)) is None:
            return False
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.devices.unplug(event.instance_id)
            self._gliding.discard(device)
            self._repeats = {key: due for key, due in self._repeats.items() if key[0] is not device}
            whose = tr("A gamepad") if device.seat is None else tr("Player {seat}'s gamepad", seat=device.seat + 1)
            self.app.notices.say(
                tr("{whose} is unplugged. Plug it in again, or carry on with the mouse.", whose=whose), 6
            )
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._tilt(device, event.axis, event.value / 32767)
            return False
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            self._press(device, event.button)
        else:
            self._repeats.pop((device, event.button), None)
            if event.button == pygame.CONTROLLER_BUTTON_A:
                self.input.release(device, pygame.BUTTON_LEFT)
        return True

    def _tilt(self, device: InputDevice, axis: int, value: float) -> None:
        if axis in _TRIGGERS and device.axes.get(axis, 0) < 0.5 <= value:
            self.input.use(device)
            self.input.wheel(device, _TRIGGERS[axis])
        device.axes[axis] = value

    def _press(self, device: InputDevice, button: int) -> None:
        self.input.use(device)
        if button == pygame.CONTROLLER_BUTTON_A:
            self.input.press(device)
        elif button == pygame.CONTROLLER_BUTTON_B:
            self.input.back(device)
        elif button == pygame.CONTROLLER_BUTTON_START:
            self.app.scene.escape()
        elif button in BINDINGS:
            self.input.trigger(device, BINDINGS[button][1])
        elif button in _BUMPERS and (at := self.app.scene.next_target(device, _BUMPERS[button])):
            self._put(device, at)
        elif button in DIRECTIONS:
            self._repeats[device, button] = self.gui.now + REPEAT_AFTER
            self._jump(device, DIRECTIONS[button])

    def _put(self, device: InputDevice, at: V) -> None:
        point = FRect(at, (1, 1)).clamp(self.gui.rect)
        device.pixel = V(point.topleft) * self.gui.scale

    def _jump(self, device: InputDevice, way: V) -> None:
        """Jump to the nearest stop that lies that way, counting a step aside as worse than a step ahead."""
        here = self.input.at(device)
        ahead = [at for at in stops(self.gui) if (at - here).dot(way) > 6]
        goal = min(ahead, key=lambda at: (at - here).dot(way) + 2.5 * abs((at - here).cross(way)), default=None)
        surface = self.gui.under(here, lambda control: control.wheel and not control.click) if way.y else None
        if goal and surface and not surface.rect.collidepoint(goal) and _hides_more(self.gui, surface, way):
            goal = None
        if goal:
            self._put(device, goal)
        if surface and not (goal and surface.rect.inflate(0, -120).collidepoint(goal)):
            self.input.wheel(device, -way.y, here)
            if goal and (control := self.gui.under(goal)) and is_button(control) and control is not surface:
                self._scrolled_with[device] = control.id

    def update(self, seconds: float) -> None:
        for (device, button), due in list(self._repeats.items()):
            if self.gui.now > due:
                self._repeats[device, button] = self.gui.now + REPEAT_EVERY
                self._jump(device, DIRECTIONS[button])
        for device in self.devices.pads.values():
            self._steer(device, min(seconds, 0.05))

    @property
    def is_held(self) -> bool:
        """Whether something will move without any new event."""
        return bool(self._repeats or self._gliding)

    def _steer(self, device: InputDevice, seconds: float) -> None:
        glide = _stick(device, pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
        pull = _stick(device, pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
        here = self.input.at(device)
        if glide or pull:
            self.input.use(device)
            self._gliding.add(device)
            self._put(device, here + glide * POINTER_SPEED * seconds)
        elif device in self._gliding:
            self._gliding.remove(device)
            near = [at for at in self.gui.snaps if here.distance_to(at) < MAGNET]
            self._put(device, min(near, key=here.distance_to, default=here))
        draggable = [control for control in self.gui.controls if control.drag]
        surface = self.gui.under(here, lambda c: c.drag) or max(draggable, key=lambda c: c.rect.w, default=None)
        if pull and surface and surface.drag:
            surface.drag(-pull * DRAG_SPEED * seconds)

    def draw(self, g: Gui) -> None:
        """Draw the pads' pointers, after the scene so that a new one's first control is known."""
        while self._scrolled_with:
            pad, id = self._scrolled_with.popitem()
            for rect in (control.rect for control in g.controls if control.id == id and control.rect):
                self._put(pad, V(rect.center))
        device, scene = self.devices.current, self.app.scene
        if device.pad and scene is not self._scene and not g.snaps:
            clickable = [c for c in g.controls if c.click and c.rect and not c.why]
            first = min(clickable, key=lambda c: (c.key != "confirm", not c.once, c.key == "menu"), default=None)
            if first:
                self._put(device, V(first.rect.center))
        self._scene = scene
        if any(pad.last_used > 0 and (pad is device or pad.seat is not None) for pad in self.devices.pads.values()):
            self._draw_hints(g)
        for pad in self.devices.pads.values():
            if pad.last_used > 0:
                seat_marks.pointer(g, pad.seat, self.input.at(pad))

    def _draw_hints(self, g: Gui) -> None:
        keys = {control.key for control in g.controls}
        hints = [("A", tr("Click")), ("B", tr("Back")), (tr("D-pad"), tr("Jump")), ("L", tr("Point"))]
        hints += [("R", tr("Pan or scroll"))] * any(control.drag for control in g.controls)
        hints += [(tr("LT RT"), tr("Zoom")), (tr("LB RB"), tr("Targets"))] * ("frame" in keys)
        labels = self.app.scene.pad_labels
        hints += [(button, labels.get(key, words)) for button, key, words in BINDINGS.values() if key in keys]
        widths = [max(g.width(button, 14, "head") + 10, 20) + g.width(words, 16) + 22 for button, words in hints]
        right, bottom = self.app.scene.hint_corner(g)
        # Where they do not all fit, the first give way, since those are the same on every screen.
        while widths[1:] and sum(widths) + 8 > right - self.app.scene.hint_margin(g):
            del hints[0], widths[0]
        box = FRect(0, 0, round(sum(widths)) + 8, 28)
        box.bottomright = right, bottom
        g.panel(box, fade(INK, 0.9), None, 6)
        for k, (button, words) in enumerate(hints):
            x = box.x + 10 + sum(widths[:k])
            g.keycap(button, (x, box.centery), TEXT)
            g.text(words, (x + widths[k] - 16, box.centery), 16, MUTED, anchor="midright")
