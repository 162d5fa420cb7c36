"""Who is about to play: the chosen squad, and which player leads each of its agents."""

from dataclasses import replace
from functools import partial

from pygame.typing import RectLike

from game.session.seating import Seating
from game.session.squads import SavedSquads, squads_file
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.modes.skirmish.menus.lobby import Lobby
from game.ui.modes.skirmish.menus.squads import Squads
from game.ui.render.gui import Gui


class Party:
    def __init__(self, app: App) -> None:
        self.app, self.squad, self.seating = app, SavedSquads().current, Seating()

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

    def _open_lobby(self) -> None:
        self.app.open(Lobby(self.app, self.squad, self.seating, partial(setattr, self, "seating")))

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
