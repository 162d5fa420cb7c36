"""Who is about to play: the chosen squad, and which player leads each of its agents."""

from dataclasses import replace
from functools import partial

from pygame.typing import RectLike

from game.session.seating import MAX_PLAYERS, Seating
from game.session.squads import SavedSquads, squads_file
from game.translation import tr
from game.ui.app import App
from game.ui.input.devices import InputDevice
from game.ui.kit.buttons import button
from game.ui.modes.skirmish.menus.lobby import Lobby
from game.ui.modes.skirmish.menus.squads import Squads
from game.ui.render.gui import Gui


class Party:
    def __init__(self, app: App) -> None:
        self.app, self.squad, self.seating = app, SavedSquads().current, Seating()
        self._opener, self._greeted = app.devices.current, set[InputDevice]()

    @property
    def fault(self) -> str:
        return self.seating.fault(len(self.squad.recruits)) or ""

    def refresh(self) -> None:
        """Read the squad and the party again, since another screen may have changed them."""
        before, self.squad = self.squad, self.app.files.load(squads_file(), SavedSquads()).current
        party, size = self.app.devices.party, len(self.squad.recruits)
        if party != self.seating or len(before.recruits) != size:
            is_whole = sorted(k for player in party.players for k in player.agents) == [*range(size)]
            party = replace(party, handed_over=())
            self.seating = party if is_whole and not party.fault(size) else party.dealt(size)

    def open_squads(self) -> None:
        self.app.open(Squads(self.app))

    def _open_lobby(self, first: InputDevice | None = None) -> Lobby:
        keep = partial(setattr, self, "seating")
        self.app.open(lobby := Lobby(self.app, self.squad, self.seating, keep, first or self.app.devices.current))
        return lobby

    def pad_pressed(self, device: InputDevice, button: int) -> bool:
        """A second pad asks to join. A lone player's first pad, picked up after the mouse, does not."""
        opener = self._opener
        is_second = opener is not device and opener in self.app.devices.pads.values()
        is_outside = device.seat is None and (self.seating.is_shared or is_second)
        has_room = len(self.seating.players) < MAX_PLAYERS
        if not (is_outside and has_room) or device in self._greeted:
            return False
        self._greeted.add(device)
        return self._open_lobby(opener).pad_pressed(device, button)

    def players_button(self, g: Gui, rect: RectLike, tip: str) -> None:
        button(
            g,
            "players",
            rect,
            tr("PLAYERS: {players}", players=len(self.seating.players)),
            self._open_lobby,
            icon="add",
            tip=tip,
        )
