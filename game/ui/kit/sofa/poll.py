"""Asking other players before doing something that is theirs to decide too."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from pygame import FRect

from game.translation import tr
from game.ui.app import App
from game.ui.input import button_names, pad_buttons, seat_marks
from game.ui.input.devices import InputDevice
from game.ui.input.dispatcher import DELIBERATE
from game.ui.kit.buttons import button
from game.ui.kit.dialog import modal
from game.ui.kit.sofa.ready_check import ReadyCheck
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import GOOD, MUTED, RAISED, TEXT
from game.ui.scene import Scene

WIDTH = 860
ROW = 76


class Poll(Scene):
    """A ready check that holds the game up, in which each player who is asked agrees or objects."""

    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        asked: Mapping[int, str],
        act: Act,
        objects: Callable[[int], object] | None = None,
    ) -> None:
        """`asked` has what each seat stands to lose. `objects` is given the seat that says no."""
        super().__init__(app)
        self.title, self.asked, self._act, self._objects = title, asked, act, objects
        self.check, self._began = ReadyCheck(app), app.gui.now
        self._agree(())

    def _agree(self, seats: Collection[int]) -> None:
        self.check.agree(self, seats, self.asked.keys, self._go_on)

    def _own(self, device: InputDevice) -> set[int]:
        return {seat for seat in self.check.awaited if self.app.devices.serving(seat) is device}

    def pad_pressed(self, device: InputDevice, button: int) -> bool:
        if not (own := self._own(device)):
            return False
        # A press that was meant for the table must not answer.
        if self.app.gui.now > self._began + DELIBERATE and button in (pad_buttons.A, pad_buttons.B):
            self._answer(own.pop(), button == pad_buttons.A)
        return True

    def pad_labels(self, device: InputDevice, usual: Mapping[str, str]) -> Mapping[str, str]:
        return {"select": tr("Go ahead"), "back": tr("Not yet")} if self._own(device) else usual

    def follows_device(self, device: InputDevice) -> bool:
        return not (device.pad and self._own(device))

    def _answer(self, seat: int, agrees: bool) -> None:
        if agrees:
            self._agree([seat])
            return
        self.back()
        self.app.notices.say(tr("Player {seat} says not yet", seat=seat + 1))
        if self._objects:
            self._objects(seat)

    def _answer_for(self, seat: int, agrees: bool) -> None:
        if seat in self._own(self.app.devices.current):
            self._answer(seat, agrees)
        else:
            self.app.refuse(tr("That is for Player {seat} to say", seat=seat + 1))

    def _go_on(self) -> None:
        self.back()
        self._act()

    def draw(self, g: Gui) -> None:
        room = modal(g, (min(WIDTH, g.rect.w - 24), 180 + ROW * len(self.asked)), self.title)
        for k, (seat, words) in enumerate(self.asked.items()):
            self._draw_row(g, FRect(room.x, room.y + ROW * k, room.w, ROW - 8), seat, words)
        left, row = self.check.seconds_left, FRect(room.x, room.bottom - 56, room.w / 2 - 8, 56)
        button(g, "no", row, tr("GO BACK"), self.back, key="menu")
        label = tr("WAITING: {seconds}", seconds=left) if left else tr("GO ON WITHOUT THEM")
        place = row.move(room.w / 2 + 8, 0)
        self.check.go_on_button(g, "yes", place, label, is_main=True)
        g.snap(place.center)

    def _draw_row(self, g: Gui, box: FRect, seat: int, words: str) -> None:
        g.panel(box, RAISED, seat_marks.COLOURS[seat])
        seat_marks.mark(g, seat, (box.x + 30, box.centery), 15)
        title, width = tr("PLAYER {seat}", seat=seat + 1), box.w - 400
        g.text(title, (box.x + 60, box.y + 20), 20, seat_marks.COLOURS[seat], "head")
        g.text(words, (box.x + 60, box.y + 46), 18, MUTED, fit=width)
        if seat not in self.check.awaited:
            g.icon("tick", (box.right - 34, box.centery), 26, GOOD, 4)
            return
        answers = ((False, tr("NOT YET"), "back"), (True, tr("GO AHEAD"), "select"))
        for k, (agrees, label, binding) in enumerate(answers):
            place = FRect(box.right - 332 + 164 * k, box.y + 10, 158, box.h - 20)
            if self.app.devices.holder(seat):
                g.keycap(button_names.button(binding), place.midleft)
                g.text(label, (place.x + 30, place.centery), 18, TEXT, "head", fit=place.w - 34)
            else:
                id = f"{'agree' if agrees else 'object'} {seat + 1}"
                button(g, id, place, label, partial(self._answer_for, seat, agrees), size=18)
