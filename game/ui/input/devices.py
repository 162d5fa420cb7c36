"""The mouse and the gamepads. Each has a pointer of its own, and a pad may hold a seat."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import pygame
from pygame import Vector2 as V
from pygame._sdl2 import controller

from game.ui.quiet import quietly
from game.ui.render.gui import Control


@dataclass(eq=False)
class Hand:
    pad: controller.Controller | None = None
    model: str = ""
    """The same for the same kind of pad, so that it finds its seat again."""
    pixel: V = field(default_factory=lambda: V(-1, -1))
    seat: int | None = None
    last_used: float = -99
    pressed: tuple[Control | None, V] | None = None
    axes: dict[int, float] = field(default_factory=dict)


class Hands:
    def __init__(self) -> None:
        self.mouse = self.current = Hand()
        """`current` is whichever gave the input that is being handled."""
        self.pads: dict[int, Hand] = {}
        """By instance id, which is not the device index that announces a pad."""
        self._left: dict[int, str] = {}
        with quietly():
            controller.init()

    @property
    def all(self) -> list[Hand]:
        return [self.mouse, *self.pads.values()]

    def plug(self, device_index: int, at: V) -> Hand | None:
        """None if the pad is already known, or gone again."""
        try:
            pad = controller.Controller(device_index)
            joystick = pad.as_joystick()
        except (pygame.error, IndexError):
            return None
        if joystick.get_instance_id() in self.pads:
            return None
        return self.pads.setdefault(joystick.get_instance_id(), Hand(pad, joystick.get_guid(), V(at)))

    def unplug(self, instance_id: int) -> Hand | None:
        hand = self.pads.pop(instance_id, None)
        if hand and hand.seat is not None:
            self._left[hand.seat] = hand.model
        if hand is self.current:
            self.current = self.mouse
        return hand

    def holder(self, seat: int) -> Hand | None:
        return next((hand for hand in self.pads.values() if hand.seat == seat), None)

    def fill(self, pad_seats: Sequence[int]) -> None:
        """Give each of these seats a pad if one is free, the kind that left it before any other."""
        for hand in self.pads.values():
            if hand.seat not in pad_seats:
                hand.seat = None
        for hand in (hand for hand in self.pads.values() if hand.seat is None):
            vacant = [seat for seat in pad_seats if self.holder(seat) is None]
            hand.seat = min(vacant, key=lambda seat: self._left.get(seat) != hand.model, default=None)

    def speaks_for(self, hand: Hand, seat: int) -> bool:
        """The mouse, and any pad with no seat, serves every seat that no pad holds."""
        return hand.seat == seat or (hand.seat is None and self.holder(seat) is None)
