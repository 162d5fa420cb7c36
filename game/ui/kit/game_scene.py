"""What the screen of a game has in every mode: orders, the hint, and the buttons in the corner."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine.machine import Command
from game.session.replay import Replay
from game.session.seating import Seating
from game.session.session import Session
from game.translation import tr
from game.ui.app import App
from game.ui.input.devices import InputDevice
from game.ui.kit import corner_buttons
from game.ui.kit.hints import hint_bar
from game.ui.kit.sofa.handover import Handover
from game.ui.kit.sofa.players import Players
from game.ui.render.gui import Gui
from game.ui.scene import Scene


class GameScene(Scene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session, self.handover = session, Handover(app.devices)
        self._hint: tuple[int, Command, str] | None = None
        """The revision of the session that it is for, the order, and the order in words."""

    def playing(self) -> Session | None:
        return None if isinstance(self.session, Replay) else self.session

    def pause(self) -> None:
        raise NotImplementedError

    def seats(self, device: InputDevice | None = None) -> list[int]:
        """The seats of the device, or of the one that is in use."""
        return self.app.devices.seats_of(device or self.app.devices.current, len(self.session.seating.players))

    def shared_out(self) -> Sequence[str]:
        """The names of the agents or the sides that players share out. With none, nobody can join here."""
        return ()

    def reseat(self, seating: Seating) -> None:
        self.session.reseat(seating)

    def open_players(self, title: str = "") -> Players:
        self.app.open(dialog := Players(self.app, self.session.seating, self.shared_out(), self.reseat, title))
        return dialog

    def seat_gamepads(self) -> None:
        """Give the pads their seats. After a shared game has been loaded, the players are asked which is whose."""
        seating, devices = self.session.seating, self.app.devices
        if not (self.playing() and self.shared_out()):
            return
        asks, devices.asks_who_is_here = devices.asks_who_is_here and seating.is_shared, False
        if asks:
            devices.wait_for(seating.pad_seats)
            self.open_players(tr("WHO IS HERE?"))
        devices.follow(seating)

    def pad_pressed(self, device: InputDevice, button: int) -> bool:
        """A pad that is not in the game asks to join it."""
        others = [each for each in self.app.devices.all if each is not device and not each.is_new]
        is_outside = device.seat is None if self.session.seating.is_shared else device.is_new and bool(others)
        host = sofa_host(self.app) if is_outside else None
        return host is not None and host.open_players().pad_pressed(device, button)

    def refuses(self, command: Command) -> bool:
        """Whether the session refuses the order from the player who gave it. If so, the player is told why."""
        # Two inputs can come in one frame, and the second then meets controls that were drawn before the first.
        if self.session.match.prompt is None:
            return True
        if refusal := self.session.not_yours(command, self.seats()) or self.session.match.check(command):
            self.app.refuse(str(refusal))
        return refusal is not None

    def why_forbidden(self, device: InputDevice) -> str:
        return str(self.session.not_yours(None, self.seats(device)) or "") if self.playing() else ""

    def escape(self) -> None:
        self.back()

    def submit(self, command: Command) -> None:
        """Give an order for the player. A replay takes none."""

    @property
    def takes_orders(self) -> bool:
        """Whether a player is being asked for an order now."""
        return False

    def advice(self) -> tuple[Command, str] | None:
        """The order that the expert bot would give now, and that order in words."""
        return None

    def ask_hint(self) -> None:
        """Show the hint, or put it away."""
        is_shown, advice = self._hint and self._hint[0] == self.session.revision, self.advice()
        self._hint = (self.session.revision, *advice) if advice and not is_shown else None

    def draw_hint(self, g: Gui, view: FRect) -> None:
        if self._hint and self._hint[0] == self.session.revision and self.takes_orders:
            hint_bar(g, view, self._hint[2], partial(self.submit, self._hint[1]))

    def draw_corner(self, g: Gui, top: float = 0) -> None:
        """The hint, speed, rules and menu buttons, at the right of the top bar."""
        at = corner_buttons.places(g, top)
        corner_buttons.hint(g, at.hint, self.ask_hint, self.takes_orders)
        corner_buttons.speed(g, self.app, at.speed)
        corner_buttons.rules_and_menu(g, self.app, self.book, self.pause, top)


def sofa_host(app: App) -> GameScene | None:
    """The game on screen that players can join and leave. A dive or a side job leaves that to the one it is in."""
    games = (scene for scene in reversed(app.scenes) if isinstance(scene, GameScene) and scene.playing())
    return next((game for game in games if game.shared_out()), None)
