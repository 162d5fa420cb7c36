"""The lobby: who is playing, with what, and which agents each of them leads (H45)."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.rules.skirmish.units.squads import Squad
from game.session.seating import MAX_PLAYERS, Player, Seating
from game.translation import tr
from game.ui.app import App
from game.ui.input import button_names, seat_marks
from game.ui.input.devices import InputDevice
from game.ui.kit.buttons import button, plate, segments
from game.ui.kit.page import corner, heading, page
from game.ui.kit.scroll import Scroll
from game.ui.modes.skirmish.drawing.portraits import portrait
from game.ui.render.gui import Gui
from game.ui.render.layout import grid, is_compact
from game.ui.render.theme import DIM, INK, LINE, MUTED, RED, SHOT, TEXT, fade
from game.ui.scene import Scene


def _how_to_join() -> str:
    return button_names.for_device(
        tr("Press A on a gamepad, or click, to join. The mouse can be shared by any number of players."),
        tr("Press A on another gamepad to join."),
    )


class Lobby(Scene):
    def __init__(
        self, app: App, squad: Squad, seating: Seating, keep: Callable[[Seating], object], first: InputDevice
    ) -> None:
        """Unless the squad is shared already, the player who holds `first` is Player 1."""
        super().__init__(app)
        self.squad, self.keep, self.seating = squad, keep, seating
        self._scroll = Scroll("seats")
        if not seating.is_shared:
            app.devices.follow(Seating())
            app.devices.seat(first, 0)
            self._set((Player(bool(first.pad)),), seating.hsec)

    def _set(self, players: tuple[Player, ...], hsec: tuple[int, ...]) -> None:
        self.seating = Seating(players, hsec).dealt(len(self.squad.recruits))

    def update(self, seconds: float) -> None:
        if self.seating.is_shared:
            self.app.devices.follow(self.seating)

    def pad_pressed(self, device: InputDevice, button: int) -> bool:
        """A pad with no seat takes one whose pad is away, or else a new one."""
        devices, players = self.app.devices, self.seating.players
        away = [seat for seat in self.seating.pad_seats if devices.is_away(self.seating, seat)]
        if device.seat is not None or not (away or len(players) < MAX_PLAYERS):
            return False
        devices.current = device
        devices.seat(device, away[0]) if away else self._join()
        return True

    def _join(self) -> None:
        device, (players, hsec) = self.app.devices.current, (self.seating.players, self.seating.hsec)
        if device.seat is not None:
            self.app.refuse(tr("This gamepad is already Player {seat}'s", seat=device.seat + 1))
            return
        self.app.devices.seat(device, len(players))
        self._set((*players, Player(bool(device.pad))), (*hsec, len(players)) if hsec[1:] else hsec)
        self.app.audio.play("objective")

    def _leave(self, seat: int) -> None:
        self.app.devices.remove_seat(seat)
        players = self.seating.players
        self._set(players[:seat] + players[seat + 1 :], ())

    def _claim(self, seat: int, agent: int) -> None:
        self.seating = self.seating.claimed(seat, agent)

    def back(self) -> None:
        """Leave with whoever has joined. Hands that no game could start with are dealt again."""
        if self.seating.fault(len(self.squad.recruits)):
            self._set(self.seating.players, self.seating.hsec)
        self.app.devices.follow(self.seating)
        self.keep(self.seating)
        super().back()

    def draw(self, g: Gui) -> None:
        room, fault = page(g, tr("PLAYERS"), self.back), self.seating.fault(len(self.squad.recruits)) or ""
        if is_compact(g):
            self._scroll.draw(g, room, partial(self._draw_stacked, g, fault))
            ready = corner(g, 240)
        else:
            g.text(_how_to_join(), (room.x, room.y + 14), 22, MUTED)
            self._draw_seats(g, grid(room.move(0, 48), MAX_PLAYERS, 0, room.h - 216, 16))
            self._draw_hsec(g, FRect(room.x, room.bottom - 144, room.w - 420, 0))
            ready = FRect(room.right - 400, room.bottom - 114, 400, 78)
            g.text(fault, (room.right, ready.y - 20), 20, SHOT, "bold", "midright")
        button(
            g, "ready", ready, tr("READY"), self.back, icon="next", key="confirm", primary=True, why=fault, size=30
        )

    def _draw_stacked(self, g: Gui, fault: str, area: FRect) -> float:
        y = g.paragraph(fault or _how_to_join(), area.topleft, area.w, 22, SHOT if fault else MUTED) + 8
        seats = grid(FRect(area.x, y, area.w, 0), MAX_PLAYERS, 290, 108 + 52 * len(self.squad.recruits), 8)
        self._draw_seats(g, seats)
        # A row of seats that nobody can take yet is left out.
        last = seats[min(len(self.seating.players), MAX_PLAYERS - 1)]
        return self._draw_hsec(g, FRect(area.x, last.bottom + 12, area.w, 0))

    def _draw_seats(self, g: Gui, boxes: Sequence[FRect]) -> None:
        seating = self.seating
        for seat, box in enumerate(boxes):
            if seat < len(seating.players):
                self._draw_seat(g, seat, box)
            elif seat == len(seating.players):
                plate(g, box, g.control("join", box, self._join), cut=16)
                g.icon("add", (box.centerx, box.centery - 40), 60, MUTED, 5)
                g.text(tr("JOIN"), (box.centerx, box.centery + 34), 34, TEXT, "head", "center")
                g.snap(box.center)
            elif box.y == boxes[len(seating.players)].y:
                g.panel(box, fade(INK, 0.6), LINE, 16)

    def _draw_hsec(self, g: Gui, room: FRect) -> float:
        seating = self.seating
        y, everyone = heading(g, tr("WHO RUNS H-SEC"), room.x, room.y), tuple(range(len(seating.players)))
        runners: dict[tuple[int, ...], str] = {(): tr("The computer")}
        runners |= {(seat,): tr("Player {seat}", seat=seat + 1) for seat in everyone}
        runners |= {everyone: tr("Each in turn")} if seating.is_shared else {}
        segments(
            g,
            "hsec",
            (room.x, y, min(220 * len(runners), room.w), 56),
            runners,
            seating.hsec,
            partial(self._set, seating.players),
            20,
        )
        g.text(tr("A player who runs H-SEC is offered the computer's move each time."), (room.x, y + 82), 19, MUTED)
        return y + 100

    def _draw_seat(self, g: Gui, seat: int, box: FRect) -> None:
        player, devices = self.seating.players[seat], self.app.devices
        g.panel(box, stroke=seat_marks.COLOURS[seat], cut=16, width=2)
        seat_marks.mark(g, seat, (box.x + 44, box.y + 46), 22)
        g.text(tr("PLAYER {seat}", seat=seat + 1), (box.x + 84, box.y + 34), 26, seat_marks.COLOURS[seat], "head")
        device = (
            tr("Mouse") if not player.pad else tr("Gamepad") if devices.holder(seat) else tr("Gamepad (unplugged)")
        )
        g.text(device, (box.x + 85, box.y + 64), 19, MUTED)
        if self.seating.is_shared:
            leave = partial(self._leave, seat)
            button(
                g,
                f"leave {seat + 1}",
                (box.right - 64, box.y + 22, 48, 48),
                "",
                leave,
                icon="cross",
                tip=tr("Leave the game"),
                once=True,
            )
        if seat not in self.seating.crew:
            g.text(tr("RUNS H-SEC"), box.center, 34, RED, "head", "center")
            return
        step = min((box.h - 108) // len(self.squad.recruits), 130)
        for k, recruit in enumerate(self.squad.recruits):
            row, owner = FRect(box.x + 16, box.y + 96 + k * step, box.w - 32, step - 6), self.seating.owner(k)
            plate(
                g,
                row,
                g.control(f"claim {seat + 1} {k + 1}", row, partial(self._claim, seat, k)),
                chosen=owner == seat,
            )
            with g.faded(1 if owner == seat else 0.4):
                portrait(g, recruit.protocol, (row.x + 6, row.y + 6, row.h - 18, row.h - 12), recruit.scheme)
            g.text(
                recruit.name.upper(),
                (row.x + row.h + 2, row.centery),
                22,
                TEXT if owner == seat else DIM,
                "head",
                fit=row.w - row.h - 48,
            )
            seat_marks.mark(g, owner, (row.right - 28, row.centery), 13)
