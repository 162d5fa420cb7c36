"""SDL's virtual gamepads, which make the same events as real ones."""

import ctypes
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from unittest import SkipTest

import pygame
from pygame import Vector2 as V
from pygame.typing import Point

from game.ui.input.devices import InputDevice
from tools.driver import Driver

A, B, X, Y = range(4)
VIEW = pygame.CONTROLLER_BUTTON_BACK
START = pygame.CONTROLLER_BUTTON_START
L3 = pygame.CONTROLLER_BUTTON_LEFTSTICK
RB = pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
RIGHT = pygame.CONTROLLER_BUTTON_DPAD_RIGHT
UP = pygame.CONTROLLER_BUTTON_DPAD_UP
DOWN = pygame.CONTROLLER_BUTTON_DPAD_DOWN


def _sdl() -> ctypes.CDLL:
    package = Path(pygame.__file__).parent
    places = (
        *package.parent.glob("pygame_ce.libs/libSDL2-2*"),
        *package.glob(".dylibs/libSDL2-2*"),
        *package.glob("SDL2.dll"),
    )
    if not places:
        raise SkipTest("this pygame does not carry its own SDL")
    sdl = ctypes.CDLL(str(places[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class Gamepad:
    def __init__(self, ui: Driver) -> None:
        self.ui, self.sdl = ui, _sdl()
        self.stick: ctypes.c_void_p | None = None
        self.presses = 0

    def plug(self) -> "Gamepad":
        self.index = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        self.instance = self.sdl.SDL_JoystickInstanceID(self.stick)
        self.ui.frame(3)
        return self

    def detach(self) -> None:
        ids = [self.sdl.SDL_JoystickGetDeviceInstanceID(k) for k in range(self.sdl.SDL_NumJoysticks())]
        self.sdl.SDL_JoystickDetachVirtual(ids.index(self.instance))
        self.stick = None

    def unplug(self) -> None:
        self.detach()
        self.ui.frame(2)

    @property
    def device(self) -> InputDevice:
        return self.ui.app.devices.pads[self.instance]

    def press(self, button: int) -> None:
        self.ui.app.gui.now += 1
        self.presses += 1
        self.hold(button, True)
        self.hold(button, False)

    def hold(self, button: int, down: bool) -> None:
        self.sdl.SDL_JoystickSetVirtualButton(self.stick, button, down)
        self.ui.frame()
        # The game takes one press a frame, and a thumb is never so quick as to leave it behind.
        while self.ui.app.has_events and self.ui.app.scenes:
            self.ui.frame()

    def lean(self, push: Iterable[float], first_axis: int = 0) -> None:
        """Push a stick. Its events wait for the next frame."""
        for axis, value in enumerate(push, first_axis):
            self.sdl.SDL_JoystickSetVirtualAxis(self.stick, axis, ctypes.c_int16(round(value * 32767)))
        pygame.event.pump()

    def tilt(self, push: Iterable[float], first_axis: int = 0) -> None:
        self.lean(push, first_axis)
        self.ui.frame()

    def point(self, target: str | Point) -> None:
        """Steer with the left stick, easing off as a thumb does."""
        if self.device.is_new:
            # The screen makes room for the legend as a pad is first touched.
            self.tilt((0.3, 0))
            self.tilt((0, 0))
        goal = self.ui.place_of(target) if isinstance(target, str) else V(target)
        for _ in range(200):
            way = goal - self.ui.app.input.at(self.device)
            if way.length() < 3:
                return self.tilt((0, 0))
            self.tilt(way.normalize() * (0.2 + 0.8 * min(way.length() / 70, 1) ** 0.5))
        raise AssertionError(f"the pointer never reached {target}")

    def jump_to(self, id: str) -> None:
        """Reach a control by the D-pad alone. Back at the same spot, a thumb tries the other way."""
        visits = Counter[tuple[float, float]]()
        for _ in range(60):
            control, at = self.ui.control(id), self.ui.app.input.at(self.device)
            assert control, f"no {id!r} among {[each.id for each in self.ui.app.gui.controls]}"
            if self.ui.app.gui.under(at) is control:
                return
            way = V(control.rect.center) - at
            visits[way.x, way.y] += 1
            across = (abs(way.x) > abs(way.y)) == visits[way.x, way.y] % 2
            self.press(RIGHT - (way.x < 0) if across else DOWN - (way.y < 0))
        raise AssertionError(f"the D-pad cannot reach {id}")

    def pick(self, *labels: str) -> None:
        """Flick to each label in turn on the radial menu, which must be open, and take it."""
        for label in labels:
            radial = self.ui.app.input.pads.radial
            assert radial, f"the radial menu closed before {label}"
            spokes = [spoke.label for spoke in radial[1].spokes]
            self.tilt(V(0, -1).rotate(360 * spokes.index(label) / len(spokes)))
            self.tilt((0, 0))
            self.press(A)

    def click(self, target: str | Point) -> None:
        self.point(target)
        self.press(A)
