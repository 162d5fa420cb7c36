"""A driver with no mouse: whatever it is asked to click, a gamepad steers to and presses."""

import pygame
from pygame import Vector2 as V
from pygame.typing import Point

from game.ui.input.gamepads import DRAG_SPEED
from tools.driver import FRAME, Driver
from tools.gamepad import A, B, Gamepad


class PadDriver(Driver):
    pad: Gamepad
    """The one that is in hand."""

    def hover(self, target: str | Point) -> tuple[int, ...]:
        at = self.place_of(target) if isinstance(target, str) else V(target)
        # A minimised game steers as ever, and drawing each frame of the way would cost ten times as much.
        self.app.is_minimised, self.waits = True, False
        try:
            self.pad.point(pygame.FRect(at, (0, 0)).clamp(self.app.gui.rect.inflate(-4, -4)).topleft)
        finally:
            self.app.is_minimised, self.waits = False, True
        self.frame()
        return self.pixel(at)

    def click(self, target: str | Point, button: int = pygame.BUTTON_LEFT, times: int = 1) -> None:
        self.hover(target)
        for _ in range(times):
            self.pad.press(A if button == pygame.BUTTON_LEFT else B)

    def drag(self, start: Point, end: Point) -> None:
        way = V(start) - V(end)
        self.pad.tilt(way.normalize(), first_axis=2)
        self.frame(int(way.length() / DRAG_SPEED / FRAME))
        self.pad.tilt((0, 0), first_axis=2)

    def wheel(self, at: str | Point, notches: float) -> None:
        self.hover(at)
        axis = pygame.CONTROLLER_AXIS_TRIGGERRIGHT if notches > 0 else pygame.CONTROLLER_AXIS_TRIGGERLEFT
        for value in (1, -1):
            self.pad.tilt([value], first_axis=axis)
