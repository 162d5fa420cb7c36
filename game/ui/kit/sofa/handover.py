"""Shows whose go it is, so that it can be seen from across the room."""

from pygame import FRect

from game.translation import tr
from game.ui.input import seat_marks
from game.ui.input.devices import InputDevices
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import INK

SECONDS = 1.6
SHOWN_FOR = 4.0
"""Seconds for which a waiting player's previews stay out after their pointer stops."""
BORDER = 6
RUMBLE = (0.3, 0.6, 180)
"""The strength of each motor, and the milliseconds."""


class Handover:
    def __init__(self, devices: InputDevices) -> None:
        self._devices, self.since = devices, 0.0
        self.seat: int | None = None
        """Whose go it last was."""

    def follow(self, now: float, seat: int | None) -> None:
        """Note who is being asked. It stays their go while their order plays out."""
        if seat is not None and seat != self.seat:
            self.seat, self.since = seat, now
            if (device := self._devices.holder(seat)) and device.pad:
                device.pad.rumble(*RUMBLE)

    def draw(self, g: Gui, view: FRect, seat: int, name: str, note: str = "") -> FRect:
        """Draw a border round the view in the player's colour, and their name, large at first. Returns its box."""
        colour, left = seat_marks.COLOURS[seat], self.since + SECONDS - g.now
        for edge in (view.topleft, (view.x, view.bottom - BORDER)):
            g.fill((edge, (view.w, BORDER)), colour)
        for edge in (view.topleft, (view.right - BORDER, view.y)):
            g.fill((edge, (BORDER, view.h)), colour)
        words = " · ".join(filter(None, (tr("PLAYER {seat}", seat=seat + 1), name.upper(), note)))
        if left > 0:
            g.animate()
        # On a compact screen, a name of the full size would hide the models.
        size = 22 if left <= 0 else 30 if is_compact(g) else 56
        box = FRect(0, 0, min(round(g.width(words, size, "head")) + 2.6 * size, view.w), 1.7 * size)
        box.bottomleft = view.bottomleft
        g.panel(box, colour, None, 0)
        g.disc((box.x + size, box.centery), 0.7 * size, INK)
        seat_marks.mark(g, seat, (box.x + size, box.centery), 0.42 * size)
        g.text(words, (box.x + 2 * size, box.centery), size, INK, "head", fit=box.w - 2.4 * size)
        return box
