"""The mouse and the gamepads. Each has a pointer of its own, and a pad may hold a seat."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import pygame
from pygame import Vector2 as V
from pygame._sdl2 import controller

from game.ui.quiet import quietly
from game.ui.render.gui import Control


@dataclass(eq=False)
class InputDevice:
    pad: controller.Controller | None = None
    model: str = ""
    """The same for the same kind of pad, so that it finds its seat again."""
    pixel: V = field(default_factory=lambda: V(-1, -1))
    seat: int | None = None
    last_used: float = -99
    pressed: tuple[Control | None, V] | None = None
    axes: dict[int, float] = field(default_factory=dict)


class InputDevices:
    def __init__(self) -> None:
        self.mouse = self.current = InputDevice()
        """`current` is whichever gave the input that is being handled."""
        self.pads: dict[int, InputDevice] = {}
        """By instance id, which is not the device index that announces a pad."""
        self._left: dict[int, str] = {}
        with quietly():
            controller.init()

    @property
    def all(self) -> list[InputDevice]:
        return [self.mouse, *self.pads.values()]

    def plug(self, device_index: int, at: V) -> InputDevice | None:
        """Open a gamepad. None if it is already known, or gone again."""
        try:
            pad = controller.Controller(device_index)
            joystick = pad.as_joystick()
        except (pygame.error, IndexError):
            return None
        if joystick.get_instance_id() in self.pads:
            return None
        return self.pads.setdefault(joystick.get_instance_id(), InputDevice(pad, joystick.get_guid(), V(at)))

    def unplug(self, instance_id: int) -> InputDevice | None:
        device = self.pads.pop(instance_id, None)
        if device and device.seat is not None:
            self._left[device.seat] = device.model
        if device is self.current:
            self.current = self.mouse
        return device

    def holder(self, seat: int) -> InputDevice | None:
        return next((device for device in self.pads.values() if device.seat == seat), None)

    def fill(self, pad_seats: Sequence[int]) -> None:
        """Give each of these seats a pad if one is free, the kind that left it before any other."""
        for device in self.pads.values():
            if device.seat not in pad_seats:
                device.seat = None
        for device in (device for device in self.pads.values() if device.seat is None):
            vacant = [seat for seat in pad_seats if self.holder(seat) is None]
            device.seat = min(vacant, key=lambda seat: self._left.get(seat) != device.model, default=None)

    def controls_seat(self, device: InputDevice, seat: int) -> bool:
        """The mouse, and any pad with no seat, serves every seat that no pad holds."""
        return device.seat == seat or (device.seat is None and self.holder(seat) is None)

    def seats_of(self, device: InputDevice, players: int) -> list[int]:
        """The seats, of so many, that the device gives orders for."""
        return [seat for seat in range(players) if self.controls_seat(device, seat)]
