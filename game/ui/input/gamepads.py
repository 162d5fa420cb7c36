"""Turns a gamepad into a pointer that glides, jumps between controls and clicks."""

from functools import partial
from typing import Protocol

import pygame
from pygame import FRect
from pygame import Vector2 as V

from game.translation import tr
from game.ui.input import pad_legend, seat_marks
from game.ui.input.devices import InputDevice, InputDevices
from game.ui.input.host import InputHost
from game.ui.input.pad_buttons import BINDINGS, BUMPERS, DIRECTIONS, START, TRIGGERS, A, B, Y
from game.ui.input.radial_menu import FLICK, RadialMenu
from game.ui.render.gui import Control, Gui

DEAD_ZONE = 0.2
POINTER_SPEED = 1250
DRAG_SPEED = 1200
MAGNET = 44
EDGE = 10
BAR_STEP = 2
"""The notches of the wheel that a press on a scroll bar is worth."""
JITTER = 0.14
"""With both axes under this, a stick is inside the dead zone."""
REPEAT_AFTER = 0.4
REPEAT_EVERY = 0.12
LARGEST_BUTTON = 1100 * 200
"""A control of more area than this is a surface to point within, and no place to jump to."""
EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)


def _push(device: InputDevice, across: int, down: int) -> V:
    return V(device.axes.get(across, 0), device.axes.get(down, 0))


def _stick(device: InputDevice, across: int, down: int) -> V:
    """A stick's push, made gentle near the middle for fine aim."""
    push = _push(device, across, down)
    past = (min(push.length(), 1) - DEAD_ZONE) / (1 - DEAD_ZONE)
    return push.normalize() * past**2 if past > 0 else V()


def is_button(control: Control) -> bool:
    return 0 < control.rect.w * control.rect.h < LARGEST_BUTTON


def _uncovered_point(g: Gui, control: Control) -> V | None:
    """The control's middle or, for a button whose middle is covered, the middle of a side that shows."""
    inner = control.rect.inflate(-2 * EDGE, -2 * EDGE)
    has_sides = control.click and min(inner.size) > 0
    sides = (inner.midtop, inner.midbottom, inner.midleft, inner.midright) if has_sides else ()
    return next((at for at in map(V, (control.rect.center, *sides)) if g.under(at) is control), None)


def stops(g: Gui) -> list[V]:
    """Everywhere that a pointer can jump to. While a menu is open, that is only within it."""
    small = (c for c in g.controls if (c.click or c.tip) and is_button(c))
    found = [at for control in small if (at := _uncovered_point(g, control))]
    menu = open_menu(g)
    return [at for at in found if menu.rect.collidepoint(at)] if menu else found + g.snaps


def next_stop(among: list[V], here: V, way: V) -> V | None:
    """The nearest stop that lies that way, counting a step aside as worse than a step ahead."""
    ahead = [at for at in among if (at - here).dot(way) > 6]
    return min(ahead, key=lambda at: (at - here).dot(way) + 2.5 * abs((at - here).cross(way)), default=None)


def open_menu(g: Gui) -> Control | None:
    return next((control for control in g.controls if control.keeps_focus), None)


def _unplugged(device: InputDevice) -> str:
    if device.seat is None:
        return tr("A gamepad is unplugged")
    return tr(
        "Player {seat}'s gamepad is unplugged. Plug it in again, or choose Players in the menu.",
        seat=device.seat + 1,
    )


def _hides_more(g: Gui, surface: Control, way: V) -> bool:
    """Whether a button has been scrolled out of the surface that way."""
    box, hidden = surface.rect, (c.rect for c in g.controls[g.controls.index(surface) :] if c.click and not c.rect)
    return any(box.left - 4 <= at.x < box.right and (at.y - box.centery) * way.y > box.h / 2 - 1 for at in hidden)


def _is_on_its_bar(g: Gui, surface: Control, at: V) -> bool:
    """A text with no buttons in it is read by its bar, where the D-pad scrolls to the end before it moves on."""
    return (control := g.under(at)) is not None and control.id == f"{surface.id} bar"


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

    def may_move(self, device: InputDevice, surface: Control) -> bool: ...

    @property
    def leader(self) -> InputDevice: ...

    def wheel(self, device: InputDevice, notches: float, at: V | None = None) -> None: ...


class Pads:
    def __init__(self, input: Pointers) -> None:
        self.input, self.app, self.gui, self.devices = input, input.app, input.gui, input.devices
        self._repeats: dict[tuple[InputDevice, int], float] = {}
        self._gliding: set[InputDevice] = set()
        self._scrolled_with: dict[InputDevice, str] = {}
        """The control that a pointer has jumped to, and must stay on when the jump has scrolled it."""
        self._scene: object = None
        self._had_menu = False
        self._unfocused: list[InputDevice] = []
        self.radial: tuple[InputDevice, RadialMenu] | None = None
        self._unreleased: set[InputDevice] = set()
        """Pads whose stick is still pushed from the radial menu, and must not steer until it is let go."""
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
                self._unfocused = [pad for pad in self.devices.pads.values() if pad.is_new]
            return True
        if (device := self.devices.pads.get(event.instance_id)) is None:
            return False
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.devices.unplug(event.instance_id)
            self._gliding.discard(device)
            self._repeats = {key: due for key, due in self._repeats.items() if key[0] is not device}
            self.app.notices.say(_unplugged(device), 6)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._tilt(device, event.axis, event.value / 32767)
            return False
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            self._press(device, event.button)
        else:
            self._repeats.pop((device, event.button), None)
            if event.button == A:
                self.input.release(device, pygame.BUTTON_LEFT)
            elif event.button == Y and (menu := self._menu_of(device)) and menu.is_held:
                menu.is_held = False
                self._take(device, menu)
        return True

    def _tilt(self, device: InputDevice, axis: int, value: float) -> None:
        if axis in TRIGGERS and device.axes.get(axis, 0) < 0.5 <= value:
            self.input.use(device)
            self.input.wheel(device, TRIGGERS[axis])
        device.axes[axis] = value

    def _press(self, device: InputDevice, button: int) -> None:
        scene = self.app.scene
        is_taken = scene.pad_pressed(device, button)
        self.input.use(device)
        if is_taken:
            return
        if menu := self._menu_of(device):
            self._press_in_menu(device, menu, button)
        elif button == A:
            self.input.press(device)
        elif button == B:
            self.input.back(device)
        elif button == START:
            scene.escape()
        elif button == Y and scene.pad_menu(device):
            self.radial = device, RadialMenu(partial(scene.pad_menu, device))
            self.app.audio.play("click")
        elif button in BINDINGS:
            self.input.trigger(device, BINDINGS[button])
        elif button in BUMPERS and (at := scene.next_target(device, BUMPERS[button])):
            self._put(device, at)
        elif button in DIRECTIONS:
            self._repeats[device, button] = self.gui.now + REPEAT_AFTER
            self.jump(device, V(DIRECTIONS[button]))

    def _menu_of(self, device: InputDevice) -> RadialMenu | None:
        return self.radial[1] if self.radial and self.radial[0] is device else None

    def _press_in_menu(self, device: InputDevice, menu: RadialMenu, button: int) -> None:
        if button == A:
            self._take(device, menu)
        elif button in DIRECTIONS or button in BUMPERS:
            menu.step(BUMPERS.get(button) or sum(DIRECTIONS[button]))
        elif button != B or not menu.back():
            self.radial = None

    def _take(self, device: InputDevice, menu: RadialMenu) -> None:
        self.input.use(device)
        if menu.picked is not None:
            self._unreleased.add(device)
        if (spoke := menu.take()) and spoke.why:
            self.app.refuse(spoke.why)
        elif spoke and spoke.act:
            self.radial = None
            self.app.audio.play("click")
            spoke.act()

    def _put(self, device: InputDevice, at: V) -> None:
        point = FRect(at, (1, 1)).clamp(self.gui.rect)
        device.pixel = V(point.topleft) * self.gui.scale

    def jump(self, device: InputDevice, way: V) -> None:
        """Jump to the next stop, and scroll the list that the pointer is in if it nears the edge."""
        here, device.aim = self.input.at(device), None
        goal = next_stop(stops(self.gui), here, way)
        surface = self.gui.under(here, lambda control: control.wheel and not control.click) if way.y else None
        if (
            surface
            and surface.wheel
            and _is_on_its_bar(self.gui, surface, here)
            and surface.wheel(-way.y * BAR_STEP)
        ):
            return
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
                self.jump(device, V(DIRECTIONS[button]))
        if self.radial and not (self.radial[0] in self.devices.all and self.app.scene.pad_menu(self.radial[0])):
            self.radial = None
        for device in self.devices.pads.values():
            push = _push(device, pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
            if push.length() < FLICK / 2:
                self._unreleased.discard(device)
            if device in self._unreleased:
                continue
            menu.point(push) if (menu := self._menu_of(device)) else self._steer(device, min(seconds, 0.05))

    def follow_aims(self) -> None:
        """Keep each pointer on what it was put on, while the camera or the thing itself moves."""
        for device in self.devices.pads.values():
            if device.aim and device.aim[0] is self.app.scene and (at := device.aim[1]()):
                self._put(device, at)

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
            device.aim = None
            self._put(device, here + glide * POINTER_SPEED * seconds)
        elif device in self._gliding:
            self._gliding.remove(device)
            near = [at for at in self.gui.snaps if here.distance_to(at) < MAGNET]
            self._put(device, min(near, key=here.distance_to, default=here))
        # A scroll bar and a slider can be dragged too, but have no wheel.
        views = [control for control in self.gui.controls if control.drag and control.wheel]
        surface = self.gui.under(here, views.__contains__) or max(views, key=lambda c: c.rect.w, default=None)
        if pull and surface and surface.drag and self.input.may_move(device, surface):
            surface.drag(-pull * DRAG_SPEED * seconds)

    @property
    def legend_height(self) -> int:
        """The room that is kept under the screen. It stays once a pad has been used, so that nothing jumps."""
        return pad_legend.HEIGHT * any(not pad.is_new for pad in self.devices.pads.values())

    def _focus(self, g: Gui) -> None:
        """Put pointers on the likeliest control of a screen or a menu that has just opened."""
        while self._scrolled_with:
            pad, id = self._scrolled_with.popitem()
            for rect in (control.rect for control in g.controls if control.id == id and control.rect):
                self._put(pad, V(rect.center))
        scene, menu = self.app.scene, open_menu(g)
        pads, self._unfocused = [*self.devices.pads.values()] if scene is not self._scene else self._unfocused, []
        if pads and not g.snaps:
            clickable = [c for c in g.controls if c.click and c.rect and not c.why]
            first = min(clickable, key=lambda c: (c.key != "confirm", not c.once, c.key == "menu"), default=None)
            for pad in filter(scene.follows_device, pads):
                self._put(pad, V(first.rect.center) if first else self.input.at(pad))
        elif menu and not self._had_menu and (pad := self.devices.current).pad:
            usable = (at for at in stops(g) if (control := g.under(at)) and control.click and not control.why)
            pad.aim = None
            self._put(pad, next(usable, V(menu.rect.center)))
        self._scene, self._had_menu = scene, menu is not None

    def draw(self, g: Gui) -> None:
        """Draw the pads' pointers and legend, after the scene so that a new one's first control is known."""
        self._focus(g)
        pads, scene = [pad for pad in self.devices.pads.values() if not pad.is_new], self.app.scene
        for pad in (pad for pad in pads if not self._menu_of(pad)):
            seat_marks.pointer(g, pad.seat, self.input.at(pad))
        if self.radial:
            self.radial[1].draw(g, seat_marks.COLOURS[self.radial[0].seat or 0])
        rows = []
        for is_acting in (True, False):
            if group := [pad for pad in pads if scene.follows_device(pad) == is_acting]:
                lead = max(group, key=lambda pad: pad.last_used)
                hints = pad_legend.menu_hints() if self._menu_of(lead) else pad_legend.hints(g, scene, lead)
                rows.append((sorted(pad.seat for pad in group if pad.seat is not None), hints))
        if rows:
            pad_legend.draw(g, rows)
