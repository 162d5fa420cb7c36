"""The mouse and the gamepads. Each has a pointer of its own, and a pad may hold a seat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pygame
from pygame import Vector2 as V
from pygame._sdl2 import controller

from game.session.seating import Seating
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
    aim: tuple[object, Callable[[], V | None]] | None = None
    """A screen, and where on it the thing is that the pointer stays on until it is steered."""

    @property
    def is_new(self) -> bool:
        return self.last_used < 0


class InputDevices:
    def __init__(self) -> None:
        self.mouse = self.current = InputDevice()
        """`current` is whichever gave the input that is being handled."""
        self.pads: dict[int, InputDevice] = {}
        """By instance id, which is not the device index that announces a pad."""
        self.party = Seating()
        """Who is on the sofa. It carries over from one game to the next."""
        self.asks_who_is_here = False
        """Whether a shared game has just been loaded, so that nobody knows which pad is whose."""
        self._left: dict[int, str] = {}
        """The seats that no pad may be given unasked, each with the model of the pad that left it."""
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
        device = self.pads[joystick.get_instance_id()] = InputDevice(pad, joystick.get_guid(), V(at))
        # Two pads of one model cannot be told apart, so if both are away each player has to say who they are.
        if len(seats := [seat for seat, model in self._left.items() if model == device.model]) == 1:
            self.seat(device, seats[0])
        return device

    def unplug(self, instance_id: int) -> InputDevice | None:
        device = self.pads.pop(instance_id, None)
        if device and device.seat is not None:
            self._left[device.seat] = device.model
        if device is self.current:
            self.current = self.mouse
        return device

    def holder(self, seat: int) -> InputDevice | None:
        return next((device for device in self.pads.values() if device.seat == seat), None)

    def seat(self, device: InputDevice, seat: int) -> None:
        device.seat = seat if device.pad else None
        self._left.pop(seat, None)

    def remove_seat(self, seat: int) -> None:
        """A player has gone, and those after them move up."""
        for device in self.pads.values():
            if device.seat is not None and device.seat >= seat:
                device.seat = None if device.seat == seat else device.seat - 1
        self._left = {other - (other > seat): model for other, model in self._left.items() if other != seat}

    def wait_for(self, seats: Sequence[int]) -> None:
        """Keep these seats for whoever says that they are theirs."""
        self._left = dict.fromkeys((seat for seat in seats if not self.holder(seat)), "") | self._left

    def follow(self, seating: Seating) -> None:
        """Make these players the party. A seat that has never had a pad is given a free one."""
        self.party, wanted = seating, seating.pad_seats
        self._left = {seat: model for seat, model in self._left.items() if seat in wanted}
        for device in self.pads.values():
            if device.seat not in wanted:
                device.seat = None
        for device in (device for device in self.pads.values() if device.seat is None):
            device.seat = next((seat for seat in wanted if not (self.holder(seat) or seat in self._left)), None)

    def is_away(self, seating: Seating, seat: int) -> bool:
        return seat in seating.pad_seats and self.holder(seat) is None

    def serving(self, seat: int) -> InputDevice:
        """The seat's pad. The mouse serves every seat that no pad holds."""
        return self.holder(seat) or self.mouse

    def seats_of(self, device: InputDevice, players: int) -> list[int]:
        """The seats, of so many, that the device gives orders for. A lone player may use any device."""
        return [seat for seat in range(players) if players == 1 or self.serving(seat) is device]
