"""Joining and leaving a game that is under way, and passing agents or sides from one player to another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.session.seating import MAX_PLAYERS, Player, Seating
from game.translation import tr
from game.ui.app import App
from game.ui.input import seat_marks
from game.ui.input.devices import InputDevice
from game.ui.kit.buttons import button
from game.ui.kit.dialog import modal
from game.ui.kit.scroll import Scroll
from game.ui.kit.sofa.poll import Poll
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import MUTED, RAISED, TEXT
from game.ui.scene import Scene

WIDTH = 940
SEAT = 66
ROW = 52


class Players(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        seating: Seating,
        names: Sequence[str],
        keep: Callable[[Seating], object],
        title: str = "",
        first: InputDevice | None = None,
    ) -> None:
        """`names` are those of the agents or the sides. Each change is given to `keep` at once."""
        super().__init__(app)
        self.seating, self.names, self._keep, self.title = seating, names, keep, title or tr("PLAYERS")
        self.devices, self._scroll = app.devices, Scroll("players")
        self._greeted: set[InputDevice] = set()
        # A lone player has no seat, and may have been using any device.
        self._first = first or max(app.devices.all, key=lambda device: device.last_used)

    def _set(self, seating: Seating) -> None:
        self.seating = seating
        self.devices.follow(seating)
        self._keep(seating)

    def _seats(self, device: InputDevice) -> list[int]:
        if self.seating.is_shared:
            own = self.devices.seats_of(device, len(self.seating.players))
            return [seat for seat in own if not self.devices.is_away(self.seating, seat)]
        return [0] * (device is self._first)

    def _vacant(self) -> list[int]:
        return [seat for seat in self.seating.pad_seats if self.devices.is_away(self.seating, seat)]

    def pad_pressed(self, device: InputDevice, button: int) -> bool:
        """A pad with no seat takes the only one that could be meant. Otherwise it is shown where to choose."""
        if self._seats(device) or device in self._greeted:
            return False
        self._greeted.add(device)
        vacant = self._vacant()
        if len(vacant) == 1:
            self._claim(vacant[0], device)
        elif not vacant and self._first.pad and len(self.seating.players) < MAX_PLAYERS:
            self._join(device)
        elif vacant or not self._first.pad:
            device.aim = self, partial(self._place_of, f"claim {next(iter(vacant), 0) + 1}")
        return True

    def _place_of(self, id: str) -> V | None:
        return next((V(each.rect.center) for each in self.app.gui.controls if each.id == id), None)

    def _seated(self, device: InputDevice, seat: int) -> None:
        self.devices.seat(device, seat)
        device.aim = self, partial(self._place_of, "ready")
        self.app.audio.play("objective")

    def _join(self, device: InputDevice) -> None:
        seating = self.seating
        if not seating.is_shared:
            seating = replace(seating, players=(Player(self._first.pad is not None and self._first is not device),))
            self.devices.seat(self._first, 0)
        self._seated(device, len(seating.players))
        self._set(seating.joined(device.pad is not None, len(self.names)))

    def _claim(self, seat: int, device: InputDevice) -> None:
        """The seat's player has picked up this device."""
        if not self.seating.is_shared:
            self.back()
            return
        players = [*self.seating.players]
        players[seat] = replace(players[seat], pad=device.pad is not None)
        self._seated(device, seat)
        self._set(replace(self.seating, players=tuple(players)))

    def _with_leave(self, seat: int, words: str, act: Act) -> None:
        """Do it, once the seat's player has agreed if they are here and it is not their own doing."""
        if seat in self._seats(self.devices.current) or self.devices.is_away(self.seating, seat):
            act()
        elif not self._seats(self.devices.current) and self.seating.pad_seats != self._vacant():
            self.app.refuse(tr("Join the game first"))
        else:
            self.app.open(Poll(self.app, tr("Is that all right?"), {seat: words}, act))

    def _remove(self, seat: int, heir: int | None) -> None:
        self._first = self.devices.serving(next(k for k in range(len(self.seating.players)) if k != seat))
        self.devices.remove_seat(seat)
        self._set(self.seating.without(seat, heir, len(self.names)))

    def _take_over(self, seat: int) -> None:
        heir = next((own for own in self._seats(self.devices.current) if own != seat), None)
        if heir is None:
            self.app.refuse(tr("Another player must press this"))
        else:
            words = tr("Player {seat} takes over from you", seat=heir + 1)
            self._with_leave(seat, words, partial(self._remove, seat, heir))

    def _leave(self, seat: int) -> None:
        self._with_leave(seat, tr("The computer takes over from you"), partial(self._remove, seat, None))

    def _give(self, place: int, seat: int | None) -> None:
        def give() -> None:
            self._set(self.seating.given(place, seat))

        if place in self.seating.handed_over and self._seats(self.devices.current):
            give()
        else:
            self._with_leave(self.seating.owner(place), tr("You give up {name}", name=self.names[place]), give)

    def _press_claim(self, seat: int) -> None:
        device = self.devices.current
        if device.seat is not None:
            self.app.refuse(tr("This gamepad is already Player {seat}'s", seat=device.seat + 1))
        elif not self.seating.is_shared or not device.pad or seat in self._vacant():
            self._claim(seat, device)
        else:
            words = {seat: tr("A gamepad takes your place")}
            self.app.open(Poll(self.app, tr("Is that all right?"), words, partial(self._claim, seat, device)))

    def _press_join(self) -> None:
        device = self.devices.current
        if device.pad and (own := self._seats(device)):
            self.app.refuse(tr("This gamepad is already Player {seat}'s", seat=own[0] + 1))
        else:
            self._join(device)

    def pad_labels(self, device: InputDevice, usual: Mapping[str, str]) -> Mapping[str, str]:
        return {key: usual[key] for key in ("select", "back", "jump", "confirm")}

    def draw(self, g: Gui) -> None:
        count = len(self.seating.players)
        height = SEAT * min(count + 1, MAX_PLAYERS) + ROW * len(self.names) + 36
        room = modal(g, (min(WIDTH, g.rect.w - 24), min(height + 184, g.rect.h - 24)), self.title)
        self._scroll.draw(g, (*room.topleft, room.w, room.h - 68), partial(self._draw_rows, g))
        place = (room.right - 300, room.bottom - 56, 300, 56)
        button(g, "ready", place, tr("READY"), self.back, key="confirm", primary=True)

    def _draw_rows(self, g: Gui, area: FRect) -> float:
        seating, y = self.seating, area.y
        for seat in range(len(seating.players)):
            self._draw_seat(g, seat, FRect(area.x, y, area.w, SEAT - 6))
            y += SEAT
        if len(seating.players) < MAX_PLAYERS:
            button(g, "join", (area.x, y, 220, SEAT - 6), tr("JOIN"), self._press_join, icon="add")
            words = tr("Or press any button on another gamepad")
            g.text(words, (area.x + 240, y + SEAT / 2 - 3), 19, MUTED, fit=area.w - 240)
            y += SEAT
        g.text(tr("WHO PLAYS WHOM"), (area.x, y + 16), 16, MUTED, "head")
        leaders: list[int | None] = [*seating.crew, None]
        step = min((area.w - 240) / len(leaders), 170)
        for place, name in enumerate(self.names):
            top, now = y + 36 + ROW * place, None if place in seating.handed_over else seating.owner(place)
            g.text(name.upper(), (area.x, top + ROW / 2 - 3), 20, TEXT, "head", fit=230)
            for k, leader in enumerate(leaders):
                label = tr("Computer") if leader is None else tr("Player {seat}", seat=leader + 1)
                box, give = (area.x + 240 + step * k, top, step - 6, ROW - 6), partial(self._give, place, leader)
                id = f"give {place + 1} {'bot' if leader is None else leader + 1}"
                button(g, id, box, label, give, chosen=leader == now, size=18)
        return y + 36 + ROW * len(self.names)

    def _draw_seat(self, g: Gui, seat: int, box: FRect) -> None:
        seating, colour = self.seating, seat_marks.COLOURS[seat]
        has_pad = bool(self.devices.holder(seat) if seating.is_shared else self._first.pad)
        g.panel(box, RAISED, colour)
        seat_marks.mark(g, seat, (box.x + 30, box.centery), 15)
        g.text(tr("PLAYER {seat}", seat=seat + 1), (box.x + 60, box.y + 19), 20, colour, "head")
        device = tr("Gamepad") if has_pad else tr("Not here") if seat in self._vacant() else tr("Mouse")
        g.text(device, (box.x + 60, box.y + 43), 17, MUTED)
        rows: list[tuple[str, str, Act]] = [("claim", tr("THAT IS ME"), partial(self._press_claim, seat))]
        rows *= not has_pad
        if seating.is_shared:
            rows.append(("take over", tr("TAKE OVER"), partial(self._take_over, seat)))
            rows.append(("leave", tr("LEAVES THE GAME"), partial(self._leave, seat)))
        width = min((box.w - 240) / 3, 210)
        for k, (id, label, act) in enumerate(reversed(rows), 1):
            place = (box.right - width * k, box.y + 7, width - 8, box.h - 14)
            button(g, f"{id} {seat + 1}", place, label, act, size=17, once=True)
